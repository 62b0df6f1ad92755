// Computes the next generation. It knows no rule: the page gives it a table to
// look each cell up in.
//
// A "square" is a cell and the eight around it, as a bit for each that is alive:
//
//     6 3 0
//     7 4 1
//     8 5 2
//
// So shifting it left by three bits moves the square one cell to the right.

import { ROW, cellAt, cellsIn, contains, offsetOf, xOf, yOf } from "./cells.js";
import { ALIVE, DEAD, FIRST_DYING } from "./pattern.js";

/** @import { Area, Cell } from "./cells.js" */
/** @import { Pattern, States } from "./pattern.js" */

/**
 * A rule and its grid, as lifedoc's `RuleTable` writes them.
 * @typedef {object} Rule
 * @property {string} name
 * @property {number} states
 * @property {([x: number, y: number] | null)[]} neighbours Null for those that do not count.
 * @property {string} table Hexadecimal, with a bit for each arrangement of cells.
 * @property {"plane" | "box" | "torus" | "klein-sides" | "klein-top"} topology
 * @property {string} grid As an author writes it.
 * @property {Area | null} area Null on the plane.
 * @property {string} update
 */

/**
 * @typedef {object} GridIndex
 * @property {Cell[]} cells A bounded grid's cells, in reading order.
 * @property {Int32Array} squares For each, the indices of the nine in its square.
 */

const SQUARE_CELLS = 9;
const WHOLE_SQUARE = 0b111_111_111;
const RIGHT_TWO_COLUMNS = 0b000_111_111;
const CENTRE = 0b000_010_000;
const TOP_RIGHT = 0b001;
const MIDDLE_RIGHT = 0b010;
const BOTTOM_RIGHT = 0b100;

/** Stands for every position beyond the wall of a box. */
export const OUTSIDE = -1;

/**
 * The cell of the grid that a position stands for, across any joined edges.
 * @param {{area: Area | null, topology: string}} grid
 * @param {Cell} cell
 * @returns {Cell}
 */
export function wrapCell({ area, topology }, cell) {
  if (!area || contains(area, cell)) return cell;
  if (topology === "box") return OUTSIDE;
  const [left, top, width, height] = area;
  const lapsAcross = Math.floor((xOf(cell) - left) / width);
  const lapsDown = Math.floor((yOf(cell) - top) / height);
  let x = xOf(cell) - left - lapsAcross * width;
  let y = yOf(cell) - top - lapsDown * height;
  if (topology === "klein-top" && lapsDown % 2 !== 0) x = width - 1 - x;
  if (topology === "klein-sides" && lapsAcross % 2 !== 0) y = height - 1 - y;
  return cellAt(left + x, top + y);
}

export class Engine {
  /** @param {Rule} rule */
  constructor(rule) {
    this.rule = rule;
    this.neighbourOffsets = rule.neighbours
      .filter((neighbour) => neighbour !== null)
      .map(([x, y]) => offsetOf(x, y));
    /** For each square, 1 if its centre is alive in the next generation. */
    this.livesNext = Uint8Array.from(
      { length: WHOLE_SQUARE + 1 },
      (_, square) => lookUp(rule, square),
    );
    /**
     * Made at the first step, since a large grid takes a while.
     * @type {GridIndex | undefined}
     */
    this.gridIndex = undefined;
  }

  /** @param {Cell} cell */
  wrap(cell) {
    return wrapCell(this.rule, cell);
  }

  /**
   * @param {States} states
   * @param {Cell} cell
   */
  countNeighbours(states, cell) {
    return this.neighbourOffsets.filter(
      (offset) => states.get(this.wrap(cell + offset)) === ALIVE,
    ).length;
  }

  /**
   * @param {Pattern} pattern
   * @returns {Pattern}
   */
  step(pattern) {
    const { area } = this.rule;
    return area ? this.stepBounded(pattern, area) : this.stepPlane(pattern);
  }

  /**
   * Slides a square over the plane in reading order, and skips empty space.
   * @param {Pattern} pattern
   * @returns {Pattern}
   */
  stepPlane({ live, dying }) {
    const { livesNext, rule } = this;
    /** @type {Pattern} */
    const next = { live: [], dying: new Map() };
    for (const [cell, state] of dying) {
      if (state + 1 < rule.states) next.dying.set(cell, state + 1);
    }

    // Infinity saves checking for the end of the list.
    const cells = [...live, Infinity];
    // The index of the next live cell that each row of the square will meet.
    let top = 0;
    let middle = 0;
    let bottom = 0;
    let square = 0;
    // The cell to the right of the square's centre.
    let front = 0;
    while (true) {
      if (square & RIGHT_TWO_COLUMNS) front++;
      else
        front = Math.min(cells[top] + ROW, cells[middle], cells[bottom] - ROW);
      if (front === Infinity) return next;

      square = (square << 3) & WHOLE_SQUARE;
      if (cells[top] + ROW === front) {
        square |= TOP_RIGHT;
        top++;
      }
      if (cells[middle] === front) {
        square |= MIDDLE_RIGHT;
        middle++;
      }
      if (cells[bottom] - ROW === front) {
        square |= BOTTOM_RIGHT;
        bottom++;
      }

      const centre = front - 1;
      // Most rules have no dying cells, and the size is quicker to ask for.
      if (livesNext[square] && (dying.size === 0 || !dying.has(centre))) {
        next.live.push(centre);
      } else if (square & CENTRE && rule.states > FIRST_DYING) {
        next.dying.set(centre, FIRST_DYING);
      }
    }
  }

  /**
   * Visits every cell, since a rule with B0 gives birth in empty space.
   * @param {Pattern} pattern
   * @param {Area} area
   * @returns {Pattern}
   */
  stepBounded(pattern, area) {
    this.gridIndex ??= this.indexGrid(area);
    const { cells, squares } = this.gridIndex;
    const states = new Uint8Array(cells.length + 1);
    for (const cell of pattern.live) states[indexIn(area, cell)] = ALIVE;
    for (const [cell, state] of pattern.dying)
      states[indexIn(area, cell)] = state;

    /** @type {Pattern} */
    const next = { live: [], dying: new Map() };
    const isSequential = this.rule.update === "sequential";
    for (let index = 0; index < cells.length; index++) {
      let square = 0;
      for (let bit = 0; bit < SQUARE_CELLS; bit++) {
        const neighbour = squares[SQUARE_CELLS * index + bit];
        // An `if` here makes the whole step about a tenth slower.
        square |= Number(states[neighbour] === ALIVE) << bit;
      }
      const state = this.nextState(states[index], square);
      if (isSequential) states[index] = state;
      if (state === ALIVE) next.live.push(cells[index]);
      else if (state !== DEAD) next.dying.set(cells[index], state);
    }
    return next;
  }

  /**
   * @param {number} state
   * @param {number} square
   */
  nextState(state, square) {
    if (state < FIRST_DYING && this.livesNext[square]) return ALIVE;
    if (state === DEAD) return DEAD;
    return (state + 1) % this.rule.states;
  }

  /**
   * @param {Area} area
   * @returns {GridIndex}
   */
  indexGrid(area) {
    const cells = cellsIn(area);
    const squares = new Int32Array(SQUARE_CELLS * cells.length);
    for (const [index, cell] of cells.entries()) {
      for (const x of [-1, 0, 1]) {
        for (const y of [-1, 0, 1]) {
          const neighbour = this.wrap(cell + offsetOf(x, y));
          squares[SQUARE_CELLS * index + bitOf(x, y)] = indexIn(
            area,
            neighbour,
          );
        }
      }
    }
    return { cells, squares };
  }
}

/**
 * The bit of a square for the cell that lies so far from its centre.
 * @param {number} x
 * @param {number} y
 */
function bitOf(x, y) {
  return 3 * (1 - x) + y + 1;
}

/**
 * The rule's table has its own order: bit `i` of an arrangement is neighbour
 * `i`, and the cell itself comes after them.
 * @param {Rule} rule
 * @param {number} square
 * @returns {number} 1 if the centre is alive next, or else 0.
 */
function lookUp(rule, square) {
  let arrangement = square & CENTRE ? 256 : 0;
  for (const [index, neighbour] of rule.neighbours.entries()) {
    if (neighbour && square & (1 << bitOf(...neighbour)))
      arrangement |= 1 << index;
  }
  const digit = parseInt(rule.table[Math.floor(arrangement / 4)], 16);
  return (digit >> (arrangement % 4)) & 1;
}

/**
 * A cell's place in reading order. OUTSIDE gets the place after the last cell,
 * which is always dead.
 * @param {Area} area
 * @param {Cell} cell
 */
function indexIn([left, top, width, height], cell) {
  if (cell === OUTSIDE) return width * height;
  return (yOf(cell) - top) * width + xOf(cell) - left;
}
