// @ts-check
// Which part of the board is seen.

/**
 * The point of the board in the middle of the canvas, and the CSS pixels to a tile.
 * @typedef {{x: number, y: number, scale: number}} Shot
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/** @typedef {{x: number, y: number}} Point */

/** In CSS pixels. */
const SMALLEST_TILE = 8;
const VISITED_TILE = 72;
const LEANING_TILE = 150;
const LARGEST_TILE = 400;

/** In tiles. */
const LEANING_MARGIN = 0.9;

/** So many pixels of the board stay in view, however far it is flung. */
const KEPT = 60;

/** Milliseconds in which a glide covers most of its way. */
const GLIDE = 110;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The box round the middles of some squares, grown by a margin.
 * @param {Point[]} squares
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(squares, margin) {
  const [xs, ys] = [squares.map((it) => it.x), squares.map((it) => it.y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** @type {(box: Box, room: Box, largest: number) => Shot} */
function shotOf(box, room, largest) {
  const across = (room.right - room.left) / (box.right - box.left);
  const down = (room.bottom - room.top) / (box.bottom - box.top);
  const scale = clamp(Math.min(across, down), SMALLEST_TILE, largest);
  const x = (box.left + box.right - (room.left + room.right) / scale) / 2;
  const y = (box.top + box.bottom - (room.top + room.bottom) / scale) / 2;
  return { x, y, scale };
}

export class Camera {
  /** @type {Shot} */
  now = { x: 0, y: 0, scale: 0 };
  goal = { ...this.now };
  /** It keeps the whole board in view until the viewer takes over. */
  isFraming = true;

  /** @type {Point[] | null} What it shows for the moment instead. */
  visit = null;
  /** @type {Point[] | null} The choices on offer, which it frames in place of the whole board. */
  lean = null;

  /**
   * @param {Point[]} tiles
   * @param {number} margin In tiles.
   * @param {Box} room In pixels from the middle of the canvas.
   */
  frame(tiles, margin, room) {
    const whole = shotOf(boxAround(tiles, margin), room, LARGEST_TILE / 2);
    if (this.visit) {
      this.goal = shotOf(boxAround(this.visit, 1), room, Math.max(whole.scale, VISITED_TILE));
    } else if (this.isFraming && this.lean) {
      const near = shotOf(boxAround(this.lean, LEANING_MARGIN), room, LEANING_TILE);
      this.goal = near.scale > 1.15 * whole.scale ? near : whole;
    } else if (this.isFraming) {
      this.goal = whole;
    } else {
      const { goal } = this;
      const distance = (/** @type {Point} */ it) => Math.hypot(it.x - goal.x, it.y - goal.y);
      const nearest = tiles.reduce((best, it) => (distance(it) < distance(best) ? it : best));
      goal.scale = Math.max(goal.scale, whole.scale / 3);
      const [across, down] = [room.right, room.bottom].map((half) => Math.max(0, half - KEPT) / goal.scale + 0.5);
      goal.x = clamp(goal.x, nearest.x - across, nearest.x + across);
      goal.y = clamp(goal.y, nearest.y - down, nearest.y + down);
    }
  }

  fit() {
    [this.isFraming, this.visit, this.lean] = [true, null, null];
  }

  /**
   * The point of the board at so many pixels from the middle.
   * @type {(right: number, down: number) => [number, number]}
   */
  pointAt = (right, down) => [this.now.x + right / this.now.scale, this.now.y + down / this.now.scale];

  /**
   * Moves the board by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    [this.isFraming, this.visit] = [false, null];
    this.goal.x -= right / this.goal.scale;
    this.goal.y -= down / this.goal.scale;
  }

  /**
   * Keeps in place what is at these pixels from the middle.
   * @param {number} factor
   */
  zoom(factor, right = 0, down = 0) {
    this.pan(-right, -down);
    this.goal.scale = clamp(this.goal.scale * factor, SMALLEST_TILE, LARGEST_TILE);
    this.pan(right, down);
  }

  cut() {
    this.now = { ...this.goal };
  }

  /**
   * @param {number} time The milliseconds since the last call.
   * @returns {boolean} Whether it is still on its way.
   */
  glide(time) {
    const { now, goal } = this;
    const way = Math.hypot(goal.x - now.x, goal.y - now.y) * now.scale;
    if (now.scale === 0 || way + 10 * Math.abs(goal.scale - now.scale) < 0.5) {
      this.cut();
      return false;
    }
    const share = 1 - Math.exp(-time / GLIDE);
    now.x += (goal.x - now.x) * share;
    now.y += (goal.y - now.y) * share;
    now.scale += (goal.scale - now.scale) * share;
    return true;
  }
}
