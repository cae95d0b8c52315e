/** A reply's form, made of the browser's own inputs. */

import { element } from "./dom.js";

/** @import {Field, Form} from "./api.js" */
/** @import {Say} from "./controls.js" */

/** @type {Record<string, Partial<HTMLInputElement>>} */
const INPUTS = {
  number: { type: "number", step: "any" },
  date: { type: "date" },
  time: { type: "time" },
  datetime: { type: "datetime-local" },
  email: { type: "email", autocomplete: "email" },
  phone: { type: "tel", autocomplete: "tel" },
};

/**
 * @param {Form} spec
 * @param {Say} say
 * @param {Map<string, string>} drafts What is typed, by field name, so that it is still there if the form is
 *   shown again after a side question.
 */
export function form({ fields, submit }, say, drafts) {
  const inputs = fields.map((field) => input(field, drafts));
  const labels = fields.map(({ label, optional }, index) => {
    const caption = element("span", {}, label, optional && element("small", {}, " (optional)"));
    return element("label", {}, caption, inputs[index]);
  });
  const made = element("form", { className: "form fleeting" }, ...labels);
  made.append(element("button", { className: "action", type: "submit" }, submit));
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    const filled = fields
      .map((field, index) => ({ ...field, value: inputs[index].value.trim() }))
      .filter(({ value }) => value);
    const lines = filled.map(({ label, type, value }) => {
      return `${label}: ${type === "datetime" ? value.replace("T", " ") : value}`;
    });
    drafts.clear();
    say(lines.join(", ") || submit, Object.fromEntries(filled.map(({ name, value }) => [name, value])));
  });
  return made;
}

/** @param {Field} field @param {Map<string, string>} drafts */
function input({ name, type, choices, optional }, drafts) {
  const made =
    type === "choice"
      ? element(
          "select",
          {},
          new Option("Choose…", ""),
          ...choices.map((choice) => new Option(choice, choice)),
        )
      : element("input", INPUTS[type] ?? { type: "text", dir: "auto" });
  made.required = !optional;
  made.value = drafts.get(name) ?? "";
  made.addEventListener("input", () => drafts.set(name, made.value));
  return made;
}
