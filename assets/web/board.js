// @ts-check
// The live board on a canvas. It draws only while something changes.

import { arrivals } from './art.js';
import { Brush, TEXT } from './brush.js';
import { Camera, boxAround, clamp } from './camera.js';
import { prefersStillness, rem } from './dom.js';
import { drawCoordinates, drawOptions } from './marks.js';

/** @import { Game, Line, Sprite, State, Vote } from './state.js' */

/** In milliseconds: a piece landing, points rising, and each option's turn in the light. */
const LANDING = 280;
const RISING = 2200;
const SPOTLIGHT = 2500;

/** @param {Sprite} sprite */
const keyOf = ({ picture, x, y }) => `${picture} ${x} ${y}`;

export class Board {
  camera = new Camera();
  /** The CSS pixels at the left that a panel covers. */
  inset = 0;
  /** @type {string | null} The letter of the option that the viewer points at. */
  pointedAt = null;

  /** @type {Game | null} */
  #game = null;
  /** @type {Vote | null} */
  #vote = null;
  /** @type {Map<string, number>} When each sprite and each line of the log first came. */
  #births = new Map();
  #isDue = false;
  #lastFrame = 0;
  #spotlightTimer = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(this.redraw).observe(canvas);
    arrivals.addEventListener('load', this.redraw);
    document.fonts.load('1em Score').then(this.redraw, () => {});
  }

  /** @param {State} state */
  show({ game, vote }) {
    const sprites = game ? [...game.board.tiles, ...game.board.pieces] : [];
    const keys = [...sprites.map(keyOf), ...(game?.log ?? []).map((line) => line.key)];
    // What comes with a first sight, a load or an undo has not just happened.
    const laid = (game?.board.tiles.length ?? 0) - (this.#game?.board.tiles.length ?? Infinity);
    const birth = laid >= 0 && laid <= 2 ? performance.now() : -Infinity;
    this.#births = new Map(keys.map((key) => [key, this.#births.get(key) ?? birth]));
    if (laid < -2) this.camera.isFraming = true;
    if (vote?.question !== this.#vote?.question) this.pointedAt = null;
    [this.#game, this.#vote] = [game, vote];
    this.redraw();
  }

  redraw = () => {
    if (!this.#isDue) requestAnimationFrame(this.#draw);
    this.#isDue = true;
  };

  #draw = () => {
    const now = performance.now();
    const [game, vote] = [this.#game, this.#vote];
    let isMoving = game !== null && this.#moveCamera(game, now);
    this.#isDue = false;
    const brush = new Brush(this.canvas, this.camera.now, this.camera.goal.scale);
    if (!game) return;

    /** How far something has come, from 0 to 1, in a motion of this length since its birth. */
    const progress = (/** @type {string} */ key, /** @type {number} */ length) => {
      const share = clamp((now - (this.#births.get(key) ?? -Infinity)) / length, 0, 1);
      isMoving ||= share < 1;
      return share;
    };
    const land = (/** @type {Sprite} */ sprite) => {
      const share = progress(keyOf(sprite), LANDING);
      brush.context.globalAlpha = share;
      brush.sprite(sprite, prefersStillness.matches ? 1 : 1 + 0.3 * (1 - share) ** 2);
      brush.context.globalAlpha = 1;
    };

    const { tiles, pieces, open } = game.board;
    open.forEach((square) => brush.opening(square));
    brush.cardboard(tiles);
    tiles.forEach(land);
    if (tiles.length > 1 && !game.over && !vote) brush.frame(tiles[tiles.length - 1], TEXT, 0.025);
    pieces.forEach(land);
    if (vote) this.#drawVote(brush, game, vote, now);
    const scored = game.log.filter((line) => line.points && progress(line.key, RISING) < 1);
    scored.forEach((line, index) => {
      const before = scored.slice(0, index).filter((it) => `${it.square}` === `${line.square}`);
      drawPoints(brush, game, line, progress(line.key, RISING), before.length);
    });
    if (isMoving) this.redraw();
  };

  /** @type {(game: Game, now: number) => boolean} */
  #moveCamera = (game, now) => {
    const [right, bottom] = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    // The margins hold the coordinates, and at the end the result.
    const [left, top] = game.over ? [0, 3 * rem()] : [1.2 * rem(), 1.2 * rem()];
    const room = { left: this.inset + left - right, top: top - bottom, right, bottom };
    this.camera.frame(boxAround(game.board.tiles, game.over ? 0.9 : 1.6), room);
    if (prefersStillness.matches) this.camera.cut();
    const time = Math.min(now - this.#lastFrame, 100);
    this.#lastFrame = now;
    return this.camera.glide(time);
  };

  /** @type {(brush: Brush, game: Game, vote: Vote, now: number) => void} */
  #drawVote = (brush, game, vote, now) => {
    drawCoordinates(brush, game.board);
    const options = vote.options.filter((option) => option.square);
    const inTurn = options[Math.floor(now / SPOTLIGHT) % options.length];
    const lit = options.find((option) => option.letter === this.pointedAt) ?? inTurn;
    if (lit) drawOptions(brush, options, lit);
    clearTimeout(this.#spotlightTimer);
    this.#spotlightTimer = setTimeout(this.redraw, SPOTLIGHT - (now % SPOTLIGHT));
  };
}

/**
 * @param {Brush} brush
 * @param {Game} game
 * @param {Line} line
 * @param {number} share How far it has risen, from 0 to 1.
 * @param {number} row How many others rise from the same square.
 */
function drawPoints(brush, game, { square, seat, points }, share, row) {
  if (!square || seat === null) return;
  const height = Math.max(brush.tile * 0.6, brush.rem * 1.4);
  const [x, y] = brush.point(...square);
  const rise = height * ((prefersStillness.matches ? 0 : share) - row);
  brush.context.globalAlpha = Math.min(1, 4 * (1 - share));
  brush.text(`+${points}`, [x, y - rise], height, game.players[seat].colour);
  brush.context.globalAlpha = 1;
}
