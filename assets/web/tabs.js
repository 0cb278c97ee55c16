// @ts-check
// Which panel is open. It follows the game, until the viewer picks one.

/** @import { State } from './state.js' */

export class Tabs {
  /** The panel that the game calls for. */
  #due = 'log';
  /** @type {string | null} */
  #picked = null;

  /** @param {HTMLElement} bar */
  constructor(bar) {
    this.buttons = [...bar.querySelectorAll('button')];
    for (const button of this.buttons) {
      button.onclick = () => {
        this.#picked = button.value === this.#due ? null : button.value;
        this.#open();
      };
    }
  }

  /**
   * @param {State} state
   * @param {boolean} hasVotes
   * @param {boolean} isReadingBack Nothing then takes the log away.
   */
  show({ game, vote }, hasVotes, isReadingBack) {
    const isOver = game?.over ?? false;
    const due = isOver ? 'results' : vote ? 'vote' : 'log';
    if (isOver !== (this.#due === 'results')) this.#picked = null;
    this.#due = isReadingBack && this.#due === 'log' ? 'log' : due;
    for (const button of this.buttons) {
      button.hidden = (button.value === 'results' && !isOver) || (button.value === 'vote' && !hasVotes);
    }
    this.#open();
  }

  #open() {
    const name = this.#picked ?? this.#due;
    document.body.dataset.tab = name;
    this.buttons.forEach((button) => button.setAttribute('aria-pressed', String(button.value === name)));
  }
}
