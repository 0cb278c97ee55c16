// @ts-check
// What this browser keeps. It may refuse a page its storage, and all is then forgotten at a reload.

/** The most tables that are listed. */
const MOST_TABLES = 30;

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`lazaret-${name}`);
  } catch {
    return fallback.get(name) ?? null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`lazaret-${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}

/**
 * A table at which this browser has a seat. `others` are the tokens that it has to give out, by seat.
 * @typedef {{table: string, token: string, others?: (string | null)[]}} Membership
 */

/** @returns {Membership[]} The newest first. */
export const memberships = () => JSON.parse(recall('tables') ?? '[]');

/** @param {Membership[]} tables */
export const keepMemberships = (tables) => remember('tables', JSON.stringify(tables.slice(0, MOST_TABLES)));

/** @param {Membership} membership */
export function enrol(membership) {
  const known = memberships();
  const old = known.find((it) => it.token === membership.token);
  keepMemberships([{ ...old, ...membership }, ...known.filter((it) => it !== old)]);
}
