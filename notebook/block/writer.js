// Sends a block's edits to the host one at a time, and makes the splices that
// come back. It goes on after its editor has closed, until none is left.

import { findAgain } from "../splices.js";
import { say } from "../words.js";

/** @import { App, Part } from "../context.js" */
/** @import { Edit, Form, Setting } from "./replies.js" */

/**
 * @typedef {object} Job
 * @property {string} topic A later job on the same topic replaces one that waits.
 * @property {() => Edit | undefined} edit Called when its turn comes.
 * @property {string} [run] For undo, as in `App.change`.
 * @property {(error?: unknown) => void} [done] Takes over the reporting of a refusal.
 */

/** @typedef {[x: number, y: number]} Origin */

const REMEMBERED_ORIGINS = 200;

export class BlockWriter {
  /**
   * @param {App} app
   * @param {Part} part
   * @param {(form: Form, topics: Set<string>) => void} onSettled No job is left.
   */
  constructor(app, part, onSettled) {
    this.app = app;
    this.part = part;
    this.onSettled = onSettled;
    this.lessonKey = app.lessonKey();
    /** The block as it was last seen, by which it is found once the editor has closed. */
    this.known = { source: part.source(), start: part.range().start };
    this.isClosed = false;
    /** @type {Job[]} */
    this.waiting = [];
    /** @type {Promise<void> | undefined} */
    this.working = undefined;
    /** Rises with every edit, so that a reply can tell that it is out of date. */
    this.version = 0;
    /** @type {Form | undefined} */
    this.form = undefined;
    /** @type {Origin} Where the block's cell 0,0 is on the grid, which never moves. */
    this.origin = [0, 0];
    /** @type {Map<string, Origin>} By the block's text, for undo. */
    this.origins = new Map();
    /** @type {{source: string, origin: Origin, result: string} | undefined} */
    this.beforeKinds = undefined;
  }

  /** The lesson and the block's place in it, as messages take them. */
  locate() {
    const lesson = this.app.lesson();
    if (!lesson || this.app.lessonKey() !== this.lessonKey) return undefined;
    const range = this.isClosed
      ? findAgain(lesson.text, this.known.source, this.known.start)
      : this.part.range();
    if (!range) return undefined;
    const { start, end } = range;
    this.known = { source: lesson.text.slice(start, end), start };
    return { lesson: { ...lesson }, range: { start, end } };
  }

  /** @param {string} name */
  values(name) {
    const own = this.form?.options.filter((option) => option[0] === name);
    return own?.map((option) => option[1]) ?? [];
  }

  /** @param {Job} job */
  add(job) {
    this.version++;
    if (this.waiting.at(-1)?.topic === job.topic) this.waiting.pop();
    this.waiting.push(job);
    this.working ??= this.work();
    return this.working;
  }

  /** @param {...Setting} options */
  set(...options) {
    const topic = options.map(([name]) => name).join();
    return this.add({ topic, edit: () => ({ type: "options", options }) });
  }

  /**
   * @param {string} kind
   * @param {string} [task]
   */
  setKind(kind, task) {
    const edit = () => {
      const { source } = this.known;
      if (this.beforeKinds?.result !== source) {
        this.beforeKinds = { source, origin: this.origin, result: source };
      }
      const from = this.beforeKinds.source;
      return /** @type {Edit} */ ({ type: "kind", kind, task, from });
    };
    return this.add({ topic: "kind", edit });
  }

  /** Reads the block again. Edits that were meant for its old text are dropped. */
  read() {
    this.waiting = [];
    this.origin = this.origins.get(this.part.source()) ?? this.origin;
    return this.add({ topic: "read", edit: () => undefined });
  }

  close() {
    this.isClosed = true;
  }

  async work() {
    const topics = new Set();
    for (let job; (job = this.waiting.shift());) {
      topics.add(job.topic);
      try {
        await this.send(job);
        job.done?.();
      } catch (error) {
        topics.add("refused");
        if (job.done && !this.isClosed) job.done(error);
        else this.app.report(error);
      }
    }
    this.working = undefined;
    if (this.form && !this.isClosed) this.onSettled(this.form, topics);
  }

  /**
   * @param {Job} job
   * @returns {Promise<void>}
   */
  async send(job) {
    const at = this.locate();
    const { source } = this.known;
    const edit = job.edit();
    const reply = at && (await this.app.ask("editBlock", { ...at, edit }));
    const now = this.locate();
    if (!at || !reply || !now) {
      if (edit) this.app.notify(say("block.not-written"));
      return;
    }
    // An undo came first, and has asked for the block to be read again.
    if (this.known.source !== source) return;
    const [above, below] = reply.around;
    // Their places are known only in the text that was sent.
    if ((above || below) && now.lesson.text !== at.lesson.text) {
      return this.send(job);
    }
    this.form = reply.form;
    if (below) this.app.change(below, job.run);
    if (reply.splice) {
      const { start, end, text } = reply.splice;
      const head = source.slice(0, start - at.range.start);
      const result = head + text + source.slice(end - at.range.start);
      this.follow(source, result, reply.shift, edit?.type === "kind");
      const moved = now.range.start - at.range.start;
      this.app.change(
        { start: start + moved, end: end + moved, text },
        job.run,
      );
    }
    if (above) this.app.change(above, job.run);
    if (reply.isLossy) this.offerUndo(say("block.model.cells-replaced"));
  }

  /** @param {string} text What has just happened. */
  offerUndo(text) {
    const { app } = this;
    const left = app.lesson()?.text;
    const run = () => app.lesson()?.text === left && app.undo();
    app.notify(text, { label: say("bar.undo"), run });
  }

  /**
   * Keeps the grid's coordinates as the block's text changes.
   * @param {string} source
   * @param {string} result
   * @param {Origin} shift
   * @param {boolean} isOfKind
   */
  follow(source, result, shift, isOfKind) {
    this.remember(source);
    let [x, y] = this.origin;
    if (isOfKind && this.beforeKinds) {
      [x, y] = this.beforeKinds.origin;
      this.beforeKinds.result = result;
    }
    this.origin = [x - shift[0], y - shift[1]];
    this.remember(result);
    this.known.source = result;
  }

  /** @param {string} source */
  remember(source) {
    this.origins.delete(source);
    this.origins.set(source, this.origin);
    const [oldest] = this.origins.keys();
    if (this.origins.size > REMEMBERED_ORIGINS) this.origins.delete(oldest);
  }
}
