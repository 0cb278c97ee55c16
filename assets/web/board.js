// @ts-check
// The live board on a canvas. It draws only while something changes.

import { arrivals } from './art.js';
import { Brush, TEXT } from './brush.js';
import { Camera } from './camera.js';
import { prefersStillness, rem } from './dom.js';
import { drawCoordinates, drawOptions } from './marks.js';
import { Cast, Events, pulse } from './motion.js';

/** @import { Game, Line, Sprite, Square, State, Vote } from './state.js' */
/** @typedef {{at: Square | null, outline: Sprite[]}} Place */

/**
 * What a guest's page adds to the board, below the pieces and above them.
 * @typedef {{isOffering: boolean, below(brush: Brush): void, above(brush: Brush): void}} Layer
 */

/** In milliseconds: each option's turn in the light, and how long a line's place stays marked. */
const SPOTLIGHT = 2500;
const VISIT = 5000;

export class Board {
  camera = new Camera();
  /** @type {string | null} The letter of the option that the viewer points at. */
  pointedAt = null;
  /** @type {Layer | null} */
  layer = null;
  /** Is called after each frame. */
  onDrawn = () => {};

  /** @type {Game | null} */
  #game = null;
  /** @type {Vote | null} */
  #vote = null;
  #hasVotes = false;
  #tiles = new Cast();
  #pieces = new Cast();
  #events = new Events();
  /** @type {(Place & {since: number}) | null} */
  #marked = null;
  #isDue = false;
  #lastFrame = 0;
  #spotlightTimer = 0;
  #visitTimer = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(this.redraw).observe(canvas);
    arrivals.addEventListener('load', this.redraw);
    document.fonts.load('1em Score').then(this.redraw, () => {});
  }

  /** @param {State} state */
  show({ game, vote }) {
    // What comes with a first sight, a load or an undo has not just happened.
    const laid = (game?.board.tiles.length ?? 0) - (this.#game?.board.tiles.length ?? Infinity);
    const isNext = laid >= 0 && laid <= 3;
    const now = isNext ? performance.now() : -Infinity;
    this.#tiles.take(game?.board.tiles ?? [], now);
    this.#pieces.take(game?.board.pieces ?? [], now);
    if (game && this.#game && isNext) this.#events.add(newLines(this.#game, game), now);
    else this.#events.clear();
    if (laid < -2) [this.camera.isFraming, this.camera.visit, this.#hasVotes] = [true, null, false];
    if (vote?.question !== this.#vote?.question) this.pointedAt = null;
    this.#hasVotes ||= vote !== null;
    [this.#game, this.#vote] = [game, vote];
    this.redraw();
  }

  /** @param {Place | null} place */
  pointAt(place) {
    this.#marked = place && { ...place, since: performance.now() };
    this.redraw();
  }

  /**
   * Leans in on a place for a while.
   * @param {Place} place
   */
  visit(place) {
    if (!place.at) return;
    this.camera.visit = [{ x: place.at[0], y: place.at[1] }, ...place.outline];
    this.pointAt(place);
    clearTimeout(this.#visitTimer);
    this.#visitTimer = setTimeout(() => {
      this.camera.visit = null;
      this.pointAt(null);
    }, VISIT);
  }

  redraw = () => {
    if (!this.#isDue) requestAnimationFrame(this.#draw);
    this.#isDue = true;
  };

  #draw = () => {
    const now = performance.now();
    const [game, vote, marked] = [this.#game, this.#vote, this.#marked];
    const moving = [game !== null && this.#moveCamera(game, now)];
    this.#isDue = false;
    const brush = new Brush(this.canvas, this.camera.now, this.camera.goal.scale);
    if (!game) return;

    const { tiles, open } = game.board;
    if (!this.layer?.isOffering) open.forEach((square) => brush.opening(square));
    brush.cardboard(tiles);
    moving.push(this.#tiles.draw(brush, now));
    if (tiles.length > 1 && !game.over && !vote) brush.frame(tiles[tiles.length - 1], TEXT, 0.035);
    marked?.outline.forEach((it) => brush.sprite(it));
    this.layer?.below(brush);
    moving.push(this.#pieces.draw(brush, now));
    this.layer?.above(brush);
    moving.push(this.#events.draw(brush, game, now));
    if (vote) this.#drawVote(brush, game, vote, now);
    if (marked?.at) {
      const share = Math.min((now - marked.since) / 900, 0.6);
      pulse(brush, marked.at, share, TEXT);
      moving.push(share < 0.6);
    }
    if (moving.includes(true)) this.redraw();
    this.onDrawn();
  };

  /** @type {(game: Game, now: number) => boolean} */
  #moveCamera = (game, now) => {
    const [right, bottom] = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    // The margins hold a vote's coordinates. They stay between votes, so that the board does not jump.
    const margin = this.#hasVotes && !game.over ? 1.2 * rem() : 0;
    const room = { left: margin - right, top: margin - bottom, right, bottom };
    this.camera.frame(game.board.tiles, game.over ? 0.7 : this.#hasVotes || this.layer ? 1.55 : 1.25, room);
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

/** @type {(before: Game, game: Game) => Line[]} */
const newLines = (before, game) =>
  game.turns.flatMap(({ index, lines }) => {
    const known = before.turns.find((it) => it.index === index);
    return known || index > before.turns[0].index ? lines.slice(known?.lines.length ?? 0) : [];
  });
