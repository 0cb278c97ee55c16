// @ts-check
// Which of the offered moves a guest is about to make.

/** @import { Offer, Square } from './state.js' */

/** How much more a step sideways counts than one ahead, when an arrow key looks for the next place. */
const SIDEWAYS = 2;

export class Cursor {
  toolIndex = 0;
  /** @type {number | null} */
  placeIndex = null;
  /** @type {number | null} Among the moves without a place. */
  buttonIndex = null;
  /** The picture that was last asked for: a rotation, or a kind of figure. Where it does not fit, another is taken. */
  #variant = '';

  /** @param {Offer} offer */
  constructor(offer) {
    this.offer = offer;
    this.takeTool(0);
  }

  get tool() {
    return this.offer.tools.at(this.toolIndex);
  }

  get place() {
    return this.tool?.places[this.placeIndex ?? -1];
  }

  get choice() {
    const choices = this.place?.choices;
    return choices ? (choices.find((it) => it.picture === this.#variant) ?? choices[0]) : this.offer.buttons[this.buttonIndex ?? -1];
  }

  get isSuggested() {
    return Boolean(this.tool?.suggestion) && this.placeIndex === this.tool?.listed[0];
  }

  /**
   * It starts on the suggested place, or on the only one.
   * @param {number} index
   */
  takeTool(index) {
    [this.toolIndex, this.buttonIndex] = [index, null];
    const { tool } = this;
    this.placeIndex = tool?.suggestion ? tool.listed[0] : tool?.places.length === 1 && !this.offer.pass ? 0 : null;
  }

  /** @param {number | null} index */
  takePlace(index) {
    [this.placeIndex, this.buttonIndex] = [index, null];
  }

  /** @param {number} index */
  takeButton(index) {
    [this.placeIndex, this.buttonIndex] = [null, index];
  }

  /** @param {string} move */
  goTo(move) {
    this.offer.tools.forEach((tool, toolIndex) =>
      tool.places.forEach((place, placeIndex) => {
        const choice = place.choices.find((it) => it.move === move);
        if (!choice) return;
        [this.toolIndex, this.placeIndex, this.buttonIndex] = [toolIndex, placeIndex, null];
        this.#variant = choice.picture ?? '';
      }),
    );
  }

  /** Goes to the next rotation or figure at this place. */
  turn() {
    const choices = this.place?.choices ?? [];
    if (this.choice) this.#variant = choices[(choices.indexOf(this.choice) + 1) % choices.length]?.picture ?? '';
  }

  /**
   * Steps through the places that matter, or through all, or through the buttons.
   * @param {1 | -1} step
   */
  cycle(step) {
    const { tool, offer } = this;
    const order = !tool ? [...offer.buttons.keys()] : tool.listed.length > 1 ? tool.listed : [...tool.places.keys()];
    const now = order.indexOf((tool ? this.placeIndex : this.buttonIndex) ?? -1);
    const next = order.at(now < 0 ? Math.min(step, 0) : (now + step) % order.length);
    if (next !== undefined) tool ? this.takePlace(next) : this.takeButton(next);
  }

  /** @param {Square} direction */
  step([right, down]) {
    const [from, places] = [this.place, this.tool?.places ?? []];
    if (!from) return this.cycle(right + down < 0 && !this.tool ? -1 : 1);
    const cost = places.map(({ x, y }) => {
      const [ahead, aside] = [(x - from.x) * right + (y - from.y) * down, (x - from.x) * down - (y - from.y) * right];
      return ahead > 0 ? ahead + SIDEWAYS * Math.abs(aside) : Infinity;
    });
    if (Math.min(...cost) < Infinity) this.takePlace(cost.indexOf(Math.min(...cost)));
  }

  /**
   * The place that a point is on, or within `reach` of.
   * @param {Square} point
   * @param {number} reach In tiles.
   */
  placeAt([x, y], reach) {
    const { places = [], mark } = this.tool ?? {};
    const distances = places.map((it) => {
      const offsets = [it.x - x, it.y - y].map(Math.abs);
      return mark === 'square' ? Math.max(...offsets) - 0.5 + reach / 2 : Math.hypot(...offsets);
    });
    const least = Math.min(...distances);
    return least <= reach ? distances.indexOf(least) : null;
  }
}
