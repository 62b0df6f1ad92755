// An answer that is a number to type, or a choice from a list. The grid above
// it takes rough work.

import { element } from "./dom.js";
import {
  MAX_TEXT,
  asRecord,
  asText,
  gridValue,
  reportInput,
  unlessBlank,
} from "./field.js";
import { growSideways } from "./growing-text.js";
import { markText } from "./marking.js";
import { phrase } from "./words.js";
import { WritableGrid } from "./writable-grid.js";

/** @import { GridTools } from "./grid-tools.js" */
/** @import { Mark, Question } from "./marking.js" */

export class AnswerField {
  /**
   * @param {HTMLElement} panel
   * @param {Question} question
   * @param {GridTools} tools
   * @param {() => void} onChange
   */
  constructor(panel, question, tools, onChange) {
    this.element = panel;
    this.question = question;
    const heading = panel.querySelector(".heading")?.textContent ?? "";
    const label = `${phrase("answer")} ${heading}`.trim();
    this.field = createField(label, question.input.choices);
    this.field.addEventListener("input", onChange);
    const line = panel.querySelector(".blank") ?? panel;
    line.append(this.field);
    if (this.field instanceof HTMLInputElement) growSideways(this.field);
    this.grid = question.board
      ? new WritableGrid(panel, question, tools)
      : undefined;
  }

  get isTried() {
    return this.field.value.trim() !== "";
  }

  get value() {
    const text = unlessBlank(this.field.value);
    return this.grid ? gridValue({ ...this.grid.value, text }) : text;
  }

  /** @param {unknown} value */
  restore(value) {
    this.grid?.restore(value);
    this.field.value = asText(this.grid ? asRecord(value).text : value);
    reportInput(this.field);
  }

  /** @returns {Mark} */
  mark() {
    return markText(this.question, this.field.value);
  }

  /** @param {Mark | undefined} mark Undefined takes the last one away. */
  showMark(mark) {
    const isWrong = mark !== undefined && mark.verdict !== "right";
    this.field.setAttribute("aria-invalid", String(isWrong));
  }
}

/**
 * @param {string} label
 * @param {string[] | undefined} choices
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function createField(label, choices) {
  const attributes = { "aria-label": label, autocomplete: "off" };
  if (!choices) {
    return element("input", {
      ...attributes,
      inputmode: "numeric",
      size: "4",
      maxlength: String(MAX_TEXT),
    });
  }
  const options = ["", ...choices].map((choice) => new Option(choice, choice));
  return element("select", attributes, ...options);
}
