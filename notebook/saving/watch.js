// Calls `app.refresh()` when the course's files have changed, and saves before the page is left.
//
// It asks again and again, because a few tabs that each kept a request open would use up the
// browser's connections.

import { Unreachable } from "../protocol.js";
import { pause } from "../timing.js";
import { recoverDrafts } from "./open-file.js";
import { SETTLING_TIME, flushAll, knownStamps, unsaved } from "./shared.js";

/** @import { App } from "../context.js" */
/** @import { Polled } from "./replies.js" */

const INTERVAL = 1000;
/** Long enough for the answer to the page's own save, and for another editor to finish. */
const SECOND_LOOK = 150;
/** A program that hangs never refuses the connection. */
const PATIENCE = 15_000;

/**
 * @param {App} app
 * @param {(isReachable: boolean) => void} onReachable
 */
export function watchCourse(app, onReachable) {
  const watcher = new Watcher(app, onReachable);
  const look = () => void watcher.look();
  const save = () => void flushAll().catch(app.report);
  setInterval(look, INTERVAL);
  addEventListener("focus", look);
  // The user may be on the way to another editor.
  addEventListener("blur", save);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? save() : look(),
  );
  addEventListener("beforeunload", (event) => {
    if (unsaved.size === 0) return;
    save();
    event.preventDefault();
    // Chromium before 119 asks only for this.
    event.returnValue = true;
  });
  look();
  recoverDrafts(app).catch(app.report);
}

class Watcher {
  /**
   * @param {App} app
   * @param {(isReachable: boolean) => void} onReachable
   */
  constructor(app, onReachable) {
    this.app = app;
    this.onReachable = onReachable;
    /** @type {string | undefined} Unknown until the first answer. */
    this.others = undefined;
    this.isLooking = false;
    /** What the page asked for in the meantime was not done. */
    this.wasCutOff = false;
  }

  async look() {
    if (this.isLooking || document.hidden) return;
    this.isLooking = true;
    try {
      if (await this.takeStamps()) this.app.refresh().catch(this.app.report);
    } catch (error) {
      if (error instanceof Unreachable) this.wasCutOff = true;
      this.onReachable(!(error instanceof Unreachable));
    } finally {
      this.isLooking = false;
    }
  }

  /** @returns {Promise<boolean>} Whether the page is out of date. */
  async takeStamps() {
    let now = await this.poll();
    let hasChanged = this.differs(now);
    if (hasChanged) {
      await pause(hasLostText(now) ? SETTLING_TIME : SECOND_LOOK);
      now = await this.poll();
      hasChanged = this.differs(now);
    }
    hasChanged ||= this.wasCutOff;
    this.wasCutOff = false;
    this.others = now.others;
    knownStamps.clear();
    for (const [path, stamp] of Object.entries(now.lessons)) {
      knownStamps.set(path, stamp);
    }
    return hasChanged;
  }

  async poll() {
    const timer = setTimeout(() => this.onReachable(false), PATIENCE);
    const answer = this.app.ask("poll", {});
    const now = await answer.finally(() => clearTimeout(timer));
    this.onReachable(true);
    return now;
  }

  /** @param {Polled} now */
  differs({ lessons, others }) {
    if ([...knownStamps].some(([path, stamp]) => lessons[path] !== stamp)) {
      return true;
    }
    if (this.others === undefined) return false;
    const hasMore = Object.keys(lessons).length > knownStamps.size;
    return hasMore || others !== this.others;
  }
}

/**
 * Whether a lesson is gone or empty, as it is for a moment while some editors save it.
 * @param {Polled} now
 */
function hasLostText({ lessons }) {
  return [...knownStamps].some(([path, stamp]) => stamp && !lessons[path]);
}
