// Finding and making elements. Text always goes in as text, never as markup.

/**
 * The element of a template that has this id.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {T} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} [parent]
 * @returns {HTMLElement[]}
 */
export function all(selector, parent = document) {
  return [...parent.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Gives an element one paragraph for each line. The same lines again change nothing, so that a screen
 * reader does not repeat them.
 * @param {HTMLElement} element
 * @param {(string | null | undefined)[]} lines
 */
export function setLines(element, lines) {
  if (element.textContent === lines.join("")) return;
  element.replaceChildren(...lines.flatMap((line) => (line ? [html("p", {}, ...withWholeRanges(line))] : [])));
}

/**
 * The parts of a text, in which no range of rows or columns, such as a-c, breaks across lines.
 * @param {string} text
 */
export function withWholeRanges(text) {
  return text.split(/\b(\w-\w)\b/).map((part, index) => (index % 2 ? html("span", { class: "range" }, part) : part));
}

/**
 * Copies a text, and returns whether that worked. A page that is served without TLS has no clipboard API.
 * @param {string} text
 */
export async function copyToClipboard(text) {
  return (await navigator.clipboard?.writeText(text).then(() => true, () => false)) ?? false;
}

/**
 * The JSON that the server has put into the page.
 * @param {string} id
 * @returns {unknown}
 */
export function embedded(id) {
  return JSON.parse(byId(id).textContent);
}

const words = /** @type {Record<string, string>} */ (embedded("words"));

/**
 * A message in the reader's language.
 * @param {string} key
 */
export function word(key) {
  return words[key] ?? key;
}
