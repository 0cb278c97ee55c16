// @ts-check
// The players' cards. An arrow and the player's own colour say who moves, and a crown who leads.

import { picture } from './art.js';
import { Countdown } from './countdown.js';
import { fill, make } from './dom.js';

/** @import { State } from './state.js' */

export class Players {
  element = make('ol.players');
  #clock = new Countdown();
  /** @type {number[]} */
  #scores = [];

  /** @param {(seat: number) => HTMLElement} makeCard */
  constructor(makeCard = () => make('div')) {
    this.makeCard = makeCard;
  }

  /** @param {State} state */
  show({ game, clock, words }) {
    const players = game?.players ?? [];
    fill(this.element, players.length, () => players.map((_, seat) => make('li', this.makeCard(seat))));
    this.element.dataset.count = String(players.length);
    this.#clock.set(clock, clock?.running ?? false);
    players.forEach((player, seat) => {
      const item = /** @type {HTMLElement} */ (this.element.children[seat]);
      const card = /** @type {HTMLElement} */ (item.firstElementChild);
      const [hasWon, isActive] = [game?.winners.includes(seat) ?? false, game?.seat === seat];
      const [isCrowned, hasClock] = [player.leads || hasWon, clock?.seat === seat];
      const level = player.level === player.name ? null : player.level;
      const hasScored = player.score > (this.#scores[seat] ?? Infinity);
      card.className = `card player${isActive ? ' active' : ''}${hasWon ? ' winner' : ''}`;
      card.style.setProperty('--own', player.colour);
      item.style.order = String(game?.over ? player.rank : 0);
      const standing = [isActive && words['web-to-move'], isCrowned && words['web-leads']].filter(Boolean);
      card.setAttribute('aria-label', [player.name, player.score, ...standing].join(', '));
      fill(card, [player, isCrowned, hasClock], () => [
        picture(player.emblem, 'emblem'),
        make(
          'span.who',
          make('span.called', make('bdi.name', player.name), level && make('span.level', level)),
          hasClock && this.#clock.time,
        ),
        make(
          'span.standing',
          isCrowned && picture('piece-crown', 'crown'),
          make(hasScored ? 'span.score.risen' : 'span.score', String(player.score)),
        ),
        make(
          'span.holds',
          ...player.holds.map((it, index) =>
            make('span.held', picture(it.picture, 'icon', 1), (it.count > 1 || index === 0) && String(it.count)),
          ),
        ),
        hasClock && this.#clock.bar,
      ]);
    });
    this.#scores = players.map((player) => player.score);
  }
}
