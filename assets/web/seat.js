// @ts-check
// A guest's line to the table. The token stays after the `#` of the address, and travels only in a header.

import { Refusal, sleep } from './feed.js';
import { ROOT, VERSION } from './state.js';

/** @import { View } from './state.js' */

/** In milliseconds. The server answers a wait for news after 25 seconds at the latest. */
const PATIENCE = 10_000;
const LONGEST_WAIT = 32_000;
const PAUSE = 700;
const LONGEST_PAUSE = 8000;

export const TABLE = ROOT.pathname.split('/').at(-2) ?? '';
export const SERVER = new URL('../..', ROOT);

/** A link that was sent in a message may have gained a bracket or a full stop. */
export const TOKEN = location.hash.match(/[A-Za-z0-9]+/)?.[0] ?? '';

/** @param {unknown} error */
const isFinal = (error) => error instanceof Refusal && error.status !== 429;

export class Seat {
  /** @type {string | null} Or the table's. */
  language = null;

  /**
   * @param {string} route
   * @param {Record<string, string | number>} query
   * @param {{body?: object, signal?: AbortSignal}} options
   */
  async ask(route, query = {}, { body, signal = AbortSignal.timeout(PATIENCE) } = {}) {
    const url = new URL(`api/tables/${TABLE}/${route}`, SERVER);
    for (const [name, value] of Object.entries({ ...query, language: this.language })) {
      if (value !== null) url.searchParams.set(name, String(value));
    }
    const headers = { Authorization: `Bearer ${TOKEN}` };
    const response = await fetch(url, { headers, signal, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
    if (response.ok) return response;
    throw response.status < 500 ? new Refusal((await response.json()).error, response.status) : new Error(response.statusText);
  }

  /**
   * Sends a move until the server has answered. The revision keeps it from being played twice.
   * @param {number} revision
   * @param {string} move
   * @returns {Promise<string | null>} Why it was refused, unless the game has only moved on.
   */
  async play(revision, move) {
    for (let pause = PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      try {
        await this.ask('moves', {}, { body: { revision, move } });
        return null;
      } catch (error) {
        if (error instanceof Refusal && isFinal(error)) return error.status === 409 ? null : error.message;
        await sleep(pause);
      }
    }
  }

  /**
   * @param {{show(view: View): void, link(isConnected: boolean): void, refuse(reason: string): void}} listener
   * @param {AbortSignal} ended
   */
  async follow(listener, ended) {
    let view = /** @type {View | null} */ (null);
    let [after, pause] = ['', PAUSE];
    while (!ended.aborted) {
      // A phone that wakes may hold a dead connection, and would wait on it in vain.
      const attempt = new AbortController();
      const cut = () => document.hidden || attempt.abort('anew');
      const timer = setTimeout(() => attempt.abort(), after ? LONGEST_WAIT : PATIENCE);
      for (const name of ['visibilitychange', 'online']) addEventListener(name, cut, { signal: attempt.signal });
      ended.addEventListener('abort', () => attempt.abort('anew'), { signal: attempt.signal });
      let news = /** @type {View | null} */ (null);
      try {
        const response = await this.ask('view', { after, have: view?.prints.join('.') ?? '' }, attempt);
        news = Object.assign({}, view, await response.json());
      } catch (error) {
        after = '';
        if (attempt.signal.reason === 'anew') continue;
        if (error instanceof Refusal && isFinal(error)) listener.refuse(error.message);
        else listener.link(false);
        await sleep(pause * (1 + Math.random()));
        pause = Math.min(2 * pause, LONGEST_PAUSE);
      } finally {
        clearTimeout(timer);
        attempt.abort();
      }
      if (!news || ended.aborted) continue;
      if (news.version !== VERSION) return void setTimeout(() => location.reload(), PATIENCE);
      [view, after, pause] = [news, news.tag, PAUSE];
      listener.link(true);
      listener.show(news);
    }
  }
}
