// The annotations and parts that lie within a selection, and go with it as it is
// moved, turned or flipped.

import {
  cellAt,
  contains,
  overlapOf,
  xOf,
  yOf,
} from "../../templates/modules/cells.js";
import { areaOf } from "./annotation-places.js";

/** @import { Area, Cell } from "../../templates/modules/cells.js" */
/** @import { Mapping } from "../../templates/modules/drawing.js" */
/** @import { Annotations } from "./annotations.js" */
/** @import { Motion } from "./replies.js" */
/** @import { Origin } from "./writer.js" */

export class Riders {
  /**
   * @param {Annotations} annotations
   * @param {() => void} onUnsent A motion has changed no cell, so nothing else will write it.
   */
  constructor(annotations, onUnsent) {
    this.annotations = annotations;
    this.onUnsent = onUnsent;
    /** @type {Motion["lines"]} */
    this.lines = [];
    /** @type {{lines: Motion["lines"], mapping: Mapping}[]} */
    this.unsent = [];
  }

  /**
   * @param {Area | null} area
   * @param {boolean} hasAllCells Then it takes whatever it touches.
   */
  lift(area, hasAllCells) {
    const riders = this.annotations.all.filter((drawn) => {
      if (!area) return false;
      const [, , width, height] = overlapOf(area, areaOf(drawn));
      if (hasAllCells) return width > 0 && height > 0;
      return drawn.ends.every((end) => contains(area, end));
    });
    this.lines = riders.map(({ option, index }) => [option, index]);
  }

  /** @param {Mapping} mapping */
  move(mapping) {
    const { lines } = this;
    if (lines.length === 0) return;
    const moved = (/** @type {Cell} */ it) =>
      cellAt(...mapping(xOf(it), yOf(it)));
    for (const [option, index] of lines) {
      const drawn = this.annotations.find({ option, index });
      if (drawn) drawn.ends = [moved(drawn.ends[0]), moved(drawn.ends[1])];
    }
    this.unsent.push({ lines, mapping });
    queueMicrotask(() => this.unsent.length > 0 && this.onUnsent());
  }

  /**
   * @param {Origin} origin
   * @returns {Motion[]} Those since the last call, in the block's coordinates.
   */
  take([left, top]) {
    return this.unsent.splice(0).map(({ lines, mapping }) => {
      const [x, y] = mapping(left, top);
      const [across, down] = [mapping(left + 1, top), mapping(left, top + 1)];
      const axes = [across, down].map((it) => [it[0] - x, it[1] - y]);
      return { lines, origin: [x - left, y - top], axes };
    });
  }
}
