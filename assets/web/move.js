// @ts-check
// The panel of a guest's decision: the question, a close look at the choice in hand, and the buttons.

import { arrivals, picture } from './art.js';
import { Brush } from './brush.js';
import { button, fill, make, tint } from './dom.js';
import { signed } from './line.js';
import { PAUSE } from './turn.js';

/** @import { Cursor } from './cursor.js' */
/** @import { Note, View } from './state.js' */
/** @import { Turn } from './turn.js' */

/** How many tiles wide the close look is. */
const SPAN = 2.1;

/** With more tools than this, those not in hand go by their pictures. */
const MOST_LABELS = 3;

/** So many lines of the log are repeated. */
const RECALLED = 5;

export class MovePanel {
  #prompt = make('p.prompt');
  #loupe = /** @type {HTMLCanvasElement} */ (make('canvas.loupe'));
  /** The tile in hand, until it has a place. */
  #hand = make('div.loupe');
  #lines = make('div.lines');
  #options = make('div.picks');
  #actions = make('div.actions');
  element = Object.assign(
    make('section', this.#prompt, make('div.closer', this.#loupe, this.#hand, this.#lines), this.#options, this.#actions),
    { id: 'move' },
  );
  /** @type {View | null} */
  #view = null;

  /** @param {Turn} turn */
  constructor(turn) {
    this.turn = turn;
    turn.onChange = () => this.#view && this.show(this.#view);
    this.#prompt.setAttribute('aria-live', 'polite');
    this.#lines.setAttribute('aria-live', 'polite');
    this.#loupe.onclick = () => turn.aim((it) => it.turn());
    this.element.style.setProperty('--pause', `${PAUSE}ms`);
    arrivals.addEventListener('load', () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(this.#loupe);
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const [{ cursor, routine, isSending }, { words, revision }] = [this.turn, view];
    const prompt = routine ? routine.prompt : (cursor?.tool?.prompt ?? cursor?.offer.prompt);
    const isQuiet = !cursor || routine?.prompt === null;
    fill(this.#prompt, [prompt, isQuiet, view.game.headline], () => [isQuiet ? view.game.headline : prompt]);
    this.element.classList.toggle('sending', isSending);
    this.element.dataset.revision = cursor && !isSending ? String(revision) : '';
    const notes = this.#notes(view);
    fill(this.#lines, notes, () =>
      notes.map(({ seat, text, kind }) => {
        const line = make(`p${kind ?? ''}`, text);
        tint(line, view.players[seat ?? -1]);
        return line;
      }),
    );
    const facts = [revision, view.language, isQuiet, Boolean(routine), cursor?.toolIndex, cursor?.choice?.move];
    fill(this.#options, facts, () => (cursor && !isQuiet && !routine ? this.#picks(cursor) : []));
    fill(this.#actions, [facts, isSending], () => (cursor && !isQuiet ? this.#buttons(cursor, words) : []));
    this.#loupe.hidden = !this.turn.targets.cursor?.place;
    const held = cursor?.tool?.mark === 'square' && !cursor.place && cursor.tool.places[0].choices[0].picture;
    this.#hand.hidden = !held;
    fill(this.#hand, held, () => [held && picture(held, '', 9)]);
    this.#paint();
  }

  /**
   * @param {View} view
   * @returns {(Note & {kind?: string})[]}
   */
  #notes({ words, turns, players, seats }) {
    const { refusal, targets } = this.turn;
    const { cursor, preview } = targets;
    if (refusal) return [{ seat: null, text: refusal, kind: '.alarm' }];
    if (!cursor?.choice) {
      // The panel has taken the log's place, so it says what the guest may have missed.
      const own = turns.slice(0, -1).map((it) => seats.includes(it.seat ?? -1)).lastIndexOf(true);
      const news = turns.slice(cursor?.offer.fresh ? own + 1 : -1).flatMap((it) => it.lines).slice(-RECALLED);
      const told = news.map(({ seat, text, points }) => {
        const name = players[seat ?? -1]?.name;
        const parts = [name && !text.includes(name) && `\u2068${name}\u2069 ·`, text, points !== null && signed(points)];
        return { seat, text: parts.filter(Boolean).join(' '), kind: '.news' };
      });
      return [...told, ...(cursor?.tool ? [{ seat: null, text: words['play-keys'], kind: '.keys' }] : [])];
    }
    const title = [cursor.isSuggested && cursor.tool?.suggestion, preview?.title ?? (cursor.place && cursor.choice.label)];
    const lines = preview?.lines ?? cursor.place?.stake ?? [];
    return [{ seat: null, text: title.filter(Boolean).join(' · '), kind: '.title' }, ...lines].filter((it) => it.text);
  }

  /**
   * The tools, the figures at the chosen place, and the moves without a place.
   * @param {Cursor} cursor
   */
  #picks({ offer, tool, place, choice }) {
    /** @type {(kind: string, isOn: boolean, label: string, icon: string | null | undefined, take: (cursor: Cursor) => void) => HTMLElement} */
    const pick = (kind, isOn, label, icon, take) => {
      const element = button(`pick.${kind}`, () => this.turn.aim(take), icon && picture(icon, '', 3), make('span', label));
      element.setAttribute('aria-pressed', String(isOn));
      return Object.assign(element, { title: label });
    };
    const toolKind = (/** @type {boolean} */ isBare) => (isBare && offer.tools.length > MOST_LABELS ? 'tool.bare' : 'tool');
    const tools = offer.tools.map((it, index) =>
      pick(toolKind(it !== tool && it.icon !== null), it === tool, it.label, it.icon, (own) => own.takeTool(index)),
    );
    const figures = (place?.choices ?? []).filter((it) => it.label && it.picture);
    const variants = figures.map((it) => pick('figure.bare', it === choice, it.label ?? '', it.picture, (own) => own.goTo(it.move)));
    const buttons = offer.buttons.map((it, index) =>
      pick(it.picture?.startsWith('tile-') ? 'choice.tile.bare' : 'choice', it === choice, it.label ?? '', it.picture, (own) => own.takeButton(index)),
    );
    return [...(variants.length > 1 ? variants : []), ...(tools.length > 1 ? tools : []), ...buttons];
  }

  /**
   * @param {Cursor} cursor
   * @param {View['words']} words
   */
  #buttons({ offer, tool, place, choice }, words) {
    const { turn } = this;
    const { routine, isSending } = turn;
    const primary = (/** @type {string} */ label, /** @type {string | undefined} */ move) => {
      const element = button('confirm', () => turn.commit(move), isSending ? words['play-sending'] : label);
      element.classList.toggle('counting', routine !== null);
      return Object.assign(element, { disabled: !move || isSending });
    };
    if (routine) {
      return [button('wait', () => turn.aim(() => {}), words['play-wait']), primary(routine.label ?? '', routine.move)];
    }
    /** @type {(step: 1 | -1, sign: string, word: string) => HTMLElement} */
    const stepper = (step, sign, word) => {
      const element = button(`step.${word}`, () => turn.aim((it) => it.cycle(step)), sign);
      element.setAttribute('aria-label', words[`play-${word}`]);
      return element;
    };
    const turns = place && place.choices.length > 1 && !choice?.label;
    const steps = tool && tool.places.length > 1;
    return [
      steps && stepper(-1, '‹', 'previous'),
      steps && stepper(1, '›', 'next'),
      turns && button('rotate', () => turn.aim((it) => it.turn()), words['bar-rotate']),
      offer.pass && button('pass', () => turn.commit('pass'), offer.pass),
      primary(words['play-confirm'], choice?.move),
    ];
  }

  /** The board round the chosen place, as it would be. */
  #paint() {
    const [{ targets }, view] = [this.turn, this.#view];
    const place = targets.cursor?.place;
    if (!place || !view || this.#loupe.clientWidth === 0) return;
    const brush = new Brush(this.#loupe, { x: place.x, y: place.y, scale: this.#loupe.clientWidth / SPAN });
    view.tiles.forEach((tile) => brush.sprite(tile));
    targets.below(brush);
    view.pieces.forEach((piece) => brush.sprite(piece));
    targets.above(brush);
  }
}
