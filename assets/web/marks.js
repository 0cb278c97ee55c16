// @ts-check
// What is drawn over the board for a vote: the options, and the coordinates to nominate by.

import { GOLD, TEXT } from './brush.js';
import { boxAround, clamp } from './camera.js';

/** @import { Brush } from './brush.js' */
/** @import { Game, Option, Sprite, Square } from './state.js' */

/** @type {(sprite: Sprite, square: Square) => boolean} */
const liesOn = ({ x, y }, [column, row]) => Math.round(x) === column && Math.round(y) === row;

/**
 * Every option shows on its own square. Only the lit one shows what it does elsewhere, and it
 * covers any other on the same square. Gold is for those that lead.
 * @param {Brush} brush
 * @param {Option[]} options
 * @param {Option} lit
 */
export function drawOptions(brush, options, lit) {
  /** @type {Map<string, Option[]>} */
  const bySquare = new Map();
  for (const option of options) {
    const key = String(option.square);
    bySquare.set(key, [...(bySquare.get(key) ?? []), option]);
  }
  const groups = [...bySquare.values()];
  lit.outline.forEach((it) => brush.sprite(it));
  for (const group of groups) {
    const { square, sprites, leading } = group.includes(lit) ? lit : (group.find((it) => it.leading) ?? group[0]);
    if (!square) continue;
    sprites.filter((it) => liesOn(it, square)).forEach((it) => brush.sprite(it));
    brush.frame({ x: square[0], y: square[1], size: 0.98 }, leading ? GOLD : TEXT, group.includes(lit) ? 0.09 : 0.045);
  }

  const radius = clamp(brush.tile * 0.18, brush.rem * 0.48, brush.rem * 1.1);
  const elsewhere = lit.sprites.filter((it) => !lit.square || !liesOn(it, lit.square));
  elsewhere.forEach((it) => brush.sprite(it));
  for (const { x, y, size } of elsewhere.filter((it) => it.size < 1)) {
    brush.badge(lit.letter, brush.point(x - size * 0.7, y - size * 0.7), radius * 0.65, lit.leading);
  }
  for (const group of groups) {
    group.forEach((option, index) => {
      if (!option.square) return;
      const [x, y] = brush.point(option.square[0] - 0.5, option.square[1] - 0.5);
      // Mostly inside the corner, which three other squares share. A row of them would hide the tile.
      const [right, down] = [radius * (0.6 + 1.9 * index), radius * (group.length > 1 ? -0.6 : 0.6)];
      brush.badge(option.letter, [x + right, y + down], radius, option.leading);
    });
  }
}

/**
 * Numbers along the top and the left, which stay in view, and on each open square if they fit.
 * @param {Brush} brush
 * @param {Game['board']} board
 */
export function drawCoordinates(brush, { tiles, open }) {
  const height = clamp(brush.tile * 0.36, brush.rem * 0.7, brush.rem);
  const box = boxAround(tiles, 1);
  const [left, top] = brush.point(box.left - 0.5, box.top - 0.5);
  const [column, row] = [left, top].map((edge) => Math.max(edge - height * 0.8, height * 0.8));
  const step = Math.ceil((height * 1.3) / brush.tile);
  for (let x = box.left; x <= box.right; x++) {
    if (x % step === 0) brush.text(String(x), [brush.point(x, 0)[0], row], height, TEXT);
  }
  for (let y = box.top; y <= box.bottom; y++) {
    if (y % step === 0) brush.text(String(y), [column, brush.point(0, y)[1]], height, TEXT);
  }
  const small = Math.min(brush.tile * 0.36, brush.rem * 1.2);
  if (small < 11 * devicePixelRatio) return;
  for (const square of open) brush.text(String(square), brush.point(...square), small, TEXT);
}
