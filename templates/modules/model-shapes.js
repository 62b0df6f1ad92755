// A model's cells as SVG: for a saved file, and where they have signs on them.

import { cellsSvg } from "./cell-svg.js";
import { cellAt, cellsIn, contains, offsetOf } from "./cells.js";
import { OUTSIDE, wrapCell } from "./engine.js";
import { Layout } from "./layout.js";
import { BACKGROUND, stateAt } from "./model-cells.js";

/** @import { CellStyle } from "./cell-svg.js" */
/** @import { Cell } from "./cells.js" */
/** @import { ModelCells } from "./model-cells.js" */
/** @import { Model, State } from "./model-lines.js" */
/** @import { ModelRun } from "./model-run.js" */

/** @typedef {{counts: boolean, changes: boolean}} Signs */

/**
 * @param {State} state
 * @param {number} cellWidth
 * @returns {CellStyle}
 */
function styleOf({ ink, hue, leastWithMotif }, cellWidth) {
  return hue && cellWidth >= leastWithMotif ? { ink, hue } : { ink };
}

/**
 * @param {State} state
 * @param {{hexagonal: boolean, cellWidth: number, rowHeight: number}} shape
 * @param {[x: number, y: number]} origin Its centre.
 */
export function oneCellSvg(state, { hexagonal, cellWidth, rowHeight }, origin) {
  const geometry = { hexagonal, origin, cell: cellWidth, row: rowHeight };
  const layout = new Layout({ ...geometry, area: [0, 0, 1, 1] });
  return cellsSvg(layout, [[cellAt(0, 0), styleOf(state, cellWidth)]]);
}

/**
 * @param {ModelRun} run
 * @param {Layout} layout
 * @param {Signs} signs
 */
export function generationSvg(run, layout, { counts, changes }) {
  const { model, now } = run;
  const next = changes && !run.isAtLimit ? run.next().cells : now.cells;
  /** @type {[Cell, CellStyle][]} */
  const styles = [];
  for (const cell of cellsIn(layout.area)) {
    if (model.area && !contains(model.area, cell)) continue;
    const state = stateAt(now.cells, cell);
    const isVacant = state === BACKGROUND;
    const style = isVacant
      ? {}
      : styleOf(model.states[state], layout.cellWidth);
    if (stateAt(next, cell) !== state) style.sign = isVacant ? "ring" : "cross";
    if (counts) style.count = countAt(model, now.cells, cell);
    styles.push([cell, style]);
  }
  return cellsSvg(layout, styles);
}

/**
 * Of the neighbours that the cell's own lines count, if they count any.
 * @param {Model} model
 * @param {ModelCells} cells
 * @param {Cell} cell
 */
function countAt(model, cells, cell) {
  const state = stateAt(cells, cell);
  const line = model.lines.find(
    (it) => it.state === state && it.counts.length > 0,
  );
  if (!line) return undefined;
  const count = model.neighbours
    .map(([x, y]) => wrapCell(model, cell + offsetOf(x, y)))
    .map((other) => (other === OUTSIDE ? BACKGROUND : stateAt(cells, other)))
    .filter((other) => other === line.counts[0].state).length;
  // A 0 in every empty cell would bury the counts that matter.
  return count > 0 || state !== BACKGROUND ? count : undefined;
}
