// @ts-check
// The overlays. The last word of the address says which one this page is.

import { picture } from './art.js';
import { Board } from './board.js';
import { Countdown } from './countdown.js';
import { byId, fill, make } from './dom.js';
import { poll } from './feed.js';
import * as panels from './panels.js';
import { Players } from './players.js';
import { VotePanel } from './vote.js';

/** @import { State } from './state.js' */

/** Milliseconds between two polls. */
const PAUSE = 200;

const EVENT_LINES = 8;

/**
 * Each puts its elements on the stage, and returns what keeps them up to date.
 * @type {Record<string, (stage: HTMLElement) => (state: State) => void>}
 */
const OVERLAYS = {
  scores(stage) {
    const [heading, players] = [make('header.card.heading'), new Players()];
    stage.append(heading, players.element);
    return (state) => {
      const { game } = state;
      players.show(state);
      if (!game) return;
      const { picture: drawn, left, text } = game.pile;
      fill(heading, [game.status, game.pile], () => [
        !game.over && picture(drawn, 'drawn'),
        make('h2', make('bdi', game.status)),
        !game.over && make('p', make('b', String(left)), ' ', text),
      ]);
    };
  },

  board(stage) {
    const board = new Board(/** @type {HTMLCanvasElement} */ (make('canvas')));
    const [corner, countdown] = [make('div.card.corner'), new Countdown()];
    stage.append(board.canvas, corner);
    return (state) => {
      const { game, clock } = state;
      const emblem = clock && game?.players[clock.seat].emblem;
      board.show(state);
      countdown.set(clock, clock?.running ?? false);
      fill(corner, emblem, () => (emblem ? [picture(emblem, 'emblem'), countdown.time, countdown.bar] : []));
    };
  },

  events(stage) {
    const list = stage.appendChild(make('ol'));
    /** @type {Map<string, HTMLElement>} */
    let shown = new Map();
    return ({ game }) => {
      const lines = (game?.log ?? []).slice(-EVENT_LINES);
      const before = shown;
      shown = new Map();
      for (const line of lines) {
        const key = JSON.stringify([line, game?.players[line.seat ?? -1]?.name]);
        if (game) shown.set(key, before.get(key) ?? panels.logLine(line, game));
      }
      for (const [key, element] of before) if (!shown.has(key)) element.remove();
      // A line that stays is left alone, or it would slide in again.
      [...shown.values()].reverse().forEach((element, index) => {
        if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
      });
    };
  },

  vote(stage) {
    const vote = new VotePanel();
    stage.append(vote.element);
    return (state) => vote.show(state);
  },
};

const name = location.pathname.split('/').pop() ?? '';
const [stage, absence] = [byId('stage'), byId('absence')];
stage.className = `${name}-overlay`;
const update = OVERLAYS[name](stage);

poll(
  {
    show(state) {
      document.documentElement.lang = state.language;
      stage.hidden = !state.game;
      absence.textContent = panels.absence(state);
      update(state);
    },
    // The audience is better off with nothing than with a stale score or an error.
    link: (isConnected) => document.body.classList.toggle('lost', !isConnected),
  },
  PAUSE,
);
