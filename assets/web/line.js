// @ts-check
// One line of the log.

import { picture } from './art.js';
import { make, tint } from './dom.js';

/** @import { Game, Line } from './state.js' */

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/**
 * @param {string} kind The tag.
 * @param {Line} line
 * @param {Game} game
 * @param {boolean} isNamed Whether it begins with the name of the player whom it concerns.
 */
export function logLine(kind, line, { players }, isNamed) {
  const { seat, text, points } = line;
  const player = seat === null ? null : players[seat];
  const name = player && isNamed && !text.includes(player.name) && make('bdi.name', player.name);
  const element = make(
    `${kind}.line`,
    player ? picture(player.emblem, 'icon', 1.2) : make('span.icon.dot'),
    make('span.words', name, name && ' · ', text),
    points !== null && make('b.points', signed(points)),
    line.picture && picture(line.picture, 'subject', 1.6),
  );
  tint(element, player);
  return element;
}
