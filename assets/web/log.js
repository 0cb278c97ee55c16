// @ts-check
// The whole log, with the newest line at its foot. It follows the game until the viewer reads back.

import { picture } from './art.js';
import { make, reconcile, tint } from './dom.js';
import { logLine, signed } from './line.js';
import { entries } from './state.js';

/** @import { Board, Place } from './board.js' */
/** @import { Game, Line, State, Turn } from './state.js' */

/** So many pixels above the foot still count as there. */
const SLACK = 12;

export class Log {
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #isFollowing = true;
  /** @type {Game | null} */
  #game = null;

  /**
   * @param {HTMLElement} list
   * @param {HTMLElement} toNewest The button that leads back to the foot.
   * @param {Board} board
   */
  constructor(list, toNewest, board) {
    this.list = list;
    this.toNewest = toNewest;
    this.board = board;
    let height = 0;
    list.onscroll = () => {
      // A change of size scrolls too, and that is not the viewer's doing.
      if (list.clientHeight !== height) return;
      this.#follow(list.scrollHeight - list.scrollTop - list.clientHeight < SLACK);
    };
    toNewest.onclick = () => {
      this.#follow(true);
      this.#settle();
    };
    new ResizeObserver(() => {
      height = list.clientHeight;
      this.#settle();
    }).observe(list);
    document.fonts.addEventListener('loadingdone', () => this.#settle());
  }

  /**
   * @param {Turn[]} turns
   * @param {Game} game
   * @param {State['words']} words
   */
  show(turns, game, words) {
    this.#game = game;
    /** @type {[string, () => HTMLElement][]} */
    const wanted = [];
    for (const turn of turns.filter((it) => it.tile || it.lines.length > 0 || it.index === 0)) {
      const emblem = game.players[turn.seat ?? -1]?.emblem;
      wanted.push([`${turn.index} ${turn.title} ${emblem} ${turn.tile?.picture}`, () => this.#heading(turn, game, words)]);
      turn.lines.forEach((line, index) => {
        const key = `${turn.index}.${index} ${line.text} ${line.points} ${line.seat} ${line.at}`;
        wanted.push([key, () => this.#line(line, turn, game)]);
      });
    }
    const { list } = this;
    const rows = /** @type {HTMLElement[]} */ ([...list.children]);
    const anchor = this.#isFollowing ? null : rows.find((it) => it.offsetTop >= list.scrollTop);
    const before = anchor?.offsetTop ?? 0;
    const added = reconcile(list, this.#rows, wanted);
    if (added.at(-1) === list.lastElementChild) {
      list.querySelectorAll('.fresh').forEach((row) => row.classList.remove('fresh'));
      (rows.length > 0 && added.length < wanted.length ? added : added.slice(-1)).forEach((row) => row.classList.add('fresh'));
    }
    if (anchor?.isConnected) list.scrollTop += anchor.offsetTop - before;
    if (this.#isFollowing || !anchor?.isConnected) this.#follow(true);
    this.#settle();
  }

  /** @param {boolean} isFollowing */
  #follow(isFollowing) {
    this.#isFollowing = isFollowing;
    this.toNewest.hidden = isFollowing;
  }

  #settle() {
    if (this.#isFollowing) this.list.scrollTop = this.list.scrollHeight;
  }

  /** @type {(turn: Turn, game: Game, words: State['words']) => HTMLElement} */
  #heading = ({ seat, title, tile }, { players }, words) => {
    const player = players[seat ?? -1];
    const button = make(
      'button.line.heading',
      player && picture(player.emblem, 'icon', 1.2),
      make('span.words', make('b', title), tile && ` · ${words['web-tile-laid']}`),
      tile && picture(tile.picture, 'subject', 1.6),
    );
    tint(button, player);
    this.#lead(button, { at: tile && [tile.x, tile.y], outline: [] });
    return make('li.turn', button);
  };

  /** @type {(line: Line, turn: Turn, game: Game) => HTMLElement} */
  #line = (line, turn, game) => {
    const button = logLine('button', line, game, line.seat !== turn.seat || line.points !== null);
    const row = make('li', button);
    this.#lead(button, line);
    if (line.items.length + line.about.length === 0) return row;
    button.setAttribute('aria-expanded', 'false');
    button.addEventListener('click', () => {
      const open = row.querySelector('.details');
      button.setAttribute('aria-expanded', String(!open));
      if (open) return open.remove();
      const items = line.items.map((it) => make('p.item', make('span', it.text), make('b', signed(it.points))));
      const about = entries(this.#game ?? game, line.about).map((it) => make('p', it.text));
      row.append(make('div.details', ...items, ...about));
      row.scrollIntoView({ block: 'nearest' });
      // At the very foot, the next line would push away what is being read.
      requestAnimationFrame(() => this.#follow(false));
    });
    return row;
  };

  /** @type {(button: HTMLElement, place: Place) => void} */
  #lead = (button, place) => {
    button.addEventListener('click', () => this.board.visit(place));
    button.onpointerenter = (event) => event.pointerType === 'mouse' && this.board.pointAt(place);
    button.onpointerleave = (event) => event.pointerType === 'mouse' && this.board.pointAt(null);
  };
}
