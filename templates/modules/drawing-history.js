// The versions of a student's drawing, for Undo and Redo.

import { isSameStates } from "./pattern.js";

/** @import { Owners } from "./colouring.js" */
/** @import { States } from "./pattern.js" */

const MAX_VERSIONS = 200;
/** In all versions together. */
const MAX_CELLS = 1_000_000;

export class DrawingHistory {
  /**
   * @param {States[]} versions Oldest first, and at least one.
   * @param {number} index Of the one on show.
   */
  constructor(versions, index) {
    this.versions = versions;
    this.index = index;
    /** @type {WeakMap<States, Owners>} The parts of each version's cells. */
    this.owners = new WeakMap();
  }

  get current() {
    return this.versions[this.index];
  }

  /** @param {number} steps Negative to go back. */
  canGo(steps) {
    return this.versions[this.index + steps] !== undefined;
  }

  /** @param {number} steps */
  go(steps) {
    if (this.canGo(steps)) this.index += steps;
  }

  /**
   * @param {States} states
   * @param {boolean} [isSameDrag] If so, it replaces the current version.
   */
  add(states, isSameDrag = false) {
    if (isSameStates(states, this.current)) return;
    const versions = this.versions.slice(0, this.index + (isSameDrag ? 0 : 1));
    versions.push(states);
    let cells = versions.reduce((sum, version) => sum + version.size, 0);
    while (
      versions.length > MAX_VERSIONS ||
      (versions.length > 2 && cells > MAX_CELLS)
    ) {
      cells -= versions.shift()?.size ?? 0;
    }
    this.versions = versions;
    this.index = versions.length - 1;
  }
}
