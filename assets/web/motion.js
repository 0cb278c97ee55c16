// @ts-check
// What moves on the board: pieces that land, slide and leave, and each event at its place.

import { GOLD, TEXT } from './brush.js';
import { clamp } from './camera.js';
import { prefersStillness } from './dom.js';
import { signed } from './line.js';

/** @import { Brush } from './brush.js' */
/** @import { Game, Line, Piece, Square } from './state.js' */

/** In milliseconds. */
const LANDING = 300;
const SLIDING = 600;
const LEAVING = 900;
const EVENT = 2000;

/** An event gives way to newer ones, but is seen at least so long. It takes `FADE` to go. */
const GLIMPSE = 700;
const FADE = 250;

/** On a small board a figure is drawn larger, to be so many `rem` wide or at most `MOST_GROWTH` times its size. */
const SMALLEST_FIGURE = 1.5;
const MOST_GROWTH = 1.7;

/** Events of one update follow each other at this distance, or closer so as to begin within `BACKLOG`. */
const STAGGER = 450;
const BACKLOG = 2500;

/** @param {Piece} piece */
const keyOf = ({ id, picture, x, y }) => id ?? `${picture} ${x} ${y}`;

/** @type {(now: number, start: number, length: number) => number} */
const progress = (now, start, length) => clamp((now - start) / length, 0, 1);

/** Sprites that are followed from one state to the next. */
export class Cast {
  /** @type {Map<string, {piece: Piece, from: Piece | null, since: number, isGone: boolean}>} */
  #members = new Map();

  /**
   * @param {Piece[]} pieces
   * @param {number} now Or `-Infinity`, if nothing is to move.
   */
  take(pieces, now) {
    const before = this.#members;
    this.#members = new Map();
    for (const piece of pieces) {
      const known = before.get(keyOf(piece));
      const stays = known && !known.isGone;
      const isStill = stays && known.piece.x === piece.x && known.piece.y === piece.y;
      const motion = isStill ? known : { from: stays ? known.piece : null, since: now, isGone: false };
      this.#members.set(keyOf(piece), { ...motion, piece });
    }
    for (const [key, known] of before) {
      const left = known.isGone ? known : { ...known, since: now, isGone: true };
      if (!this.#members.has(key) && now - left.since < LEAVING) this.#members.set(key, left);
    }
  }

  /**
   * @param {Brush} brush
   * @param {number} now
   * @returns {boolean} Whether any is still moving.
   */
  draw(brush, now) {
    let isMoving = false;
    for (const { piece, from, since, isGone } of this.#members.values()) {
      const share = progress(now, since, isGone ? LEAVING : from ? SLIDING : LANDING);
      const rest = prefersStillness.matches ? 0 : 1 - share;
      isMoving ||= share < 1;
      const growth = piece.title ? clamp((SMALLEST_FIGURE * brush.rem) / (piece.size * brush.tile), 1, MOST_GROWTH) : 1;
      if (isGone) {
        const lift = piece.id && !prefersStillness.matches ? share : 0;
        brush.faded(1 - share ** 2, () => brush.sprite({ ...piece, y: piece.y - 0.7 * lift }, growth + lift / 2));
      } else if (from) {
        const way = rest * rest * (3 - 2 * rest);
        const [x, y] = [piece.x + (from.x - piece.x) * way, piece.y + (from.y - piece.y) * way];
        brush.sprite({ ...piece, x, y }, growth + 0.5 * Math.sin(Math.PI * rest));
      } else {
        brush.faded(share, () => brush.sprite(piece, growth + (piece.id ? 1.2 : 0.3) * rest ** 2));
      }
    }
    return isMoving;
  }
}

/** The lines of the log, each shown for a moment where it happened. */
export class Events {
  /** @type {{line: Line, at: Square, start: number, end: number, column: number}[]} */
  #events = [];

  /**
   * @param {Line[]} lines
   * @param {number} now
   */
  add(lines, now) {
    if (lines.length === 0) return;
    this.#events = this.#events.filter((it) => now < it.end);
    for (const it of this.#events) {
      it.start = Math.min(it.start, now);
      it.end = Math.min(it.end, Math.max(now + FADE, it.start + GLIMPSE));
    }
    const placed = lines.flatMap((line) => (line.at ? [{ line, at: line.at }] : []));
    const gap = Math.min(STAGGER, BACKLOG / placed.length);
    placed.forEach(({ line, at }, index) => {
      const start = now + index * gap;
      // Those that would cover each other stand side by side.
      const near = this.#events.filter(
        (it) => start + FADE < it.end && Math.hypot(it.at[0] - at[0], it.at[1] - at[1]) < 1.2,
      );
      let column = 0;
      while (near.some((it) => it.column === column)) column = column > 0 ? -column : 1 - column;
      this.#events.push({ line, at, start, end: start + EVENT, column });
    });
  }

  clear() {
    this.#events = [];
  }

  /**
   * @param {Brush} brush
   * @param {Game} game
   * @param {number} now
   * @returns {boolean} Whether any is still to be seen.
   */
  draw(brush, game, now) {
    const shown = this.#events.filter((it) => now >= it.start && now < it.end);
    const opacity = (/** @type {number} */ start, /** @type {number} */ end) => Math.min(1, (now - start) / 100, (end - now) / FADE);
    for (const { line, at, start, end } of shown) {
      brush.faded(opacity(start, end), () => line.outline.forEach((it) => brush.sprite(it)));
      pulse(brush, at, progress(now, start, GLIMPSE), game.players[line.seat ?? -1]?.colour ?? TEXT);
    }
    for (const { line, at, start, end, column } of shown) {
      const share = progress(now, start, EVENT);
      const height = clamp(brush.tile * 0.7, brush.rem * 2, brush.rem * 3.4);
      const rise = prefersStillness.matches ? 1 : 1 - (1 - share) ** 4;
      const [x, y] = brush.point(...at);
      const middle = brush.keptInView([x + column * height * 1.05, y - height * (0.45 + 0.5 * rise)], height * 0.6);
      brush.faded(opacity(start, end), () => {
        if (line.picture) brush.bubble(line.picture, middle, height);
        const colour = game.players[line.seat ?? -1]?.colour ?? GOLD;
        const above = line.picture ? height * 0.7 : 0;
        if (line.points !== null) brush.text(signed(line.points), [middle[0], middle[1] - above], height * 0.8, colour);
      });
    }
    return this.#events.some((it) => now < it.end);
  }
}

/**
 * A ring that closes on a point.
 * @param {Brush} brush
 * @param {Square} at
 * @param {number} share From 0 to 1, when it is gone.
 * @param {string} colour
 */
export function pulse(brush, at, share, colour) {
  const radius = Math.max(brush.tile * 0.4, brush.rem * 0.8);
  const wider = prefersStillness.matches ? 0 : 1.5 * (1 - share) ** 3;
  brush.faded(Math.min(1, 3 * (1 - share)), () => brush.ring(brush.point(...at), radius * (1 + wider), colour));
}
