// @ts-check
// What the spectators' page shows, and a guest's too.

import { picture } from './art.js';
import { Board } from './board.js';
import { minutes } from './countdown.js';
import { byId, fill, make, tint } from './dom.js';
import { ACTIONS, steer } from './gestures.js';
import { chooseLanguage } from './language.js';
import { Log } from './log.js';
import { closeNote, explain, remark, remarksAt, showNote } from './note.js';
import { Players } from './players.js';
import { results } from './results.js';
import { absence, entries } from './state.js';
import { Story } from './story.js';
import { Tabs } from './tabs.js';
import { VotePanel, showOutcome } from './vote.js';

/** @import { Remark } from './note.js' */
/** @import { Game, Square, State } from './state.js' */

/** @type {(id: string, text: string) => void} */
export const write = (id, text) => fill(byId(id), text, () => [text]);

export class Page {
  /** @type {State | null} */
  latest = null;
  board = new Board(/** @type {HTMLCanvasElement} */ (byId('board')));
  tabs = new Tabs(byId('tabs'));
  /** @type {(point: Square | null, isTap: boolean) => void} Is told what is tapped or pointed at. */
  onPoint = (point) => this.explainAt(point);

  /** Whether this game has had a vote. */
  #hasVotes = false;
  #picker = /** @type {HTMLSelectElement} */ (byId('language'));
  #log = new Log(byId('log'), byId('newest'), this.board);
  #story = new Story(() => this.latest?.game && this.#showStory(this.latest.game, this.latest.words));
  #players = new Players((seat) => explain(make('button'), this.#ofGame((game) => aboutPlayer(game, seat))));
  #vote = new VotePanel((letter) => {
    this.board.pointedAt = letter;
    this.board.redraw();
  });

  constructor() {
    const { board } = this;
    byId('seats').prepend(this.#players.element);
    byId('outcome').before(this.#vote.element);
    explain(byId('drawn'), this.#ofGame(({ pile }) => [{ pictures: [pile.picture], title: pile.title, text: tilesLeft(pile) }]));
    steer(board, (offset, isTap) => this.onPoint(offset && board.camera.pointAt(...offset), isTap));
    board.onDrawn = () => byId('fit').classList.toggle('wanted', !board.camera.isFraming || board.camera.lean !== null);
    for (const button of document.querySelectorAll('nav button')) {
      button.addEventListener('click', () => {
        ACTIONS[button.getAttribute('value') ?? ''](board.camera);
        board.redraw();
      });
    }
    addEventListener('pointerdown', closeNote, { capture: true });
    addEventListener('keydown', (event) => event.key === 'Escape' && closeNote());
  }

  /** @param {(language: string | null, signal: AbortSignal) => void} follow Is called anew for each language. */
  start(follow) {
    let following = new AbortController();
    chooseLanguage(this.#picker, (language) => {
      following.abort();
      following = new AbortController();
      follow(language, following.signal);
    });
  }

  /**
   * @param {Square | null} point
   * @param {Remark[]} first They stand before those on what is there.
   */
  explainAt(point, first = []) {
    if (!point || !this.latest?.game) return closeNote();
    const [{ now }, box] = [this.board.camera, this.board.canvas.getBoundingClientRect()];
    const x = box.x + box.width / 2 + (point[0] - now.x) * now.scale;
    const y = box.y + box.height / 2 + (point[1] - now.y) * now.scale;
    const reach = Math.min(now.scale / 2, 40) + 6;
    const remarks = [...first, ...remarksAt(this.latest.game, point).slice(0, first.length > 0 ? 2 : undefined)];
    showNote(remarks, { left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
  }

  /** @param {State} state */
  show = (state) => this.#show((this.latest = state));

  /**
   * The board stays up without a link. A vote or a clock would soon be wrong, so they go.
   * @param {boolean} isConnected
   */
  link = (isConnected) => {
    if (byId('lost').hidden === isConnected) return;
    byId('lost').hidden = isConnected;
    if (this.latest) this.#show(isConnected ? this.latest : { ...this.latest, vote: null, clock: null, halt: null });
  };

  /** @param {string} reason Why the server will not show this table. */
  refuse = (reason) => {
    byId('lost').hidden = true;
    write('absence', reason);
  };

  /** @param {(game: Game) => Remark[]} tell */
  #ofGame(tell) {
    return () => (this.latest?.game ? tell(this.latest.game) : []);
  }

  /** @param {State} state */
  #show(state) {
    const { game, words, delay } = state;
    this.#hasVotes = state.vote !== null || state.outcome !== null || (this.#hasVotes && game?.over === false);
    document.documentElement.lang = this.#picker.value = state.language;
    document.body.classList.toggle('idle', !game);
    document.body.classList.toggle('has-votes', this.#hasVotes);
    document.body.classList.toggle('over', game?.over ?? false);
    showWords(words);
    write('absence', absence(state));
    write('halt', state.halt?.text ?? '');
    const facts = game && game.seat !== null ? [game.status, tilesLeft(game.pile)] : [];
    write('status', [...facts, ...(delay > 0 ? [`${words['web-behind']} ${minutes(delay)}`] : [])].join(' · '));
    write('headline', game?.headline ?? 'Lazaret');
    tint(byId('top'), game?.players[game.seat ?? -1]);
    this.tabs.show(state, this.#hasVotes, !byId('newest').hidden);
    this.board.show(state);
    this.#players.show(state);
    this.#vote.show(state);
    showOutcome(byId('outcome'), state);
    if (!game) return;

    const shown = game.over ? 'piece-crown' : game.pile.picture;
    fill(byId('drawn'), shown, () => [picture(shown, '', 4)]);
    byId('drawn').setAttribute('aria-label', game.pile.title);
    write('rules', game.rules);
    fill(byId('entries'), game.legend, () => game.legend.map(remark));
    for (const list of document.querySelectorAll('.supplies')) {
      fill(list, [game.supplies, game.tests?.text], () => this.#supplies(game));
    }
    this.#story.take(game.turns, state.language);
    this.#showStory(game, words);
  }

  /**
   * @param {Game} game
   * @param {State['words']} words
   */
  #showStory(game, words) {
    const { turns } = this.#story;
    this.#log.show(turns, game, words);
    fill(byId('results'), [game.results, game.over && [game.players, turns.length]], () => results(game, turns, words));
  }

  /** @param {Game} game */
  #supplies({ supplies, tests }) {
    return supplies.map(({ picture: name, count, text, about }) => {
      const kinds = name === 'card-back' && make('small.aside', tests?.text);
      const supply = make('button.supply', picture(name, 'token'), make('span', make('b', String(count)), ' ', text, kinds));
      return explain(supply, this.#ofGame((game) => entries(game, about)));
    });
  }
}

/** @param {Game['pile']} pile */
function tilesLeft({ left, text }) {
  return `${left} ${text}`;
}

/** @type {(game: Game, seat: number) => Remark[]} */
function aboutPlayer(game, seat) {
  const { name, level, emblem, leads, notes, holds } = game.players[seat];
  const title = level && level !== name ? `\u2068${name}\u2069 · ${level}` : name;
  const rare = holds.flatMap((it) => it.about).filter((id) => game.players.some((other) => lacks(other, id)));
  const marks = entries(game, [...(leads ? ['leader'] : []), ...rare.reverse()]).slice(0, 3);
  return [{ pictures: [emblem], title }, ...notes.map((text) => ({ text })), ...marks];
}

/** @type {(player: Game['players'][0], id: string) => boolean} */
const lacks = ({ holds }, id) => holds.every((it) => !it.about.includes(id));

/** @param {State['words']} words */
export function showWords(words) {
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = words[element.getAttribute('data-label') ?? ''];
    element.setAttribute(element.matches('button') ? 'title' : 'aria-label', label);
  }
  for (const element of document.querySelectorAll('[data-word]')) {
    const word = words[element.getAttribute('data-word') ?? ''];
    fill(element, word, () => [word]);
  }
  write('lost', words['web-lost']);
}
