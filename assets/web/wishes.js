// @ts-check
// What a guest has switched on, for every table in this browser.

import { recall, remember } from './memory.js';

/** @typedef {'sound' | 'alerts' | 'delegate' | 'projected' | 'dead' | 'fields' | 'pile'} Wish */

/** @type {Set<Wish>} */
export const wishes = new Set(JSON.parse(recall('wishes') ?? '["sound", "projected", "dead"]'));

/** @type {(wish: Wish, isOn: boolean) => void} */
export function setWish(wish, isOn) {
  if (isOn) wishes.add(wish);
  else wishes.delete(wish);
  remember('wishes', JSON.stringify([...wishes]));
}
