/** The page's side of embed.js: what it hears from, and tells, the site that frames it. */

import { isComposing } from "./composer.js";

const query = new URLSearchParams(location.search);

export class Host {
  /** The framing site's origin, if there is one. Who may frame the page is the server's decision. */
  #origin = parent === window ? null : query.get("host");
  /** False while the embed's panel is closed. */
  open = this.#origin === null;

  /** @param {() => void} onToggle */
  constructor(onToggle) {
    const colour = query.get("colour");
    if (colour && CSS.supports("color", colour))
      document.documentElement.style.setProperty("--accent", colour);
    if (this.#origin === null) return;
    document.documentElement.classList.add("embedded");
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || origin !== this.#origin || data?.offscript !== "toggle") return;
      this.open = data.open === true;
      onToggle();
    });
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !isComposing(event)) this.tell({ offscript: "close" });
    });
    this.tell({ offscript: "ready" });
  }

  /**
   * The site learns nothing that was said.
   * @param {{offscript: "ready" | "close" | "unread", count?: number}} news
   */
  tell(news) {
    if (this.#origin !== null) parent.postMessage(news, this.#origin);
  }
}
