// @ts-check
// The language that this viewer reads.

import { recall, remember } from './memory.js';

/**
 * Calls `use` now and after each choice. It gets `null` if the game speaks none of the browser's languages.
 * @param {HTMLSelectElement} picker
 * @param {(code: string | null) => void} use
 */
export function chooseLanguage(picker, use) {
  const spoken = [...picker.options].map((option) => option.value);
  const wishes = [recall('language') ?? '', ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase())];
  use(wishes.find((code) => spoken.includes(code)) ?? null);
  picker.onchange = () => {
    remember('language', picker.value);
    use(picker.value);
  };
}
