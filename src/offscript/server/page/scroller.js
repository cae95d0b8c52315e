/** Keeps the latest entry in view, unless the visitor is busy with an earlier one. */

const SLACK_PX = 48;
const MARGIN_PX = 12;

export class Scroller {
  #list;
  #newer;
  #atEnd = true;

  /** @param {HTMLElement} list @param {HTMLElement} newer The button that leads to what is new. */
  constructor(list, newer) {
    this.#list = list;
    this.#newer = newer;
    list.addEventListener("scroll", () => this.#measure());
    newer.addEventListener("click", () => {
      list.focus();
      this.toEnd();
    });
    // A phone's keyboard, a growing input and an embed that opens all change the log's height.
    new ResizeObserver(() => this.following(() => {})).observe(list);
  }

  toEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
    this.#measure();
  }

  /** Scrolls as far as it can with the entry's first line still in view. @param {HTMLElement} entry */
  show(entry) {
    this.#list.scrollTop = entry.offsetTop - MARGIN_PX;
    this.#measure();
  }

  /** Makes a change, and stays at the end if that is where the log was. @param {() => void} change */
  following(change) {
    const filling = document.activeElement?.matches("#log input, #log select");
    change();
    if (this.#atEnd && !filling) this.toEnd();
    else this.#measure();
  }

  /** The same, and points to the change if it is out of view. @param {() => void} change */
  announce(change) {
    this.following(change);
    this.#newer.hidden = this.#atEnd;
  }

  #measure() {
    const { scrollHeight, scrollTop, clientHeight } = this.#list;
    this.#atEnd = scrollHeight - scrollTop - clientHeight < SLACK_PX;
    if (this.#atEnd) this.#newer.hidden = true;
  }
}
