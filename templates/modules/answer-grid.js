// An answer on a grid: cells to draw, counts to write, or one cell to pick.

import { element } from "./dom.js";
import { asRecord, gridValue } from "./field.js";
import { markGrid } from "./marking.js";
import { phrase } from "./words.js";
import { WritableGrid } from "./writable-grid.js";

/** @import { GridValue } from "./field.js" */
/** @import { GridTools, Tool } from "./grid-tools.js" */
/** @import { Mark, Question } from "./marking.js" */

export class AnswerGrid {
  /**
   * @param {HTMLElement} panel
   * @param {Question} question
   * @param {GridTools} tools
   * @param {() => void} onChange
   */
  constructor(panel, question, tools, onChange) {
    this.element = panel;
    this.question = question;
    this.onChange = onChange;
    /** Says that the grid is left empty on purpose. */
    this.emptyBox = element("input", { type: "checkbox", autocomplete: "off" });
    /**
     * What the grid held when that was ticked.
     * @type {GridValue["cells"]}
     */
    this.setAside = undefined;
    const tool = /** @type {Tool} */ (question.input.type);
    this.grid = new WritableGrid(panel, question, tools, tool, () => {
      this.setEmpty(false);
    });

    const key = emptyPhraseFor(panel, question);
    this.mayBeEmpty = key !== undefined;
    if (!key) return;
    this.emptyBox.addEventListener("input", () => this.onEmptyBox());
    panel.append(
      element("label", { class: "left-empty" }, this.emptyBox, phrase(key)),
    );
  }

  /** A tick clears the cells, and taking it away brings them back. */
  onEmptyBox() {
    const { cells, notes } = this.grid.value ?? {};
    const isEmpty = this.emptyBox.checked;
    this.grid.restore({ notes, cells: isEmpty ? [] : this.setAside });
    this.setAside = cells;
    this.setEmpty(isEmpty);
  }

  /** @param {boolean} isEmpty */
  setEmpty(isEmpty) {
    this.emptyBox.checked = isEmpty;
    // Only a box that is ticked is printed.
    this.emptyBox.parentElement?.classList.toggle("ticked", isEmpty);
    this.onChange();
  }

  get isFilledIn() {
    return this.grid.answer.size > 0 || this.emptyBox.checked;
  }

  get isTried() {
    return this.isFilledIn && !this.question.rough;
  }

  get value() {
    const empty = this.emptyBox.checked || undefined;
    return gridValue({ ...this.grid.value, empty });
  }

  /** @param {unknown} value */
  restore(value) {
    this.grid.restore(value);
    this.setAside = undefined;
    const canBeEmpty = this.mayBeEmpty && this.grid.answer.size === 0;
    this.setEmpty(canBeEmpty && asRecord(value).empty === true);
  }

  /** @returns {Mark} */
  mark() {
    return markGrid(this.question, this.grid.answer);
  }

  /** @param {Mark | undefined} mark Undefined takes the last one away. */
  showMark(mark) {
    this.grid.outline(mark?.wrongCells ?? []);
  }
}

/**
 * Every grid of `next` and `complete` has the box, so that it tells nothing.
 * @param {HTMLElement} panel
 * @param {Question} question
 * @returns {string | undefined} The key of its label, if the grid may stay empty.
 */
function emptyPhraseFor(panel, { input, rough, given, states, symbols }) {
  if (input.type !== "cells" || rough) return undefined;
  if (given.length > 0) return "nothing_to_add";
  // Only a later generation has an arrow that leads to it.
  if (!panel.matches(".arrows > .panel + .panel")) return undefined;
  if (symbols) return "all_empty";
  return states > 2 ? "all_dead" : "no_live_cells";
}
