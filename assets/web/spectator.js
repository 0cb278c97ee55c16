// @ts-check
// The spectators' page.

import { Board } from './board.js';
import { minutes } from './countdown.js';
import { byId, fill } from './dom.js';
import { follow } from './feed.js';
import { ACTIONS, steer } from './gestures.js';
import * as panels from './panels.js';
import { Players } from './players.js';
import { VotePanel } from './vote.js';

/** @import { State } from './state.js' */

const board = new Board(/** @type {HTMLCanvasElement} */ (byId('board')));
const players = new Players();
const vote = new VotePanel((letter) => {
  board.pointedAt = letter;
  board.redraw();
});
byId('panels').prepend(players.element, vote.element);

steer(board);
for (const button of document.querySelectorAll('button')) {
  button.onclick = () => {
    ACTIONS[button.value](board.camera);
    board.redraw();
  };
}

/** Whether this game has had a vote. */
let hasVoted = false;

/** On a wide screen the vote lies over the board, which keeps clear of it between votes too. */
function makeWay() {
  const { position, left, width } = getComputedStyle(vote.element);
  board.inset = hasVoted && position === 'fixed' ? 2 * parseFloat(left) + parseFloat(width) : 0;
}
addEventListener('resize', makeWay);

/** @param {State} state */
function show(state) {
  const { game, words, delay } = state;
  document.documentElement.lang = state.language;
  document.body.classList.toggle('idle', !game);
  document.body.classList.toggle('voting', state.vote !== null);
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = words[element.getAttribute('data-label') ?? ''];
    element.setAttribute(element === board.canvas ? 'aria-label' : 'title', label);
  }
  write('absence', panels.absence(state));
  write('lost', words['web-lost']);
  write('delay', delay > 0 ? `${words['web-behind']} ${minutes(delay)}` : '');
  write('status', game && !game.over ? game.status : '');
  write('log-title', words['chronicle']);
  hasVoted = state.vote !== null || (hasVoted && game?.over === false);
  makeWay();
  board.show(state);
  players.show(state);
  vote.show(state);
  if (!game) return;

  const seats = game.players.map(({ name, emblem }) => [name, emblem]);
  write('rules', game.rules);
  fill(byId('result'), [game.over, game.status], () => panels.result(game));
  fill(byId('pile'), [game.pile, game.over], () => (game.over ? [] : panels.pile(game.pile)));
  fill(byId('tests'), [game.tests, seats], () => panels.tests(game, words));
  fill(byId('supplies'), game.supplies, () => panels.supplies(game.supplies));
  fill(byId('log'), [game.log, seats], () => game.log.map((it) => panels.logLine(it, game)).reverse());
}

/** @type {(id: string, text: string) => void} */
const write = (id, text) => fill(byId(id), text, () => [text]);

/** @type {State | null} */
let latest = null;

/**
 * The board stays up without a link. A vote or a clock would soon be wrong, so they go.
 * @param {boolean} isConnected
 */
function link(isConnected) {
  if (byId('lost').hidden === isConnected) return;
  byId('lost').hidden = isConnected;
  if (latest) show(isConnected ? latest : { ...latest, vote: null, clock: null });
}

follow({ show: (state) => show((latest = state)), link });
