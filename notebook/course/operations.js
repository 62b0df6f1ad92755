// Changes the course's files, one operation at a time, each as a step of the history.
//
// The open lesson is closed while its file is changed, unless that is only renamed.

/** @import { App, Step } from "../context.js" */
/** @import { Change, Listed, Locale, Wish } from "./replies.js" */
import { Refusal } from "../protocol.js";
import { say } from "../words.js";

const LETTER_REGIONS = /-(US|CA)\b/i;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const unsaved = () =>
  new Refusal({ message: say("course.unsaved"), hints: [] });

/**
 * @template T
 * @param {App} app
 * @param {() => Promise<T>} work It starts once all is saved.
 */
function inTurn(app, work) {
  const done = queue.then(async () => {
    if (!(await app.saveNow())) throw unsaved();
    return work();
  });
  queue = done.catch(() => {});
  return done;
}

/**
 * Where a file is after these changes, if it is still in the course.
 * @param {string | undefined} path
 * @param {Change[]} changes
 */
function follow(path, changes) {
  for (const change of changes) {
    if (change.path !== path) continue;
    if (change.do === "move") path = change.to;
    if (change.do === "discard") path = undefined;
  }
  return path;
}

/**
 * The first lesson that these changes bring into the course.
 * @param {Change[]} changes
 * @param {Listed[]} before
 * @param {Listed[]} after
 */
function newcomer(changes, before, after) {
  const known = before.map(({ path }) => follow(path, changes));
  return after.find(({ path }) => !known.includes(path));
}

/**
 * The new name of a file whose text these changes leave alone.
 * @param {string | undefined} path
 * @param {Change[]} changes
 */
function onlyMovedTo(path, changes) {
  for (const change of changes) {
    if (change.path !== path) continue;
    if (change.do !== "move") return undefined;
    path = change.to;
  }
  return path;
}

/**
 * @param {App} app
 * @param {Change[]} changes
 * @param {(undo: Change[]) => void} onDone Gets the changes that undo them.
 */
async function apply(app, changes, onDone) {
  const { lessons: before } = await app.ask("course", {});
  const open = app.lesson()?.path;
  const to = onlyMovedTo(open, changes);
  const change = () => app.ask("changeFiles", { changes });
  const mustClose = open !== undefined && to === undefined;
  if (mustClose) {
    await app.openLesson(undefined);
    if (app.lesson()) throw unsaved();
  }
  let next = mustClose ? open : undefined;
  try {
    const isMoved = to !== undefined && to !== open;
    const { undo } = await (isMoved ? app.moveLesson(to, change) : change());
    onDone(undo);
    next = follow(next, changes);
    const { lessons: after } = await app.ask("course", {});
    if (mustClose && !after.some(({ path }) => path === next)) {
      const index = before.findIndex(({ path }) => path === open);
      next = after[Math.min(index, after.length - 1)]?.path;
    }
    next = newcomer(changes, before, after)?.path ?? next;
  } finally {
    if (next) await app.openLesson(next).catch(app.report);
    await app.refresh().catch(app.report);
  }
}

/** @typedef {Step & {isDone: () => boolean}} Operation */

/**
 * @param {App} app
 * @param {Change[]} undo
 * @returns {Operation} Undoing it twice undoes it once, and so for redoing.
 */
function reversible(app, undo) {
  let opposite = undo;
  let isDone = true;
  /** @param {boolean} wanted */
  const become = (wanted) =>
    inTurn(app, async () => {
      if (isDone === wanted) return;
      await apply(app, opposite, (changes) => {
        opposite = changes;
        isDone = wanted;
      });
    });
  return {
    undo: () => become(false),
    redo: () => become(true),
    isDone: () => isDone,
  };
}

/**
 * @param {App} app
 * @param {() => Promise<{changes: Change[]}>} plan
 * @returns {Promise<Operation | undefined>} Nothing if there was nothing to change.
 */
export function perform(app, plan) {
  return inTurn(app, async () => {
    const { changes } = await plan();
    if (changes.length === 0) return undefined;
    /** @type {Operation | undefined} */
    let step;
    // At once, so that it comes before whatever is typed under a new name.
    await apply(app, changes, (undo) => {
      step = reversible(app, undo);
      app.record(step);
    });
    return step;
  });
}

/**
 * Reports its own failure.
 * @param {App} app
 * @param {Wish} wish
 */
export function arrange(app, wish) {
  return perform(app, () => app.ask("planChange", wish)).catch((error) => {
    app.report(error);
    return undefined;
  });
}

/**
 * @param {App} app
 * @param {Listed} lesson
 */
export async function deleteLesson(app, { path, title }) {
  /** @param {unknown} error */
  const report = (error) => app.report(error);
  const step = await perform(app, async () => ({
    changes: [{ do: "discard", path }],
  })).catch(report);
  if (!step) return;
  // Other steps may follow before the click, so it is a step of its own.
  const restore = async () => {
    if (!step.isDone()) return;
    await step.undo();
    app.record({ undo: step.redo, redo: step.undo });
  };
  app.notify(say("course.deleted", { title }), {
    label: say("bar.undo"),
    run: () => restore().catch(report),
  });
}

/** @returns {Locale} */
export function locale() {
  const paper = LETTER_REGIONS.test(navigator.language) ? "letter" : undefined;
  return { lang: document.documentElement.lang, paper };
}
