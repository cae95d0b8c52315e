/** The box that the visitor types in. */

import { byId } from "./dom.js";
import { Stored } from "./stored.js";

// Safari ends a composition before the Enter that confirms it, which then has only this code to tell it by.
const IME_KEY_CODE = 229;

export class Composer {
  /** The most characters that the server takes in a message. */
  limit = Infinity;
  #form = /** @type {HTMLFormElement} */ (byId("composer"));
  #input = /** @type {HTMLTextAreaElement} */ (byId("message"));
  /** @type {Stored<string>} */
  #draft = new Stored("sessionStorage", "draft");

  /** @param {(text: string) => void} say */
  constructor(say) {
    this.#set(this.#input.value || (this.#draft.value ?? ""));
    this.#input.addEventListener("input", () => this.#changed());
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
      event.preventDefault();
      this.#form.requestSubmit();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#input.focus();
      const text = this.#input.value.trim();
      if (!text || this.#excess() > 0) return;
      this.#set("");
      say(text);
    });
    addEventListener("resize", () => this.#fit());
  }

  /** Takes the focus, except where that would raise a keyboard over the conversation. */
  focus() {
    (matchMedia("(pointer: coarse)").matches ? byId("log") : this.#input).focus({ preventScroll: true });
  }

  /** Hands a refused message back for editing, unless something else is being typed. @param {string} text */
  restore(text) {
    if (!this.#input.value) this.#set(text);
  }

  /** @param {string} text */
  #set(text) {
    this.#input.value = text;
    this.#changed();
  }

  /** There is no maxlength, because it would silently cut what is pasted. */
  #changed() {
    const tooLong = this.#excess() > 0;
    const warning = tooLong ? `That is too long. A message can have ${this.limit} characters.` : "";
    if (byId("too-long").textContent !== warning) byId("too-long").textContent = warning;
    this.#input.ariaInvalid = String(tooLong);
    this.#draft.value = this.#input.value;
    this.#fit();
  }

  #fit() {
    this.#input.style.height = "";
    if (this.#input.value) this.#input.style.height = `${this.#input.scrollHeight}px`;
  }

  /** Counted in code points, as the server counts. */
  #excess() {
    return [...this.#input.value.trim()].length - this.limit;
  }
}

/** Whether the key belongs to an input method. @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === IME_KEY_CODE;
