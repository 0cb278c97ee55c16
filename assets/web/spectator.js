// @ts-check
// The spectators' page.

import { picture } from './art.js';
import { Board } from './board.js';
import { minutes } from './countdown.js';
import { byId, fill, make, tint } from './dom.js';
import { follow } from './feed.js';
import { ACTIONS, steer } from './gestures.js';
import { chooseLanguage } from './language.js';
import { Log } from './log.js';
import { closeNote, explain, remark, remarksAt, showNote } from './note.js';
import { Players } from './players.js';
import { results } from './results.js';
import { absence, entries } from './state.js';
import { Story } from './story.js';
import { Tabs } from './tabs.js';
import { VotePanel, showOutcome } from './vote.js';

/** @import { Remark } from './note.js' */
/** @import { Game, State } from './state.js' */

/** @type {State | null} */
let latest = null;

/** Whether this game has had a vote. */
let hasVotes = false;

/** @type {(tell: (game: Game) => Remark[]) => () => Remark[]} */
const ofGame = (tell) => () => (latest?.game ? tell(latest.game) : []);

const picker = /** @type {HTMLSelectElement} */ (byId('language'));
const board = new Board(/** @type {HTMLCanvasElement} */ (byId('board')));
const [tabs, log] = [new Tabs(byId('tabs')), new Log(byId('log'), byId('newest'), board)];
const story = new Story(() => latest?.game && showStory(latest.game, latest.words));
const players = new Players((seat) => explain(make('button'), ofGame((game) => aboutPlayer(game, seat))));
const vote = new VotePanel((letter) => {
  board.pointedAt = letter;
  board.redraw();
});
byId('seats').prepend(players.element);
byId('outcome').before(vote.element);
explain(byId('drawn'), ofGame(({ pile }) => [{ pictures: [pile.picture], title: pile.title, text: tilesLeft(pile) }]));

steer(board, (offset) => {
  if (!offset || !latest?.game) return closeNote();
  const [point, box] = [board.camera.pointAt(...offset), board.canvas.getBoundingClientRect()];
  const [x, y] = [box.x + box.width / 2 + offset[0], box.y + box.height / 2 + offset[1]];
  const reach = Math.min(board.camera.now.scale / 2, 40) + 6;
  showNote(remarksAt(latest.game, point), { left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
});
board.onDrawn = () => byId('fit').classList.toggle('wanted', !board.camera.isFraming);
for (const button of document.querySelectorAll('nav button')) {
  button.addEventListener('click', () => {
    ACTIONS[button.getAttribute('value') ?? ''](board.camera);
    board.redraw();
  });
}
addEventListener('pointerdown', closeNote, { capture: true });
addEventListener('keydown', (event) => event.key === 'Escape' && closeNote());

/** @param {Game['pile']} pile */
function tilesLeft({ left, text }) {
  return `${left} ${text}`;
}

/** @type {(game: Game, seat: number) => Remark[]} */
function aboutPlayer(game, seat) {
  const { name, level, emblem, leads, notes, holds } = game.players[seat];
  const title = level && level !== name ? `\u2068${name}\u2069 · ${level}` : name;
  const rare = holds.flatMap((it) => it.about).filter((id) => game.players.some((other) => lacks(other, id)));
  const marks = entries(game, [...(leads ? ['leader'] : []), ...rare.reverse()]).slice(0, 3);
  return [{ pictures: [emblem], title }, ...notes.map((text) => ({ text })), ...marks];
}

/** @type {(player: Game['players'][0], id: string) => boolean} */
const lacks = ({ holds }, id) => holds.every((it) => !it.about.includes(id));

/** @param {State} state */
function show(state) {
  const { game, words, delay } = state;
  hasVotes = state.vote !== null || state.outcome !== null || (hasVotes && game?.over === false);
  document.documentElement.lang = picker.value = state.language;
  document.body.classList.toggle('idle', !game);
  document.body.classList.toggle('has-votes', hasVotes);
  document.body.classList.toggle('over', game?.over ?? false);
  showWords(words);
  write('absence', absence(state));
  write('halt', state.halt?.text ?? '');
  const facts = game && game.seat !== null ? [game.status, tilesLeft(game.pile)] : [];
  write('status', [...facts, ...(delay > 0 ? [`${words['web-behind']} ${minutes(delay)}`] : [])].join(' · '));
  write('headline', game?.headline ?? 'Lazaret');
  tint(byId('top'), game?.players[game.seat ?? -1]);
  tabs.show(state, hasVotes, !byId('newest').hidden);
  board.show(state);
  players.show(state);
  vote.show(state);
  showOutcome(byId('outcome'), state);
  if (!game) return;

  const shown = game.over ? 'piece-crown' : game.pile.picture;
  fill(byId('drawn'), shown, () => [picture(shown, '', 4)]);
  byId('drawn').setAttribute('aria-label', game.pile.title);
  write('rules', game.rules);
  fill(byId('entries'), game.legend, () => game.legend.map(remark));
  for (const list of document.querySelectorAll('.supplies')) fill(list, [game.supplies, game.tests?.text], () => supplies(game));
  story.take(game.turns, state.language);
  showStory(game, words);
}

/** @param {State['words']} words */
function showWords(words) {
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = words[element.getAttribute('data-label') ?? ''];
    element.setAttribute(element.matches('button') ? 'title' : 'aria-label', label);
  }
  for (const element of document.querySelectorAll('[data-word]')) {
    const word = words[element.getAttribute('data-word') ?? ''];
    fill(element, word, () => [word]);
  }
  write('lost', words['web-lost']);
}

/** @type {(game: Game, words: State['words']) => void} */
function showStory(game, words) {
  log.show(story.turns, game, words);
  fill(byId('results'), [game.results, game.over && [game.players, story.turns.length]], () => results(game, story.turns, words));
}

/** @param {Game} game */
const supplies = ({ supplies: stocks, tests }) =>
  stocks.map(({ picture: name, count, text, about }) => {
    const kinds = name === 'card-back' && make('small.aside', tests?.text);
    const supply = make('button.supply', picture(name, 'token'), make('span', make('b', String(count)), ' ', text, kinds));
    return explain(supply, ofGame((game) => entries(game, about)));
  });

/** @type {(id: string, text: string) => void} */
const write = (id, text) => fill(byId(id), text, () => [text]);

/**
 * The board stays up without a link. A vote or a clock would soon be wrong, so they go.
 * @param {boolean} isConnected
 */
function link(isConnected) {
  if (byId('lost').hidden === isConnected) return;
  byId('lost').hidden = isConnected;
  if (latest) show(isConnected ? latest : { ...latest, vote: null, clock: null, halt: null });
}

let following = new AbortController();
chooseLanguage(picker, (language) => {
  following.abort();
  following = new AbortController();
  follow({ show: (state) => show((latest = state)), link }, language, following.signal);
});
