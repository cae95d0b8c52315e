/** Values that outlive a reload, where the browser allows it. */

/** Keeps apart the bots that share a host. */
export const NAMESPACE = `offscript:${new URL(".", location.href).pathname}`;

/** @template T */
export class Stored {
  #area;
  #key;
  /** @type {T | null} */
  #value = null;

  /** @param {"localStorage" | "sessionStorage"} area @param {string} name */
  constructor(area, name) {
    this.#area = area;
    this.#key = NAMESPACE + name;
    this.#read();
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    this.#value = value;
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, so the value lasts as long as the page.
    }
  }

  /** Follows the changes that other tabs make. @param {() => void} onChange */
  follow(onChange) {
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.#read();
      onChange();
    });
  }

  #read() {
    try {
      this.#value = JSON.parse(window[this.#area].getItem(this.#key) ?? "null");
    } catch {
      this.#value = null;
    }
  }
}
