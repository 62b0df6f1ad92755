// A model's cells, as a byte for each cell of a rectangle, and how they are laid
// out at first. Cells that are handed on are never changed.

import { boundsOf, cellAt, contains, overlapOf, xOf, yOf } from "./cells.js";
import { Dice, PURPOSES, threshold } from "./model-dice.js";

/** @import { Area, Cell } from "./cells.js" */
/** @import { Seed } from "./model-dice.js" */
/** @import { States } from "./pattern.js" */

/**
 * @typedef {object} ModelCells
 * @property {Area} area A bounded grid, or a part of the plane with only background around it.
 * @property {Uint8Array} states In reading order.
 */

/**
 * As lifedoc's `Start`: the mix, then the drawing, then the fills.
 * @typedef {object} Start
 * @property {{state: number, share: number}[]} mix
 * @property {{area: Area, digits: string}} drawing
 * @property {{state: number, area: Area}[]} fills
 */

export const BACKGROUND = 0;
/** On the plane, cells may spread over a rectangle of so many. */
export const MAX_SPREAD = 1_000_000;
/** Room to grow on the plane, so that the cells are not moved at every step. */
const MARGIN = 4;

/**
 * @param {Start} start
 * @param {Area | null} grid
 * @param {number[]} shares For the states of its mix.
 * @param {Seed} seed
 * @returns {ModelCells}
 */
export function layOut({ mix, drawing, fills }, grid, shares, seed) {
  const cells = blank(grid ?? drawing.area);
  const [left, top, width] = cells.area;
  let total = 0;
  const bounds = shares.map((share) => threshold((total += share)));
  const dice = new Dice(seed, 0, 0, PURPOSES.mix);
  for (let index = 0; mix.length > 0 && index < cells.states.length; index++) {
    const thrown = dice.throwAt(
      left + (index % width),
      top + ((index / width) | 0),
    );
    let part = 0;
    while (part < mix.length && thrown >= bounds[part]) part++;
    if (part < mix.length) cells.states[index] = mix[part].state;
  }
  const [x, y, columns] = drawing.area;
  for (let index = 0; index < drawing.digits.length; index++) {
    const state = Number(drawing.digits[index]);
    const at = indexOf(
      cells.area,
      x + (index % columns),
      y + ((index / columns) | 0),
    );
    if (state !== BACKGROUND) cells.states[at] = state;
  }
  for (const { state, area } of fills) {
    for (let row = 0; row < area[3]; row++) {
      const first = indexOf(cells.area, area[0], area[1] + row);
      cells.states.fill(state, first, first + area[2]);
    }
  }
  return cells;
}

/**
 * @param {Area} area
 * @returns {ModelCells}
 */
function blank(area) {
  return { area, states: new Uint8Array(area[2] * area[3]) };
}

/**
 * @param {Area} area
 * @param {number} x
 * @param {number} y
 */
function indexOf([left, top, width], x, y) {
  return (y - top) * width + x - left;
}

/**
 * @param {ModelCells} cells
 * @param {Cell} cell
 */
export function stateAt({ area, states }, cell) {
  if (!contains(area, cell)) return BACKGROUND;
  return states[indexOf(area, xOf(cell), yOf(cell))];
}

/**
 * A copy of those in another rectangle.
 * @param {ModelCells} cells
 * @param {Area} area
 */
export function within(cells, area) {
  const copy = blank(area);
  const [left, top, width, height] = overlapOf(cells.area, area);
  for (let y = top; width > 0 && y < top + height; y++) {
    const first = indexOf(cells.area, left, y);
    const row = cells.states.subarray(first, first + width);
    copy.states.set(row, indexOf(area, left, y));
  }
  return copy;
}

/**
 * @param {ModelCells} cells
 * @returns {Area | null} Of those that are not background.
 */
export function occupied({ area, states }) {
  const [left, top, width, height] = area;
  const ends = [];
  for (let y = 0; y < height; y++) {
    let [first, last] = [0, width - 1];
    while (first < width && states[y * width + first] === BACKGROUND) first++;
    if (first === width) continue;
    while (states[y * width + last] === BACKGROUND) last--;
    ends.push(cellAt(left + first, top + y), cellAt(left + last, top + y));
  }
  return boundsOf(ends);
}

/**
 * The same cells of the plane, with nothing but background along their edge.
 * @param {ModelCells} cells
 */
export function withRoom(cells) {
  const [x, y, width, height] = occupied(cells) ?? [0, 0, 0, 0];
  const [left, top, columns, rows] = cells.area;
  const gaps = [
    x - left,
    y - top,
    left + columns - x - width,
    top + rows - y - height,
  ];
  if (Math.min(...gaps) > 0) return cells;
  return within(cells, [
    x - MARGIN,
    y - MARGIN,
    width + 2 * MARGIN,
    height + 2 * MARGIN,
  ]);
}

/**
 * @param {Area} area
 * @param {States} paint
 * @returns {Area} Grown to hold the paint.
 */
export function areaWith([left, top, width, height], paint) {
  const corners = [
    cellAt(left, top),
    cellAt(left + width - 1, top + height - 1),
  ];
  return /** @type {Area} */ (boundsOf([...corners, ...paint.keys()]));
}

/**
 * @param {ModelCells} cells
 * @param {States} paint
 */
export function painted(cells, paint) {
  const copy = within(cells, areaWith(cells.area, paint));
  for (const [cell, state] of paint) {
    copy.states[indexOf(copy.area, xOf(cell), yOf(cell))] = state;
  }
  return copy;
}

/**
 * @param {ModelCells} cells
 * @param {number} stateCount
 * @returns {number[]} How many are in each state.
 */
export function tally({ states }, stateCount) {
  const counts = new Array(stateCount).fill(0);
  for (let index = 0; index < states.length; index++) counts[states[index]]++;
  return counts;
}
