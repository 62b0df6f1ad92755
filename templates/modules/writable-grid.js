// A printed grid that can be written on. Each tool writes a layer of its own, so
// counts and marks never change the answer.

import { CellEditor } from "./cell-editor.js";
import { cellsSvg, dyingInk } from "./cell-svg.js";
import { cellAt, contains, xOf, yOf } from "./cells.js";
import { isShortcut } from "./dom.js";
import { asList, asRecord, gridValue, reportInput } from "./field.js";
import { Layout } from "./layout.js";
import { ALIVE, DEAD, readStates } from "./pattern.js";
import { phrase, stateName } from "./words.js";

/** @import { CellStyle } from "./cell-svg.js" */
/** @import { Cell } from "./cells.js" */
/** @import { GridValue } from "./field.js" */
/** @import { GridTools, Tool } from "./grid-tools.js" */
/** @import { Geometry } from "./layout.js" */

/**
 * @typedef {object} Layer
 * @property {number[]} values What a cell may hold, in the order that clicks give.
 * @property {Map<Cell, number>} written
 */

/** The value of a cell with nothing written in it. It is not 0, which is a count. */
const BLANK = -1;
/** A mark's value is its place here. */
const MARKS = ["x", "o"];

export class WritableGrid {
  /**
   * @param {HTMLElement} panel
   * @param {{board: Geometry, given: number[], states?: number}} printed
   * @param {GridTools} tools
   * @param {Tool} [answerTool] Without one, the grid takes only notes.
   * @param {() => void} [onAnswer] Called when that tool's layer changes.
   */
  constructor(
    panel,
    { board, given, states = 2 },
    tools,
    answerTool,
    onAnswer,
  ) {
    this.panel = panel;
    this.tools = tools;
    this.answerTool = answerTool;
    this.onAnswer = onAnswer;
    this.states = states;
    this.layout = new Layout(board);
    this.given = readStates(given);
    this.layers = createLayers(answerTool, states, board.hexagonal);
    this.answer = this.writtenWith(answerTool);
    /** @type {Cell[]} */
    this.wrongCells = [];
    tools.offer([...this.layers.keys()]);

    const surface = /** @type {HTMLElement} */ (panel.querySelector(".board"));
    const label = panel.querySelector(".label, .heading")?.textContent ?? "";
    const typed = this.brushes ? "grid_states" : "grid_notes";
    const help = `${phrase("grid")} ${phrase(typed)}`;
    panel.classList.toggle("has-symbols", tools.brushes !== undefined);
    surface.setAttribute("role", "application");
    surface.setAttribute("aria-label", `${label} ${help}`.trim());
    surface
      .querySelector("svg")
      ?.insertAdjacentHTML("beforeend", `<g class="written"></g>`);
    this.picture = /** @type {Element} */ (surface.querySelector(".written"));
    this.editor = new CellEditor(surface, {
      layout: () => this.layout,
      read: (cell) => this.writtenWith(tools.current).get(cell) ?? BLANK,
      write: (cell, value) => this.write(tools.current, cell, value),
      nextValue: (value) => this.nextValue(value),
      describe: (cell) => this.describe(cell),
      redraw: () => this.draw(),
      allowsDragging: () => tools.current === "cells",
    });
    surface.addEventListener("keydown", (event) => this.onKeyDown(event));
    this.draw();
  }

  /**
   * @param {Tool | undefined} tool
   * @returns {Map<Cell, number>}
   */
  writtenWith(tool) {
    return (tool && this.layers.get(tool)?.written) ?? new Map();
  }

  /** A model's, if its states are the answer. */
  get brushes() {
    return this.answerTool === "cells" ? this.tools.brushes : undefined;
  }

  /** @returns {Map<Cell, number>} The counts that are not the answer. */
  get roughCounts() {
    return this.answerTool === "counts"
      ? new Map()
      : this.writtenWith("counts");
  }

  /**
   * Digits, marks and a model's symbols can be typed with any tool. Where a symbol is
   * also a digit or a mark, the tool decides.
   * @param {KeyboardEvent} event
   */
  onKeyDown(event) {
    if (isShortcut(event)) return;
    const cell = this.editor.cursorIn(this.layout.area);
    const key = event.key.toLowerCase();
    const isNote = /^[\dxo]$/.test(key) && this.tools.current !== "cells";
    const state = isNote ? undefined : this.brushes?.stateTyped(event.key);
    if (key === "backspace" || key === "delete") this.erase(cell);
    else if (state !== undefined) this.write("cells", cell, state || BLANK);
    else if (MARKS.includes(key)) this.write("marks", cell, MARKS.indexOf(key));
    else if (/^\d$/.test(key)) this.write("counts", cell, Number(key));
    else return;
    event.preventDefault();
    this.editor.moveCursor(cell);
  }

  /**
   * Takes away one thing: a note if there is one, or else the answer.
   * @param {Cell} cell
   */
  erase(cell) {
    const tools = [...this.layers.keys()].reverse();
    const tool = tools.find((tool) => this.writtenWith(tool).has(cell));
    if (tool) this.write(tool, cell, BLANK);
  }

  /**
   * Clicks go from a blank through each value, and back to a blank.
   * @param {number} value
   */
  nextValue(value) {
    if (this.brushes && this.tools.current === "cells") {
      return this.brushes.stateAfterClick(value) || BLANK;
    }
    const values = this.layers.get(this.tools.current)?.values ?? [];
    return values[values.indexOf(value) + 1] ?? BLANK;
  }

  /**
   * @param {Tool} tool
   * @param {Cell} cell
   * @param {number} value
   */
  write(tool, cell, value) {
    if (!this.put(tool, cell, value)) return;
    if (tool === this.answerTool) this.onAnswer?.();
    reportInput(this.panel);
  }

  /**
   * @param {Tool} tool
   * @param {Cell} cell
   * @param {number} value
   * @returns {boolean} Whether the grid changed.
   */
  put(tool, cell, value) {
    const layer = this.layers.get(tool);
    if (!layer || !contains(this.layout.area, cell)) return false;
    if (value === BLANK) return layer.written.delete(cell);
    const isFixed = tool === "cells" && this.given.has(cell);
    if (isFixed || !layer.values.includes(value)) return false;
    if (tool === "pick") layer.written.clear();
    layer.written.set(cell, value);
    return true;
  }

  /** @returns {GridValue | undefined} */
  get value() {
    const cells = listOf(this.answer, (value) => value);
    const notes = [
      ...listOf(this.roughCounts, String),
      ...listOf(this.writtenWith("marks"), (mark) => MARKS[mark]),
    ];
    return gridValue({
      cells: cells.length > 0 ? cells : undefined,
      notes: notes.length > 0 ? notes : undefined,
    });
  }

  /** @param {unknown} value */
  restore(value) {
    const { cells, notes } = asRecord(value);
    for (const layer of this.layers.values()) layer.written.clear();
    for (const [cell, content] of entriesOf(cells)) {
      if (this.answerTool && typeof content === "number") {
        this.put(this.answerTool, cell, content);
      }
    }
    for (const [cell, note] of entriesOf(notes)) {
      if (typeof note !== "string") continue;
      if (MARKS.includes(note)) this.put("marks", cell, MARKS.indexOf(note));
      else if (this.answerTool !== "counts") {
        this.put("counts", cell, parseInt(note));
      }
    }
    this.draw();
  }

  /**
   * @param {Cell} cell
   * @returns {string}
   */
  describe(cell) {
    const state = this.given.get(cell) ?? this.writtenWith("cells").get(cell);
    const mark = this.writtenWith("marks").get(cell);
    const words = [
      this.tools.brushes?.symbols[state ?? DEAD].name ??
        stateName(state ?? DEAD),
      this.writtenWith("pick").has(cell) ? phrase("circled") : undefined,
      this.writtenWith("counts").get(cell),
      mark === undefined ? undefined : phrase(`mark_${MARKS[mark]}`),
    ];
    return words.filter((word) => word !== undefined).join(", ");
  }

  /**
   * @param {number} value
   * @returns {CellStyle}
   */
  answerStyle(value) {
    if (this.answerTool === "pick") return { sign: "circled" };
    if (this.answerTool === "counts") return { count: value };
    if (value === ALIVE) return { ink: "accent" };
    return { ink: dyingInk(value, this.states), count: value };
  }

  notesSvg() {
    /** @type {Map<Cell, CellStyle>} */
    const styles = new Map();
    for (const [cell, count] of this.roughCounts) styles.set(cell, { count });
    for (const [cell, mark] of this.writtenWith("marks")) {
      const sign = MARKS[mark] === "x" ? "cross" : "ring";
      const isBesideDigit = this.writtenWith("counts").has(cell);
      styles.set(cell, { ...styles.get(cell), sign, isBesideDigit });
    }
    if (styles.size === 0) return "";
    const notes = cellsSvg(this.layout, styles);
    // The first copy is a pale edge, by which a note can be read on any cell.
    const edge = `--edge:${this.layout.cellWidth * 0.16}px`;
    return `<g class="note-edges" style="${edge}">${notes}</g><g class="notes">${notes}</g>`;
  }

  /** @param {Cell[]} cells */
  outline(cells) {
    if (cells.length === 0 && this.wrongCells.length === 0) return;
    this.wrongCells = cells;
    this.draw();
  }

  draw() {
    const answer =
      this.brushes?.svg(this.layout, this.answer) ??
      cellsSvg(
        this.layout,
        [...this.answer].map(([cell, it]) => [cell, this.answerStyle(it)]),
        { rounded: true },
      );
    const outlines = cellsSvg(
      this.layout,
      this.wrongCells.map((cell) => [cell, { sign: "wrong" }]),
    );
    // Notes would be lost under a cell, but must not cover a count that is the answer.
    const notes = this.notesSvg();
    const written =
      this.answerTool === "counts" ? notes + answer : answer + notes;
    this.picture.innerHTML = written + outlines + this.editor.cursorSvg();
  }
}

/**
 * @param {Tool | undefined} answerTool
 * @param {number} states
 * @param {boolean} isHexagonal
 * @returns {Map<Tool, Layer>} From the bottom up.
 */
function createLayers(answerTool, states, isHexagonal) {
  const values = {
    cells: oneTo(states - 1),
    pick: [1],
    // A blank is taken for 0, so that is the least useful count and comes last.
    counts: [...oneTo(isHexagonal ? 6 : 8), 0],
    marks: [...MARKS.keys()],
  };
  /** @type {Tool[]} */
  const tools = [answerTool ?? "counts", "counts", "marks"];
  return new Map(
    tools.map((tool) => [tool, { values: values[tool], written: new Map() }]),
  );
}

/** @param {number} last */
function oneTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/**
 * @template Content
 * @param {Map<Cell, number>} written
 * @param {(value: number) => Content} contentOf
 * @returns {[number, number, Content][]} In reading order.
 */
function listOf(written, contentOf) {
  return [...written]
    .sort(([first], [second]) => first - second)
    .map(([cell, value]) => [xOf(cell), yOf(cell), contentOf(value)]);
}

/**
 * @param {unknown} list As `listOf` gives it, unless it is damaged.
 * @returns {[Cell, unknown][]}
 */
function entriesOf(list) {
  return asList(list)
    .map(asList)
    .filter(([x, y]) => Number.isInteger(x) && Number.isInteger(y))
    .map(([x, y, content]) => [cellAt(Number(x), Number(y)), content]);
}
