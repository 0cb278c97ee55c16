// @ts-check
// A time and a shrinking bar, which run on by themselves between updates.

import { make } from './dom.js';

/** @import { Timed } from './state.js' */

const URGENT = 5000;
const STEP = 100;

/** @param {number} time In milliseconds. */
export function minutes(time) {
  const seconds = Math.ceil(time / 1000);
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...others] = hours > 0 ? [hours, ...rest] : rest;
  return [first, ...others.map((it) => String(it).padStart(2, '0'))].join(':');
}

export class Countdown {
  time = make('span.time');
  #level = make('div');
  bar = make('div.fuse', this.#level);
  #summary = '';
  #timer = 0;

  /**
   * @param {Timed | null} timed
   * @param {boolean} isRunning
   */
  set(timed, isRunning) {
    // An update about something else repeats the old time, which must not wind the clock back.
    const summary = [timed?.remaining, timed?.length, isRunning].join();
    if (summary === this.#summary) return;
    this.#summary = summary;
    clearTimeout(this.#timer);
    this.time.hidden = this.bar.hidden = !timed;
    if (!timed) return;

    const start = performance.now();
    const tick = () => {
      const left = Math.max(0, timed.remaining - (isRunning ? performance.now() - start : 0));
      this.time.textContent = minutes(left);
      this.#level.style.transform = `scaleX(${Math.min(1, left / Math.max(1, timed.length))})`;
      for (const part of [this.time, this.bar]) part.classList.toggle('urgent', left < URGENT);
      if (isRunning && left > 0) this.#timer = setTimeout(tick, STEP);
    };
    tick();
  }
}
