// @ts-check
// Keeps a page supplied with the state, for as long as it is open.

import { ROOT, VERSION } from './state.js';

/** @import { State } from './state.js' */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} show Gets a state of its own to keep.
 * @property {(isConnected: boolean) => void} link
 * @property {(reason: string) => void} [refuse] A server has no such table.
 */

/** In milliseconds, like every time here. A host that lives says something every four seconds. */
const PATIENCE = 9000;
const SPECTATOR_PAUSE = 1000;

/** How long a spectator polls before asking for a stream again, at the least. */
const POLLING_SPELL = 20_000;

/** A server's answer, in words for people. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {number} status
   */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/** @param {number} time */
export const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * Never holds a connection for long, so any number of pages can share a browser's six.
 * @param {Listener} listener
 * @param {number} pause
 * @param {string | null} language Or the host's.
 * @param {() => boolean} goesOn
 */
export async function poll(listener, pause, language = null, goesOn = () => true) {
  let [tag, lastHeard] = /** @type {[string | null, number]} */ ([null, performance.now()]);
  do {
    try {
      const response = await fetchRoute(language ? `state/${language}.json` : 'state.json', tag);
      if (response.status !== 304) {
        deliver(listener, await response.json());
        tag = response.headers.get('ETag');
      }
      if (isFromHost(response)) lastHeard = performance.now();
      if (isFromHost(response) || performance.now() - lastHeard > PATIENCE) listener.link(isFromHost(response));
    } catch (error) {
      if (error instanceof Refusal && listener.refuse) listener.refuse(error.message);
      else listener.link(false);
      await sleep(SPECTATOR_PAUSE * (1 + Math.random()));
    }
    await sleep(pause);
  } while (goesOn());
}

/**
 * A cache that waits for a frozen host goes on giving out its old copy, and says so.
 * @param {Response} response
 */
const isFromHost = ({ headers }) =>
  !/UPDATING|STALE/.test(`${headers.get('X-Cache')} ${headers.get('CF-Cache-Status')}`);

/**
 * Streams when it can, and polls when it cannot. A hidden tab gives its stream to someone else.
 * @param {Listener} listener
 * @param {string | null} language Or the host's.
 * @param {AbortSignal} signal Ends it.
 */
export async function follow({ show, link, refuse }, language, signal) {
  /** @type {Listener} */
  const listener = {
    show: (state) => signal.aborted || show(state),
    link: (isConnected) => signal.aborted || link(isConnected),
    refuse,
  };
  while (!signal.aborted) {
    while (document.hidden) {
      await new Promise((resolve) => addEventListener('visibilitychange', resolve, { once: true }));
    }
    const hasWorked = await stream(listener, language, signal);
    // At random, so that a crowd does not come back all at once.
    const until = performance.now() + (hasWorked ? 0 : POLLING_SPELL * (1 + Math.random()));
    const goesOn = () => performance.now() < until && !document.hidden && !signal.aborted;
    await poll(listener, SPECTATOR_PAUSE, language, goesOn);
  }
}

/**
 * @param {Listener} listener
 * @param {string | null} language
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} When the stream has ended: whether it ever brought a state.
 */
function stream(listener, language, signal) {
  return new Promise((resolve) => {
    const source = new EventSource(new URL(language ? `events?language=${language}` : 'events', ROOT));
    /** @type {State | null} */
    let state = null;
    // A stream that never begins may only be held back by a proxy, so polling decides.
    let watchdog = setTimeout(end, PATIENCE / 2);

    function end() {
      source.close();
      clearTimeout(watchdog);
      removeEventListener('visibilitychange', end);
      signal.removeEventListener('abort', end);
      resolve(state !== null);
    }

    function hear() {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => {
        listener.link(false);
        end();
      }, PATIENCE);
    }

    /** @param {(data: any) => State} update */
    const handler = (update) => (/** @type {MessageEvent<string>} */ event) => {
      state = update(JSON.parse(event.data));
      hear();
      deliver(listener, structuredClone(state));
      listener.link(true);
    };
    source.addEventListener('state', handler((whole) => whole));
    source.addEventListener('patch', handler((changes) => patched(state, changes)));
    source.addEventListener('alive', hear);
    source.addEventListener('error', end);
    signal.addEventListener('abort', end);
    addEventListener('visibilitychange', end);
  });
}

/**
 * @param {string} route
 * @param {string | null} tag
 */
export async function fetchRoute(route, tag = null) {
  const response = await fetch(new URL(route, ROOT), {
    headers: tag ? { 'If-None-Match': tag } : {},
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (response.status === 404) throw new Refusal((await response.json()).error, 404);
  if (!response.ok && response.status !== 304) throw new Error(response.statusText);
  return response;
}

/**
 * A host that has come back with another version of the feed has other pages too.
 * @param {Listener} listener
 * @param {State} state
 */
function deliver(listener, state) {
  if (state.version === VERSION) listener.show(state);
  else setTimeout(() => location.reload(), PATIENCE);
}

/**
 * Applies a JSON Patch in place.
 * @param {any} state
 * @param {{op: 'add' | 'remove' | 'replace', path: string, value?: unknown}[]} changes
 */
function patched(state, changes) {
  const holder = { '': state };
  for (const { op, path, value } of changes) {
    const keys = path.split('/');
    const last = keys.pop() ?? '';
    const parent = keys.reduce((/** @type {any} */ inner, key) => inner[key], holder);
    if (op === 'add') parent.splice(Number(last), 0, value);
    else if (op === 'remove') parent.splice(Number(last), 1);
    else parent[last] = value;
  }
  return holder[''];
}
