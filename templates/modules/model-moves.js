// Settles cells' wishes to swap places, as lifedoc's `Wish` describes. A cell is
// its index in reading order, and of equal throws the first in that order wins.

import { THROWS } from "./model-dice.js";

/** @import { ModelCells } from "./model-cells.js" */
/** @import { Dice } from "./model-dice.js" */

/** More than there can be cells. With a throw's 32 bits, that fits a number's 53. */
const PLACES = 2 ** 21;

/**
 * One number that sorts by falling throw, and then by cell.
 * @param {number} thrown
 * @param {number} cell
 */
function ticket(thrown, cell) {
  return (THROWS - 1 - thrown) * PLACES + cell;
}

/** @param {number} ticket */
function holderOf(ticket) {
  return ticket - Math.floor(ticket / PLACES) * PLACES;
}

/** The wishes of one step. It is used again, to spare its arrays. */
export class Moves {
  /** @param {number} size How many cells there are. */
  constructor(size) {
    /** For each cell that moves: its neighbour, or the state that it seeks anywhere. */
    this.goals = new Int32Array(size);
    this.near = new Float64Array(size);
    this.nearCount = 0;
    this.far = new Float64Array(size);
    this.farCount = 0;
    /** The first ticket among the swaps with a neighbour that involve each cell. */
    this.best = new Float64Array(size);
    this.isSwapped = new Uint8Array(size);
  }

  /**
   * @param {number} cell
   * @param {number} rank
   * @param {number} neighbour
   */
  wishNear(cell, rank, neighbour) {
    this.near[this.nearCount++] = ticket(rank, cell);
    this.goals[cell] = neighbour;
  }

  /**
   * @param {number} cell
   * @param {number} rank
   * @param {number} state
   */
  wishAnywhere(cell, rank, state) {
    this.far[this.farCount++] = ticket(rank, cell);
    this.goals[cell] = state;
  }

  /**
   * @param {ModelCells} before
   * @param {Uint8Array} next Its states are swapped.
   * @param {Dice} vacancyDice
   */
  settle(before, next, vacancyDice) {
    this.isSwapped.fill(0);
    if (this.nearCount > 0) this.settleNear(next);
    if (this.farCount > 0) this.settleFar(before, next, vacancyDice);
    this.nearCount = this.farCount = 0;
  }

  /** @param {Uint8Array} next */
  settleNear(next) {
    const { near, nearCount, goals, best } = this;
    best.fill(Infinity);
    for (let index = 0; index < nearCount; index++) {
      const from = holderOf(near[index]);
      best[from] = Math.min(best[from], near[index]);
      best[goals[from]] = Math.min(best[goals[from]], near[index]);
    }
    for (let index = 0; index < nearCount; index++) {
      const from = holderOf(near[index]);
      if (best[from] === near[index] && best[goals[from]] === near[index])
        this.swap(next, from, goals[from]);
    }
  }

  /**
   * @param {ModelCells} before
   * @param {Uint8Array} next
   * @param {Dice} dice
   */
  settleFar(before, next, dice) {
    const { goals, isSwapped } = this;
    /** @type {{tickets: Float64Array, taken: number}[]} By state. */
    const queues = [];
    for (const wish of this.far.subarray(0, this.farCount).sort()) {
      const from = holderOf(wish);
      if (isSwapped[from]) continue;
      const state = goals[from];
      queues[state] ??= { tickets: vacancies(before, state, dice), taken: 0 };
      const queue = queues[state];
      while (queue.taken < queue.tickets.length) {
        const to = holderOf(queue.tickets[queue.taken++]);
        if (isSwapped[to]) continue;
        this.swap(next, from, to);
        break;
      }
    }
  }

  /**
   * @param {Uint8Array} states
   * @param {number} from
   * @param {number} to
   */
  swap(states, from, to) {
    const state = states[from];
    states[from] = states[to];
    states[to] = state;
    this.isSwapped[from] = this.isSwapped[to] = 1;
  }
}

/**
 * The tickets of the cells in a state, in the order in which they are taken.
 * @param {ModelCells} cells
 * @param {number} state
 * @param {Dice} dice
 */
function vacancies({ area, states }, state, dice) {
  const [left, top, width] = area;
  const tickets = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== state) continue;
    const thrown = dice.throwAt(
      left + (cell % width),
      top + ((cell / width) | 0),
    );
    tickets.push(ticket(thrown, cell));
  }
  return new Float64Array(tickets).sort();
}
