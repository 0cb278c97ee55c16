// @ts-check
// The panel of the table itself: what a guest can say and ask, and their own settings.

import { mayNotify } from './alerts.js';
import { picture } from './art.js';
import { button, fill, make } from './dom.js';
import { invitation } from './invite.js';
import { memberships, remember } from './memory.js';
import { TOKEN } from './seat.js';
import { ROOT } from './state.js';
import { setWish, wishes } from './wishes.js';

/** @import { Seat } from './seat.js' */
/** @import { Request, View } from './state.js' */
/** @import { Wish } from './wishes.js' */

/** @type {[Wish, string][]} */
const SWITCHES = [
  ['sound', 'play-sound'],
  ['alerts', 'play-alerts'],
  ['projected', 'aid-projected'],
  ['dead', 'aid-dead-squares'],
  ['fields', 'aid-field-owners'],
  ['pile', 'aid-tiles-left'],
  ['delegate', 'set-delegate'],
];

export class Company {
  #invitations = make('div.stack');
  #phrases = make('div.row');
  #requests = make('div.row');
  #name = make('div.invitation');
  #switches = make('div.stack');
  #foot = make('div.stack');
  element = Object.assign(
    make('section', this.#invitations, this.#phrases, this.#requests, this.#name, this.#switches, this.#foot),
    { id: 'company' },
  );
  /** What the others ask, over the board. */
  matter = Object.assign(make('div.card'), { id: 'matter' });
  /** What can be done with a game that is over. */
  ending = Object.assign(make('div.row'), { id: 'ending' });
  pile = Object.assign(make('div.row'), { id: 'pile' });
  /** @type {(text: string) => void} Gets what went wrong. */
  tell = () => {};
  onWish = () => {};

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {object} body */
  ask = (body) => this.seat.ask('requests', {}, { body }).catch((error) => this.tell(error.message));

  /** @param {View} view */
  show({ table, words, players, game }) {
    const asking = (/** @type {Request} */ it) => this.#button(it, words);
    const rematch = table.requests.filter((it) => it.request.action === 'rematch');
    // Seats move up in a rematch, by when everybody has long had their link.
    const others = table.game === 0 ? (memberships().find((it) => it.token === TOKEN)?.others ?? []) : [];
    const invited = [...others.keys()].filter((seat) => others[seat] && !table.arrived[seat]);
    fill(this.#invitations, [invited, words], () => [
      invited.length > 0 && make('h2', words['play-invite']),
      ...invited.map((seat) => invitation(players[seat].emblem, players[seat].name, `${ROOT}play#${others[seat]}`, words)),
    ]);
    fill(this.#phrases, table.phrases, () => table.phrases.map(asking));
    fill(this.#requests, table.requests, () => table.requests.map(asking));
    fill(this.#name, [table.name, words], () => (table.name === null ? [] : [this.#nameField(table.name, words)]));
    fill(this.#switches, words, () => SWITCHES.map(([wish, id]) => this.#switch(wish, words[id], words)));
    fill(this.#foot, [table.clock, words], () => [
      make('p.aside', table.clock),
      Object.assign(make('a', words['play-spectators']), { href: ROOT.href, target: '_blank' }),
    ]);
    fill(this.matter, table.matter, () => (table.matter ? [make('p', table.matter[0]), ...table.matter[1].map(asking)] : []));
    fill(this.ending, [game.over, rematch, words], () =>
      game.over ? [...rematch.map(asking), button('download', () => this.#download(), words['play-download'])] : [],
    );
  }

  /** @param {{picture: string, copies: number}[]} tiles */
  showPile(tiles) {
    fill(this.pile, tiles, () => tiles.map((it) => make('span.held', picture(it.picture, '', 3), `×${it.copies}`)));
  }

  /**
   * @param {Request} it
   * @param {View['words']} words
   */
  #button({ label, request }, words) {
    const send = () => this.ask(request);
    if (request.action !== 'resign') return button(`ask.${request.action}`, send, label);
    const question = () => {
      const sure = make('div.row.sure', make('p', words['play-sure']), button('ask.resign', send, label));
      sure.append(button('cancel', () => sure.replaceWith(first), words['play-cancel']));
      first.replaceWith(sure);
    };
    const first = button('ask.resign', question, label);
    return first;
  }

  /**
   * @param {string} value
   * @param {View['words']} words
   */
  #nameField(value, words) {
    const label = words['play-name'];
    const field = Object.assign(document.createElement('input'), { value, placeholder: label, ariaLabel: label, id: 'name' });
    field.onchange = () => {
      remember('name', field.value);
      this.ask({ action: 'name', name: field.value });
    };
    return field;
  }

  /**
   * @param {Wish} wish
   * @param {string} label
   * @param {View['words']} words
   */
  #switch(wish, label, words) {
    const box = Object.assign(document.createElement('input'), { type: 'checkbox', name: wish, checked: wishes.has(wish) });
    box.onchange = async () => {
      if (wish === 'alerts' && box.checked && !(await mayNotify())) {
        box.checked = false;
        this.tell(words['play-alerts-refused']);
      }
      setWish(wish, box.checked);
      this.onWish();
    };
    return make('label.switch', box, label);
  }

  async #download() {
    try {
      const response = await this.seat.ask('save');
      const download = response.headers.get('Content-Disposition')?.match(/"(.+)"/)?.[1];
      // A browser adds an ending of its own to what it takes for plain text.
      const file = new Blob([await response.blob()], { type: 'application/octet-stream' });
      Object.assign(make('a'), { href: URL.createObjectURL(file), download }).click();
    } catch (error) {
      this.tell(error instanceof Error ? error.message : String(error));
    }
  }
}
