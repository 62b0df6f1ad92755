// Groups of cells that lie together, and those of them that are sparks.
//
// As in src/figure/drawing/sparks.rs, a spark is a small island that dies when
// left to itself, and without which the pattern is the same a little later.

import { boundsOf, cellAt, cellsIn, contains, overlapOf } from "./cells.js";
import { Engine } from "./engine.js";
import { isSameStates, patternOf, statesOf } from "./pattern.js";

/** @import { Area, Cell } from "./cells.js" */
/** @import { Rule } from "./engine.js" */
/** @import { Pattern, States } from "./pattern.js" */

const MAX_SPARK_CELLS = 12;
const GENERATIONS = 8;
/** Nothing farther from a spark than this can tell whether it was there. */
const REACH = 2 * GENERATIONS;

/**
 * @param {Area} area
 * @param {number} by
 * @returns {Area}
 */
function grown([x, y, width, height], by) {
  return [x - by, y - by, width + 2 * by, height + 2 * by];
}

/**
 * @param {Cell[]} cells In reading order.
 * @param {number} reach
 * @returns {Cell[][]} The groups that no step so long joins, in the order of their first cells.
 */
export function islandsOf(cells, reach) {
  const square = cellsIn(grown([0, 0, 1, 1], reach));
  const steps = square.map((cell) => cell - cellAt(0, 0));
  const left = new Set(cells);
  const islands = [];
  for (const first of left) {
    left.delete(first);
    const island = [first];
    for (const cell of island) {
      for (const step of steps) {
        if (left.delete(cell + step)) island.push(cell + step);
      }
    }
    islands.push(island.sort((a, b) => a - b));
  }
  return islands;
}

/**
 * @param {Engine} engine
 * @param {Pattern} pattern
 */
function later(engine, pattern) {
  for (let n = 0; n < GENERATIONS; n++) pattern = engine.step(pattern);
  return statesOf(pattern);
}

/**
 * Whether these cells can be run alone, which is far quicker than a whole grid.
 * @param {Rule} rule
 * @param {Area} area
 */
function isLikePlane({ area: grid, topology, update }, area) {
  if (!grid) return true;
  if (update === "sequential") return false;
  const room = topology === "torus" ? grid : overlapOf(grid, area);
  return room[2] >= area[2] && room[3] >= area[3];
}

/**
 * @param {Engine} engine
 * @param {Pattern} pattern
 * @param {Area} area Islands that lie outside it are left out.
 * @returns {Cell[]}
 */
export function sparksIn(engine, pattern, area) {
  const hasB0 = engine.livesNext[0];
  if (hasB0) return [];
  const grid = engine.rule.area;
  const plane = grid ? new Engine({ ...engine.rule, area: null }) : engine;
  const states = statesOf(pattern);
  /** @type {States | undefined} */
  let wholeLater;
  const seen = grown(area, REACH);
  const cells = pattern.live.filter((cell) => contains(seen, cell));
  const sparks = islandsOf(cells, 1).filter((live) => {
    const bounds = /** @type {Area} */ (boundsOf(live));
    const [, , width, height] = overlapOf(bounds, area);
    if (live.length > MAX_SPARK_CELLS || width * height === 0) return false;
    if (later(plane, { live, dying: new Map() }).size > 0) return false;
    const around = grown(bounds, REACH);
    const isLocal = isLikePlane(engine.rule, around);
    const runner = isLocal ? plane : engine;
    const near = new Map(isLocal ? [] : states);
    for (const cell of isLocal ? cellsIn(around) : []) {
      const state = states.get(engine.wrap(cell));
      if (state) near.set(cell, state);
    }
    const withIt = isLocal
      ? later(plane, patternOf(near))
      : (wholeLater ??= later(engine, pattern));
    for (const cell of live) near.delete(cell);
    return isSameStates(withIt, later(runner, patternOf(near)));
  });
  return sparks.flat();
}
