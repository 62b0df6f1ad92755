// The two forms of a set of cells: States is easy to look up and change, and a
// Pattern is quick to step.

import { cellAt } from "./cells.js";

/** @import { Cell } from "./cells.js" */

/**
 * The state of each cell that is not dead.
 * @typedef {Map<Cell, number>} States
 */

/**
 * @typedef {object} Pattern
 * @property {Cell[]} live In ascending order, which the engine relies on.
 * @property {States} dying
 * @property {Map<Cell, number>} [ages] Generations since each live cell's birth.
 * @property {Map<Cell, number>} [owners] The part of each live cell that has one.
 */

export const DEAD = 0;
export const ALIVE = 1;
/** Under a rule with more than two states, this and all above it are dying. */
export const FIRST_DYING = 2;

/**
 * @param {number[]} list As pages give cells: x, y and state, one after another.
 * @returns {States}
 */
export function readStates(list) {
  const states = new Map();
  for (let index = 0; index < list.length; index += 3) {
    states.set(cellAt(list[index], list[index + 1]), list[index + 2]);
  }
  return states;
}

/**
 * @param {Pattern} pattern
 * @returns {States}
 */
export function statesOf(pattern) {
  const states = new Map(pattern.dying);
  for (const cell of pattern.live) states.set(cell, ALIVE);
  return states;
}

/**
 * @param {States} states
 * @returns {Pattern}
 */
export function patternOf(states) {
  const live = [];
  const dying = new Map();
  for (const [cell, state] of states) {
    if (state === ALIVE) live.push(cell);
    else if (state >= FIRST_DYING) dying.set(cell, state);
  }
  live.sort((a, b) => a - b);
  return { live, dying };
}

/** @param {Pattern} pattern */
export function populationOf(pattern) {
  return pattern.live.length + pattern.dying.size;
}

/**
 * @param {States} first
 * @param {States} second
 * @returns {Cell[]}
 */
export function differingCells(first, second) {
  const cells = new Set([...first.keys(), ...second.keys()]);
  return [...cells].filter(
    (cell) => (first.get(cell) ?? DEAD) !== (second.get(cell) ?? DEAD),
  );
}

/**
 * @param {States} first
 * @param {States} second
 */
export function isSameStates(first, second) {
  if (first.size !== second.size) return false;
  return [...first].every(([cell, state]) => second.get(cell) === state);
}
