// Fills in a grid by mouse, touch or keyboard, and tells screen readers
// of each change. It keeps only a cursor: the cells belong to its target.

import { cellsSvg } from "./cell-svg.js";
import {
  ARROW_OFFSETS,
  cellAt,
  contains,
  lineBetween,
  xOf,
  yOf,
} from "./cells.js";
import { element, isShortcut } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Area, Cell } from "./cells.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} EditTarget
 * @property {() => Layout | undefined} layout Undefined while it takes no input.
 * @property {(cell: Cell) => number} read
 * @property {(cell: Cell, value: number) => void} write
 * @property {(value: number) => number} nextValue What a click turns a value into.
 * @property {(cell: Cell) => string} describe For screen readers.
 * @property {() => void} redraw
 * @property {() => boolean} allowsDragging Whether a drag repeats its first value.
 */

export class CellEditor {
  /**
   * @param {HTMLElement} surface Holds the SVG, and must have a parent already.
   * @param {EditTarget} target
   */
  constructor(surface, target) {
    this.surface = surface;
    this.target = target;
    /** @type {Cell | undefined} */
    this.cursor = undefined;
    /**
     * What the mouse wrote when its button went down, for as long as it is held.
     * @type {number | undefined}
     */
    this.dragValue = undefined;
    this.isUsingMouse = false;
    this.announcement = element("span", {
      class: "voice",
      "aria-live": "polite",
    });

    surface.after(this.announcement);
    surface.tabIndex = 0;
    surface.addEventListener("pointerdown", (event) =>
      this.onPointerDown(event),
    );
    surface.addEventListener("pointermove", (event) =>
      this.onPointerMove(event),
    );
    surface.addEventListener("lostpointercapture", () => {
      this.dragValue = undefined;
    });
    surface.addEventListener("click", (event) => this.onClick(event));
    surface.addEventListener("keydown", (event) => this.onKeyDown(event));
  }

  /** @param {PointerEvent} event */
  onPointerDown(event) {
    this.isUsingMouse = event.pointerType === "mouse";
    this.dragValue = undefined;
    if (!this.isUsingMouse || event.button !== 0) return;
    const cell = this.cellUnder(event);
    if (cell === undefined) return;
    this.dragValue = this.cycle(cell);
    this.surface.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  onPointerMove(event) {
    if (this.dragValue === undefined) return;
    if (!this.target.allowsDragging() || event.buttons !== 1) return;
    const cell = this.cellUnder(event);
    if (cell !== undefined) this.drawLineTo(cell, this.dragValue);
  }

  /**
   * A finger only taps, so that the page can still be scrolled.
   * @param {MouseEvent} event
   */
  onClick(event) {
    if (this.isUsingMouse) return;
    const cell = this.cellUnder(event);
    if (cell !== undefined) this.cycle(cell);
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    const area = this.target.layout()?.area;
    if (!area || isShortcut(event)) return;
    const cell = this.cursorIn(area);
    const offset = ARROW_OFFSETS.get(event.key);
    if (offset !== undefined) {
      event.preventDefault();
      this.moveCursor(contains(area, cell + offset) ? cell + offset : cell);
    } else if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      this.cycle(cell);
    }
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell | undefined}
   */
  cellUnder(event) {
    const screenToSvg = this.surface
      .querySelector("svg")
      ?.getScreenCTM()
      ?.inverse();
    const onScreen = new DOMPoint(event.clientX, event.clientY);
    return this.target
      .layout()
      ?.cellUnder(onScreen.matrixTransform(screenToSvg));
  }

  /**
   * Gives a cell its next value.
   * @param {Cell} cell
   * @returns {number} That value.
   */
  cycle(cell) {
    const value = this.target.nextValue(this.target.read(cell));
    this.set(cell, value);
    return value;
  }

  /**
   * @param {Cell} cell
   * @param {number} value
   */
  set(cell, value) {
    this.target.write(cell, value);
    this.moveCursor(cell);
  }

  /**
   * A quick mouse skips cells between its events, so those are filled in.
   * @param {Cell} end
   * @param {number} value
   */
  drawLineTo(end, value) {
    const start = this.cursor ?? end;
    if (start === end) return;
    for (const cell of lineBetween(start, end)) this.target.write(cell, value);
    this.moveCursor(end);
  }

  /**
   * @param {Area} area
   * @returns {Cell} The cursor if it is in the area, or else the top-left cell.
   */
  cursorIn(area) {
    if (this.cursor !== undefined && contains(area, this.cursor))
      return this.cursor;
    const [left, top] = area;
    return cellAt(left, top);
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    const [left, top] = this.target.layout()?.area ?? [0, 0];
    this.cursor = cell;
    this.announcement.textContent = phrase("cell", {
      row: yOf(cell) - top + 1,
      column: xOf(cell) - left + 1,
      state: this.target.describe(cell),
    });
    this.target.redraw();
  }

  /** The style sheet shows the cursor only to those who use the keyboard. */
  cursorSvg() {
    const layout = this.target.layout();
    if (!layout) return "";
    return cellsSvg(layout, [[this.cursorIn(layout.area), { sign: "cursor" }]]);
  }
}
