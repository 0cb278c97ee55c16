// @ts-check
// Tells a guest that the turn has come: by the tab's title, a chime, a buzz and a notification.

import { wishes } from './wishes.js';

/** In hertz, and the seconds from one to the next. */
const CHIME = [660, 880];
const BEAT = 0.13;

/** @type {AudioContext | null} A browser lets a page sound only after a press. */
let sound = null;
for (const name of ['pointerup', 'keydown']) addEventListener(name, () => (sound ??= new AudioContext()).resume());

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let worker;

/** Phones show a notification only through a service worker. */
const registration = () =>
  (worker ??= Promise.resolve(navigator.serviceWorker?.register(new URL('worker.js', import.meta.url))).catch(() => undefined));

/** Browsers offer notifications only over HTTPS, and on the machine itself. */
export async function mayNotify() {
  return 'Notification' in window && (await Notification.requestPermission()) === 'granted' && Boolean(await registration());
}

/** @param {string} words */
export async function alertGuest(words) {
  document.title = `● ${words} · Lazaret`;
  if (wishes.has('sound') && sound) {
    CHIME.forEach(ring);
    navigator.vibrate?.(80);
  }
  if (!wishes.has('alerts') || document.hasFocus() || window.Notification?.permission !== 'granted') return;
  const icon = new URL('../art/128/piece-app-icon.png', import.meta.url).href;
  (await registration())?.showNotification('Lazaret', { body: words, icon, tag: location.pathname }).catch(() => {});
}

export async function calmDown() {
  document.title = 'Lazaret';
  (await (await worker)?.getNotifications())?.forEach((it) => it.close());
}

/** @type {(frequency: number, beat: number) => void} */
function ring(frequency, beat) {
  if (!sound) return;
  const [tone, loudness] = [new OscillatorNode(sound, { frequency }), new GainNode(sound, { gain: 0 })];
  const start = sound.currentTime + beat * BEAT;
  loudness.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 4 * BEAT);
  tone.connect(loudness).connect(sound.destination);
  tone.start(start);
  tone.stop(start + 4 * BEAT);
}
