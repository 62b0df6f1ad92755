// What the tool Mark does on a block's grid. A drag draws a shape or colours
// cells, and a click chooses what is there, to be moved, restyled or removed.

import {
  ARROW_OFFSETS,
  cellAt,
  contains,
  xOf,
  yOf,
} from "../../templates/modules/cells.js";
import { isShortcut } from "../../templates/modules/dom.js";
import { returnFocus } from "../../templates/modules/drawing-toolbar.js";
import { say } from "../words.js";
import { areaOf, gripOn, isLine, isUnder } from "./annotation-places.js";
import { MarkBar } from "./mark-bar.js";

/** @import { Point } from "../../templates/modules/camera.js" */
/** @import { Drag } from "../../templates/modules/gestures.js" */
/** @import { Drawn, Ends } from "./annotation-places.js" */
/** @import { BlockGrid } from "./grid.js" */
/** @import { Hue } from "./replies.js" */

const SVG = "http://www.w3.org/2000/svg";

/** Numbers the drags, each of which is undone as one. */
let drags = 0;

export class Marker {
  /**
   * @param {BlockGrid} grid
   * @param {Hue[]} hues
   */
  constructor(grid, hues) {
    this.grid = grid;
    this.annotations = grid.annotations;
    /** @type {{option: string, index: number} | undefined} */
    this.chosenLine = undefined;
    /** @type {Ends | undefined} While a new shape is dragged out. */
    this.draft = undefined;
    this.under = document.createElementNS(SVG, "g");
    this.over = document.createElementNS(SVG, "g");
    this.bar = new MarkBar(hues, {
      onPen: () => this.choose(undefined),
      onRestyle: (style) => this.change(style, "style"),
      onRemove: () => this.removeChosen(),
      onDone: () => this.choose(undefined),
    });
  }

  /** Once the grid has its tool, which is made with this marker. */
  attach() {
    const { cellLayer } = this.tool.picture;
    cellLayer.before(this.under);
    cellLayer.after(this.over);
    this.tool.picture.node.after(this.bar.node);
    returnFocus(this.bar.penNode, this.tool);
  }

  get tool() {
    return this.grid.tool;
  }

  get chosen() {
    return this.chosenLine && this.annotations.find(this.chosenLine);
  }

  get hasChosen() {
    return this.chosen !== undefined;
  }

  get corners() {
    return this.annotations.all.flatMap(({ ends }) => ends);
  }

  /** @param {Drawn | undefined} drawn */
  choose(drawn) {
    this.chosenLine = drawn && { option: drawn.option, index: drawn.index };
    if (drawn) this.announce(drawn);
    this.tool.draw();
  }

  /** @param {Drawn} drawn */
  announce({ option, label, ends }) {
    const [left, top] = this.grid.writer.origin;
    const [from, to] = ends.map(
      (end) => `${xOf(end) - left}, ${yOf(end) - top}`,
    );
    const name = `${say(`block.shape.${option}`)} ${label}`.trim();
    this.tool.say(say("block.chosen", { name, from, to }));
  }

  /**
   * @param {Partial<Drawn>} changes To the chosen one.
   * @param {string} run For undo.
   */
  change(changes, run) {
    const { chosen } = this;
    if (!chosen) return;
    Object.assign(chosen, changes);
    this.annotations.write(chosen, `${run} ${chosen.option} ${chosen.index}`);
    this.tool.draw();
  }

  /**
   * @param {Ends} ends
   * @param {string} run
   */
  moveChosen(ends, run) {
    const { chosen, tool } = this;
    if (!chosen || String(ends) === String(chosen.ends)) return;
    if (isLine(chosen) && ends[0] === ends[1]) return;
    const { drawing } = tool;
    const wasWithin = chosen.ends.every((end) => drawing.allows(end));
    if (wasWithin && !ends.every((end) => drawing.allows(end))) return;
    this.change({ ends }, run);
  }

  removeChosen() {
    if (this.chosen) this.annotations.remove(this.chosen);
    this.choose(undefined);
  }

  /**
   * @param {Point} start
   * @returns {Drag}
   */
  startDrag(start) {
    const { chosen, tool } = this;
    const first = tool.camera.gridCellAt(start);
    const canMove = chosen && chosen.option !== "place";
    const grip = canMove && gripOn(tool.camera, chosen, start);
    const run = `drag ${++drags}`;
    return {
      move: (point) => {
        const cell = tool.camera.gridCellAt(point);
        if (grip) return this.moveChosen(grip(cell - first), run);
        this.draft = [first, cell];
        this.choose(undefined);
      },
      end: (isClick) => {
        const { draft } = this;
        this.draft = undefined;
        if (isClick) this.click(start);
        else if (draft) this.add(draft);
      },
    };
  }

  /**
   * Each click goes one deeper among shapes that overlap.
   * @param {Point} point
   */
  click(point) {
    const { camera } = this.tool;
    const wantsParts = this.bar.pen.option === "place";
    const isHit = (/** @type {Drawn} */ drawn) =>
      (drawn.option === "place") === wantsParts &&
      isUnder(camera, drawn, point);
    const hits = this.annotations.all.filter(isHit).reverse();
    const { chosen } = this;
    if (hits.length > 0 || chosen) {
      const next = hits.findIndex((hit) => hit === chosen) + 1;
      this.choose(hits[next] ?? hits[0]);
    } else {
      const cell = camera.gridCellAt(point);
      this.add([cell, cell]);
    }
  }

  /** @param {Ends} ends */
  async add(ends) {
    const { annotations, grid } = this;
    const pen = { ...this.bar.pen };
    if (isLine(pen) && ends[0] === ends[1]) return;
    await grid.writer.working;
    const index = grid.writer.values(pen.option).length;
    const drawn = { ...pen, index, ends, label: "" };
    if (pen.option === "place") {
      this.choose(await this.colour(drawn));
    } else {
      annotations.all.push(drawn);
      annotations.write(drawn);
      this.choose(drawn);
    }
    // On a touch screen, the keyboard would cover the grid.
    if (!matchMedia("(pointer: coarse)").matches) this.bar.label.node.focus();
  }

  /**
   * @param {Drawn} drawn
   * @returns {Promise<Drawn | undefined>} The last part that has got the colour.
   */
  async colour(drawn) {
    const { annotations, grid } = this;
    const isWithin = (/** @type {number} */ it) => contains(areaOf(drawn), it);
    if (![...grid.states.keys()].some(isWithin)) {
      grid.writer.app.notify(say("block.none-to-colour"));
      return undefined;
    }
    await annotations.write(drawn);
    await grid.loading;
    const parts = annotations.all.filter(({ option }) => option === "place");
    return parts.filter(({ ends }) => ends.every(isWithin)).at(-1);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is the marker's.
   */
  handleKey(event) {
    const { chosen, tool } = this;
    const offset = ARROW_OFFSETS.get(event.key);
    if (isShortcut(event)) return false;
    if (offset !== undefined) return this.onArrow(offset, event.shiftKey);
    if (event.key === "Enter" || event.key === " ") {
      const ends = this.selectedEnds();
      const cursor = tool.visibleCursor;
      tool.drawing.putDown();
      if (ends) this.add(ends);
      else if (chosen) this.bar.label.node.focus();
      else this.click(tool.camera.pointOf(xOf(cursor), yOf(cursor)));
    } else if (chosen && event.key === "Escape") {
      this.choose(undefined);
    } else if (chosen && ["Delete", "Backspace"].includes(event.key)) {
      this.removeChosen();
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {number} offset
   * @param {boolean} stretches
   */
  onArrow(offset, stretches) {
    const { chosen, tool } = this;
    if (!chosen || chosen.option === "place") {
      this.chosenLine = undefined;
      // The cursor goes on, and must not take cells along.
      if (!stretches) tool.drawing.putDown();
      return false;
    }
    const [from, to] = chosen.ends;
    this.moveChosen([stretches ? from : from + offset, to + offset], "keys");
    tool.camera.panTo(chosen.ends[1]);
    this.announce(chosen);
    return true;
  }

  /** @returns {Ends | undefined} What Shift and the arrow keys have spanned, up to the cursor. */
  selectedEnds() {
    const { drawing, visibleCursor: cursor } = this.tool;
    if (!drawing.selection) return undefined;
    const [left, top, width, height] = drawing.selection.area;
    const [right, bottom] = [left + width - 1, top + height - 1];
    const xs = xOf(cursor) === left ? [right, left] : [left, right];
    const ys = yOf(cursor) === top ? [bottom, top] : [top, bottom];
    return [cellAt(xs[0], ys[0]), cellAt(xs[1], ys[1])];
  }

  draw() {
    const { tool, bar } = this;
    const isOn = tool.mode === "mark";
    if (!isOn || !this.chosen) this.chosenLine = undefined;
    const { chosen } = this;
    const ends = isOn ? (this.draft ?? this.selectedEnds()) : undefined;
    const draft = ends && { ...bar.pen, index: -1, ends, label: "" };
    const { under, over } = this.annotations.svg(tool, { draft, chosen });
    this.under.innerHTML = under;
    this.over.innerHTML = over;
    if (!chosen && bar.chosen.contains(document.activeElement)) tool.focus();
    const appears = isOn && bar.node.hidden;
    bar.node.hidden = !isOn;
    bar.show(chosen);
    if (appears) bar.node.scrollIntoView({ block: "nearest" });
  }
}
