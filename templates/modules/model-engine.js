// Computes a model's next generation, cell for cell as lifedoc's `turn.rs` does.
//
// The cells are first copied into a frame that is one cell larger on each side.
// Its border holds what lies across each edge, so neighbours are at fixed offsets.

import { cellAt, isSameArea, xOf, yOf } from "./cells.js";
import { OUTSIDE, wrapCell } from "./engine.js";
import { BACKGROUND, withRoom } from "./model-cells.js";
import { Dice, PURPOSES, THROWS } from "./model-dice.js";
import { holds } from "./model-lines.js";
import { Moves } from "./model-moves.js";

/** @import { Area } from "./cells.js" */
/** @import { ModelCells } from "./model-cells.js" */
/** @import { Seed } from "./model-dice.js" */
/** @import { Line, Model } from "./model-lines.js" */

/** @typedef {{line: Line, chance: Dice, target: Dice, rank: Dice}} LineWithDice */

export class ModelEngine {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** @type {Frame | undefined} */
    this.frame = undefined;
  }

  /**
   * @param {ModelCells} given
   * @param {Line[]} lines
   * @param {Seed} seed
   * @param {number} generation That of `given`.
   * @returns {{cells: ModelCells, isAtRest: boolean}} At rest, no throw could have changed a cell.
   */
  step(given, lines, seed, generation) {
    const { model } = this;
    const cells = model.area ? given : withRoom(given);
    if (!this.frame || !isSameArea(this.frame.area, cells.area))
      this.frame = new Frame(model, cells.area);
    this.frame.load(cells.states);
    /** @type {LineWithDice[][]} */
    const byState = model.states.map(() => []);
    for (const line of lines) {
      const [chance, target, rank] = [
        PURPOSES.chance,
        PURPOSES.target,
        PURPOSES.rank,
      ].map((purpose) => new Dice(seed, generation, line.index, purpose));
      byState[line.state].push({ line, chance, target, rank });
    }
    const next = cells.states.slice();
    const couldChange = this.frame.takeTurns(byState, next);
    const vacancyDice = new Dice(seed, generation, 0, PURPOSES.vacancy);
    this.frame.moves?.settle(cells, next, vacancyDice);
    return {
      cells: { area: cells.area, states: next },
      isAtRest: !couldChange,
    };
  }
}

class Frame {
  /**
   * @param {Model} model
   * @param {Area} area
   */
  constructor(model, area) {
    const [left, top, width, height] = area;
    const stride = width + 2;
    this.area = area;
    this.states = new Uint8Array(stride * (height + 2));
    this.offsets = Int32Array.from(
      model.neighbours,
      ([x, y]) => y * stride + x,
    );
    /** For each place, the index of the cell that it shows, or OUTSIDE. */
    this.sources = new Int32Array(this.states.length);
    const grid = { area, topology: model.area ? model.topology : "box" };
    for (let y = -1, at = 0; y <= height; y++) {
      for (let x = -1; x <= width; x++, at++) {
        this.sources[at] = y * width + x;
        if (x >= 0 && x < width && y >= 0 && y < height) continue;
        const cell = wrapCell(grid, cellAt(left + x, top + y));
        this.sources[at] =
          cell === OUTSIDE
            ? OUTSIDE
            : (yOf(cell) - top) * width + xOf(cell) - left;
      }
    }
    const hasMoves = model.lines.some((line) => line.action !== "becomes");
    this.moves = hasMoves ? new Moves(width * height) : undefined;
    this.targets = new Int32Array(this.offsets.length);
  }

  /** @param {Uint8Array} cells */
  load(cells) {
    const { states, sources } = this;
    for (let at = 0; at < states.length; at++) {
      states[at] = sources[at] === OUTSIDE ? BACKGROUND : cells[sources[at]];
    }
  }

  /**
   * Gives each cell its turn: the first line that applies wins.
   * @param {LineWithDice[][]} byState
   * @param {Uint8Array} next
   * @returns {boolean} Whether any line could have changed a cell.
   */
  takeTurns(byState, next) {
    const { states, offsets, targets, moves } = this;
    const [left, top, width, height] = this.area;
    let couldChange = false;
    for (let y = top, cell = 0; y < top + height; y++) {
      let at = (y - top + 1) * (width + 2) + 1;
      for (let x = left; x < left + width; x++, at++, cell++) {
        const own = byState[states[at]];
        for (let index = 0; index < own.length; index++) {
          const { line, chance, target, rank } = own[index];
          if (!holds(line, states, at, offsets)) continue;
          const choices =
            line.action === "moves" ? this.findTargets(at, line.target) : 1;
          if (choices === 0) continue;
          const isSure = line.limit === THROWS;
          couldChange ||= !isSure || line.target !== line.state;
          if (!isSure && chance.throwAt(x, y) >= line.limit) continue;
          if (line.action === "becomes") {
            next[cell] = line.target;
          } else if (line.action === "moves") {
            const face = Math.floor((target.throwAt(x, y) * choices) / THROWS);
            moves?.wishNear(cell, rank.throwAt(x, y), targets[face]);
          } else {
            moves?.wishAnywhere(cell, rank.throwAt(x, y), line.target);
          }
          break;
        }
      }
    }
    return couldChange;
  }

  /**
   * Lists in `targets` the neighbours that are in a state. A box's wall is none.
   * @param {number} at
   * @param {number} state
   * @returns {number} How many there are.
   */
  findTargets(at, state) {
    const { states, offsets, sources, targets } = this;
    let count = 0;
    for (let way = 0; way < offsets.length; way++) {
      const place = at + offsets[way];
      if (states[place] === state && sources[place] !== OUTSIDE)
        targets[count++] = sources[place];
    }
    return count;
  }
}
