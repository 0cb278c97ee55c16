// @ts-check
// A guest's decision, from the offer to the move that is sent. Nothing counts until it is confirmed.

import { Cursor } from './cursor.js';
import { closeNote } from './note.js';
import { wishes } from './wishes.js';

/** @import { Page } from './page.js' */
/** @import { Seat } from './seat.js' */
/** @import { Routine, Square, View } from './state.js' */
/** @import { Targets } from './targets.js' */

/** In milliseconds: the pause before a routine move, and how long a press after the last is a slip. */
export const PAUSE = 1600;
const SLIP = 350;

/** In pixels: how near a finger has to come to a mark. */
const REACH = 22;

/** @type {Record<string, Square>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Turn {
  /** @type {Cursor | null} */
  cursor = null;
  /** @type {Routine | null} What will be played unless the guest steps in. */
  routine = null;
  isSending = false;
  /** @type {string | null} Why the last tap or move came to nothing. */
  refusal = null;
  /** Is called after each change. */
  onChange = () => {};

  #revision = -1;
  #language = '';
  /** The guest has taken a harmless spread in this turn. */
  #isSettled = false;
  #committed = -Infinity;
  #timer = 0;
  /** @type {string | undefined} */
  #previewed;

  /**
   * @param {Page} page
   * @param {Seat} seat
   * @param {Targets} targets
   */
  constructor(page, seat, targets) {
    this.page = page;
    this.seat = seat;
    this.targets = targets;
    page.onPoint = (point, isTap) => (point && isTap ? this.#tap(point) : this.#hover(point));
    addEventListener('keydown', (event) => this.#press(event), { capture: true });
  }

  /** @param {View} view */
  take({ offer, revision, language }) {
    const isSame = revision === this.#revision && Boolean(offer) === Boolean(this.cursor);
    if (isSame && language === this.#language) return;
    const hasMovedOn = revision !== this.#revision;
    [this.#revision, this.#language, this.#previewed] = [revision, language, undefined];
    [this.cursor, this.refusal, this.targets.hovered] = [offer && new Cursor(offer), null, null];
    this.isSending &&= !hasMovedOn && offer !== null;
    this.#isSettled &&= offer !== null && !offer.fresh;
    const isSettled = this.#isSettled || (offer?.delegable && wishes.has('delegate'));
    const routine = offer && ((isSettled && offer.settled) || offer.routine);
    clearTimeout(this.#timer);
    this.routine = routine;
    if (routine?.prompt === null) return this.#send(routine.move);
    if (routine) {
      this.cursor?.takePlace(null);
      this.cursor?.goTo(routine.move);
      this.#timer = setTimeout(() => this.#send(routine.move), PAUSE);
    }
    this.#frame();
    this.#changed();
  }

  /**
   * Whatever the guest does with the cursor holds a routine move back.
   * @param {(cursor: Cursor) => void} change
   */
  aim(change) {
    if (!this.cursor || this.isSending) return;
    const { tool } = this.cursor;
    clearTimeout(this.#timer);
    [this.routine, this.refusal] = [null, null];
    change(this.cursor);
    if (this.cursor.tool !== tool) this.#frame();
    this.#changed();
  }

  /** @param {string | undefined} move */
  commit(move) {
    if (!move || !this.cursor || performance.now() - this.#committed < SLIP) return;
    this.#committed = performance.now();
    if (this.cursor.tool?.settles && move !== 'pass') this.#isSettled = this.cursor.isSuggested;
    this.#send(move);
  }

  /** @param {string} move */
  async #send(move) {
    if (this.isSending) return;
    const revision = this.#revision;
    clearTimeout(this.#timer);
    this.isSending = true;
    this.#changed();
    const refusal = await this.seat.play(revision, move);
    if (refusal === null || revision !== this.#revision) return;
    [this.isSending, this.routine, this.refusal] = [false, null, refusal];
    this.#changed();
  }

  /** The camera leans in on the choices, unless they are for a tile. */
  #frame() {
    const [{ camera }, tool] = [this.page.board, this.routine?.move === 'pass' ? null : this.cursor?.tool];
    const isForTile = tool?.mark === 'square' && tool.places[0].choices[0].picture;
    camera.lean = tool && !isForTile ? [...tool.places, ...(tool.awaited ? [tool.awaited] : [])] : null;
    if (tool) [camera.isFraming, camera.visit] = [true, null];
  }

  #changed() {
    const isShown = this.routine?.prompt !== null && this.routine?.move !== 'pass';
    this.targets.cursor = isShown ? this.cursor : null;
    if (this.cursor?.choice?.move !== this.#previewed || !this.cursor?.choice) this.targets.preview = null;
    if (isShown) this.#fetchPreview();
    this.page.board.redraw();
    this.onChange();
  }

  async #fetchPreview() {
    const [cursor, move] = [this.cursor, this.cursor?.choice?.move];
    if (move === this.#previewed) return;
    this.#previewed = move;
    const preview = move && (await this.seat.ask('preview', { move }).then((it) => it.json()).catch(() => null));
    if (!preview || cursor !== this.cursor || move !== this.#previewed || preview.revision !== this.#revision) return;
    this.targets.preview = preview;
    this.#changed();
  }

  /** @param {Square} point */
  #placeAt(point) {
    return this.targets.cursor?.placeAt(point, REACH / this.page.board.camera.now.scale) ?? null;
  }

  /** @param {Square | null} point */
  #hover(point) {
    const hovered = this.cursor?.tool?.places[(point && this.#placeAt(point)) ?? -1] ?? null;
    if (hovered !== this.targets.hovered) this.page.board.redraw();
    this.targets.hovered = hovered;
    this.page.board.canvas.style.cursor = hovered ? 'pointer' : '';
    this.page.explainAt(this.cursor ? null : point);
  }

  /** @param {Square} point */
  async #tap(point) {
    const [{ cursor }, index] = [this, this.#placeAt(point)];
    if (index !== null) return this.aim((it) => (index === it.placeIndex ? it.turn() : it.takePlace(index)));
    // Only the rules know what a tap beside the marks means.
    const query = { x: point[0], y: point[1], ...(cursor?.tool && { tool: cursor.toolIndex }) };
    if (!cursor) this.page.explainAt(point);
    const meaning = await this.seat.ask('preview', query).then((it) => it.json()).catch(() => null);
    if (meaning?.revision !== this.#revision || cursor !== this.cursor) return;
    if (meaning.move) return this.aim((it) => it.goTo(meaning.move));
    this.page.explainAt(point, [...(meaning.refusal ? [{ text: meaning.refusal }] : []), ...meaning.notes]);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key } = event;
    const owner = key === 'Enter' ? 'button, a, input, select' : 'input, select';
    const isForOthers = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!this.cursor || isForOthers || (target instanceof Element && target.closest(owner))) return;
    /** @type {Record<string, () => void>} */
    const actions = {
      r: () => this.aim((it) => it.turn()),
      t: () => this.aim((it) => it.takeTool((it.toolIndex + 1) % Math.max(1, it.offer.tools.length))),
      n: () => this.aim((it) => it.cycle(1)),
      p: () => this.commit(this.cursor?.offer.pass ? 'pass' : undefined),
      enter: () => event.repeat || this.commit(this.routine?.move ?? this.cursor?.choice?.move),
      escape: () => this.aim((it) => it.takePlace(null)),
    };
    const action = key in DIRECTIONS ? () => this.aim((it) => it.step(DIRECTIONS[key])) : actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    closeNote();
    // Enter is for the move from here on, and not for whichever button was last pressed.
    this.page.board.canvas.focus();
    action();
  }
}
