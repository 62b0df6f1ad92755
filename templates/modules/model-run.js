// Reaches a model's generations in any order, with what the reader has changed
// on the way. Going back starts from a checkpoint, and makes those changes again.
// A change forgets all that came after it.

import { MAX_SPREAD, areaWith, painted, tally } from "./model-cells.js";
import { ModelEngine } from "./model-engine.js";
import { fillsPlane, linesOf } from "./model-lines.js";

/** @import { ModelCells } from "./model-cells.js" */
/** @import { Seed } from "./model-dice.js" */
/** @import { Model } from "./model-lines.js" */
/** @import { States } from "./pattern.js" */

/**
 * A generation, after any change that was made in it.
 * @typedef {object} Moment
 * @property {ModelCells} cells
 * @property {number[]} values Of the model's numbers, for the next step.
 * @property {boolean} isAtRest
 */

/** @typedef {{values?: number[], paint?: States}} Change */

/** Each has its counts kept, for the plot. */
const MAX_GENERATION = 100_000;
/** In all checkpoints together. */
const MAX_STORED_CELLS = 16_000_000;
const MAX_CHECKPOINTS = 1000;
/** Short enough for the page to keep answering between bouts of work. */
const WORK_MILLISECONDS = 12;

export class ModelRun {
  /**
   * @param {Model} model
   * @param {ModelCells} cells
   * @param {number[]} values
   * @param {Seed} seed
   */
  constructor(model, cells, values, seed) {
    this.model = model;
    this.seed = seed;
    this.engine = new ModelEngine(model);
    this.generation = 0;
    /** @type {Moment} */
    this.now = { cells, values, isAtRest: false };
    /** @type {Map<number, Change>} By generation. */
    this.changes = new Map();
    /** Checkpoint `i` is generation `i * checkpointInterval`. */
    this.checkpoints = [this.now];
    this.checkpointInterval = 1;
    /** For each generation so far, how many cells are in each state. */
    this.counts = [tally(cells, model.states.length)];
  }

  get furthestGeneration() {
    return this.counts.length - 1;
  }

  get lines() {
    return linesOf(this.model, this.now.values);
  }

  get fillsPlane() {
    const { area, neighbours } = this.model;
    return !area && fillsPlane(this.lines, neighbours.length);
  }

  get isAtLimit() {
    return (
      this.generation >= MAX_GENERATION ||
      this.now.cells.states.length > MAX_SPREAD ||
      this.fillsPlane
    );
  }

  /** Whether every later generation is like this one. */
  get isAtRest() {
    const changed = [...this.changes.keys()];
    return this.now.isAtRest && changed.every((it) => it <= this.generation);
  }

  /**
   * Works towards a generation for a moment. Call it again to go on.
   * @param {number} target
   * @returns {boolean} Whether it got there.
   */
  seek(target) {
    const { checkpoints, checkpointInterval: interval } = this;
    const index = Math.min(
      Math.floor(target / interval),
      checkpoints.length - 1,
    );
    if (target < this.generation || index * interval > this.generation) {
      this.now = checkpoints[index];
      this.generation = index * interval;
    }
    const deadline = performance.now() + WORK_MILLISECONDS;
    while (this.generation < target && !this.isAtLimit) {
      this.step();
      if (performance.now() > deadline) break;
    }
    return this.generation === target;
  }

  /** @returns {Moment} What the model's lines make of this generation. */
  next() {
    const { now, lines, seed, generation } = this;
    if (now.isAtRest) return now;
    return { ...now, ...this.engine.step(now.cells, lines, seed, generation) };
  }

  step() {
    this.now = this.next();
    this.generation++;
    const change = this.changes.get(this.generation);
    if (change) this.apply(change);
    if (this.generation > this.furthestGeneration) this.record();
  }

  /** @param {number[]} values They hold from this generation on. */
  setValues(values) {
    if (values.some((value, index) => value !== this.now.values[index]))
      this.change({ values });
  }

  /** @param {States} paint On the plane, paint that is too far away is ignored. */
  paint(paint) {
    const [, , width, height] = areaWith(this.now.cells.area, paint);
    if (paint.size > 0 && width * height <= MAX_SPREAD) this.change({ paint });
  }

  /** @param {Change} change */
  change(change) {
    const { changes, generation } = this;
    for (const later of changes.keys()) {
      if (later > generation) changes.delete(later);
    }
    const kept = changes.get(generation) ?? {};
    changes.set(generation, kept);
    if (change.values) kept.values = change.values;
    for (const [cell, state] of change.paint ?? []) {
      (kept.paint ??= new Map()).set(cell, state);
    }
    this.apply(change);
    this.record();
  }

  /** @param {Change} change */
  apply({ values = this.now.values, paint }) {
    const cells = paint ? painted(this.now.cells, paint) : this.now.cells;
    this.now = { cells, values, isAtRest: false };
  }

  /** Makes this generation the last that is known. */
  record() {
    const { generation, now, checkpointInterval: interval } = this;
    this.counts.length = generation;
    this.counts.push(tally(now.cells, this.model.states.length));
    this.checkpoints.length = Math.ceil(generation / interval);
    if (generation % interval === 0) this.checkpoints.push(now);
    const most = MAX_STORED_CELLS / now.cells.states.length;
    if (this.checkpoints.length > Math.min(most, MAX_CHECKPOINTS)) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
      this.checkpointInterval *= 2;
    }
  }
}
