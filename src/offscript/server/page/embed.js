/**
 * Adds a chat launcher to any site:
 *
 *   <script src="https://bot.example/embed.js" data-colour="#0a7d55" data-label="Ask us" async></script>
 *
 * It is a classic script in one file, because a module from another origin would need CORS. It parses
 * no HTML and adds no style element, so it works under the site's own Content-Security-Policy.
 */
(() => {
  "use strict";

  const PHONE = "(max-width: 520px), (max-height: 480px)";
  const BUBBLE = "M7 5h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-5l-4 3v-3H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z";
  const CROSS = "M6 6l12 12M18 6L6 18";
  const STYLE = `
    :host { all: initial !important; --accent: #2f55d4; }
    * { box-sizing: border-box; }
    svg { width: 24px; height: 24px; fill: none; stroke: currentColor; stroke-width: 1.8;
      stroke-linecap: round; stroke-linejoin: round; }
    button { display: flex; align-items: center; justify-content: center; gap: 8px; border: 0; padding: 0;
      font: 600 16px/1 system-ui, sans-serif; cursor: pointer; }
    .launcher { position: fixed; z-index: 2147483000; right: max(20px, env(safe-area-inset-right));
      bottom: max(20px, env(safe-area-inset-bottom)); min-width: 56px; height: 56px; padding: 0 16px;
      border-radius: 28px; background: var(--accent); color: #fff; box-shadow: 0 4px 16px #0004;
      color: oklch(from var(--accent) clamp(0, (0.6 - l) * 1000, 1) 0 0); }
    .launcher:focus-visible { outline: 2px solid #111; outline-offset: 2px; box-shadow: 0 0 0 6px #fff; }
    .count { position: absolute; top: -4px; right: -4px; min-width: 22px; padding: 0 6px;
      border-radius: 11px; background: #c62828; color: #fff; font-size: 13px; line-height: 22px;
      box-shadow: 0 0 0 2px #fff; }
    span:empty { display: none; }
    dialog { position: fixed; z-index: 2147483001; inset: auto 20px 88px auto; width: 400px; max-width: none;
      height: min(680px, 100dvh - 108px); max-height: none; margin: 0; padding: 0; border: 0;
      overflow: hidden; border-radius: 16px; color-scheme: light dark; background: Canvas; color: CanvasText;
      box-shadow: 0 0 0 1px #8883, 0 12px 48px #0003; }
    iframe { display: block; width: 100%; height: 100%; border: 0; }
    .close { position: absolute; top: calc(8px + env(safe-area-inset-top)); width: 44px; height: 44px;
      right: calc(8px + env(safe-area-inset-right)); border-radius: 10px; background: none; color: inherit;
      opacity: 0.7; }
    .close:hover { background: #8882; }
    .close:focus-visible { outline: 2px solid; opacity: 1; }
    @media ${PHONE} {
      dialog { inset: 0; width: 100%; height: 100dvh; border-radius: 0; padding: env(safe-area-inset-top)
        env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left); }
    }
    @media (prefers-reduced-motion: no-preference) { dialog[open] { animation: rise 0.16s ease-out; } }
    @media print { :host { display: none !important; } }
    @keyframes rise { from { opacity: 0; translate: 0 8px; } }`;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const page = new URL(".", script.src);
  const { colour = "", label = "" } = script.dataset;
  const name = label || "Chat";
  const returningKey = `offscript:${page.href}`;

  const count = make("span", { className: "count" });
  const launcher = make("button", { className: "launcher", ariaLabel: name, ariaHasPopup: "dialog" });
  const close = make("button", { className: "close", ariaLabel: "Close chat", title: "Close chat" });
  const frame = make("iframe", { title: name, referrerPolicy: "no-referrer" });
  const panel = make("dialog", { ariaLabel: name });
  launcher.append(icon(BUBBLE), make("span", { textContent: label }), count);
  // The button is on this side, so that the panel can be closed even if the page does not load.
  close.append(icon(CROSS));
  panel.append(close);

  page.searchParams.set("host", location.origin);
  if (CSS.supports("color", colour)) {
    page.searchParams.set("colour", colour);
    launcher.style.setProperty("--accent", colour);
  }

  let ready = false;

  function load() {
    if (frame.isConnected) return;
    frame.src = page.href;
    panel.prepend(frame);
  }

  function open() {
    // One that never started, say for want of a network, is loaded afresh.
    if (!ready) frame.remove();
    load();
    if (matchMedia(PHONE).matches) panel.showModal();
    else panel.show();
    frame.focus();
    report();
  }

  function report() {
    launcher.ariaExpanded = String(panel.open);
    if (ready) frame.contentWindow?.postMessage({ offscript: "toggle", open: panel.open }, page.origin);
  }

  /** @param {number} unread */
  function showUnread(unread) {
    count.textContent = unread > 0 ? String(unread) : "";
    launcher.ariaLabel = unread > 0 ? `${name}, ${unread} unread` : name;
  }

  /** The site's storage may be blocked. @template T @param {(storage: Storage) => T} use */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function mount() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const root = document.body
      .appendChild(document.createElement("offscript-chat"))
      .attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(launcher, panel);
    report();
    // Only someone who has chatted can have a reminder, so the others load nothing until they ask.
    if (withStorage((storage) => storage.getItem(returningKey))) load();
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   */
  function make(tag, properties) {
    return Object.assign(document.createElement(tag), properties);
  }

  /** @param {string} outline */
  function icon(outline) {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.setAttribute("aria-hidden", "true");
    svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", outline);
    return svg;
  }

  launcher.addEventListener("click", () => (panel.open ? panel.close() : open()));
  close.addEventListener("click", () => panel.close());
  panel.addEventListener("close", () => {
    report();
    if (!panel.open) launcher.focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented && !event.isComposing) panel.close();
  });
  addEventListener("message", ({ source, origin, data }) => {
    if (origin !== page.origin || !source || source !== frame.contentWindow) return;
    switch (data?.offscript) {
      case "ready":
        ready = true;
        return report();
      case "close":
        return panel.close();
      case "unread":
        withStorage((storage) => storage.setItem(returningKey, "true"));
        return showUnread(Number(data.count));
    }
  });

  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
})();
