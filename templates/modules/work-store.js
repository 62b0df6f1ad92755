// Keeps the work on one sheet in the browser's storage.
//
// Each change reads the record afresh, so it never undoes what another tab wrote.
// What is read may be damaged, and only its well-formed parts are passed on.

import { asList, asRecord, asText } from "./field.js";

/** @import { Sheet } from "./work.js" */

/**
 * @typedef {object} Entry
 * @property {string} label The part's, when it was last on the page.
 * @property {string} prompt
 * @property {Record<string, unknown>} answers By the names of its fields.
 * @property {boolean} isChanged Whether the student has yet to work on it since its question changed.
 */

/**
 * @typedef {object} KeptWork
 * @property {string} name
 * @property {Map<string, Entry>} entries By question, with the latest last.
 * @property {Set<string>} seen Every question that the sheet has had, answered or not.
 * @property {boolean} [isDamaged] Whether something was stored that could not be read.
 */

const VERSION = 1;

export class WorkStore {
  /** @param {Sheet} sheet */
  constructor({ course, lesson, sheet: { number, seed, level } }) {
    const identity = [course, lesson, number, seed, level];
    this.key = `lifedoc-work:${JSON.stringify(identity)}`;
  }

  /**
   * @returns {KeptWork | undefined} Undefined if the browser refuses, or if a later
   * version of the page wrote it. That must not be overwritten.
   */
  read() {
    let text;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      return undefined;
    }
    if (text === null) return workOf({});
    const record = parse(text);
    if (record.version === VERSION) return workOf(record);
    const isLater =
      typeof record.version === "number" && record.version > VERSION;
    return isLater ? undefined : { ...workOf({}), isDamaged: true };
  }

  /**
   * @param {KeptWork} work
   * @returns {boolean} Whether the browser took it.
   */
  write({ name, entries, seen }) {
    if (name === "" && entries.size === 0) return this.clear();
    const parts = [...entries].map(([question, it]) => ({ question, ...it }));
    const record = { version: VERSION, name, parts, seen: [...seen] };
    return succeeds(() =>
      localStorage.setItem(this.key, JSON.stringify(record)),
    );
  }

  clear() {
    return succeeds(() => localStorage.removeItem(this.key));
  }

  /** Whether a first answer could be written. */
  hasRoom() {
    const trial = `${this.key}:trial`;
    return succeeds(() => {
      localStorage.setItem(trial, trial);
      localStorage.removeItem(trial);
    });
  }
}

/** @param {() => void} action */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return asRecord(JSON.parse(text));
  } catch {
    return {};
  }
}

/**
 * @param {Record<string, unknown>} record
 * @returns {KeptWork}
 */
function workOf({ name, parts, seen }) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const part of asList(parts).map(asRecord)) {
    if (typeof part.question !== "string") continue;
    entries.set(part.question, {
      label: asText(part.label),
      prompt: asText(part.prompt),
      answers: asRecord(part.answers),
      isChanged: part.isChanged === true,
    });
  }
  return {
    name: asText(name),
    entries,
    seen: new Set(asList(seen).map(asText)),
  };
}
