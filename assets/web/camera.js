// @ts-check
// Which part of the board is seen.

/**
 * The point of the board in the middle of the canvas, and the CSS pixels to a tile.
 * @typedef {{x: number, y: number, scale: number}} Shot
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

const SMALLEST_TILE = 8;
const LARGEST_TILE = 400;

/** Milliseconds in which a glide covers most of its way. */
const GLIDE = 110;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The box round the middles of some squares, grown by a margin.
 * @param {{x: number, y: number}[]} squares
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(squares, margin) {
  const [xs, ys] = [squares.map((it) => it.x), squares.map((it) => it.y)];
  return {
    left: Math.min(0, ...xs) - margin,
    top: Math.min(0, ...ys) - margin,
    right: Math.max(0, ...xs) + margin,
    bottom: Math.max(0, ...ys) + margin,
  };
}

export class Camera {
  /** @type {Shot} */
  now = { x: 0, y: 0, scale: 0 };
  goal = { ...this.now };
  /** It keeps the whole board in view until the viewer takes over. */
  isFraming = true;

  /**
   * @param {Box} board In tiles.
   * @param {Box} room In pixels from the middle of the canvas.
   */
  frame(board, room) {
    if (this.isFraming) {
      const across = (room.right - room.left) / (board.right - board.left);
      const down = (room.bottom - room.top) / (board.bottom - board.top);
      const scale = clamp(Math.min(across, down), SMALLEST_TILE, LARGEST_TILE / 2);
      const x = (board.left + board.right - (room.left + room.right) / scale) / 2;
      const y = (board.top + board.bottom - (room.top + room.bottom) / scale) / 2;
      this.goal = { x, y, scale };
    } else {
      this.goal.x = clamp(this.goal.x, board.left, board.right);
      this.goal.y = clamp(this.goal.y, board.top, board.bottom);
    }
  }

  /**
   * Moves the board by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.isFraming = false;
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
