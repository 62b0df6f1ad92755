// Undo and redo, for changes to a text and to the course alike.

/** @import { Step } from "../context.js" */

/**
 * A change of a lesson's text.
 * @typedef {{path: string, before: string, after: string}} TextStep
 */

/** A pause this long, in milliseconds, ends a run of changes. */
const PAUSE = 800;
/** So does this much time, so that one undo never takes a page of typing. */
const LONGEST_RUN = 8000;
/** In all the texts that are kept. */
const MOST_LETTERS = 100_000_000;

export class History {
  /**
   * @param {(path: string, from: string, to: string) => Promise<void>} replay
   * @param {() => void} onChange
   */
  constructor(replay, onChange) {
    this.replay = replay;
    this.onChange = onChange;
    /** @type {(Step | TextStep)[]} */
    this.done = [];
    /** @type {(Step | TextStep)[]} */
    this.undone = [];
    /** @type {{name: string, step: TextStep, start: number, last: number} | undefined} */
    this.run = undefined;
    /** Steps wait for each other, since some wait for the host. */
    this.queue = Promise.resolve();
  }

  /** @param {Step | TextStep} step */
  record(step) {
    this.done.push(step);
    this.forgetOldest();
    this.undone = [];
    this.run = undefined;
    this.onChange();
  }

  /**
   * @param {string} path
   * @param {string} before
   * @param {string} after
   * @param {string} [name] Of the run that it may belong to.
   */
  recordText(path, before, after, name) {
    const now = performance.now();
    const run = this.run;
    const goesOn =
      run &&
      run.name === name &&
      run.step.path === path &&
      now - run.last < PAUSE &&
      now - run.start < LONGEST_RUN;
    if (goesOn) {
      this.done.pop();
      before = run.step.before;
    }
    const step = { path, before, after };
    this.record(step);
    if (name) {
      this.run = { name, step, start: goesOn ? run.start : now, last: now };
    }
  }

  forgetOldest() {
    let letters = 0;
    for (let index = this.done.length - 1; index > 0; index--) {
      const step = this.done[index];
      if ("path" in step) letters += step.before.length;
      if (letters > MOST_LETTERS) return void this.done.splice(0, index);
    }
  }

  undo() {
    return this.move("undo");
  }

  redo() {
    return this.move("redo");
  }

  /**
   * A step that fails is dropped, so that it cannot block those before it.
   * @param {"undo" | "redo"} way
   */
  move(way) {
    const moved = this.queue.then(async () => {
      const isUndo = way === "undo";
      const step = (isUndo ? this.done : this.undone).pop();
      if (!step) return;
      this.run = undefined;
      if ("path" in step) {
        const { path, before, after } = step;
        if (isUndo) await this.replay(path, after, before);
        else await this.replay(path, before, after);
      } else {
        await step[way]();
      }
      (isUndo ? this.undone : this.done).push(step);
    });
    this.queue = moved.catch(() => {}).then(this.onChange);
    return moved;
  }
}
