/** The server's HTTP interface. Addresses are relative, so the page works under a path prefix. */

/**
 * @typedef {{token: string, user: string, conversation: string}} Session
 * @typedef {{name: string | null, max_message_length: number, opening: Reply}} Bot
 * @typedef {{text: string, message_id: string, fields?: Record<string, string>}} Message
 * @typedef {{label: string, say: string | null, url: string | null}} Button
 * @typedef {{title: string, subtitle: string | null, image: string | null, details: string[],
 *   buttons: Button[]}} Card
 * @typedef {{name: string, label: string, type: string, choices: string[], optional: boolean}} Field
 * @typedef {{fields: Field[], submit: string}} Form
 * @typedef {{text?: string, buttons?: Button[], image?: string}} Part
 * @typedef {{text: string, parts: Part[], quick_replies: string[], buttons: Button[], cards: Card[],
 *   form: Form | null, notices: Notice[], handoff: boolean}} Reply
 * @typedef {{id: string, number: number, kind: "reminder" | "operator" | "handoff", text: string, at: string,
 *   quick_replies: string[], due?: string, late?: boolean, operator?: string | null}} Notice
 * @typedef {{message: string | null, message_id: string | null, reply: Reply | null,
 *   notice: Notice | null}} Entry
 * @typedef {{entries: Entry[], cursor: number, handoff: boolean}} Transcript
 */

import { Stored } from "./stored.js";

const TIMEOUT_MS = 30_000;
const NO_ANSWER = 0;
const BROKEN = "Something went wrong on our side.";
const UNREACHABLE = "The assistant can't be reached.";
/**
 * The failures that pass, in words for a visitor. 502 and 504 are a proxy's way to report a network error.
 * @type {Record<number, string>}
 */
const PASSING = {
  [NO_ANSWER]: UNREACHABLE,
  429: "Too many messages just now.",
  502: UNREACHABLE,
  503: "The assistant is unavailable just now.",
  504: UNREACHABLE,
};

export class Failure extends Error {
  /** @param {number} status @param {string} reason @param {number} retryAfter In seconds. */
  constructor(status, reason, retryAfter = 0) {
    super(PASSING[status] ?? (status >= 500 ? BROKEN : reason));
    this.status = status;
    this.retryAfter = retryAfter;
    /** Whether the same request may succeed later. */
    this.passing = status in PASSING;
  }
}

/** @returns {Promise<Bot>} */
export const getBot = () => call("GET", "v1/bot", null);

/**
 * With a session, the new conversation is its user's.
 * @param {Session | null} session
 * @returns {Promise<Session>}
 */
export const createSession = (session) => call("POST", "v1/sessions", session);

/** @param {Session} session @returns {Promise<Transcript>} */
export const getTranscript = (session) => call("GET", `${pathOf(session)}/messages`, session);

/** The user and the browser's zone, as the server was last told them. @type {Stored<string>} */
const told = new Stored("localStorage", "zone");

/**
 * The zone goes along only when it is news, so that it does not undo one that the user has named.
 * @param {Session} session @param {Message} message @returns {Promise<Reply>}
 */
export async function postMessage(session, message) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const news = `${session.user} ${zone}`;
  const tz = told.value === news || zone === "Etc/Unknown" ? undefined : zone;
  const reply = await call("POST", `${pathOf(session)}/messages`, session, { ...message, tz });
  told.value = news;
  return reply;
}

/** @param {Session} session @param {number} after @param {AbortSignal} signal */
export async function openEvents(session, after, signal) {
  const response = await fetch(`${pathOf(session)}/events?after=${after}`, {
    headers: headersOf(session),
    cache: "no-store",
    signal,
  });
  if (!response.ok || !response.body) throw await refusal(response);
  return response.body;
}

/** @param {string} method @param {string} path @param {Session | null} session @param {object} [body] */
async function call(method, path, session, body) {
  try {
    const response = await fetch(path, {
      method,
      headers: { ...headersOf(session), ...(body && { "Content-Type": "application/json" }) },
      body: JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw await refusal(response);
    return await response.json();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(NO_ANSWER, UNREACHABLE);
  }
}

/** @param {Response} response */
async function refusal(response) {
  const detail = (await response.json().catch(() => null))?.detail;
  const reason = typeof detail === "string" ? detail : `The server answered with error ${response.status}.`;
  return new Failure(response.status, reason, Number(response.headers.get("Retry-After")) || 0);
}

/** @param {Session} session */
const pathOf = (session) => `v1/conversations/${encodeURIComponent(session.conversation)}`;

/** @param {Session | null} session @returns {Record<string, string>} */
const headersOf = (session) => (session ? { Authorization: `Bearer ${session.token}` } : {});
