// @ts-check
// A guest's page: the spectators', with a seat.

import { alertGuest, calmDown } from './alerts.js';
import { Company } from './company.js';
import { minutes } from './countdown.js';
import { byId, make, tint } from './dom.js';
import { enrol, recall } from './memory.js';
import { MovePanel } from './move.js';
import { Page } from './page.js';
import { Seat, TABLE, TOKEN } from './seat.js';
import { Targets } from './targets.js';
import { Turn } from './turn.js';
import { wishes } from './wishes.js';

/** @import { Player, State, View } from './state.js' */

/** For how many milliseconds a phrase or a refusal is shown. */
const TOAST = 4500;

const [page, seat, targets] = [new Page(), new Seat(), new Targets()];
const turn = new Turn(page, seat, targets);
const [move, company] = [new MovePanel(turn), new Company(seat)];

/** @type {(value: string, word: string) => HTMLElement} */
function tab(value, word) {
  const button = Object.assign(make('button'), { value });
  button.dataset.word = word;
  return button;
}
byId('tabs').prepend(tab('move', 'play-move'));
byId('tabs').append(tab('company', 'play-table'));
byId('tabs').after(company.ending, move.element, company.element);
byId('notices').append(company.matter);
byId('entries').before(company.pile);
page.board.layer = targets;
company.tell = toast;
company.onWish = () => latest && show(latest);
// Another seat's link may be opened in this very tab.
addEventListener('hashchange', () => location.reload());

/** @type {View | null} */
let latest = null;

/** @param {View} view */
function show(view) {
  const before = latest;
  latest = view;
  if (!before) arrive(view);
  const [isAsked, wasAsked] = [view.offer !== null, Boolean(before?.offer)];
  page.tabs.isAsking = isAsked;
  targets.players = view.players;
  targets.dead = wishes.has('dead') ? view.outlook.dead : [];
  const state = stateOf(view);
  page.show(state);
  turn.take(view);
  move.show(view);
  company.show(view);
  showAids(view);
  document.querySelectorAll('.player').forEach((card, index) => card.classList.toggle('own', view.seats.includes(index)));
  document.body.classList.toggle('asked', isAsked);
  if (isAsked && !wasAsked) alertGuest(state.game?.headline ?? '');
  if (!isAsked && wasAsked) calmDown();
  const heard = (before ?? view).table.sayings.at(-1)?.[0] ?? 0;
  for (const [number, speaker, text] of view.table.sayings) if (number > heard) toast(text, view.players[speaker]);
}

/** @param {View} view */
function arrive({ table }) {
  enrol({ table: TABLE, token: TOKEN });
  const name = recall('name');
  if (name && table.name === '') company.ask({ action: 'name', name });
}

/**
 * The view as the spectators' page takes it.
 * @param {View} view
 * @returns {State}
 */
function stateOf(view) {
  const { game, tiles, pieces, legend, turns, words, table, clocks, offer, outlook } = view;
  const clock = clocks.find((it) => it.seat === game.seat) ?? null;
  const players = view.players.map((player, index) => {
    const projected = wishes.has('projected') && outlook.projected && `${outlook.projected[index]} ${words['web-at-end']}`;
    const own = clocks.find((it) => it.seat === index && it !== clock && it.remaining < it.length);
    const level = table.notes[index] || (own && minutes(own.remaining)) || projected || player.level;
    return { ...player, level, notes: [...(player.level ? [player.level] : []), ...player.notes] };
  });
  const isOwnTurn = turns.at(-1)?.seat === game.seat;
  const isAlone = offer && view.seats.length === 1;
  const headline = isAlone ? words[isOwnTurn ? 'play-your-turn' : 'play-your-decision'] : game.headline;
  const board = { ...game.board, tiles, pieces };
  const { version, language } = view;
  const whole = { ...game, headline, board, players, legend, turns };
  return { version, language, words, delay: 0, game: whole, clock, vote: null, outcome: null, halt: null };
}

/** @param {View} view */
async function showAids(view) {
  const isWanted = wishes.has('fields') || wishes.has('pile');
  const aids = isWanted ? await seat.ask('aids').then((it) => it.json()).catch(() => null) : null;
  if (view !== latest) return;
  targets.fields = (wishes.has('fields') && aids?.fields) || [];
  company.showPile((wishes.has('pile') && aids?.pile) || []);
  page.board.redraw();
}

/** @type {(text: string, player?: Player) => void} */
function toast(text, player) {
  const card = make('p.card.toast', text);
  tint(card, player);
  byId('notices').append(card);
  setTimeout(() => card.remove(), TOAST);
}

page.start((language, signal) => {
  seat.language = language;
  seat.follow({ show, link: page.link, refuse: page.refuse }, signal);
});
