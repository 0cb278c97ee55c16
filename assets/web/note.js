// @ts-check
// The note that explains whatever is tapped, pointed at or given the focus.

import { picture } from './art.js';
import { byId, fill, make } from './dom.js';
import { entries } from './state.js';

/** @import { Game, Square } from './state.js' */
/** @typedef {{pictures?: string[], title?: string, text?: string | null}} Remark */

/** In pixels, between the note and what it explains. */
const GAP = 8;

/** More would not fit a phone. */
const MOST_REMARKS = 4;

/** @param {Remark} remark */
export const remark = ({ pictures = [], title, text }) =>
  make(
    'div.remark',
    pictures.length > 0 && make('span.layers', ...pictures.map((name) => picture(name, '', 3))),
    make('p', title && make('b', title), title && text && ' ', text),
  );

/**
 * @param {Remark[]} remarks None closes it.
 * @param {{left: number, right: number, top: number, bottom: number}} [subject] Stays uncovered.
 */
export function showNote(remarks, subject) {
  const note = byId('note');
  fill(note, remarks, () => remarks.map(remark));
  if (!subject || remarks.length === 0) return;
  const { width, height } = note.getBoundingClientRect();
  const within = (/** @type {number} */ start, /** @type {number} */ room) => Math.max(GAP, Math.min(start, room - GAP));
  const top = [subject.bottom + GAP, subject.top - GAP - height].find((it) => it === within(it, innerHeight - height));
  const beside = subject.right + GAP + width < innerWidth ? subject.right + GAP : subject.left - GAP - width;
  const left = top === undefined ? beside : (subject.left + subject.right - width) / 2;
  note.style.left = `${within(left, innerWidth - width)}px`;
  note.style.top = `${within(top ?? subject.top, innerHeight - height)}px`;
}

export const closeNote = () => showNote([]);

/**
 * @param {HTMLElement} element
 * @param {() => Remark[]} remarks
 */
export function explain(element, remarks) {
  const show = () => showNote(remarks(), element.getBoundingClientRect());
  element.onclick = element.onfocus = show;
  element.onblur = closeNote;
  element.onpointerenter = (event) => event.pointerType === 'mouse' && show();
  element.onpointerleave = (event) => event.pointerType === 'mouse' && closeNote();
  return element;
}

/**
 * All that is on the square at a point of the board, the nearest piece first. A finger is wider
 * than a piece, so it is not asked to hit one.
 * @param {Game} game
 * @param {Square} point
 * @returns {Remark[]}
 */
export function remarksAt(game, [x, y]) {
  const { tiles, pieces, open } = game.board;
  const isHere = (/** @type {{x: number, y: number}} */ it) =>
    Math.round(it.x) === Math.round(x) && Math.round(it.y) === Math.round(y);
  const distance = (/** @type {{x: number, y: number}} */ it) => Math.hypot(it.x - x, it.y - y);
  const standing = pieces.filter((it) => it.id && (isHere(it) || distance(it) < it.size / 2));
  const [tile, told] = [tiles.find(isHere), new Set()];
  /** @type {(ids: string[] | undefined) => import('./state.js').Entry[]} */
  const untold = (ids = []) => entries(game, ids.filter((id) => !told.has(id) && told.add(id)));

  /** @type {Remark[]} */
  const remarks = standing.sort((one, other) => distance(one) - distance(other)).flatMap((piece) => {
    const [entry] = untold(piece.about);
    const text = [entry?.text, piece.text].filter(Boolean).join(' ');
    return entry || piece.title ? [{ pictures: [piece.picture], title: piece.title ?? entry.title, text }] : [];
  });
  remarks.push(...pieces.filter(isHere).flatMap((it) => untold(it.about)), ...untold(tile?.about));
  if (tile && remarks.length === 0) remarks.push(...untold(tile.features).map((it) => ({ ...it, pictures: [] })));
  if (tile === tiles.at(-1) && tiles.length > 1 && !game.over) remarks.push(...untold(['last']));
  if (open.some(([x, y]) => isHere({ x, y }))) remarks.push(...untold(['open']));
  return remarks.slice(0, MOST_REMARKS);
}
