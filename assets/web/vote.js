// @ts-check
// The vote: a row for each option, with a small picture and a live bar, and how the last one ended.

import { arrivals, picture } from './art.js';
import { Brush, TEXT } from './brush.js';
import { Countdown } from './countdown.js';
import { fill, make } from './dom.js';

/** @import { Game, Option, State } from './state.js' */

/** How many tiles wide an option's picture is. */
const SPAN = 1.5;

const TITLES = { open: 'web-vote', paused: 'web-vote-paused', grace: 'web-vote-grace' };

/**
 * What won the last vote, and why.
 * @param {HTMLElement} element
 * @param {State} state
 */
export function showOutcome(element, { game, vote, outcome, words }) {
  element.classList.toggle('past', vote !== null);
  const emblem = outcome && game?.players[outcome.seat].emblem;
  fill(element, [outcome, emblem, !vote], () => {
    if (!outcome || !emblem) return [];
    if (vote) return [make('p', `${words['web-vote-last']} ${outcome.title}`)];
    return [picture(emblem, 'emblem'), make('p', make('b', outcome.title), outcome.text)];
  });
}

export class VotePanel {
  #title = make('h2');
  #countdown = new Countdown();
  #list = make('ol.options');
  #further = make('p.further');
  #help = make('p.help');
  element = make(
    'section.card.vote',
    make('header', this.#title, this.#countdown.time),
    this.#countdown.bar,
    make('div.ballot', this.#list, this.#further, this.#help),
  );
  /** @type {Row[]} */
  #rows = [];

  /** @param {(letter: string | null) => void} point Is told which option the viewer points at. */
  constructor(point = () => {}) {
    this.point = point;
    this.element.hidden = true;
    const paint = () => this.#rows.forEach((row) => row.paint());
    arrivals.addEventListener('load', paint);
    new ResizeObserver(paint).observe(this.#list);
  }

  /** @param {State} state */
  show({ game, vote, words, delay }) {
    this.element.hidden = !vote;
    this.#countdown.set(vote, vote?.phase === 'open');
    if (!game || !vote) return;

    const [title, { emblem }] = [words[TITLES[vote.phase]], game.players[vote.seat]];
    fill(this.#title, [title, emblem], () => [picture(emblem, 'emblem'), title]);
    const offers = vote.options.map((option) => ({ ...option, votes: 0, leading: false }));
    fill(this.#list, [vote.question, offers, game.board, words], () => {
      this.#rows = vote.options.map((option) => new Row(option, game, words, this.point));
      return this.#rows.map((row) => row.element);
    });
    this.element.classList.toggle('many', offers.length > 5);
    const total = [...vote.options, ...vote.others].reduce((sum, it) => sum + it.votes, 0);
    this.#rows.forEach((row, index) => row.count(vote.options[index], total));

    this.#further.textContent = vote.further;
    this.#help.textContent = vote.help;
    this.#help.classList.toggle('alarm', vote.unheard);
    // Behind a delay, the vote may be long over.
    this.#help.hidden = delay > 0 && !vote.unheard;
  }
}

class Row {
  #canvas = /** @type {HTMLCanvasElement} */ (make('canvas'));
  #level = make('div');
  #votes = make('b.votes');
  #isDue = false;

  /**
   * @param {Option} option
   * @param {Game} game
   * @param {State['words']} words
   * @param {(letter: string | null) => void} point
   */
  constructor(option, game, words, point) {
    this.option = option;
    this.board = game.board;
    const { letter, call, text, points, victims, nominated } = option;
    const deed = make(
      'p.deed',
      call && make('b.call', call),
      call && ' ',
      text,
      ...victims.map((it) => make('span.victim', Object.assign(picture(it.picture, 'icon', 1.3), { alt: it.text }))),
      points > 0 && ' · ',
      points > 0 && make('b', `+${points}`),
      nominated && ' ',
      nominated && make('span.level', words['web-nominated']),
    );
    const about = make('div.about', deed, this.#votes, make('div.share', this.#level));
    this.element = make('li.option', make('b.letter', letter), this.#canvas, about);
    this.element.onpointerenter = () => point(letter);
    this.element.onpointerleave = (event) => event.pointerType === 'mouse' && point(null);
    this.paint();
  }

  /** @type {(option: Option, total: number) => void} */
  count = ({ votes, leading }, total) => {
    this.#votes.textContent = String(votes);
    this.#level.style.transform = `scaleX(${votes / Math.max(1, total)})`;
    this.element.classList.toggle('leading', leading);
  };

  /** The board round the option's square as it would be, or round the last tile if it has none. */
  paint() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const [{ tiles, pieces }, { square, sprites, outline }] = [this.board, this.option];
      const { x, y } = square ? { x: square[0], y: square[1] } : tiles[tiles.length - 1];
      const brush = new Brush(this.#canvas, { x, y, scale: this.#canvas.clientWidth / SPAN });
      // The outline is faint at this size, so it is drawn twice.
      for (const sprite of [...tiles, ...outline, ...outline, ...pieces, ...sprites]) brush.sprite(sprite);
      if (square && outline.length === 0) brush.frame({ x, y, size: 1.03 }, TEXT, 0.03);
    });
  }
}
