// A model's lines, with values given to its named numbers.

import { BACKGROUND } from "./model-cells.js";
import { THROWS, threshold } from "./model-dice.js";

/** @import { Hue } from "./cell-svg.js" */
/** @import { Rule } from "./engine.js" */

/** @typedef {number | {number: number}} Amount A value, or the index of a named number. */
/** @typedef {{neighbour: number, state: number, is: boolean}} Look */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} ink
 * @property {(Hue & {dashes: number[]}) | null} hue
 * @property {number} leastWithMotif The width of a cell, in pixels.
 */

/**
 * @typedef {object} WrittenLine
 * @property {number} state
 * @property {"becomes" | "moves" | "moves-anywhere"} action
 * @property {number} target What the cell becomes, or swaps with.
 * @property {{state: number, test: keyof typeof TESTS, amounts: Amount[]}[]} counts
 * @property {Look[]} looks
 * @property {Amount} chance
 */

/**
 * A model and its grid, as lifedoc's `model_player.rs` writes them.
 * @typedef {object} Model
 * @property {State[]} states
 * @property {[x: number, y: number][]} neighbours
 * @property {{name: string, value: number, isShare: boolean}[]} numbers
 * @property {WrittenLine[]} lines
 * @property {Rule["topology"]} topology
 * @property {Rule["area"]} area
 */

/**
 * @typedef {object} Line
 * @property {number} index Its place in the model, which its dice depend on.
 * @property {number} state
 * @property {WrittenLine["action"]} action
 * @property {number} target
 * @property {{state: number, passing: number}[]} counts Bit `n` says whether `n` neighbours pass.
 * @property {Look[]} looks
 * @property {number} limit It applies on a throw below this.
 */

/** @satisfies {Record<string, (count: number, amounts: number[]) => boolean>} */
const TESTS = {
  "at-least": (count, [least]) => count >= least,
  "at-most": (count, [most]) => count <= most,
  "fewer-than": (count, [bound]) => count < bound,
  "more-than": (count, [bound]) => count > bound,
  between: (count, [least, most]) => count >= least && count <= most,
  mask: (count, [mask]) => ((mask >> count) & 1) === 1,
};

/**
 * @param {Model} model
 * @param {number[]} values Of its numbers.
 * @returns {Line[]} Without those that have no chance.
 */
export function linesOf(model, values) {
  /** @param {Amount} amount */
  const valueOf = (amount) =>
    typeof amount === "number" ? amount : values[amount.number];
  /** @param {WrittenLine["counts"][number]} condition */
  const countOf = ({ state, test, amounts }) => {
    let passing = 0;
    for (let count = 0; count <= model.neighbours.length; count++) {
      if (TESTS[test](count, amounts.map(valueOf))) passing |= 1 << count;
    }
    return { state, passing };
  };
  return model.lines
    .map(({ state, action, target, counts, looks, chance }, index) => {
      const limit = threshold(valueOf(chance));
      return {
        index,
        state,
        action,
        target,
        counts: counts.map(countOf),
        looks,
        limit,
      };
    })
    .filter((line) => line.limit > 0);
}

/**
 * Whether a line's conditions hold for a cell.
 * @param {Line} line
 * @param {Uint8Array} states
 * @param {number} at The cell's place among them.
 * @param {Int32Array} offsets From there to each of its neighbours.
 */
export function holds({ counts, looks }, states, at, offsets) {
  for (let index = 0; index < looks.length; index++) {
    const { neighbour, state, is } = looks[index];
    if ((states[at + offsets[neighbour]] === state) !== is) return false;
  }
  for (let index = 0; index < counts.length; index++) {
    const { state, passing } = counts[index];
    let count = 0;
    for (let way = 0; way < offsets.length; way++) {
      count += Number(states[at + offsets[way]] === state);
    }
    if (((passing >> count) & 1) === 0) return false;
  }
  return true;
}

/**
 * Dice also decide where cells move.
 * @param {Line[]} lines
 */
export function hasChance(lines) {
  return lines.some((line) => line.limit < THROWS || line.action !== "becomes");
}

/**
 * Whether some line would reach all over an unbounded plane.
 * @param {Line[]} lines
 * @param {number} neighbours How many a cell has.
 */
export function fillsPlane(lines, neighbours) {
  const [empty, offsets] = [new Uint8Array(1), new Int32Array(neighbours)];
  for (const line of lines) {
    if (line.state !== BACKGROUND || !holds(line, empty, 0, offsets)) continue;
    if (line.action === "moves") continue;
    if (line.action !== "becomes" || line.target !== BACKGROUND) return true;
    if (line.limit === THROWS) break;
  }
  return lines.some(
    (line) => line.action === "moves-anywhere" && line.target === BACKGROUND,
  );
}
