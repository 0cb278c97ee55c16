// @ts-check
// The players' cards, with the turn clock on the card that it runs for.

import { picture } from './art.js';
import { Countdown } from './countdown.js';
import { fill, make } from './dom.js';

/** @import { Player, State } from './state.js' */

export class Players {
  element = make('ol.players');
  #clock = new Countdown();
  /** @type {number[]} */
  #scores = [];

  /** @param {State} state */
  show({ game, clock }) {
    const players = game?.players ?? [];
    fill(this.element, players.length, () => players.map(() => make('li.card.player')));
    this.#clock.set(clock, clock?.running ?? false);
    players.forEach((player, seat) => {
      const card = /** @type {HTMLElement} */ (this.element.children[seat]);
      const [hasWon, hasClock] = [game?.winners.includes(seat) ?? false, clock?.seat === seat];
      const level = player.level === player.name ? null : player.level;
      const hasScored = player.score > (this.#scores[seat] ?? Infinity);
      card.classList.toggle('active', game?.seat === seat || hasWon);
      card.style.setProperty('--own', player.colour);
      card.style.order = String(game?.over ? player.rank : 0);
      fill(card, [player, hasWon, hasClock], () => [
        picture(player.emblem, 'emblem'),
        make(
          'div.who',
          hasWon && picture('piece-crown', 'crown'),
          make('div.called', make('bdi.name', player.name), level && make('span.level', level)),
          hasClock && this.#clock.time,
        ),
        make(hasScored ? 'div.score.risen' : 'div.score', String(player.score)),
        belongings(player),
        hasClock && this.#clock.bar,
      ]);
    });
    this.#scores = players.map((player) => player.score);
  }
}

/** @param {Player} player */
function belongings({ hand, goods }) {
  const held = goods.filter((it) => it.count > 0);
  return make(
    'div.belongings',
    make('span.hand', ...hand.map((name) => make('span', picture(name, 'figure', 1)))),
    ...held.map((it) => make('span.good', picture(it.picture, 'icon', 1), String(it.count))),
  );
}
