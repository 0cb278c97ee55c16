// @ts-check
// A server's front page: it makes a table, and lists those of this browser.

import { picture } from './art.js';
import { button, byId, make } from './dom.js';
import { invitation } from './invite.js';
import { chooseLanguage } from './language.js';
import { enrol, keepMemberships, memberships, recall, remember } from './memory.js';
import { ROOT } from './state.js';

/** @import { Membership } from './memory.js' */

/**
 * @typedef {{title: string, rules: string[]}} Preset
 * @typedef {{language: string, words: Record<string, string>, longest: number, emblems: string[], colours: string[],
 *   computers: {seat: string, title: string}[], presets: Preset[],
 *   items: (Preset & {about: string, excludes: string[]})[], clocks: {title: string, clock: object}[]}} Catalogue
 */

/** The table as it is being chosen. The first seat is this browser's. */
const draft = { seats: ['guest', 'guest'], rules: /** @type {Set<string> | null} */ (null), clock: 0, isOpen: false };

/** @type {(options: [value: string, title: string][], value: string, label: string, take: (value: string) => void) => HTMLElement} */
function select(options, value, label, take) {
  const element = /** @type {HTMLSelectElement} */ (make('select.field', ...options.map(([own, title]) => new Option(title, own))));
  element.onchange = () => take(element.value);
  return Object.assign(element, { value, ariaLabel: label });
}

/** @param {Catalogue} catalogue */
function showForm(catalogue) {
  const { words, emblems, computers, presets, items, clocks } = catalogue;
  const rules = (draft.rules ??= new Set(presets[0].rules));
  /** @type {(id: string, change: () => void) => void} The page is built anew, and the focus finds its way back. */
  const redo = (id, change) => {
    change();
    showForm(catalogue);
    document.getElementById(id)?.focus();
  };
  const name = Object.assign(document.createElement('input'), { id: 'name', value: recall('name') ?? '', maxLength: catalogue.longest });
  name.placeholder = name.ariaLabel = words['play-name'];
  name.oninput = () => remember('name', name.value);

  /** @type {[string, string][]} */
  const kinds = [['guest', words['front-friend']], ...computers.map((it) => /** @type {[string, string]} */ ([it.seat, it.title]))];
  const seats = draft.seats.map((kind, seat) => {
    const remove = button('remove', () => redo('add', () => draft.seats.splice(seat, 1)), '×');
    const own = seat === 0 ? name : select(kinds, kind, catalogue.colours[seat], (value) => (draft.seats[seat] = value));
    return make('div.invitation', picture(emblems[seat], 'emblem'), own, seat > 1 && Object.assign(remove, { ariaLabel: words['front-remove'] }));
  });
  const add = button('add', () => redo('add', () => draft.seats.push('guest')), words['front-add']);
  const presetButtons = presets.map((preset, index) => {
    const element = button('preset', () => redo(element.id, () => (draft.rules = new Set(preset.rules))), preset.title);
    element.ariaPressed = String(preset.rules.length === rules.size && preset.rules.every((it) => rules.has(it)));
    return Object.assign(element, { id: `preset-${index}` });
  });
  const switches = items.map((item, index) => {
    const box = Object.assign(document.createElement('input'), { type: 'checkbox', id: `item-${index}` });
    box.checked = item.rules.every((it) => rules.has(it));
    box.onchange = () =>
      redo(box.id, () => {
        (box.checked ? item.excludes : item.rules).forEach((it) => rules.delete(it));
        if (box.checked) item.rules.forEach((it) => rules.add(it));
      });
    return make('label.switch', box, make('span', item.title, make('small', item.about)));
  });
  const boxes = Object.assign(make('details', make('summary', words['front-boxes']), ...switches), { open: draft.isOpen });
  boxes.addEventListener('toggle', () => (draft.isOpen = boxes.open));
  const clock = select(clocks.map((it, index) => [String(index), it.title]), String(draft.clock), words['front-clock'], (it) => (draft.clock = Number(it)));
  const fault = Object.assign(make('p.alarm'), { role: 'alert' });
  const create = button('confirm', async () => {
    create.disabled = true;
    await createTable(catalogue, name.value).catch((error) => (fault.textContent = error.message));
    create.disabled = false;
  }, words['front-create']);

  byId('new').replaceChildren(
    make('h2', words['front-new']),
    make('h3', words['setup-players']),
    ...seats,
    Object.assign(add, { id: 'add', hidden: seats.length === emblems.length }),
    make('h3', words['setup-rules']),
    make('div.row', ...presetButtons),
    boxes,
    make('h3', words['front-clock']),
    make('div.row', clock),
    fault,
    Object.assign(create, { id: 'create' }),
  );
}

/** @type {(catalogue: Catalogue, name: string) => Promise<void>} */
async function createTable({ words, language, clocks, emblems, colours }, name) {
  const order = { seats: draft.seats, rules: [...(draft.rules ?? [])], names: [name], clock: clocks[draft.clock].clock, language };
  const sent = fetch(new URL(`api/tables?language=${language}`, ROOT), { method: 'POST', body: JSON.stringify(order) });
  /** @type {{error?: string, table: string, tokens: (string | null)[], links: (string | null)[]}} */
  const { error, table, tokens, links } = await sent.then((it) => it.json()).catch(() => ({ error: words['web-lost'] }));
  if (error) throw new Error(error);
  const [own, ...others] = links.map((link) => link && new URL(link, ROOT).href);
  enrol({ table, token: tokens[0] ?? '', others: [null, ...tokens.slice(1)] });
  if (!others.some(Boolean)) return location.assign(own ?? '');
  const sit = Object.assign(make('a.key.confirm', words['front-play']), { href: own, id: 'sit' });
  byId('new').replaceChildren(
    make('h2', words['front-made']),
    make('p', words['play-invite']),
    ...others.flatMap((link, index) => (link ? invitation(emblems[index + 1], colours[index + 1], link, words) : [])),
    sit,
  );
  byId('new').scrollIntoView({ block: 'nearest' });
  byId('new').querySelector('button')?.focus();
}

/** @param {Catalogue} catalogue */
function showTables(catalogue) {
  const rows = memberships().map((it) => row(it, catalogue));
  byId('tables').replaceChildren(...(rows.length > 0 ? [make('h2', catalogue.words['front-tables']), ...rows] : []));
}

/** @type {(membership: Membership, catalogue: Catalogue) => HTMLElement} */
function row({ table, token }, catalogue) {
  const { words } = catalogue;
  const link = Object.assign(make('a.key.table', '…'), { href: new URL(`t/${table}/play#${token}`, ROOT).href });
  const forget = button('remove', () => {
    keepMemberships(memberships().filter((it) => it.token !== token));
    showTables(catalogue);
  }, '×');
  const asked = fetch(new URL(`api/tables/${table}/glance?language=${catalogue.language}`, ROOT), { headers: { Authorization: `Bearer ${token}` } });
  asked.then(async (response) => {
    /** @type {{players?: string[], status: string, due: boolean}} */
    const { players, status, due } = await response.json();
    const names = (players ?? []).flatMap((name, index) => [index > 0 && ', ', make('bdi', name)]);
    link.replaceChildren(make('span', ...names), make('small', players ? status : words[response.status < 429 ? 'front-gone' : 'web-lost']));
    link.classList.toggle('due', Boolean(due));
  }).catch(() => link.replaceChildren(words['web-lost']));
  return make('div.invitation', link, Object.assign(forget, { ariaLabel: words['front-forget'], title: words['front-forget'] }));
}

const picker = /** @type {HTMLSelectElement} */ (byId('language'));
chooseLanguage(picker, async (language) => {
  /** @type {Catalogue} */
  const catalogue = await (await fetch(new URL(`api/catalogue?language=${language ?? 'en'}`, ROOT))).json();
  document.documentElement.lang = picker.value = catalogue.language;
  picker.ariaLabel = catalogue.words['web-language'];
  byId('motto').textContent = catalogue.words['title-motto'];
  showForm(catalogue);
  showTables(catalogue);
});
