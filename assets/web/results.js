// @ts-check
// The end of a game: the table of players by category, and the graph.

import { picture } from './art.js';
import { make } from './dom.js';

/** @import { Game, Row, State, Turn } from './state.js' */

/** The graph's own units, and its margin in them. */
const [WIDTH, HEIGHT, MARGIN] = [340, 130, 10];

/**
 * @param {Game} game
 * @param {Turn[]} turns
 * @param {State['words']} words
 */
export function results({ players, results: rows }, turns, words) {
  if (!rows) return [];
  const seats = [...players.keys()].sort((one, other) => players[one].rank - players[other].rank);
  /** @type {(kind: string, row: Row) => HTMLElement} */
  const line = (kind, { title, numbers }) =>
    make(kind, make('th', title), ...seats.map((seat) => make('td', String(numbers[seat] || '–'))));
  const names = seats.map((seat) => {
    const { emblem, name } = players[seat];
    return make('th', Object.assign(picture(emblem, 'emblem'), { alt: name, title: name }));
  });
  const total = { title: words['results-total'], numbers: players.map((it) => it.score) };
  const table = make(
    'table',
    make('tr', make('td'), ...names),
    line('tr.total', total),
    ...rows.points.map((row) => line('tr', row)),
    ...rows.fortunes.map((row) => line('tr.fortune', row)),
  );
  return [make('h2', words['results-graph']), graph(players, turns, words['results-graph']), table];
}

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @type {(players: Game['players'], turns: Turn[], label: string) => SVGElement} */
function graph(players, turns, label) {
  const scores = [players.map(() => 0), ...turns.map((turn) => turn.scores)];
  const [lowest, highest] = [Math.min(...scores.flat()), Math.max(1, ...scores.flat())];
  const x = (/** @type {number} */ turn) => MARGIN + ((WIDTH - 3 * MARGIN) * turn) / turns.length;
  const y = (/** @type {number} */ score) => MARGIN + ((HEIGHT - 2 * MARGIN) * (highest - score)) / (highest - lowest);
  const svg = shape('svg', { class: 'graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label });
  const step = [5, 10, 25, 50, 100].find((it) => highest / it <= 4) ?? 250;
  for (let level = step; level <= highest; level += step) {
    const number = shape('text', { x: 4, y: y(level) + 4 });
    number.textContent = String(level);
    svg.append(shape('path', { d: `M26 ${y(level)}H${WIDTH}`, class: 'level' }), number);
  }
  players.forEach(({ colour }, seat) => {
    const points = scores.map((all, turn) => `${x(turn)},${y(all[seat])}`).join(' ');
    svg.append(shape('polyline', { points, stroke: colour }));
  });
  // Where two ends would cover each other, the lower steps back.
  let last = { x: 0, y: -Infinity };
  for (const { emblem, score } of [...players].sort((one, other) => one.rank - other.rank)) {
    last = { x: y(score) - last.y < 14 ? last.x - 17 : x(turns.length), y: y(score) };
    svg.append(shape('image', { href: picture(emblem, '').src, x: last.x - 4, y: last.y - 8, width: 16, height: 16 }));
  }
  return svg;
}
