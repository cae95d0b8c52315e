/** The list of entries: their order, their state, and whose controls are active. */

import { element } from "./dom.js";
import { dividerEntry, messageEntry, noticeEntry, replyEntry } from "./entries.js";

/** @import {Entry, Message, Notice, Reply} from "./api.js" */
/** @import {Say} from "./controls.js" */
/** @import {Scroller} from "./scroller.js" */

export class Log {
  /** The messages with no reply yet, by id. @type {Map<string, HTMLElement>} */
  #waiting = new Map();
  /** The ids of the notices shown, since one can arrive by several ways. @type {Set<string>} */
  #noticed = new Set();
  /**
   * The entries that can be answered. A reminder has a place of its own, so it leaves the question's alone.
   * @type {{question?: HTMLElement | null, reminder?: HTMLElement | null}}
   */
  #active = {};
  /** @type {Map<string, string>} */
  #drafts = new Map();
  /** The labels of the latest buttons that send a payload, by that. @type {Map<string | null, string>} */
  #labels = new Map();
  #list;
  #scroller;
  #say;

  /** @param {HTMLElement} list @param {Scroller} scroller @param {Say} say */
  constructor(list, scroller, say) {
    this.#list = list;
    this.#scroller = scroller;
    this.#say = say;
  }

  /** Replaces all but the waiting messages. @param {Reply} opening @param {Entry[]} entries */
  begin(opening, entries) {
    // A screen reader should not read a whole restored transcript aloud.
    this.#list.ariaLive = entries.length > 0 ? "off" : "polite";
    this.#list.replaceChildren();
    this.#noticed.clear();
    this.#drafts.clear();
    for (const { message_id } of entries) this.#waiting.delete(message_id ?? "");
    this.#addReply(opening, null);
    for (const { message, reply, notice } of entries) {
      if (message !== null) this.#list.append(this.#messageEntry(message));
      if (reply) this.#addReply(reply, null);
      if (notice) this.#addNotice(notice);
    }
    this.#list.append(...this.#waiting.values());
    this.#refresh();
    this.#scroller.toEnd();
    setTimeout(() => (this.#list.ariaLive = "polite"), 100);
  }

  /** @param {Message} message */
  queued({ text, message_id }) {
    for (const resend of this.#list.querySelectorAll(".refused button")) resend.remove();
    const entry = this.#messageEntry(text);
    entry.classList.add("waiting");
    this.#waiting.set(message_id, entry);
    this.#list.append(entry);
    this.#refresh();
    this.#scroller.toEnd();
  }

  /** @param {Message} message @param {string} reason */
  delayed({ message_id }, reason) {
    this.#scroller.following(() => mark(this.#waiting.get(message_id), `${reason} Trying again…`));
  }

  /** @param {Message} message @param {string} reason @param {(() => void) | null} resend */
  refused({ message_id }, reason, resend) {
    const entry = this.#release(message_id);
    mark(entry, `${resend ? "Not answered" : "Not sent"}. ${reason}`);
    entry?.classList.add("refused");
    if (resend) {
      const onclick = () => (resend(), entry?.remove());
      entry?.append(element("button", { className: "chip", type: "button", onclick }, "Send again"));
    }
    this.#refresh();
    this.#scroller.toEnd();
  }

  /** @param {Message} message @param {Reply} reply */
  answered({ message_id }, reply) {
    const asked = this.#release(message_id);
    const [next] = this.#waiting.values();
    this.#addReply(reply, next ?? null);
    this.#refresh();
    // It may be a reminder, which a tall reply should not push out of view.
    const firstNew = asked?.nextElementSibling;
    if (firstNew instanceof HTMLElement && !next) this.#scroller.show(firstNew);
  }

  /** @param {Notice} notice @returns {boolean} Whether it is new. */
  notice(notice) {
    if (this.#noticed.has(notice.id)) return false;
    this.#scroller.announce(() => {
      this.#addNotice(notice);
      this.#refresh();
    });
    return true;
  }

  /** Marks the end of a conversation that the server has forgotten. @param {string} text */
  divide(text) {
    const [next] = this.#waiting.values();
    this.#active = {};
    this.#scroller.following(() => {
      this.#list.insertBefore(dividerEntry(text), next ?? null);
      this.#refresh();
    });
  }

  /** A payload such as /affirm is shown as the button that sent it. @param {string} text */
  #messageEntry(text) {
    return messageEntry(this.#labels.get(text) ?? text);
  }

  /** @param {Reply} reply @param {Node | null} before */
  #addReply(reply, before) {
    const entry = replyEntry(reply, this.#say, this.#drafts);
    if (entry) this.#list.insertBefore(entry, before);
    this.#active = { question: entry };
    const offered = [...reply.buttons, ...reply.cards.flatMap((card) => card.buttons)];
    const payloads = offered.filter(({ say }) => say?.startsWith("/"));
    this.#labels = new Map(payloads.map(({ say, label }) => [say, label]));
  }

  /** @param {Notice} notice */
  #addNotice(notice) {
    const entry = this.#noticed.has(notice.id) ? null : noticeEntry(notice, this.#say);
    this.#noticed.add(notice.id);
    if (!entry) return;
    this.#list.append(entry);
    this.#active[notice.kind === "reminder" ? "reminder" : "question"] = entry;
  }

  /** @param {string} id */
  #release(id) {
    const entry = this.#waiting.get(id);
    this.#waiting.delete(id);
    entry?.classList.remove("waiting");
    entry?.querySelector(".state")?.remove();
    return entry;
  }

  /** Nothing is active while a message waits, since the question may be about to change. */
  #refresh() {
    const active = this.#waiting.size > 0 ? [] : Object.values(this.#active);
    for (const entry of this.#list.querySelectorAll(".entry:not(.mine)")) {
      const spent = !active.some((candidate) => candidate === entry);
      if (spent === entry.classList.contains("spent")) continue;
      entry.classList.toggle("spent", spent);
      for (const button of entry.querySelectorAll("button")) button.disabled = spent;
    }
  }
}

/** Says what has become of a message. @param {HTMLElement | undefined} entry @param {string} text */
function mark(entry, text) {
  const state = entry?.querySelector(".state") ?? entry?.appendChild(element("p", { className: "state" }));
  // Setting the same text again would have it read aloud again.
  if (state && state.textContent !== text) state.textContent = text;
}
