// @ts-check
// The types of the feed, as far as the pages read it. `docs/feed.md` says what each field means.

/**
 * @typedef {[x: number, y: number]} Square
 * @typedef {{picture: string, x: number, y: number, size: number}} Sprite
 * @typedef {{picture: string, count: number, text?: string}} Stock
 * @typedef {{key: string, seat: number | null, text: string, points: number | null,
 *   square: Square | null}} Line
 * @typedef {{name: string, level: string | null, colour: string, emblem: string, score: number,
 *   rank: number, hand: string[], goods: Stock[]}} Player
 * @typedef {{picture: string, title: string, left: number, text: string}} Pile
 * @typedef {{picture: string, title: string, seat: number, figure: string, fate: string}} Test
 * @typedef {{seat: number | null, over: boolean, winners: number[], status: string, rules: string,
 *   players: Player[], board: {tiles: Sprite[], pieces: Sprite[], open: Square[]}, pile: Pile,
 *   tests: {text: string, last: Test | null} | null, supplies: Stock[], log: Line[]}} Game
 * @typedef {{letter: string, votes: number, nominated: boolean, square: Square | null,
 *   text: string, points: number, sprites: Sprite[]}} Option
 * @typedef {{seat: number, remaining: number, length: number}} Timed
 * @typedef {Timed & {question: number, phase: 'open' | 'paused' | 'grace', help: string,
 *   options: Option[]}} Vote
 * @typedef {Timed & {running: boolean}} Clock
 * @typedef {{version: number, language: string, words: Record<string, string>, delay: number,
 *   game: Game | null, vote: Vote | null, clock: Clock | null}} State
 */

/** The version of the feed that these pages read. */
export const VERSION = 1;

/** Where the routes begin, whatever a proxy has put before them. */
export const ROOT = new URL('..', import.meta.url);
