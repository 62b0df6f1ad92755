// A printed grid that is not marked. It takes counts and marks, and if it is
// blank grid paper, cells too.

import { WritableGrid } from "./writable-grid.js";

/** @import { GridTools } from "./grid-tools.js" */
/** @import { Geometry } from "./layout.js" */

export class AnswerPaper {
  /**
   * @param {HTMLElement} panel
   * @param {GridTools} tools
   */
  constructor(panel, tools) {
    /** @type {{board: Geometry, given: number[], draws: boolean}} */
    const paper = JSON.parse(panel.dataset.paper ?? "");
    const tool = paper.draws ? "cells" : undefined;
    this.element = panel;
    /** @type {"notes" | undefined} */
    this.kind = paper.draws ? undefined : "notes";
    this.grid = new WritableGrid(panel, paper, tools, tool);
  }

  get isTried() {
    return this.value !== undefined;
  }

  get value() {
    return this.grid.value;
  }

  /** @param {unknown} value */
  restore(value) {
    this.grid.restore(value);
  }
}
