/** What each kind of entry in the log looks like. */

import { buttons, cards, picture, quickReplies } from "./controls.js";
import { element } from "./dom.js";
import { form } from "./form.js";

/** @import {Notice, Part, Reply} from "./api.js" */
/** @import {Say} from "./controls.js" */

/** @param {string} text */
export function messageEntry(text) {
  return entry("mine", speaker("You"), bubble(text));
}

/**
 * Null for a reply with nothing to show.
 * @param {Reply} reply
 * @param {Say} say
 * @param {Map<string, string>} drafts
 */
export function replyEntry(reply, say, drafts) {
  // The parts hold the text and the buttons too.
  const isInParts = reply.parts.length > 0;
  const parts = [
    ...(isInParts ? reply.parts : [{ text: reply.text }]).flatMap((part) => partNodes(part, say)),
    cards(reply.cards, say),
    reply.form && form(reply.form, say, drafts),
    !isInParts && buttons(reply.buttons, say),
    quickReplies(reply.quick_replies, say),
  ];
  return parts.some(Boolean) ? entry("bot", speaker("Assistant"), ...parts) : null;
}

/** @param {Part} part @param {Say} say */
function partNodes({ text = "", buttons: actions = [], image }, say) {
  return [text.trim() && bubble(text), picture(image ?? null, "Picture"), buttons(actions, say)];
}

/** @param {Notice} notice @param {Say} say */
export function noticeEntry(notice, say) {
  const answers = quickReplies(notice.quick_replies ?? [], say);
  switch (notice.kind) {
    case "reminder": {
      const late = notice.late && element("mark", {}, "Late");
      const heading = byline("Due", notice.due ?? notice.at, late);
      return entry("reminder", element("div", { className: "note" }, heading, bubble(notice.text)), answers);
    }
    case "operator":
      return entry(
        "operator",
        byline(notice.operator || "Our team", notice.at),
        bubble(notice.text),
        answers,
      );
    default:
      return notice.text.trim() ? entry("bot", speaker("Assistant"), bubble(notice.text), answers) : null;
  }
}

/** A line from the page itself. @param {string} text */
export const dividerEntry = (text) => entry("divider", text);

/** @param {string} kind @param {...(Node | string | false | null)} parts */
const entry = (kind, ...parts) => element("div", { className: `entry ${kind}` }, ...parts);

/** @param {string} text */
const bubble = (text) => element("p", { className: "bubble", dir: "auto" }, text);

/** For screen readers; others can tell by the side. @param {string} name */
const speaker = (name) => element("span", { className: "unseen" }, `${name}: `);

/** @param {string} name @param {string} iso @param {Node | false} [mark] */
function byline(name, iso, mark) {
  const moment = new Date(iso);
  const today = moment.toDateString() === new Date().toDateString();
  const shown = moment.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  const time = element("time", { dateTime: iso }, shown);
  return element("p", { className: "byline" }, element("b", {}, name), " ", time, " ", mark);
}
