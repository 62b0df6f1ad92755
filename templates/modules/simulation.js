// Reaches a pattern's generations in any order. Going back starts again from a
// checkpoint, and checkpoints are thinned out to keep memory bounded.

import { ownersAfter } from "./colouring.js";
import { patternOf, populationOf } from "./pattern.js";

/** @import { Cell } from "./cells.js" */
/** @import { Owners } from "./colouring.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Highlights } from "./highlights.js" */
/** @import { Pattern, States } from "./pattern.js" */

export const MAX_GENERATION = 1_000_000;
const MAX_POPULATION = 300_000;
/** The most cells in all checkpoints together, and also in the trail. */
const MAX_STORED_CELLS = 1_000_000;
/** Even an empty checkpoint takes about as much memory as so many cells. */
const CHECKPOINT_OVERHEAD_CELLS = 50;
/** Short enough for the page to keep answering between bouts of work. */
const WORK_MILLISECONDS = 12;

export class Simulation {
  /**
   * @param {Engine} engine
   * @param {States} start
   * @param {{age?: boolean, trail?: boolean}} tracked What to record as it runs.
   * @param {Highlights} [highlights]
   * @param {Owners} [owners] Of `start`, if they are not the lesson's.
   */
  constructor(engine, start, tracked, highlights, owners) {
    this.engine = engine;
    this.start = start;
    this.tracked = tracked;
    this.highlights = highlights;
    this.pattern = patternOf(start);
    if (highlights) this.pattern.owners = highlights.ownersIn(start, owners);
    this.generation = 0;
    this.furthestGeneration = 0;
    /** Checkpoint `i` is generation `i * checkpointInterval`. */
    this.checkpoints = [this.pattern];
    this.checkpointInterval = 1;
    this.checkpointCells = 0;
    /**
     * The generation in which each cell was first alive.
     * @type {Map<Cell, number>}
     */
    this.trail = new Map();
  }

  get isAtLimit() {
    return (
      populationOf(this.pattern) > MAX_POPULATION ||
      this.generation >= MAX_GENERATION
    );
  }

  /**
   * Works towards a generation for a moment. Call it again to go on.
   * @param {number} target
   * @returns {boolean} Whether it got there.
   */
  seek(target) {
    this.jumpToCheckpoint(target);
    const deadline = performance.now() + WORK_MILLISECONDS;
    while (this.generation < target && !this.isAtLimit) {
      this.step();
      if (performance.now() > deadline) break;
    }
    return this.generation === target;
  }

  /**
   * Goes to the last checkpoint before the target, unless it is nearer already.
   * @param {number} target
   */
  jumpToCheckpoint(target) {
    const index = Math.min(
      Math.floor(target / this.checkpointInterval),
      this.checkpoints.length - 1,
    );
    const generation = index * this.checkpointInterval;
    if (target < this.generation || generation > this.generation) {
      this.pattern = this.checkpoints[index];
      this.generation = generation;
    }
  }

  step() {
    const before = this.pattern;
    this.pattern = this.engine.step(before);
    this.generation++;
    if (this.tracked.age) this.pattern.ages = agesAfter(before, this.pattern);
    if (this.highlights) {
      const { engine, pattern } = this;
      const { parts } = this.highlights.data;
      pattern.owners = ownersAfter(engine, parts, before, pattern);
    }
    if (this.generation <= this.furthestGeneration) return;

    if (this.tracked.trail) this.extendTrail(before, this.generation - 1);
    this.furthestGeneration = this.generation;
    if (this.generation % this.checkpointInterval === 0) this.addCheckpoint();
  }

  /**
   * @param {Pattern} pattern
   * @param {number} generation
   */
  extendTrail(pattern, generation) {
    if (this.trail.size >= MAX_STORED_CELLS) return;
    for (const cell of pattern.live) {
      if (!this.trail.has(cell)) this.trail.set(cell, generation);
    }
  }

  addCheckpoint() {
    this.checkpoints.push(this.pattern);
    this.checkpointCells +=
      populationOf(this.pattern) + CHECKPOINT_OVERHEAD_CELLS;
    if (this.checkpointCells > MAX_STORED_CELLS) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
      this.checkpointInterval *= 2;
      this.checkpointCells /= 2;
    }
  }
}

/**
 * @param {Pattern} before
 * @param {Pattern} after The next generation.
 * @returns {Map<Cell, number>}
 */
function agesAfter(before, after) {
  const earlierAges =
    before.ages ?? new Map(before.live.map((cell) => [cell, 0]));
  const ages = new Map();
  for (const cell of after.live) {
    const age = earlierAges.get(cell);
    ages.set(cell, age === undefined ? 0 : age + 1);
  }
  return ages;
}
