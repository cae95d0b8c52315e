/** Quick replies, buttons, pictures and cards. */

import { capitalised, element } from "./dom.js";

/** @import {Button, Card, Message} from "./api.js" */
/** @typedef {(text: string, fields?: Message["fields"]) => void} Say */

/** @param {string[]} texts @param {Say} say */
export function quickReplies(texts, say) {
  const chips = texts.map((text) => control({ label: text, say: text, url: null }, "chip", say));
  const properties = { className: "choices fleeting", role: "group", ariaLabel: "Quick replies" };
  return chips.length > 0 && element("div", properties, ...chips);
}

/** @param {Button[]} specs @param {Say} say */
export function buttons(specs, say) {
  const made = specs.map((spec) => control(spec, "action", say)).filter(Boolean);
  return made.length > 0 && element("div", { className: "choices" }, ...made);
}

/** @param {Card[]} specs @param {Say} say */
export function cards(specs, say) {
  if (specs.length < 2) return specs.length > 0 && card(specs[0], say);
  // It takes focus so that the arrow keys can scroll it.
  const properties = { className: "cards", role: "group", ariaLabel: `${specs.length} cards`, tabIndex: 0 };
  return element("div", properties, ...specs.map((spec) => card(spec, say)));
}

/** It goes away if it does not load. @param {string | null} address @param {string} alt */
export function picture(address, alt) {
  const src = webAddress(address);
  if (!src) return null;
  const made = element("img", { alt, referrerPolicy: "no-referrer", loading: "lazy", src });
  made.onerror = () => made.remove();
  return made;
}

/** @param {Card} spec @param {Say} say */
function card({ title, subtitle, image, details, buttons: actions }, say) {
  return element(
    "article",
    { className: "card", ariaLabel: title, dir: "auto" },
    picture(image, ""),
    element("h2", {}, title),
    subtitle && element("p", {}, subtitle),
    details.length > 0 &&
      element("ul", {}, ...details.map((detail) => element("li", {}, capitalised(detail)))),
    buttons(actions, say),
  );
}

/** @param {Button} spec @param {string} className @param {Say} say */
function control({ label, say: text, url }, className, say) {
  const href = webAddress(url, "tel:", "mailto:");
  if (href) return element("a", { className, href, target: "_blank", rel: "noopener noreferrer" }, label);
  if (!text) return null;
  // A reply comes faster than the second half of a double click, which could land on its "Yes".
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || say(text);
  return element("button", { className, type: "button", onclick }, label);
}

/** The address, if it is whole and its protocol is the web's or one of these. @param {string | null} address @param {string[]} others */
function webAddress(address, ...others) {
  try {
    const { protocol, href } = new URL(address ?? "");
    return ["http:", "https:", ...others].includes(protocol) ? href : null;
  } catch {
    return null;
  }
}
