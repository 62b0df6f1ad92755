// Finds out what a pattern does by running it.

import { populationOf, statesOf } from "./pattern.js";

/** @import { Cell } from "./cells.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Pattern } from "./pattern.js" */

/**
 * In the words of `lifedoc identify`.
 * @typedef {object} Behaviour
 * @property {"still life" | "oscillator" | "spaceship" | "dies" | "settles" | "unknown"} kind
 * @property {number} [period]
 */

// The page cannot answer while this runs, so it gives up at either limit.
const MAX_GENERATIONS = 6000;
const MAX_CELLS_STEPPED = 5_000_000;

/**
 * @param {Engine} engine
 * @param {Pattern} start
 * @returns {Behaviour}
 */
export function classify(engine, start) {
  // Every cell of a bounded grid is stepped, at about a quarter of the cost.
  const [, , width, height] = engine.rule.area ?? [0, 0, 0, 0];
  const gridCost = (width * height) / 4;
  let cellsStepped = 0;
  let pattern = start;
  // Saving at generations 1, 2, 4, 8 and so on finds any cycle (Brent's method).
  let saved = start;
  let nextSave = 1;
  for (let generation = 1; generation <= MAX_GENERATIONS; generation++) {
    pattern = engine.step(pattern);
    if (populationOf(pattern) === 0) return { kind: "dies" };

    const offset = offsetBetween(engine, start, pattern);
    if (offset === 0) {
      const kind = generation === 1 ? "still life" : "oscillator";
      return { kind, period: generation };
    }
    if (offset !== undefined) return { kind: "spaceship", period: generation };
    if (offsetBetween(engine, saved, pattern) === 0) return { kind: "settles" };

    if (generation === nextSave) {
      saved = pattern;
      nextSave *= 2;
    }
    cellsStepped += populationOf(pattern) + gridCost;
    if (cellsStepped >= MAX_CELLS_STEPPED) break;
  }
  return { kind: "unknown" };
}

/**
 * @param {Engine} engine
 * @param {Pattern} before
 * @param {Pattern} after
 * @returns {number | undefined} How far it has moved, if it has the same shape.
 */
function offsetBetween(engine, before, after) {
  if (before.live.length !== after.live.length) return undefined;
  if (before.dying.size !== after.dying.size) return undefined;
  const cellsBefore = [...statesOf(before)];
  const statesAfter = statesOf(after);
  const moves = placesOfFirstCell(engine, after).map(
    (cell) => cell - before.live[0],
  );
  return [0, ...moves].find((offset) =>
    cellsBefore.every(
      ([cell, state]) => statesAfter.get(engine.wrap(cell + offset)) === state,
    ),
  );
}

/**
 * Where a spaceship's first cell may have gone.
 * @param {Engine} engine
 * @param {Pattern} after
 * @returns {Cell[]}
 */
function placesOfFirstCell(engine, after) {
  switch (engine.rule.topology) {
    case "plane":
      return after.live.slice(0, 1);
    case "box":
      // Between walls, nothing travels for ever.
      return [];
    default:
      // Crossing a joined edge changes the order of the cells.
      return after.live;
  }
}
