// @ts-check
// Keeps a page supplied with the state, for as long as it is open.

import { ROOT, VERSION } from './state.js';

/** @import { State } from './state.js' */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} show Gets a state of its own to keep.
 * @property {(isConnected: boolean) => void} link
 */

/** In milliseconds, like every time here. */
const PATIENCE = 8000;
const SPECTATOR_PAUSE = 1000;

/** How long a spectator polls before asking for a stream again, at the least. */
const POLLING_SPELL = 20_000;

/** After this silence a stream is checked, since a page cannot see its keep-alives. */
const SILENCE = 30_000;

/** @param {number} time */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * Never holds a connection for long, so any number of pages can share a browser's six.
 * @param {Listener} listener
 * @param {number} pause
 * @param {() => boolean} goesOn
 */
export async function poll(listener, pause, goesOn = () => true) {
  let tag = null;
  do {
    try {
      const response = await fetchState('GET', tag);
      if (response.status !== 304) {
        deliver(listener, await response.json());
        tag = response.headers.get('ETag');
      }
      listener.link(true);
    } catch {
      listener.link(false);
      await sleep(SPECTATOR_PAUSE * (1 + Math.random()));
    }
    await sleep(pause);
  } while (goesOn());
}

/**
 * Streams when it can, and polls when it cannot. A hidden tab gives its stream to someone else.
 * @param {Listener} listener
 */
export async function follow(listener) {
  for (;;) {
    while (document.hidden) {
      await new Promise((resolve) => addEventListener('visibilitychange', resolve, { once: true }));
    }
    const hasWorked = await stream(listener);
    // At random, so that a crowd does not come back all at once.
    const until = performance.now() + (hasWorked ? 0 : POLLING_SPELL * (1 + Math.random()));
    await poll(listener, SPECTATOR_PAUSE, () => performance.now() < until && !document.hidden);
  }
}

/**
 * @param {Listener} listener
 * @returns {Promise<boolean>} When the stream has ended: whether it ever brought a state.
 */
function stream(listener) {
  return new Promise((resolve) => {
    const source = new EventSource(new URL('events', ROOT));
    /** @type {State | null} */
    let state = null;
    let id = '';
    let watchdog = setTimeout(end, PATIENCE);

    function end() {
      source.close();
      clearTimeout(watchdog);
      removeEventListener('visibilitychange', end);
      resolve(state !== null);
    }

    async function check() {
      const known = id;
      const answer = await fetchState('HEAD', `"${known}"`).catch(() => null);
      if (known !== id || source.readyState === source.CLOSED) return;
      if (answer?.status === 304) watchdog = setTimeout(check, SILENCE);
      else end();
    }

    /** @param {(data: any) => State} update */
    const handler = (update) => (/** @type {MessageEvent<string>} */ event) => {
      state = update(JSON.parse(event.data));
      id = event.lastEventId;
      clearTimeout(watchdog);
      watchdog = setTimeout(check, SILENCE);
      deliver(listener, structuredClone(state));
      listener.link(true);
    };
    source.addEventListener('state', handler((whole) => whole));
    source.addEventListener('patch', handler((changes) => patched(state, changes)));
    source.addEventListener('error', end);
    addEventListener('visibilitychange', end);
  });
}

/**
 * @param {string} method
 * @param {string | null} tag
 */
async function fetchState(method, tag) {
  const response = await fetch(new URL('state.json', ROOT), {
    method,
    headers: tag ? { 'If-None-Match': tag } : {},
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE),
  });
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
