// A file that the page has open, and its saving.
//
// The file holds `base`, perhaps with changes from elsewhere, and the host merges those with the
// step from `base` to `text`. Its result is taken only if nothing was typed in the meantime.
// Otherwise the text that was sent becomes the base, and the next save merges again.

import { Refusal } from "../protocol.js";
import { pause } from "../timing.js";
import { say } from "../words.js";
import { dropDraft, keepDraft, newDraftKey, storedDrafts } from "./drafts.js";
import {
  SETTLING_TIME,
  fileName,
  knownStamps,
  listeners,
  notices,
  unsaved,
} from "./shared.js";

/** @import { App } from "../context.js" */
/** @import { Memo, Saved } from "./replies.js" */

const AFTER_CHANGE = 300;
const WHILE_TYPING = 2000;
const AFTER_FAILURE = 3000;

export class OpenFile {
  /**
   * @param {App} app
   * @param {string} path
   * @param {(text: string) => void} onReplace Its text was changed from elsewhere.
   * @param {() => void} onStatus
   */
  static async open(app, path, onReplace, onStatus) {
    await recoverDrafts(app, path);
    await closedFile(path)?.flush();
    let file = closedFile(path);
    if (!file) {
      const { text, memo } = await app.ask("read", { path });
      file = new OpenFile(app, path, text, memo);
      knownStamps.set(path, memo.stamp);
    }
    file.owner = { onReplace, onStatus };
    return file;
  }

  /**
   * @param {App} app
   * @param {string} path
   * @param {string} text
   * @param {Memo} [memo]
   */
  constructor(app, path, text, memo) {
    this.app = app;
    this.path = path;
    this.text = text;
    this.base = text;
    this.memo = memo;
    /** @type {string | undefined} It may be in the file, so it is sent until it is answered. */
    this.sent = undefined;
    /** @type {Error | undefined} */
    this.problem = undefined;
    /** @type {{onReplace: (text: string) => void, onStatus: () => void} | undefined} */
    this.owner = undefined;
    /** @type {Promise<unknown> | undefined} */
    this.request = undefined;
    this.draftKey = newDraftKey(app.courseId);
    this.hasDraft = false;
    this.timer = 0;
    /** The time by which what has been typed must be sent. */
    this.deadline = Infinity;
  }

  get isSaved() {
    return this.text === this.base && this.sent === undefined;
  }

  /** @param {string} text Saved soon. */
  setText(text) {
    this.text = text;
    const now = performance.now();
    this.deadline = Math.min(this.deadline, now + WHILE_TYPING);
    this.saveAfter(Math.min(AFTER_CHANGE, this.deadline - now));
    this.updateDraft();
    this.announce();
  }

  /** @returns {Promise<boolean>} Whether all is saved. */
  async flush() {
    while (!this.isSaved) {
      await this.exchange();
      if (this.problem) return false;
    }
    return true;
  }

  /** Takes in a change on the disk, if there is one. */
  async check() {
    // A request that is under way may have looked too early.
    await this.request;
    await this.exchange();
  }

  /** Saves, or else keeps the text in the browser and goes on trying. */
  async close() {
    this.owner = undefined;
    await this.flush();
  }

  /**
   * Nothing is saved while `move` renames the file, or the old name would be made again.
   * @template T
   * @param {string} to
   * @param {() => Promise<T>} move
   */
  async moveTo(to, move) {
    while (this.request) await this.request;
    const moved = move().then((result) => {
      knownStamps.delete(this.path);
      this.path = to;
      this.updateDraft();
      return result;
    });
    await this.occupy(Promise.allSettled([moved]));
    return moved;
  }

  /** @param {number} delay */
  saveAfter(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.isSaved || this.exchange(), delay);
  }

  /** One request at a time. */
  exchange() {
    return this.request ?? this.occupy(this.send());
  }

  /** @param {Promise<unknown>} request */
  occupy(request) {
    this.request = request.finally(() => {
      this.request = undefined;
      this.saveAfter(this.problem ? AFTER_FAILURE : AFTER_CHANGE);
      this.announce();
    });
    return this.request;
  }

  async send() {
    const text = this.sent ?? this.text;
    this.deadline = Infinity;
    if (this.sent === undefined && text !== this.base) {
      this.sent = text;
      this.updateDraft();
    }
    let saved;
    try {
      saved = await this.ask(text);
      this.problem = undefined;
    } catch (error) {
      if (error instanceof Refusal) this.sent = undefined;
      this.problem = /** @type {Error} */ (error);
    }
    if (saved) this.take(text, saved);
  }

  /**
   * @param {string} text
   * @returns {Promise<Saved | undefined>} Nothing if the file is gone and may stay so.
   */
  async ask(text) {
    const { path, base, memo } = this;
    const otherLabel = say("saving.other-version");
    for (const hasWaited of [false, true]) {
      if (hasWaited) await pause(SETTLING_TIME);
      const fields = { path, base, text, memo, hasWaited, otherLabel };
      const reply = await this.app.ask("save", fields);
      if (reply.outcome === "saved") return reply;
      if (reply.outcome === "missing") return undefined;
    }
    throw new Refusal({ message: say("saving.busy"), hints: [] });
  }

  /**
   * @param {string} sent
   * @param {Saved} saved
   */
  take(sent, saved) {
    const merged = saved.text ?? sent;
    const isCurrent = this.text === sent;
    this.memo = saved.memo;
    this.sent = undefined;
    this.base = isCurrent ? merged : sent;
    if (isCurrent) this.text = merged;
    this.updateDraft();
    // A merge that was not taken is left for the watcher to find.
    const stamp = this.base === merged ? saved.memo.stamp : "";
    if (this.owner) knownStamps.set(this.path, stamp);
    noteEvents(this.path, saved);
    if (isCurrent && merged !== sent) this.owner?.onReplace(merged);
    if (saved.otherVersion || saved.wasMissing) {
      this.app.refresh().catch(this.app.report);
    }
  }

  updateDraft() {
    const { path, base, sent, text } = this;
    if (this.isSaved) dropDraft(this.draftKey);
    else this.hasDraft = keepDraft(this.draftKey, { path, base, sent, text });
  }

  announce() {
    if (this.isSaved) {
      this.problem = undefined;
      unsaved.delete(this);
    } else {
      unsaved.add(this);
    }
    this.owner?.onStatus();
    listeners.forEach((listener) => listener());
  }
}

/**
 * Saves what other tabs and earlier runs have left in the browser.
 * @param {App} app
 * @param {string} [path] Only for this file.
 */
export async function recoverDrafts(app, path) {
  const own = unsavedFiles().map((file) => file.draftKey);
  const files = [];
  for (const [key, draft] of storedDrafts(app.courseId)) {
    if (own.includes(key) || (path && draft.path !== path)) continue;
    const file = new OpenFile(app, draft.path, draft.base);
    file.sent = draft.sent;
    // First, so that the storage has room for its copy.
    dropDraft(key);
    file.setText(draft.text);
    files.push(file);
  }
  for (const file of files) {
    if (await file.flush()) {
      app.notify(say("saving.recovered", { name: fileName(file.path) }));
    }
  }
}

function unsavedFiles() {
  return /** @type {OpenFile[]} */ ([...unsaved]);
}

/** @param {string} path */
function closedFile(path) {
  return unsavedFiles().find((file) => file.path === path && !file.owner);
}

/**
 * @param {string} path
 * @param {Saved} saved
 */
function noteEvents(path, { otherVersion, wasMissing, becameUtf8 }) {
  const name = fileName(path);
  if (otherVersion) {
    const other = fileName(otherVersion);
    notices.add({
      text: say("saving.collided", { name, other }),
      otherVersion,
    });
  }
  if (wasMissing) notices.add({ text: say("saving.made-again", { name }) });
  if (becameUtf8) notices.add({ text: say("saving.utf8", { name }) });
}
