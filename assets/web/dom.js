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

/**
 * @param {string} classes Between full stops.
 * @param {() => unknown} press
 * @param {...Child} children
 */
export function button(classes, press, ...children) {
  const element = /** @type {HTMLButtonElement} */ (make(`button.key.${classes}`, ...children));
  element.type = 'button';
  element.onclick = press;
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

/**
 * Gives an element its player's colour as `--own`, made light enough for small letters.
 * @param {HTMLElement} element
 * @param {{colour: string} | null | undefined} player
 */
export function tint(element, player) {
  const channels = player?.colour.match(/\w\w/g)?.map((hex) => 255 - 0.74 * (255 - parseInt(hex, 16)));
  element.style.setProperty('--own', channels ? `rgb(${channels.map(Math.round)})` : '');
}

/** The CSS pixels to a `rem`, which grows with the window. */
export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * Gives a list the elements with these keys, in their order. One that stays is left alone, so it
 * keeps its focus and is not animated again.
 * @param {Element} list
 * @param {Map<string, HTMLElement>} shown The elements so far. It is brought up to date.
 * @param {[key: string, build: () => HTMLElement][]} wanted
 * @returns {HTMLElement[]} The new ones.
 */
export function reconcile(list, shown, wanted) {
  const keys = new Set(wanted.map(([key]) => key));
  for (const [key, element] of shown) {
    if (!keys.has(key) && shown.delete(key)) element.remove();
  }
  const added = [];
  let next = list.firstElementChild;
  for (const [key, build] of wanted) {
    const known = shown.get(key);
    if (known) next = known.nextElementSibling;
    else shown.set(key, (added[added.length] = list.insertBefore(build(), next)));
  }
  return added;
}
