/** The visitor's side of a conversation: the session, and the messages that wait to go out. */

import { Failure, createSession, getBot, getTranscript, postMessage } from "./api.js";
import { Events } from "./events.js";
import { persist } from "./retry.js";
import { Stored } from "./stored.js";

/** @import {Bot, Entry, Message, Notice, Reply, Session} from "./api.js" */

/**
 * @typedef {object} View
 * @property {(bot: Bot, entries: Entry[], handoff: boolean) => void} begin Shows a conversation afresh.
 * @property {(message: Message) => void} queued
 * @property {(message: Message, failure: Failure) => void} delayed
 * @property {(message: Message, failure: Failure) => void} refused
 * @property {(message: Message, reply: Reply) => void} answered
 * @property {(notice: Notice) => void} notice
 * @property {() => void} expired
 * @property {(reason: string) => void} trouble What keeps the conversation from loading; "" once it has.
 */

const NO_TRANSCRIPT = { entries: [], cursor: 0, handoff: false };

export class Conversation {
  /** @type {Stored<Session>} */
  #session = new Stored("localStorage", "session");
  /** Kept for this tab alone: a "yes" should not go out days later. @type {Stored<Message[]>} */
  #outbox = new Stored("sessionStorage", "outbox");
  /** @type {Events | undefined} */
  #events;
  #jobs = Promise.resolve();
  #restarting = false;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  get user() {
    return this.#session.value?.user;
  }

  open() {
    this.#inTurn(() => this.#load());
    for (const message of this.#outbox.value ?? []) this.#enqueue(message);
    this.#session.follow(() => this.#inTurn(() => this.#load()));
  }

  /** @param {string} text @param {Message["fields"]} [fields] */
  say(text, fields) {
    // crypto.randomUUID is missing on plain http hosts.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const message_id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    this.send({ text, fields, message_id });
  }

  /** @param {Message} message */
  send(message) {
    this.#outbox.value = [...(this.#outbox.value ?? []), message];
    this.#enqueue(message);
  }

  /** Starts a new conversation for the same user, who keeps their reminders. */
  restart() {
    if (this.#restarting) return;
    this.#restarting = true;
    this.#inTurn(async () => {
      try {
        const renewed = await this.#patiently(() => this.#ifKnown(createSession));
        if (renewed) this.#session.value = renewed;
        await this.#load();
      } finally {
        this.#restarting = false;
      }
    });
  }

  /**
   * Everything that talks to the server waits its turn, which keeps messages in order.
   * @param {() => Promise<void>} job
   */
  #inTurn(job) {
    this.#jobs = this.#jobs.then(job).catch((error) => this.#view.trouble(error.message));
  }

  /** @template T @param {() => Promise<T>} attempt */
  #patiently(attempt) {
    return persist(attempt, (failure) => this.#view.trouble(`${failure.message} Trying again…`));
  }

  async #load() {
    this.#events?.close();
    const [bot, transcript] = await Promise.all([
      this.#patiently(getBot),
      this.#patiently(() => this.#ifKnown(getTranscript)),
    ]);
    const { entries, cursor, handoff } = transcript ?? NO_TRANSCRIPT;
    // A reload can come between a message's arrival and its reply.
    this.#settle(entries.map((entry) => entry.message_id));
    this.#view.trouble("");
    this.#view.begin(bot, entries, handoff);
    this.#listen(cursor);
  }

  /** @param {Message} message */
  #enqueue(message) {
    this.#view.queued(message);
    this.#inTurn(async () => {
      if (!this.#outbox.value?.includes(message)) return;
      try {
        const delayed = (/** @type {Failure} */ failure) => this.#view.delayed(message, failure);
        this.#view.answered(message, await persist(() => this.#post(message), delayed));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.#view.refused(message, error);
      } finally {
        this.#settle([message.message_id]);
      }
    });
  }

  /** @param {Message} message */
  async #post(message) {
    const reply = await this.#ifKnown((session) => postMessage(session, message));
    if (reply) return reply;
    const session = await createSession(null);
    this.#session.value = session;
    this.#listen(0);
    return postMessage(session, message);
  }

  /** @param {(string | null)[]} ids */
  #settle(ids) {
    this.#outbox.value = (this.#outbox.value ?? []).filter((message) => !ids.includes(message.message_id));
  }

  /** @param {number} after */
  #listen(after) {
    const session = this.#session.value;
    this.#events?.close();
    if (session) this.#events = new Events(session, after, this.#view.notice, () => this.#expire(session));
  }

  /**
   * Makes a request, or gives null if there is no session that the server knows.
   * @template T
   * @param {(session: Session) => Promise<T>} request
   */
  async #ifKnown(request) {
    const session = this.#session.value;
    try {
      return session && (await request(session));
    } catch (error) {
      if (!(session && error instanceof Failure && error.status === 401)) throw error;
      this.#expire(session);
      return null;
    }
  }

  /** @param {Session} session */
  #expire(session) {
    if (this.#session.value !== session) return;
    this.#session.value = null;
    this.#events?.close();
    this.#view.expired();
  }
}
