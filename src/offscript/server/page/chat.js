/** Joins the parts of the chat page. */

import { Composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { byId, capitalised } from "./dom.js";
import { Host } from "./host.js";
import { Log } from "./log.js";
import { Scroller } from "./scroller.js";
import { Unread } from "./unread.js";

/** @import {Notice} from "./api.js" */

const composer = new Composer((text) => conversation.say(text));

const log = new Log(byId("log"), new Scroller(byId("log"), byId("newer")), (text, fields) => {
  // The control that was pressed is about to be disabled, and would take the focus with it.
  composer.focus();
  conversation.say(text, fields);
});

const host = new Host(() => {
  unread.update();
  if (host.open) composer.focus();
});

const unread = new Unread(
  () => host.open && !document.hidden,
  (count) => {
    document.title = (count > 0 ? `(${count}) ` : "") + byId("name").textContent;
    if (conversation.user) host.tell({ offscript: "unread", count });
  },
);

/** @type {Conversation} */
const conversation = new Conversation({
  begin({ name, max_message_length, opening }, entries, handoff) {
    if (name) byId("name").textContent = capitalised(name);
    composer.limit = max_message_length;
    log.begin(opening, entries);
    showHandoff(handoff);
    unread.add(
      conversation.user,
      entries.flatMap(({ notice }) => notice ?? []),
    );
  },
  queued: (message) => log.queued(message),
  delayed: (message, failure) => log.delayed(message, failure.message),
  refused(message, { status, message: reason }) {
    // After a server's error the turn may have been taken, and only the same id is safe to send.
    const resend = () => (composer.focus(), conversation.send(message));
    log.refused(message, reason, status >= 500 ? resend : null);
    if (status < 500 && !message.fields) composer.restore(message.text);
  },
  answered(message, reply) {
    reply.notices.forEach(showNotice);
    showHandoff(reply.handoff);
    log.answered(message, reply);
    unread.update();
  },
  notice: showNotice,
  expired() {
    log.divide("That conversation has ended. A new one starts here.");
    showHandoff(false);
  },
  trouble: (reason) => setStatus("trouble", reason),
});

/** @param {Notice} notice */
function showNotice(notice) {
  if (!log.notice(notice)) return;
  if (notice.kind === "handoff") showHandoff(false);
  unread.add(conversation.user, [notice]);
}

/** @param {boolean} handoff */
function showHandoff(handoff) {
  setStatus("handoff", handoff ? "Your messages now go to a person." : "");
}

/**
 * Leaves an unchanged line alone, so that it is not read aloud again.
 * @param {string} id
 * @param {string} text
 */
function setStatus(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

byId("restart").addEventListener("click", () => {
  conversation.restart();
  composer.focus();
});
conversation.open();
// A framed page must not take the focus from the site around it.
if (parent === window) composer.focus();
