// @ts-check
// Every turn of the game. The state brings the last few, and the earlier ones are fetched once.

import { fetchRoute, sleep } from './feed.js';

/** @import { Turn } from './state.js' */

const RETRY = 1500;

/** @type {(known: Turn | undefined, turn: Turn) => boolean} */
const isSame = (known, turn) =>
  known?.title === turn.title && (!known.tile || JSON.stringify(known.tile) === JSON.stringify(turn.tile));

export class Story {
  /** @type {Turn[]} Its beginning may be missing for a moment. */
  turns = [];
  #language = '';
  #isFetching = false;

  /** @param {() => void} [onCompleted] Without it, nothing is fetched. */
  constructor(onCompleted) {
    this.onCompleted = onCompleted;
  }

  /**
   * @param {Turn[]} recent
   * @param {string} language
   */
  take(recent, language) {
    const known = language === this.#language ? this.turns : [];
    this.#language = language;
    this.turns = joined(known, recent);
    this.#complete();
  }

  async #complete() {
    if (this.#isFetching || !this.onCompleted) return;
    this.#isFetching = true;
    while (this.turns[0]?.index > 0) {
      const language = this.#language;
      const whole = await fetchRoute(`story/${language}.json`).then((it) => it.json()).catch(() => []);
      if (language === this.#language) this.turns = joined(whole, this.turns);
      if (this.turns[0]?.index > 0) await sleep(RETRY);
      else this.onCompleted();
    }
    this.#isFetching = false;
  }
}

/**
 * The later turns, after the earlier ones if those lead up to them.
 * @type {(earlier: Turn[], later: Turn[]) => Turn[]}
 */
function joined(earlier, later) {
  const seam = earlier.findIndex((it) => it.index === later[0]?.index);
  return seam > 0 && isSame(earlier[seam], later[0]) ? [...earlier.slice(0, seam), ...later] : later;
}
