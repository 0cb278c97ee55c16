// @ts-check
// Draws on a canvas in the board's coordinates.

import { imageFor } from './art.js';
import { clamp } from './camera.js';
import { rem } from './dom.js';

/** @import { Shot } from './camera.js' */
/** @import { Sprite, Square } from './state.js' */

const style = getComputedStyle(document.documentElement);
export const [GOLD, PANEL, TEXT] = ['gold', 'panel', 'text'].map((name) =>
  style.getPropertyValue(`--${name}`).trim(),
);

/** One picture's worth of drawing. All lengths in it are the screen's own pixels. */
export class Brush {
  /**
   * Clears the canvas, and gives it the size at which it is shown.
   * @param {HTMLCanvasElement} canvas
   * @param {Shot} shot
   * @param {number} finalScale Where a zoom will end: pictures are fetched for that.
   */
  constructor(canvas, shot, finalScale = shot.scale) {
    this.width = Math.round(canvas.clientWidth * devicePixelRatio);
    this.height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== this.width || canvas.height !== this.height) {
      Object.assign(canvas, { width: this.width, height: this.height });
    }
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.context.clearRect(0, 0, this.width, this.height);
    this.context.imageSmoothingQuality = 'high';
    this.shot = shot;
    this.tile = shot.scale * devicePixelRatio;
    this.finalTile = finalScale * devicePixelRatio;
    this.rem = rem() * devicePixelRatio;
  }

  /**
   * Whole pixels, so that no seam shows between two tiles.
   * @type {(x: number, y: number) => [number, number]}
   */
  point = (x, y) => [
    Math.round(this.width / 2 + (x - this.shot.x) * this.tile),
    Math.round(this.height / 2 + (y - this.shot.y) * this.tile),
  ];

  /** @type {(x: number, y: number, size: number) => [number, number, number, number]} */
  square = (x, y, size) => {
    const [left, top] = this.point(x - size / 2, y - size / 2);
    const [right, bottom] = this.point(x + size / 2, y + size / 2);
    return [left, top, right - left, bottom - top];
  };

  /**
   * The nearest point that is so far inside the canvas.
   * @type {(point: [number, number], margin: number) => [number, number]}
   */
  keptInView = ([x, y], margin) => [clamp(x, margin, this.width - margin), clamp(y, margin, this.height - margin)];

  /**
   * @param {number} opacity
   * @param {() => void} draw
   */
  faded(opacity, draw) {
    this.context.globalAlpha = opacity;
    if (opacity > 0) draw();
    this.context.globalAlpha = 1;
  }

  /**
   * @param {[number, number]} middle
   * @param {number} radius
   * @param {string} colour
   */
  ring(middle, radius, colour) {
    const { context } = this;
    context.beginPath();
    context.arc(...middle, radius, 0, 2 * Math.PI);
    for (const [strokeStyle, width] of /** @type {const} */ ([['#000a', 0.36], [colour, 0.18]])) {
      Object.assign(context, { strokeStyle, lineWidth: width * this.rem });
      context.stroke();
    }
  }

  /**
   * A picture of any shape on a dark plate.
   * @param {string} picture
   * @param {[number, number]} middle
   * @param {number} height
   */
  bubble(picture, [x, y], height) {
    const [{ context }, image] = [this, imageFor(picture, height)];
    if (!image) return;
    const width = (height * image.width) / image.height;
    Object.assign(context, { fillStyle: `${PANEL}e0`, strokeStyle: TEXT, lineWidth: devicePixelRatio });
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 8);
    context.fill();
    context.stroke();
    context.drawImage(image, x - width * 0.47, y - height * 0.47, width * 0.94, height * 0.94);
  }

  /** @param {Sprite} sprite */
  sprite({ picture, x, y, size }, growth = 1) {
    const [left, top, width, height] = this.square(x, y, size * growth);
    if (left > this.width || top > this.height || left + width < 0 || top + height < 0) return;
    const image = imageFor(picture, size * this.finalTile);
    if (image) this.context.drawImage(image, left, top, width, height);
  }

  /**
   * The cardboard under the tiles, which also stands in for a picture that has yet to come.
   * @param {Sprite[]} tiles
   */
  cardboard(tiles) {
    for (const [colour, drop] of /** @type {const} */ ([['#0007', 0.05], ['#8d9a52', 0]])) {
      this.context.fillStyle = colour;
      this.context.beginPath();
      for (const { x, y } of tiles) this.context.rect(...this.square(x + drop / 2, y + drop, 1));
      this.context.fill();
    }
  }

  /**
   * A line round a square, with a dark edge that keeps it apart from any background.
   * @param {{x: number, y: number, size: number}} square
   * @param {string} colour
   * @param {number} width In tiles.
   */
  frame({ x, y, size }, colour, width) {
    const { context } = this;
    const line = Math.max(width * this.tile, 1.5 * devicePixelRatio);
    context.lineJoin = 'round';
    Object.assign(context, { strokeStyle: '#0008', lineWidth: line + 2 * devicePixelRatio });
    context.strokeRect(...this.square(x, y, size));
    Object.assign(context, { strokeStyle: colour, lineWidth: line });
    context.strokeRect(...this.square(x, y, size));
  }

  /**
   * A square on which the drawn tile fits.
   * @param {Square} square
   */
  opening([x, y]) {
    const { context } = this;
    const lineWidth = Math.max(this.tile * 0.02, devicePixelRatio);
    Object.assign(context, { fillStyle: '#0005', strokeStyle: `${TEXT}80`, lineWidth });
    context.beginPath();
    context.roundRect(...this.square(x, y, 0.86), this.tile * 0.06);
    context.fill();
    context.setLineDash([this.tile * 0.12, this.tile * 0.07]);
    context.stroke();
    context.setLineDash([]);
  }

  /**
   * @param {string} words
   * @param {[number, number]} middle
   * @param {number} height
   * @param {string} colour
   * @param {string} edge
   */
  text(words, [x, y], height, colour, edge = PANEL) {
    const { context } = this;
    Object.assign(context, { font: `${height}px Score, sans-serif`, textAlign: 'center' });
    Object.assign(context, { lineJoin: 'round', lineWidth: height / 4 });
    Object.assign(context, { strokeStyle: edge, fillStyle: colour });
    context.strokeText(words, x, y + height * 0.31);
    context.fillText(words, x, y + height * 0.31);
  }

  /**
   * A letter on a disc, which is gold while its option leads.
   * @param {string} letter
   * @param {[number, number]} middle
   * @param {number} radius
   * @param {boolean} isLeading
   */
  badge(letter, middle, radius, isLeading) {
    const { context } = this;
    const [ground, ink] = isLeading ? [GOLD, PANEL] : [PANEL, TEXT];
    Object.assign(context, { fillStyle: ground, strokeStyle: ink, lineWidth: radius / 7 });
    context.beginPath();
    context.arc(...middle, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
    this.text(letter, middle, radius * 1.6, ink, 'transparent');
  }
}
