// @ts-check
// The types of the feed, as far as the pages read it. `docs/feed.md` says what each field means.

/**
 * @typedef {[x: number, y: number]} Square
 * @typedef {{picture: string, x: number, y: number, size: number}} Sprite
 * @typedef {Sprite & {about: string[], features: string[]}} Tile
 * @typedef {Sprite & {id?: string, about?: string[], title?: string, text?: string | null}} Piece
 * @typedef {{picture: string, count: number, text?: string, about: string[]}} Stock
 * @typedef {{id: string, pictures: string[], title: string, text: string}} Entry
 * @typedef {{seat: number | null, text: string, points: number | null,
 *   items: {text: string, points: number}[], picture: string | null, about: string[],
 *   at: Square | null, outline: Sprite[]}} Line
 * @typedef {{index: number, seat: number | null, title: string, tile: Sprite | null, lines: Line[],
 *   scores: number[]}} Turn
 * @typedef {{name: string, level: string | null, colour: string, emblem: string, score: number,
 *   rank: number, leads: boolean, holds: Stock[], notes: string[]}} Player
 * @typedef {{picture: string, title: string, left: number, text: string}} Pile
 * @typedef {{title: string, numbers: number[]}} Row
 * @typedef {{seat: number | null, over: boolean, winners: number[], status: string,
 *   headline: string, rules: string, players: Player[],
 *   board: {tiles: Tile[], pieces: Piece[], open: Square[]}, pile: Pile,
 *   tests: {text: string} | null, supplies: Stock[], legend: Entry[], turns: Turn[],
 *   results: {points: Row[], fortunes: Row[]} | null}} Game
 * @typedef {{letter: string, votes: number, leading: boolean, nominated: boolean,
 *   square: Square | null, call: string | null, text: string, points: number, sprites: Sprite[],
 *   outline: Sprite[], victims: {picture: string, text: string}[]}} Option
 * @typedef {{seat: number, remaining: number, length: number}} Timed
 * @typedef {Timed & {question: number, phase: 'open' | 'paused' | 'grace', unheard: boolean,
 *   help: string, options: Option[], others: {votes: number}[], further: string | null}} Vote
 * @typedef {{question: number, seat: number, title: string, text: string}} Outcome
 * @typedef {Timed & {running: boolean}} Clock
 * @typedef {{version: number, language: string, words: Record<string, string>, delay: number,
 *   game: Game | null, vote: Vote | null, outcome: Outcome | null, clock: Clock | null,
 *   halt: {text: string} | null}} State
 */

/**
 * What a guest gets besides. `docs/tables.md` says what these mean.
 * @typedef {{seat: number | null, text: string}} Note
 * @typedef {{move: string, label?: string, picture?: string}} Choice
 * @typedef {{x: number, y: number, choices: Choice[], victim?: number, stake?: Note[]}} Place
 * @typedef {{label: string, icon: string | null, prompt: string, mark: 'square' | 'ring' | 'pointer',
 *   places: Place[], listed: number[], suggestion: string | null, settles: boolean, awaited: Sprite | null}} Tool
 * @typedef {{move: string, prompt: string | null, label: string | null}} Routine
 * @typedef {{tools: Tool[], buttons: Choice[], prompt: string | null, pass: string | null,
 *   routine: Routine | null, settled: Routine | null, delegable: boolean, fresh: boolean}} Offer
 * @typedef {{title: string | null, lines: Note[], sprites: Sprite[], outline: Sprite[], arrow: Square[] | null}} Preview
 * @typedef {{label: string, request: {action: string}}} Request
 * @typedef {{game: number, notes: (string | null)[], arrived: boolean[], name: string | null, clock: string,
 *   matter: [string, Request[]] | null, requests: Request[], phrases: Request[],
 *   sayings: [number: number, seat: number, text: string][]}} Table
 * @typedef {{version: number, language: string, tag: string, revision: number, seats: number[], clocks: Clock[],
 *   prints: string[], words: State['words'], game: Game, tiles: Tile[], pieces: Piece[], players: Player[],
 *   legend: Entry[], turns: Turn[], outlook: {projected: number[] | null, dead: Square[]},
 *   offer: Offer | null, table: Table}} View
 */

/** The version of the feed that these pages read. */
export const VERSION = 1;

/** Where the routes begin, whatever a proxy has put before them. */
export const ROOT = new URL('..', import.meta.url);

/**
 * Why there is no game to see, if there is none.
 * @param {State} state
 */
export const absence = ({ game, delay, words }) =>
  game ? '' : words[delay > 0 ? 'web-idle-delayed' : 'web-idle'];

/**
 * @param {Game} game
 * @param {string[]} ids
 */
export const entries = ({ legend }, ids) => ids.flatMap((id) => legend.find((it) => it.id === id) ?? []);
