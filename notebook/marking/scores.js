// The teacher's scores and comments: read as they are typed, and saved one message at a time.

import { problemOf } from "../paper/problems.js";
import { latest } from "../timing.js";

/** @import { App } from "../context.js" */
/** @import { ClassMarks, Part, Pupil, TypedScore } from "./replies.js" */

const MILLISECONDS_TO_RETRY = 3000;

/**
 * Reads "2", "1.5", "1,5" or "1½", as the mark book does.
 * @param {string} typed
 * @param {number} points
 * @returns {number | null | undefined} Hundredths; null if it is empty, and undefined if it is no score.
 */
export function parseScore(typed, points) {
  const plain = typed.replace(/\s/g, "").replace(",", ".").replace("½", ".5");
  if (plain === "") return null;
  const isScore = /^(\d+\.?\d*|\.\d+)$/.test(plain) && Number(plain) <= points;
  return isScore ? Math.round(100 * Number(plain)) : undefined;
}

/** @param {number | null} hundredths */
export function scoreText(hundredths) {
  const { lang } = document.documentElement;
  const form = { useGrouping: false, numberingSystem: "latn" };
  return hundredths === null
    ? ""
    : (hundredths / 100).toLocaleString(lang, form);
}

/** @param {Part} part */
export function scoreOf(part) {
  return part.given ?? part.computed;
}

/** @param {Part} part */
export function isUnscored(part) {
  return part.points > 0 && scoreOf(part) === null;
}

/** It outlives the dialog, so that it can go on trying to save. */
export class Scores {
  #app;
  /** @type {Map<string, TypedScore>} */
  #unsaved = new Map();
  /** @type {Map<string, TypedScore>} Since the class was last sent to be marked. */
  #recent = new Map();
  #timer = 0;
  /** Why the last save failed, if it did. */
  fault = "";
  /** Counts what is typed. */
  revision = 0;
  onChange = () => {};

  save = latest(async () => {
    clearTimeout(this.#timer);
    const sent = [...this.#unsaved];
    if (sent.length === 0) return;
    try {
      await this.#app.ask("saveScores", { scores: sent.map(([, it]) => it) });
      for (const [key, it] of sent) {
        if (this.#unsaved.get(key) === it) this.#unsaved.delete(key);
      }
      this.fault = "";
    } catch (error) {
      this.fault = problemOf(error).message;
      this.#timer = setTimeout(this.save, MILLISECONDS_TO_RETRY);
    }
    this.onChange();
  });

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved.size === 0) return;
      event.preventDefault();
      event.returnValue = true;
    });
  }

  get unsaved() {
    return [...this.#unsaved.values()];
  }

  /**
   * @param {ClassMarks} marks
   * @param {Pupil} pupil
   * @param {Part} part
   * @param {number | null} given
   * @param {string} comment
   */
  set(marks, pupil, part, given, comment) {
    const { question, answer, points } = part;
    const score = given === null ? "" : String(given / 100);
    const typed = { pupil: pupil.identity, question, answer, points, score };
    for (const kept of [this.#unsaved, this.#recent]) {
      kept.set(keyOf(pupil, part), { ...typed, comment });
    }
    this.revision++;
    this.addTo(marks);
    this.save();
    this.onChange();
  }

  /** The reply will have all that was typed so far. */
  noteMarking() {
    this.#recent.clear();
  }

  /**
   * Gives it what was typed while it was being marked.
   * @param {ClassMarks} marks
   */
  addTo(marks) {
    for (const pupil of marks.pupils) {
      for (const part of pupil.parts) {
        const typed = this.#recent.get(keyOf(pupil, part));
        if (!typed) continue;
        part.given = parseScore(typed.score, part.points) ?? null;
        part.comment = typed.comment;
      }
    }
  }

  async forget() {
    await this.save();
    await this.#app.ask("forgetScores", {});
    this.#unsaved.clear();
    this.#recent.clear();
    this.fault = "";
  }
}

/**
 * Two files of one pupil share the score of an answer that both have.
 * @param {Pupil} pupil
 * @param {Part} part
 */
function keyOf(pupil, part) {
  return `${part.answer} ${pupil.identity}`;
}
