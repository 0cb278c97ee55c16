// @ts-check
// The content of the smaller panels.

import { picture } from './art.js';
import { make } from './dom.js';

/** @import { Game, Line, Pile, State, Stock } from './state.js' */

/** @param {Pile} pile */
export const pile = ({ picture: name, title, left, text }) => [
  picture(name, 'drawn', 6),
  make('div', make('h2', title), make('p', make('b.count', String(left)), ' ', text)),
];

/** @param {Stock[]} stocks */
export const supplies = (stocks) =>
  stocks.map(({ picture: name, count, text }) =>
    make('p', picture(name, 'token'), make('b', String(count)), text),
  );

/**
 * @param {Game} game
 * @param {State['words']} words
 */
export function tests({ tests, players }, words) {
  if (!tests) return [];
  const { last } = tests;
  return [
    picture(last?.picture ?? 'card-back', 'test', 5),
    make(
      'div',
      make('h2', words['tests'], last && make('span.verdict', last.title)),
      last && make('p.tested', picture(players[last.seat].emblem, 'icon', 1), `${last.figure} ${last.fate}`),
      make('p', tests.text),
    ),
  ];
}

/**
 * @param {Line} line
 * @param {Game} game
 */
export function logLine({ seat, text, points }, { players }) {
  const player = seat === null ? null : players[seat];
  const element = make(
    'li.line',
    player ? picture(player.emblem, 'icon', 1.2) : make('span.icon.dot'),
    make('span.words', player && make('bdi.name', player.name), player && ' · ', text),
    points !== null && make('b.points', `+${points}`),
  );
  if (player) element.style.setProperty('--own', player.colour);
  return element;
}

/** @param {Game} game */
export const result = ({ over, status }) =>
  over ? [picture('piece-crown', 'crown', 3), make('bdi', status)] : [];

/**
 * Why there is no game to see, if there is none.
 * @param {State} state
 */
export const absence = ({ game, delay, words }) =>
  game ? '' : words[delay > 0 ? 'web-idle-delayed' : 'web-idle'];
