// @ts-check
// The overlays. The last word of the address says which one this page is.

import { picture } from './art.js';
import { Board } from './board.js';
import { Countdown } from './countdown.js';
import { byId, fill, make, reconcile, tint } from './dom.js';
import { poll } from './feed.js';
import { logLine } from './line.js';
import { Players } from './players.js';
import { absence, entries } from './state.js';
import { Story } from './story.js';
import { VotePanel, showOutcome } from './vote.js';

/** @import { Game, Line, State } from './state.js' */

/** Milliseconds between two polls. */
const PAUSE = 200;

const EVENT_LINES = 8;

/** The share of its usual size down to which an overlay shrinks, and the step. */
const [SMALLEST, SHRINKING] = [0.5, 0.04];

/**
 * Each puts its elements on the stage, and returns what keeps them up to date.
 * @type {Record<string, (stage: HTMLElement) => (state: State) => void>}
 */
const OVERLAYS = {
  scores(stage) {
    const [heading, players, halt] = [make('header.card.heading'), new Players(), make('p.card.halt')];
    stage.append(make('div', heading, players.element, halt));
    return (state) => {
      const { game } = state;
      players.show(state);
      if (!game) return;
      const { picture: drawn, left, text } = game.pile;
      halt.textContent = state.halt?.text ?? '';
      tint(heading, game.players[game.seat ?? -1]);
      fill(heading, [game.headline, game.pile], () => [
        !game.over && picture(drawn, 'drawn'),
        make('h2', game.headline),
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
    const [list, story, shown] = [stage.appendChild(make('ol')), new Story(), new Map()];
    // A stream's viewers cannot tap, so the newest line explains itself.
    const build = (/** @type {Line} */ line, /** @type {Game} */ game) => {
      const element = logLine('li', line, game, true);
      const about = line.items.length > 0 && !line.picture ? line.items : entries(game, line.about);
      element.querySelector('.words')?.append(make('small', about.map((it) => it.text).join(', ')));
      return element;
    };
    return ({ game, language }) => {
      story.take(game?.turns ?? [], language);
      if (!game) return;
      const lines = story.turns.flatMap((turn) =>
        turn.lines.map((line, index) => {
          const key = `${turn.index}.${index} ${line.text} ${game.players[line.seat ?? -1]?.name}`;
          return /** @type {[string, () => HTMLElement]} */ ([key, () => build(line, game)]);
        }),
      );
      reconcile(list, shown, lines.slice(-EVENT_LINES).reverse());
    };
  },

  vote(stage) {
    const [vote, outcome] = [new VotePanel(), make('div.card.outcome')];
    const column = stage.appendChild(make('div', vote.element, outcome));
    return (state) => {
      vote.show(state);
      showOutcome(outcome, state);
      column.classList.toggle('many', state.vote !== null && vote.element.matches('.many'));
    };
  },
};

const name = location.pathname.split('/').pop() ?? '';
const stage = byId('stage');
stage.className = `${name}-overlay`;
const update = OVERLAYS[name](stage);

/** Nothing can scroll in a stream, so whatever is too tall is made smaller. */
function fit() {
  const { style } = document.documentElement;
  for (let share = 1; share >= SMALLEST; share -= SHRINKING) {
    style.setProperty('--fit', String(share));
    if (stage.scrollHeight <= stage.clientHeight) break;
  }
}
addEventListener('resize', fit);
document.fonts.addEventListener('loadingdone', fit);

poll(
  {
    show(state) {
      document.documentElement.lang = state.language;
      stage.hidden = !state.game;
      byId('absence').textContent = absence(state);
      update(state);
      fit();
    },
    // The audience is better off with nothing than with a stale score or an error.
    link: (isConnected) => document.body.classList.toggle('lost', !isConnected),
  },
  PAUSE,
);
