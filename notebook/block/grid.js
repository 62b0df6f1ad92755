// The drawing tool for one block, and the line that says what is drawn.
//
// The grid's coordinates stay fixed while the block's own shift as its drawing
// grows; `BlockWriter.origin` leads from one to the other.

import {
  boundsOf,
  cellAt,
  offsetOf,
  xOf,
  yOf,
} from "../../templates/modules/cells.js";
import { DrawingTool } from "../../templates/modules/drawing-tool.js";
import { ALIVE, readStates } from "../../templates/modules/pattern.js";
import { button, element } from "../controls.js";
import { latest, pause } from "../timing.js";
import { say } from "../words.js";
import { Annotations } from "./annotations.js";
import { Marker } from "./marker.js";
import { Brushes } from "./model/brushes.js";
import { OPEN } from "./pattern-files.js";
import { PatternSources } from "./pattern-sources.js";
import { Riders } from "./riders.js";

/** @import { Area, Cell } from "../../templates/modules/cells.js" */
/** @import { States } from "../../templates/modules/pattern.js" */
/** @import { Cells, Choices, EditableCells, Form } from "./replies.js" */
/** @import { BlockWriter } from "./writer.js" */

/** @type {EditableCells} */
const NO_CELLS = {
  type: "editable",
  cells: [],
  drawn: null,
  grid: null,
  annotations: [],
  parts: [],
  hexagonal: false,
  rule: "",
  states: 2,
};
/** The first view has at least so many cells each way, and room around the drawing. */
const LEAST_VIEW = 8;
const ROOM = 2;
/** In milliseconds. */
const HEAD_START = 60;

/** Numbers the strokes, each of which is undone as one. */
let strokes = 0;

export class BlockGrid {
  /**
   * @param {BlockWriter} writer
   * @param {Choices} choices
   * @param {(rule: string) => void} onRule
   */
  constructor(writer, { catalogue, hues, kinds }, onRule) {
    this.writer = writer;
    this.kinds = kinds;
    this.onRule = onRule;
    this.content = NO_CELLS;
    /** @type {States} */
    this.states = new Map();
    this.isEditable = false;
    this.isSearch = false;
    this.drawsOpenCells = false;

    this.patterns = new PatternSources(this, catalogue);
    const choose = () => this.patterns.choose();
    this.annotations = new Annotations(writer, hues);
    /** @type {Marker} */
    this.marker = new Marker(this, hues);
    this.riders = new Riders(this.annotations, () => this.write(this.states));
    this.tool = new DrawingTool({
      onChange: (states, isSameDrag) => this.onChange(states, isSameDrag),
      marker: this.marker,
      buttons: [button(say("block.patterns"), choose)],
    });
    this.tool.drawing.follower = this.riders;
    this.marker.attach();
    this.brushes = new Brushes(this.tool, hues);
    this.line = element("p", { class: "nb-block-line", role: "status" });
    this.openButton = button(say("block.open-cells"), () => this.toggleOpen());
    this.openButton.classList.add("nb-chip");
    this.openButton.setAttribute("aria-pressed", "false");
    this.notice = element("p");
    this.source = element("textarea", {
      class: "nb-input",
      rows: "8",
      spellcheck: "false",
      "aria-label": say("block.source"),
    });
    this.source.addEventListener("input", () => this.writeSource());
    this.refusal = element("div", { class: "nb-block-refusal", hidden: "" });
    this.refusal.append(this.notice, this.source);
    this.refusal.append(button(say("block.patterns"), choose));
    this.node = element("div", { class: "nb-block-grid" });
    this.node.append(this.tool.node, this.refusal, this.line, this.openButton);

    this.refresh = latest(() => this.load().catch(writer.app.report));
    // The line is a courtesy: the figure reports whatever stops it.
    this.describe = latest(() => this.loadLine().catch(() => {}));
    /** @type {Promise<void> | undefined} */
    this.loading = undefined;
  }

  /**
   * @param {Form} form
   * @param {boolean} wasDrawn The grid shows the change already, so the figure goes first.
   */
  show(form, wasDrawn) {
    this.node.hidden = !form.hasGrid;
    this.isSearch = form.kind === "solve";
    this.openButton.hidden = !this.isSearch;
    const kind = this.kinds.find(({ name }) => name === form.kind);
    const names = kind?.options.map(({ name }) => name);
    // A model's cells have the colours of their states.
    if (names)
      this.marker.bar.offer(
        names.filter((it) => it !== "place" || !form.model),
      );
    this.brushes.show(form.model?.states ?? []);
    if (!form.hasGrid) this.onRule(form.lessonRule);
    else if (wasDrawn) this.loading = pause(HEAD_START).then(this.refresh);
    else this.loading = this.refresh();
  }

  /** A file or another block may have changed. */
  refreshIfNamed() {
    const names = ["pattern", "file", "place"];
    const isNamed = names.some((name) => this.writer.values(name).length > 0);
    if (isNamed && !this.node.hidden) this.refresh();
  }

  async load() {
    const { writer } = this;
    const { version } = writer;
    const at = writer.locate();
    if (!at || writer.working || writer.isClosed) return;
    const cells = await writer.app.ask("blockCells", at);
    if (version !== writer.version || writer.isClosed) return;
    this.showCells(cells);
    this.describe();
  }

  /** @param {Cells} cells */
  showCells(cells) {
    this.isEditable = cells.type === "editable" || cells.type === "missing";
    const hadFocus = this.refusal.contains(document.activeElement);
    this.tool.node.hidden = this.line.hidden = !this.isEditable;
    this.refusal.hidden = this.isEditable;
    this.source.hidden = cells.type !== "unreadable";
    if (cells.type === "tooLarge") {
      const n = cells.population.toLocaleString(document.documentElement.lang);
      this.notice.textContent = say("block.too-large", { n });
    } else if (cells.type === "faultyModel") {
      this.notice.textContent = say("block.model.faulty");
    } else if (cells.type === "unreadable") {
      this.notice.textContent = say("block.unreadable");
      const { source } = this.writer.known;
      if (this.source.value !== source) this.source.value = source;
    }
    this.content = cells.type === "editable" ? cells : NO_CELLS;
    const step = offsetOf(...this.writer.origin);
    const states = [...readStates(this.content.cells)];
    this.states = new Map(states.map(([cell, state]) => [cell + step, state]));
    this.annotations.read(this.content);
    // What is still unsent was meant for a text that has been undone.
    this.riders.unsent = [];
    this.showStates();
    if (hadFocus && this.isEditable) this.focus();
    const { rule } = this.content;
    this.onRule(rule || (this.writer.form?.lessonRule ?? ""));
  }

  showStates() {
    const { drawn, grid, hexagonal, states } = this.content;
    const [left, top] = this.writer.origin;
    /** @type {(area: Area) => Area} */
    const onGrid = ([x, y, width, height]) => [
      x + left,
      y + top,
      width,
      height,
    ];
    this.tool.show({
      states: this.states,
      grid: grid && onGrid(grid),
      hexagonal,
      stateCount: states,
      area: grid
        ? onGrid(grid)
        : firstView(onGrid(drawn ?? [0, 0, 0, 0]), this.marker.corners),
    });
  }

  async loadLine() {
    const { writer } = this;
    const at = writer.locate();
    if (!at || writer.isClosed) return;
    const { version } = writer;
    let text = say("block.empty");
    if (this.isSearch && [...this.states.values()].includes(OPEN)) {
      text = say("block.open-note");
    } else if (this.states.size > 0 && writer.form?.model) {
      text = this.brushes.count(this.states);
    } else if (this.states.size > 0) {
      text = await writer.app.ask("describeBlock", at);
    }
    if (version !== writer.version) return;
    this.line.classList.toggle("nb-block-hint", this.states.size === 0);
    if (this.line.textContent !== text) this.line.textContent = text;
    this.line.title = text;
  }

  /**
   * @param {States} states
   * @param {boolean} isSameDrag
   */
  onChange(states, isSameDrag) {
    if (this.isSearch && this.drawsOpenCells) {
      states = withNewCellsOpen(this.states, states);
    }
    if (!isSameDrag) {
      strokes++;
      const isRandom = this.writer.values("random").length > 0;
      if (isRandom) this.writer.app.notify(say("block.now-own"));
    }
    this.write(states);
  }

  /** @param {States} states */
  write(states) {
    this.states = states;
    const edit = () => {
      const [left, top] = this.writer.origin;
      const cells = [];
      for (const [cell, state] of states) {
        cells.push(xOf(cell) - left, yOf(cell) - top, state);
      }
      const motions = this.riders.take(this.writer.origin);
      return /** @type {const} */ ({ type: "cells", cells, motions });
    };
    this.writer.add({ topic: "cells", edit, run: `stroke ${strokes}` });
  }

  writeSource() {
    this.writer.part.write(this.source.value, "typing");
    this.writer.read();
  }

  toggleOpen() {
    this.drawsOpenCells = !this.drawsOpenCells;
    this.openButton.setAttribute("aria-pressed", String(this.drawsOpenCells));
  }

  focus() {
    if (this.refusal.hidden) this.tool.focus();
    else this.source.focus();
  }

  destroy() {
    this.patterns.destroy();
  }
}

/**
 * @param {Area} drawn
 * @param {Cell[]} others To be seen as well.
 * @returns {Area}
 */
function firstView(drawn, others) {
  const [left, top, columns, rows] = drawn;
  const last = cellAt(left + columns - 1, top + rows - 1);
  const own = columns > 0 ? [cellAt(left, top), last] : [];
  const [x, y, width, height] = boundsOf([...own, ...others]) ?? drawn;
  const across = Math.max(ROOM, Math.ceil((LEAST_VIEW - width) / 2));
  const down = Math.max(ROOM, Math.ceil((LEAST_VIEW - height) / 2));
  return [x - across, y - down, width + 2 * across, height + 2 * down];
}

/**
 * @param {States} before
 * @param {States} after
 */
function withNewCellsOpen(before, after) {
  const states = new Map(after);
  for (const [cell, state] of after) {
    if (state === ALIVE && before.get(cell) !== ALIVE) states.set(cell, OPEN);
  }
  return states;
}
