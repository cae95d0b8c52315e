/** The stream of notices. It is read with fetch(), because EventSource cannot send a credential. */

import { Failure, openEvents } from "./api.js";
import { pause } from "./retry.js";
import { NAMESPACE } from "./stored.js";

/** @import {Notice, Session} from "./api.js" */

// The server sends heartbeats, so a stream that is silent for this long has died without closing.
const SILENCE_MS = 60_000;

export class Events {
  #session;
  #after;
  #onNotice;
  #onExpiry;
  #closed = new AbortController();
  #claim = new AbortController();
  #holding = false;

  /**
   * @param {Session} session
   * @param {number} after The number of the last notice known.
   * @param {(notice: Notice) => void} onNotice
   * @param {() => void} onExpiry Called when the server no longer knows the session.
   */
  constructor(session, after, onNotice, onExpiry) {
    this.#session = session;
    this.#after = after;
    this.#onNotice = onNotice;
    this.#onExpiry = onExpiry;
    const { signal } = this.#closed;
    const inFront = () => document.hidden || this.#holding || this.#take(true);
    document.addEventListener("visibilitychange", inFront, { signal });
    addEventListener("focus", inFront, { signal });
    this.#take(!document.hidden);
  }

  close() {
    this.#closed.abort();
    this.#claim.abort();
  }

  /**
   * Over HTTP/1.1 a browser has six connections to a host, and six tabs of a shop would use them all. So one
   * tab listens: the last to be in front. The others catch up when their turn comes.
   * @param {boolean} steal
   */
  #take(steal) {
    this.#claim.abort();
    const { signal } = (this.#claim = new AbortController());
    this.#holding = false;
    const listen = () => (signal.aborted ? undefined : this.#listen(signal));
    // Plain http hosts have no locks, and a browser that blocks storage refuses them.
    if (!navigator.locks) return void listen();
    navigator.locks.request(`${NAMESPACE}events`, steal ? { steal } : { signal }, listen).catch((error) => {
      if (signal.aborted) return;
      if (error.name === "AbortError") this.#take(false);
      else listen();
    });
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    this.#holding = true;
    for (let failures = 0; !signal.aborted; failures++) {
      let retryAfter = 0;
      try {
        const stream = await openEvents(this.#session, this.#after, signal);
        failures = 0;
        for await (const notice of noticesIn(stream)) {
          this.#after = Math.max(this.#after, notice.number);
          this.#onNotice(notice);
        }
      } catch (error) {
        if (error instanceof Failure && error.status === 401) return this.#onExpiry();
        if (error instanceof Failure) retryAfter = error.retryAfter;
      }
      if (!signal.aborted) await pause(failures, retryAfter);
    }
  }
}

/** @param {ReadableStream<BufferSource>} stream @returns {AsyncGenerator<Notice>} */
async function* noticesIn(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { done, value } = await reader.read().finally(() => clearTimeout(watchdog));
    if (done) return;
    const events = (unfinished + value).replaceAll("\r", "").split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      if (field(event, "event").trim() === "notice") yield JSON.parse(field(event, "data"));
    }
  }
}

/** @param {string} event @param {string} name */
function field(event, name) {
  const lines = event.split("\n").filter((line) => line.startsWith(`${name}:`));
  return lines.map((line) => line.slice(name.length + 1)).join("\n");
}
