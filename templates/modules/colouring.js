// Which placed part each live cell belongs to, as src/resolve/colouring.rs has it.
//
// A cell keeps its part while it lives. A newborn cell takes the colour of most
// of its parents, and the part of most of the parents in that colour. In a tie,
// a part beats no part, and the one placed first beats the others.

/** @import { Cell } from "./cells.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Pattern } from "./pattern.js" */

/** @typedef {{hue: string | null, label: string}} Part */
/** @typedef {Map<Cell, number>} Owners The index of each live cell's part, if it has one. */

/** Stands for no part, and comes after the most that a pattern may have. */
const NONE = 255;

/**
 * @param {Engine} engine
 * @param {Part[]} parts
 * @param {Pattern} before
 * @param {Pattern} after The next generation.
 * @returns {Owners}
 */
export function ownersAfter(engine, parts, before, after) {
  const { owners = new Map() } = before;
  if (owners.size === 0) return owners;
  const was = new Set(before.live);
  const is = new Set(after.live);
  const next = new Map([...owners].filter(([cell]) => is.has(cell)));
  /** @param {Cell} cell */
  const around = (cell) =>
    engine.neighbourOffsets.map((offset) => engine.wrap(cell + offset));
  // In place, a birth can lead to another at once, however far from the old cells.
  const inPlace = engine.rule.update === "sequential";
  const near = inPlace ? is : new Set([...owners.keys()].flatMap(around));
  for (const cell of near) {
    if (was.has(cell) || !is.has(cell)) continue;
    const parents = around(cell).flatMap((other) => {
      const [live, known] =
        inPlace && other < cell ? [is, next] : [was, owners];
      return live.has(other) ? [known.get(other) ?? NONE] : [];
    });
    const owner = inherited(parts, parents);
    if (owner !== NONE) next.set(cell, owner);
  }
  return next;
}

/**
 * @param {Part[]} parts
 * @param {number[]} parents
 */
function inherited(parts, parents) {
  /** @param {number} owner */
  const hue = (owner) => parts[owner]?.hue ?? "";
  /**
   * Each term outweighs all that follow it.
   * @param {number} owner
   */
  const rank = (owner) =>
    parents.filter((other) => hue(other) === hue(owner)).length * 1e5 +
    (hue(owner) ? 1e4 : 0) +
    parents.filter((other) => other === owner).length * 1e3 -
    owner;
  return parents.reduce((a, b) => (rank(b) > rank(a) ? b : a), NONE);
}
