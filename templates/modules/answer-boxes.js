// An answer that is a number in each box of a table.

import { MAX_TEXT, asList, asText, reportInput, unlessBlank } from "./field.js";
import { markNumbers } from "./marking.js";
import { Overlay } from "./overlay.js";

/** @import { Mark, Question } from "./marking.js" */
/** @import { Boxes } from "./overlay.js" */

export class AnswerBoxes {
  /**
   * @param {HTMLElement} panel
   * @param {Question} question
   * @param {Boxes} table
   * @param {() => void} onChange
   */
  constructor(panel, question, { spots }, onChange) {
    this.element = panel;
    this.question = question;
    const overlay = new Overlay(panel);
    this.surface = overlay.surface;
    this.fields = spots.map((spot) =>
      overlay.addInput(spot, {
        inputmode: "numeric",
        maxlength: String(MAX_TEXT),
      }),
    );
    this.surface.addEventListener("input", onChange);
  }

  get isTried() {
    return this.fields.some((field) => unlessBlank(field.value));
  }

  get value() {
    if (!this.isTried) return undefined;
    return this.fields.map((field) => unlessBlank(field.value) ?? "");
  }

  /** @param {unknown} value */
  restore(value) {
    this.fields.forEach((field, index) => {
      field.value = asText(asList(value)[index]);
    });
    reportInput(this.surface);
  }

  /** @returns {Mark} */
  mark() {
    const answers = this.fields.map((field) => field.value);
    return markNumbers(this.question, answers);
  }

  /** @param {Mark | undefined} mark Undefined takes the last one away. */
  showMark(mark) {
    this.fields.forEach((field, index) => {
      const isWrong = mark?.wrongPlaces?.includes(index) ?? false;
      field.setAttribute("aria-invalid", String(isWrong));
    });
  }
}
