// What every page needs. Text from a file only ever enters a page as a text node.

/**
 * The first match of `selector`, which must be a `type`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @returns {unknown} */
export function embeddedData() {
  return JSON.parse(find("#data", HTMLScriptElement).text);
}

/** @param {string} text In base 64. */
export function decoded(text) {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
}

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** @param {number} number */
export function figure(number) {
  return NUMBERS.format(number);
}

/**
 * @param {number} number
 * @param {string} one
 * @param {string} many
 */
export function counted(number, one, many = `${one}s`) {
  return `${figure(number)} ${number === 1 ? one : many}`;
}

/**
 * The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
 * @param {number} least
 */
export function roundStride(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}
