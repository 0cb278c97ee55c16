// @ts-check
// The vote: a row for each option, with a small picture and a live bar.

import { arrivals, picture } from './art.js';
import { Brush, GOLD } from './brush.js';
import { Countdown } from './countdown.js';
import { fill, make } from './dom.js';

/** @import { Game, Option, State } from './state.js' */

/** How many tiles wide an option's picture is. */
const SPAN = 1.5;

const TITLES = { open: 'web-vote', paused: 'web-vote-paused', grace: 'web-vote-grace' };

export class VotePanel {
  #title = make('h2');
  #countdown = new Countdown();
  #list = make('ol.options');
  #help = make('p.help');
  element = make(
    'section.card.vote',
    make('header', this.#title, this.#countdown.time),
    this.#countdown.bar,
    this.#list,
    this.#help,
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
    const offers = vote.options.map((option) => ({ ...option, votes: 0 }));
    fill(this.#list, [vote.question, offers, game.board, words], () => {
      this.#rows = vote.options.map((option) => new Row(option, game, words, this.point));
      return this.#rows.map((row) => row.element);
    });
    this.element.classList.toggle('many', offers.length > 5);
    const counts = vote.options.map((option) => option.votes);
    const [total, most] = [counts.reduce((sum, it) => sum + it, 0), Math.max(1, ...counts)];
    this.#rows.forEach((row, index) => row.count(counts[index], total, most));

    this.#help.textContent = vote.help;
    // Behind a delay, the vote may be long over.
    this.#help.hidden = delay > 0;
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
    const { letter, square, text, points, nominated } = option;
    const heading = make(
      'div.place',
      square && make('b', String(square)),
      points > 0 && make('b.points', `+${points}`),
      nominated && make('span.level', words['web-nominated']),
      this.#votes,
    );
    const about = make('div.about', heading, make('div.deed', text), make('div.share', this.#level));
    this.element = make('li.option', make('b.letter', letter), this.#canvas, about);
    this.element.onpointerenter = () => point(letter);
    this.element.onpointerleave = (event) => event.pointerType === 'mouse' && point(null);
    this.paint();
  }

  /** @type {(votes: number, total: number, most: number) => void} */
  count = (votes, total, most) => {
    this.#votes.textContent = String(votes);
    this.#level.style.transform = `scaleX(${votes / Math.max(1, total)})`;
    this.element.classList.toggle('leading', votes === most);
  };

  /** The board round the option's square as it would be, or round the last tile if it has none. */
  paint() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const [{ tiles, pieces }, { square, sprites }] = [this.board, this.option];
      const { x, y } = square ? { x: square[0], y: square[1] } : tiles[tiles.length - 1];
      const brush = new Brush(this.#canvas, { x, y, scale: this.#canvas.clientWidth / SPAN });
      for (const sprite of [...tiles, ...pieces, ...sprites]) brush.sprite(sprite);
      if (square) brush.frame({ x, y, size: 1.03 }, GOLD, 0.03);
    });
  }
}
