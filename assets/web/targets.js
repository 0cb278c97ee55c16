// @ts-check
// What a guest's board shows besides the game: the choices on offer, the one in hand, and the aids.

import { imageFor } from './art.js';
import { GOLD, PANEL, TEXT } from './brush.js';
import { clamp } from './camera.js';

/** @import { Brush } from './brush.js' */
/** @import { Cursor } from './cursor.js' */
/** @import { Place, Player, Preview, Sprite, Square } from './state.js' */

export class Targets {
  /** @type {Cursor | null} */
  cursor = null;
  /** @type {Preview | null} Of the cursor's choice, once it has come. */
  preview = null;
  /** @type {Place | null} Under the mouse. */
  hovered = null;
  /** @type {Player[]} */
  players = [];
  /** @type {Square[]} */
  dead = [];
  /** @type {{owners: number[], parts: Sprite[]}[]} */
  fields = [];

  get isOffering() {
    return this.cursor !== null;
  }

  /** @param {Brush} brush */
  below(brush) {
    for (const { owners, parts } of this.fields) {
      // The owners of a shared field take its tiles in turns.
      parts.forEach((part, index) => tinted(brush, part, this.players[owners[index % owners.length]].colour));
    }
    brush.faded(0.35, () => this.dead.forEach(([x, y]) => brush.text('×', brush.point(x, y), brush.tile * 0.6, TEXT)));
    const [place, choice, mark] = [this.cursor?.place, this.cursor?.choice, this.cursor?.tool?.mark];
    if (mark === 'square' && place && choice?.picture) brush.sprite({ ...place, picture: choice.picture, size: 1 });
    // The outline is faint, so it is drawn twice.
    for (const sprite of [this.preview?.outline ?? [], this.preview?.outline ?? []].flat()) brush.sprite(sprite);
  }

  /** @param {Brush} brush */
  above(brush) {
    const { cursor, preview } = this;
    const tool = cursor?.tool;
    if (!cursor || !tool) return;
    tool.places.forEach((place, index) => {
      const colour = this.players[place.victim ?? -1]?.colour;
      const isMuted = tool.mark === 'pointer' && tool.listed.length > 0 && !tool.listed.includes(index);
      if (place === cursor.place) return;
      if (tool.mark === 'square') square(brush, place, colour ?? GOLD, place === this.hovered);
      else if (tool.mark === 'ring' || colour) brush.ring(brush.point(place.x, place.y), radius(brush, place === this.hovered), colour ?? GOLD);
      else pointer(brush, place, isMuted && place !== this.hovered);
    });
    if (tool.awaited) brush.sprite(tool.awaited, 1.2);
    preview?.sprites.forEach((it) => brush.sprite(it));
    if (preview?.arrow) arrow(brush, preview.arrow);
    if (!cursor.place) return;
    if (tool.mark === 'square') brush.frame({ ...cursor.place, size: 1.02 }, '#fff', 0.05);
    else brush.ring(brush.point(cursor.place.x, cursor.place.y), 1.35 * radius(brush, false), '#fff');
  }
}

/** @type {(brush: Brush, isLit: boolean) => number} */
const radius = (brush, isLit) => clamp(brush.tile * 0.13, brush.rem * 0.5, brush.rem * 1.1) * (isLit ? 1.2 : 1);

/** @type {(brush: Brush, place: Place, colour: string, isLit: boolean) => void} */
function square(brush, { x, y }, colour, isLit) {
  const { context } = brush;
  const lineWidth = Math.max(brush.tile * 0.035, 1.5 * devicePixelRatio);
  Object.assign(context, { fillStyle: `${colour}${isLit ? '77' : '30'}`, strokeStyle: colour, lineWidth });
  context.beginPath();
  context.roundRect(...brush.square(x, y, 0.86), brush.tile * 0.08);
  context.fill();
  context.stroke();
}

/**
 * An arrowhead, which looks like no piece. It shrinks with the board, so that it never meets the next one.
 * @type {(brush: Brush, place: Place, isMuted: boolean) => void}
 */
function pointer(brush, place, isMuted) {
  const [{ context }, [x, y]] = [brush, brush.point(place.x, place.y)];
  const half = clamp(brush.tile * 0.11, 3 * devicePixelRatio, brush.rem * 0.6) * (isMuted ? 1 : 1.5);
  Object.assign(context, { fillStyle: isMuted ? TEXT : GOLD, strokeStyle: PANEL, lineWidth: half / 3, lineJoin: 'round' });
  context.beginPath();
  [[-1, -0.8], [1, -0.8], [0, 1]].forEach(([right, down]) => context.lineTo(x + right * half, y + down * half));
  context.closePath();
  context.stroke();
  context.fill();
}

/** @type {(brush: Brush, ends: Square[]) => void} */
function arrow(brush, ends) {
  const [{ context }, [from, to]] = [brush, ends.map((end) => brush.point(...end))];
  const [angle, head] = [Math.atan2(to[1] - from[1], to[0] - from[0]), brush.rem * 0.7];
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  for (const side of [-0.5, 0.5]) {
    context.moveTo(...to);
    context.lineTo(to[0] - head * Math.cos(angle + side), to[1] - head * Math.sin(angle + side));
  }
  for (const [strokeStyle, width] of /** @type {const} */ ([[PANEL, 0.3], [TEXT, 0.14]])) {
    Object.assign(context, { strokeStyle, lineWidth: width * brush.rem, lineCap: 'round' });
    context.stroke();
  }
}

const stencil = document.createElement('canvas');

/** @type {(brush: Brush, sprite: Sprite, colour: string) => void} */
function tinted(brush, { picture, x, y, size }, colour) {
  const image = imageFor(picture, size * brush.finalTile);
  const context = image && Object.assign(stencil, { width: image.width, height: image.height }).getContext('2d');
  if (!image || !context) return;
  context.drawImage(image, 0, 0);
  Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: colour });
  context.fillRect(0, 0, image.width, image.height);
  for (let coat = 0; coat < 2; coat++) brush.context.drawImage(stencil, ...brush.square(x, y, size));
}
