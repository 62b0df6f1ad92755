// Changes the course's files, one operation at a time, each as a step of the history.
//
// A lesson is never open while its file is changed.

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
 * @param {App} app
 * @param {Change[]} changes
 * @returns {Promise<Change[]>} Those that undo them.
 */
async function apply(app, changes) {
  const open = app.lesson()?.path;
  const { lessons: before } = await app.ask("course", {});
  let next = open;
  if (changes.some(({ path }) => path === open)) {
    await app.openLesson(undefined);
    if (app.lesson()) throw unsaved();
  }
  try {
    const { undo } = await app.ask("changeFiles", { changes });
    next = follow(open, changes);
    const after = await app.ask("course", {}).then(
      ({ lessons }) => lessons,
      // The files have changed, so the step must still reach the history.
      () => [],
    );
    const index = before.findIndex(({ path }) => path === open);
    const shown =
      newcomer(changes, before, after) ??
      after.find(({ path }) => path === next) ??
      after[Math.min(index, after.length - 1)];
    next = shown?.path;
    return undo;
  } finally {
    if (next !== app.lesson()?.path) {
      await app.openLesson(next).catch((error) => app.report(error));
    }
    await app.refresh().catch((error) => app.report(error));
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
      opposite = await apply(app, opposite);
      isDone = wanted;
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
    const step = reversible(app, await apply(app, changes));
    app.record(step);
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
