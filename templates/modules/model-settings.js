// What a reader can set in a model: its numbers, its mix and its dice.

import { element, textButton } from "./dom.js";
import { newSeed, rounded } from "./model-dice.js";
import { hasChance, linesOf } from "./model-lines.js";
import { ModelSlider } from "./model-slider.js";
import { phrase } from "./words.js";

/** @import { ModelData } from "./model-player.js" */

/**
 * @typedef {object} SettingsActions
 * @property {() => void} changeNumbers
 * @property {() => void} startAgain The mix or the dice have changed.
 * @property {() => void} restore
 */

export class ModelSettings {
  /**
   * @param {ModelData} data
   * @param {SettingsActions} actions
   */
  constructor(data, actions) {
    const { rule, start } = data;
    this.data = data;
    this.seed = data.seed;
    this.numberSliders = rule.numbers.map(({ name, value, isShare }) => {
      const most = isShare ? undefined : rule.neighbours.length;
      return new ModelSlider(name, value, most, () => {
        this.showDice();
        actions.changeNumbers();
      });
    });
    this.mixSliders = start.mix.map(({ state, share }, index) => {
      const name = phrase("mix_share", { state: rule.states[state].name });
      return new ModelSlider(name, share, undefined, () => {
        this.limitShare(index);
        this.showDice();
        actions.startAgain();
      });
    });
    this.diceButton = textButton("new_throw", () => {
      this.seed = newSeed();
      actions.startAgain();
    });
    this.restoreButton = textButton("as_in_lesson", actions.restore);
    this.restoreButton.title = phrase("as_in_lesson_help");
    // In a question, its numbers may be what is asked for.
    const isHidden = data.hidesPopulation;
    const sliders = isHidden ? [] : [...this.numberSliders, ...this.mixSliders];
    this.node = element(
      "div",
      { class: "bar model-settings" },
      ...sliders.map((slider) => slider.node),
      element("span", {}, isHidden ? "" : this.diceButton, this.restoreButton),
    );
    this.node.classList.toggle("without-sliders", sliders.length === 0);
    this.showDice();
  }

  /** @returns {number[]} */
  get values() {
    return this.numberSliders.map((slider) => slider.value);
  }

  /** @returns {number[]} */
  get shares() {
    return this.mixSliders.map((slider) => slider.value);
  }

  /**
   * A share can take only what the others leave.
   * @param {number} index
   */
  limitShare(index) {
    const { shares } = this;
    const excess = shares.reduce((sum, share) => sum + share, -1);
    if (excess > 0) this.mixSliders[index].set(rounded(shares[index] - excess));
  }

  showDice() {
    const isMixed = this.shares.some((share) => share > 0 && share < 1);
    const lines = linesOf(this.data.rule, this.values);
    this.diceButton.hidden = !isMixed && !hasChance(lines);
  }

  restore() {
    const { rule, start, seed } = this.data;
    this.seed = seed;
    rule.numbers.forEach(({ value }, index) =>
      this.numberSliders[index].set(value),
    );
    start.mix.forEach(({ share }, index) => this.mixSliders[index].set(share));
    this.showDice();
  }
}
