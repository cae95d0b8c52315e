/** Counts the notices that came while nobody was looking, across reloads and tabs. */

import { Stored } from "./stored.js";

/** @import {Notice} from "./api.js" */

export class Unread {
  /** @type {Stored<{user: string | undefined, number: number}>} */
  #read = new Stored("localStorage", "read");
  /** @type {Set<number>} */
  #numbers = new Set();
  /** @type {string | undefined} */
  #user;
  #isWatched;
  #show;

  /** @param {() => boolean} isWatched @param {(count: number) => void} show */
  constructor(isWatched, show) {
    this.#isWatched = isWatched;
    this.#show = show;
    this.#read.follow(() => this.update());
    document.addEventListener("visibilitychange", () => this.update());
  }

  /** @param {string | undefined} user @param {Notice[]} notices */
  add(user, notices) {
    if (user !== this.#user) this.#numbers.clear();
    this.#user = user;
    for (const { number } of notices) this.#numbers.add(number);
    this.update();
  }

  update() {
    const read = this.#read.value;
    const last = read && read.user === this.#user ? read.number : 0;
    const unread = [...this.#numbers].filter((number) => number > last);
    const watched = this.#isWatched();
    if (watched && unread.length > 0) this.#read.value = { user: this.#user, number: Math.max(...unread) };
    this.#show(watched ? 0 : unread.length);
  }
}
