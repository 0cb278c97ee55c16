// @ts-check
// The game's pictures, fetched no larger than they are shown.

import { rem } from './dom.js';
import { ROOT } from './state.js';

/** Those that the server paints, in pixels. */
const HEIGHTS = [64, 128, 256, 384];

const RETRY = 2000;

/** Says `load` whenever a picture for a canvas has come. */
export const arrivals = new EventTarget();

/** @type {Map<string, {asked: number, image: HTMLImageElement | null}>} */
const pictures = new Map();

/**
 * An image that tries again until it has loaded.
 * @param {string} name
 * @param {number} height One of `HEIGHTS`.
 * @param {(image: HTMLImageElement) => boolean} isWanted
 */
function load(name, height, isWanted, isLazy = false) {
  const image = new Image();
  if (isLazy) image.loading = 'lazy';
  const url = new URL(`art/${height}/${name}.png`, ROOT).href;
  image.onerror = () => setTimeout(() => isWanted(image) && (image.src = url), RETRY);
  image.src = url;
  return image;
}

/** @param {number} pixels */
const heightFor = (pixels) => HEIGHTS.find((it) => it * 1.1 >= pixels) ?? Math.max(...HEIGHTS);

/**
 * A picture for a panel. The words beside it say what it shows.
 * @param {string} name
 * @param {string} className
 * @param {number} rems About how high the style sheet makes it.
 */
export function picture(name, className, rems = 2) {
  const image = load(name, heightFor(rems * rem() * devicePixelRatio), (it) => it.isConnected, true);
  return Object.assign(image, { className, alt: '', draggable: false });
}

/**
 * The sharpest copy of a picture that has come so far. Asks for a sharper one if that is needed.
 * @param {string} name
 * @param {number} pixels
 */
export function imageFor(name, pixels) {
  const known = pictures.get(name) ?? { asked: 0, image: null };
  const height = heightFor(pixels);
  if (known.asked < height) {
    pictures.set(name, Object.assign(known, { asked: height }));
    const image = load(name, height, () => known.asked === height);
    image.onload = () => {
      if (height > (known.image?.height ?? 0)) known.image = image;
      arrivals.dispatchEvent(new Event('load'));
    };
  }
  return known.image;
}
