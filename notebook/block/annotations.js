// A block's annotations and coloured parts on its grid. A change shows at once,
// and is written to the block.

import { cellAt, offsetOf, xOf, yOf } from "../../templates/modules/cells.js";
import { readStates } from "../../templates/modules/pattern.js";
import {
  chosenSvg,
  colouredSvg,
  groundSvg,
  partLabelSvg,
  shapeSvg,
} from "./annotation-svg.js";

/** @import { Cell } from "../../templates/modules/cells.js" */
/** @import { DrawingTool } from "../../templates/modules/drawing-tool.js" */
/** @import { Drawn } from "./annotation-places.js" */
/** @import { Annotation, EditableCells, Hue } from "./replies.js" */
/** @import { BlockWriter } from "./writer.js" */

/** What a figure gives a shape that names no colour. */
const USUAL_TINT = "yellow";
const USUAL_LINE = "orange";

/** Keeps one removal from replacing another that waits. */
let removals = 0;

export class Annotations {
  /**
   * @param {BlockWriter} writer
   * @param {Hue[]} hues
   */
  constructor(writer, hues) {
    this.writer = writer;
    this.hues = new Map(hues.map((hue) => [hue.name, hue]));
    /** @type {Drawn[]} From the bottom up. */
    this.all = [];
    /** @type {{hue: string, label: string, cells: Cell[]}[]} */
    this.parts = [];
  }

  /** @param {EditableCells} content */
  read({ annotations, parts }) {
    const step = offsetOf(...this.writer.origin);
    this.all = annotations.map(({ ends: [from, to], ...rest }) => ({
      ...rest,
      ends: [cellAt(...from) + step, cellAt(...to) + step],
    }));
    this.parts = parts.map(({ cells, ...rest }) => ({
      ...rest,
      cells: [...readStates(cells).keys()].map((cell) => cell + step),
    }));
  }

  /** @param {{option: string, index: number}} line */
  find({ option, index }) {
    return this.all.find((it) => it.option === option && it.index === index);
  }

  /**
   * @param {Drawn} drawn
   * @param {string} [run] For undo.
   */
  write(drawn, run) {
    const edit = () => {
      const [left, top] = this.writer.origin;
      const ends = drawn.ends.map((end) => [xOf(end) - left, yOf(end) - top]);
      const annotation = /** @type {Annotation} */ ({ ...drawn, ends });
      return /** @type {const} */ ({ type: "annotation", annotation });
    };
    const topic = `${drawn.option} ${drawn.index}`;
    return this.writer.add({ topic, edit, run });
  }

  /**
   * A part stays, and loses its colour and label.
   * @param {Drawn} drawn
   */
  remove(drawn) {
    const { option, index } = drawn;
    if (option === "place") {
      this.write(Object.assign(drawn, { hue: "", label: "" }));
      return;
    }
    this.all = this.all.filter((other) => other !== drawn);
    for (const other of this.all) {
      if (other.option === option && other.index > index) other.index--;
    }
    this.writer.add({
      topic: `removal ${++removals}`,
      edit: () => {
        const rest = this.writer.values(option).filter((_, at) => at !== index);
        return { type: "options", options: [[option, rest]] };
      },
    });
  }

  /**
   * @param {DrawingTool} tool
   * @param {{draft?: Drawn, chosen?: Drawn}} extras
   * @returns {{under: string, over: string}} For either side of the cells.
   */
  svg({ camera, picture, drawing }, { draft, chosen }) {
    let [under, over] = ["", ""];
    for (const part of this.parts) {
      const hue = this.hues.get(part.hue);
      // Selected cells keep the selection's colour.
      const cells = part.cells.filter(
        (cell) =>
          drawing.fixed.has(cell) && !drawing.selection?.states.has(cell),
      );
      if (hue) over += colouredSvg(picture, cells, hue);
    }
    const shapes = this.all.filter(({ option }) => option !== "place");
    for (const shape of draft ? [...shapes, draft] : shapes) {
      const isTint = shape.option === "tint";
      const hue = this.hues.get(
        shape.hue || (isTint ? USUAL_TINT : USUAL_LINE),
      );
      if (!hue) continue;
      if (isTint) under += groundSvg(camera, shape, hue);
      over += shapeSvg(camera, shape, hue);
    }
    for (const part of this.parts) {
      over += partLabelSvg(camera, part, this.hues.get(part.hue));
    }
    if (chosen) over += chosenSvg(picture, chosen);
    return { under, over };
  }
}
