// @ts-check
// Builds elements. Strings always become text nodes, so a name can never be markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @param {string} kind A tag and its classes, such as `li.player.active`.
 * @param {...Child} children
 */
export function make(kind, ...children) {
  const [tag, ...classes] = kind.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Builds an element's content anew, but only if what it is built from has changed.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} build
 */
export function fill(element, facts, build) {
  const summary = JSON.stringify(facts);
  if (filled.get(element) === summary) return;
  filled.set(element, summary);
  element.replaceChildren(...build().flatMap((child) => child || []));
}

/** The CSS pixels to a `rem`, which grows with the window. */
export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
