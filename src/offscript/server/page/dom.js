/** Builds elements. A string given as a child becomes a text node, so nothing here is ever parsed as HTML. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null | undefined)} children Those that are empty are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Starts a phrase with a capital, unless its first word has one, as "eSIM" does. @param {string} text */
export function capitalised(text) {
  const [word] = text.split(" ");
  return word === word.toLowerCase() ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
