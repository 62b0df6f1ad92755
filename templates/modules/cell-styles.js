// Decides how each cell of a simulation looks: its ink, its sign and its count.

import { dyingInk } from "./cell-svg.js";
import { cellsIn, contains } from "./cells.js";
import { ALIVE, statesOf } from "./pattern.js";

/** @import { CellStyle } from "./cell-svg.js" */
/** @import { Area, Cell } from "./cells.js" */
/** @import { Simulation } from "./simulation.js" */

/**
 * @param {Simulation} simulation
 * @param {Area} area Only cells in here get a style.
 * @param {{age: boolean, changes: boolean, counts: boolean}} show
 * @returns {Map<Cell, CellStyle>}
 */
export function styleCells(simulation, area, show) {
  const { engine, pattern, generation, trail } = simulation;
  const { rule } = engine;
  /** @type {Map<Cell, CellStyle>} */
  const styles = new Map();
  /**
   * @param {Cell} cell
   * @param {CellStyle} style
   */
  function add(cell, style) {
    if (contains(area, cell))
      styles.set(cell, { ...styles.get(cell), ...style });
  }

  for (const [cell, firstAlive] of trail) {
    if (firstAlive < generation) add(cell, { ink: "shade4" });
  }
  for (const [cell, state] of pattern.dying) {
    add(cell, { ink: dyingInk(state, rule.states) });
  }
  for (const cell of pattern.live) {
    const ink = show.age ? ageInk(pattern.ages?.get(cell) ?? 0) : "text";
    add(cell, { ink });
  }
  simulation.highlights?.colourCells(simulation, area, (cell, hue) =>
    add(cell, { ink: hue.cell, hue }),
  );

  if (show.changes) {
    const aliveNow = new Set(pattern.live);
    const aliveNext = new Set(engine.step(pattern).live);
    for (const cell of aliveNow) {
      if (!aliveNext.has(cell)) add(cell, { sign: "cross" });
    }
    for (const cell of aliveNext) {
      if (!aliveNow.has(cell)) add(cell, { sign: "ring" });
    }
  }

  if (show.counts) {
    const states = statesOf(pattern);
    for (const cell of cellsIn(area)) {
      if (rule.area && !contains(rule.area, cell)) continue;
      const count = engine.countNeighbours(states, cell);
      // A 0 in every empty cell would bury the counts that matter.
      if (count > 0 || states.get(cell) === ALIVE) add(cell, { count });
    }
  }
  return styles;
}

/**
 * Cells darken as they get older.
 * @param {number} age
 */
function ageInk(age) {
  if (age < 1) return "shade3";
  if (age < 3) return "shade2";
  if (age < 10) return "shade1";
  return "text";
}
