// @ts-check
// The language that this viewer reads.

const KEY = 'lazaret-language';

/** A browser may refuse a page its storage, and the choice then lasts until a reload. */
const remembered = {
  get() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  },
  /** @param {string} code */
  set(code) {
    try {
      localStorage.setItem(KEY, code);
    } catch {}
  },
};

/**
 * Calls `use` now and after each choice. It gets `null` if the game speaks none of the browser's languages.
 * @param {HTMLSelectElement} picker
 * @param {(code: string | null) => void} use
 */
export function chooseLanguage(picker, use) {
  const spoken = [...picker.options].map((option) => option.value);
  const wishes = [remembered.get() ?? '', ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase())];
  use(wishes.find((code) => spoken.includes(code)) ?? null);
  picker.onchange = () => {
    remembered.set(picker.value);
    use(picker.value);
  };
}
