// An answer that is one of the lettered options in a picture.

import { markText } from "./marking.js";
import { Overlay, lineSvg } from "./overlay.js";
import { phrase } from "./words.js";

/** @import { Mark, Question } from "./marking.js" */
/** @import { Ticks } from "./overlay.js" */

/** Radio buttons of one name belong together, so each question needs its own. */
let groups = 0;

export class AnswerTicks {
  /**
   * @param {HTMLElement} panel
   * @param {Question} question
   * @param {Ticks} options
   * @param {() => void} onChange
   */
  constructor(panel, question, { spots, ticks }, onChange) {
    this.element = panel;
    this.question = question;
    this.ticks = ticks;
    this.onChange = onChange;
    this.letters = question.input.choices ?? [];
    this.overlay = new Overlay(panel);
    this.group = this.overlay.surface;
    this.group.setAttribute("role", "radiogroup");
    this.group.setAttribute("aria-label", phrase("answer"));
    const name = `ticks-${++groups}`;
    this.buttons = spots.map((spot) =>
      this.overlay.addInput(spot, { type: "radio", name }),
    );
    this.group.addEventListener("input", () => this.showTick());
  }

  /** The place of the option that is ticked, or -1. */
  get chosen() {
    return this.buttons.findIndex((button) => button.checked);
  }

  get isTried() {
    return this.chosen >= 0;
  }

  get value() {
    return this.isTried ? this.letters[this.chosen] : undefined;
  }

  /** @param {unknown} value */
  restore(value) {
    this.buttons.forEach((button, index) => {
      button.checked = this.letters[index] === value;
    });
    this.showTick();
  }

  showTick() {
    const tick = this.isTried ? lineSvg(this.ticks[this.chosen]) : "";
    this.overlay.layer.innerHTML = tick;
    this.onChange();
  }

  /** @returns {Mark} */
  mark() {
    return markText(this.question, this.value ?? "");
  }

  /** @param {Mark | undefined} mark Undefined takes the last one away. */
  showMark(mark) {
    const isWrong = mark !== undefined && mark.verdict !== "right";
    this.group.setAttribute("aria-invalid", String(isWrong));
  }
}
