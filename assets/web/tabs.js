// @ts-check
// Which panel is open. It follows the game, until the viewer picks one.

/** @import { State } from './state.js' */

export class Tabs {
  /** The panel that the game calls for. */
  #due = 'log';
  /** @type {string | null} */
  #picked = null;
  /** A guest is being asked for a move. */
  isAsking = false;

  /** @param {HTMLElement} bar */
  constructor(bar) {
    this.bar = bar;
    bar.onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.#picked = target.value === this.#due ? null : target.value;
      this.#open();
    };
  }

  get buttons() {
    return [...this.bar.querySelectorAll('button')];
  }

  /**
   * @param {State} state
   * @param {boolean} hasVotes
   * @param {boolean} isReadingBack Nothing then takes the log away.
   */
  show({ game, vote }, hasVotes, isReadingBack) {
    const isOver = game?.over ?? false;
    const due = isOver ? 'results' : this.isAsking ? 'move' : vote ? 'vote' : 'log';
    if (isOver !== (this.#due === 'results') || (due === 'move' && this.#due !== 'move')) this.#picked = null;
    this.#due = isReadingBack && this.#due === 'log' && due !== 'move' ? 'log' : due;
    for (const button of this.buttons) {
      button.hidden = { results: !isOver, vote: !hasVotes, move: isOver }[button.value] ?? false;
    }
    this.#open();
  }

  #open() {
    const name = this.#picked ?? this.#due;
    document.body.dataset.tab = name;
    this.buttons.forEach((button) => button.setAttribute('aria-pressed', String(button.value === name)));
  }
}
