// The cells that are being drawn. Selected cells float above the others, so
// moving them destroys nothing until they are put down.

import { boundsOf, cellAt, contains, xOf, yOf } from "./cells.js";
import { clamp } from "./numbers.js";
import { DEAD } from "./pattern.js";

/** @import { Area, Cell } from "./cells.js" */
/** @import { Owners } from "./colouring.js" */
/** @import { States } from "./pattern.js" */

/** @typedef {(x: number, y: number) => [x: number, y: number]} Mapping */

export class Drawing {
  constructor() {
    /** @type {States} */
    this.fixed = new Map();
    /** @type {Owners} Cells take their parts with them, and a drawn one has none. */
    this.fixedOwners = new Map();
    /**
     * Its `owners` are in the order of its cells, which no move changes.
     * @type {{area: Area, states: States, owners?: (number | undefined)[]} | undefined}
     */
    this.selection = undefined;
    /** @type {Area | null} Null on the plane. */
    this.grid = null;
    this.hexagonal = false;
  }

  /** @returns {States} A new map of all cells, less those beyond the grid. */
  get states() {
    const states = new Map(this.fixed);
    for (const [cell, state] of this.selection?.states ?? []) {
      if (this.allows(cell)) states.set(cell, state);
    }
    return states;
  }

  /** @returns {Owners} A new map. */
  get owners() {
    const owners = new Map(this.fixedOwners);
    [...(this.selection?.states.keys() ?? [])].forEach((cell, index) => {
      const owner = this.selection?.owners?.[index];
      if (owner === undefined) owners.delete(cell);
      else owners.set(cell, owner);
    });
    return owners;
  }

  /** @param {Cell} cell */
  allows(cell) {
    return !this.grid || contains(this.grid, cell);
  }

  /** @param {Cell} cell */
  isSelected(cell) {
    return this.selection !== undefined && contains(this.selection.area, cell);
  }

  /** @param {Cell} cell */
  stateAt(cell) {
    return this.selection?.states.get(cell) ?? this.fixed.get(cell) ?? DEAD;
  }

  /**
   * @param {States} states
   * @param {Owners} [owners]
   */
  replace(states, owners) {
    this.fixedOwners = new Map(owners);
    this.fixed = new Map(states);
    this.selection = undefined;
  }

  /**
   * @param {Cell[]} cells
   * @param {number} state
   */
  paint(cells, state) {
    for (const cell of cells) {
      if (this.fixed.get(cell) !== state) this.fixedOwners.delete(cell);
      if (state === DEAD) this.fixed.delete(cell);
      else if (this.allows(cell)) this.fixed.set(cell, state);
    }
  }

  putDown() {
    this.replace(this.states, this.owners);
  }

  /** @param {Area | null} area */
  select(area) {
    this.putDown();
    if (!area) return;
    const inside = [...this.fixed].filter(([cell]) => contains(area, cell));
    const owners = inside.map(([cell]) => this.fixedOwners.get(cell));
    this.paint(
      inside.map(([cell]) => cell),
      DEAD,
    );
    this.selection = { area, states: new Map(inside), owners };
  }

  selectAll() {
    this.select(boundsOf(this.states.keys()));
  }

  /**
   * Adds cells as the selection.
   * @param {States} states
   * @param {Cell} middle
   */
  stamp(states, middle) {
    this.putDown();
    const area = boundsOf(states.keys());
    if (!area) return;
    this.selection = { area, states };
    this.moveTo(
      xOf(middle) - Math.floor(area[2] / 2),
      yOf(middle) - Math.floor(area[3] / 2),
    );
  }

  /**
   * Moves the selection's top-left corner, as far as the grid allows.
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    if (!this.selection) return;
    const { grid } = this;
    const [left, top, width, height] = this.selection.area;
    const newLeft = grid ? startWithin(x, width, grid[0], grid[2]) : x;
    const newTop = grid ? startWithin(y, height, grid[1], grid[3]) : y;
    this.selection = {
      ...this.selection,
      area: [newLeft, newTop, width, height],
      states: mapped(this.selection.states, (x, y) => [
        x + newLeft - left,
        y + newTop - top,
      ]),
    };
  }

  /** Clockwise, by a quarter of a turn, or on hexagons by a sixth. */
  turn() {
    this.transform(this.hexagonal ? (x, y) => [x - y, x] : (x, y) => [-y, x]);
  }

  /** Swaps left and right. */
  flip() {
    this.transform(this.hexagonal ? (x, y) => [y - x, y] : (x, y) => [-x, y]);
  }

  /**
   * Changes the selection, or else all cells, about their middle.
   * @param {Mapping} mapping
   */
  transform(mapping) {
    const wasSelected = this.selection !== undefined;
    if (!wasSelected) this.selectAll();
    const before = this.selection?.states ?? new Map();
    const states = mapped(before, mapping);
    const old = boundsOf(before.keys());
    const area = boundsOf(states.keys());
    if (!old || !area) return;
    this.selection = { ...this.selection, area, states };
    // Rounding towards zero brings a pattern home after a whole turn.
    this.moveTo(
      old[0] + Math.trunc((old[2] - area[2]) / 2),
      old[1] + Math.trunc((old[3] - area[3]) / 2),
    );
    // Cells that now reach beyond the grid stay afloat, to be turned back.
    const fits = [...this.selection.states.keys()].every((cell) =>
      this.allows(cell),
    );
    if (!wasSelected && fits) this.putDown();
  }

  /** Deletes the selection, or else all cells. */
  erase() {
    if (!this.selection) this.replace(new Map());
    this.selection = undefined;
  }
}

/**
 * @param {States} states
 * @param {Mapping} mapping
 * @returns {States}
 */
function mapped(states, mapping) {
  const result = new Map();
  for (const [cell, state] of states) {
    result.set(cellAt(...mapping(xOf(cell), yOf(cell))), state);
  }
  return result;
}

/**
 * Keeps a span inside the grid, or across it if it is the longer.
 * @param {number} start
 * @param {number} length
 * @param {number} gridStart
 * @param {number} gridLength
 */
function startWithin(start, length, gridStart, gridLength) {
  const room = gridLength - length;
  return (
    gridStart + clamp(start - gridStart, Math.min(room, 0), Math.max(room, 0))
  );
}
