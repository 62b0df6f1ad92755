// The work on a student's sheet: its fields and name, kept as they change.
//
// What is stored is the truth, except for changes that the browser would not
// take. Those stay on the page, and are tried again with the next change.

import { carryOver, showChange } from "./changed-questions.js";
import { forgetDrawings } from "./drawing-store.js";
import { WorkStore } from "./work-store.js";

/** @import { Field } from "./field.js" */
/** @import { KeptWork } from "./work-store.js" */

/**
 * The `data-sheet` attribute.
 * @typedef {object} Sheet
 * @property {string} course
 * @property {string} lesson
 * @property {string} title
 * @property {{number: number, of: number, seed: string | null, level: number | null}} sheet
 * @property {{question: string, label: string, prompt: string}[]} parts
 */

/**
 * @typedef {object} Part
 * @property {string} question
 * @property {string} label
 * @property {string} prompt The start of what it asks.
 * @property {Map<string, Field>} fields By name.
 */

export const MAX_NAME = 100;

export class Work {
  /**
   * @param {Sheet} sheet
   * @param {Field[]} fields
   */
  constructor(sheet, fields) {
    this.sheet = sheet;
    this.parts = partsOf(sheet, fields);
    this.store = new WorkStore(sheet);
    this.name = "";
    this.isKept = this.store.hasRoom();
    /**
     * What the student was met with, for the page to say.
     * @type {{state: "found" | "damaged" | "cleared", name: string} | undefined}
     */
    this.arrival = undefined;
    /** @type {Set<Field | "name">} */
    this.unsaved = new Set();
    this.isRestoring = false;
    /** @type {(() => void)[]} */
    this.watchers = [];

    for (const field of fields) {
      field.element.addEventListener("input", () => this.onChange(field));
      // A long page can be typed in before its script starts.
      const hasFocus = field.element.contains(document.activeElement);
      if (hasFocus && field.value !== undefined) this.unsaved.add(field);
    }
    this.open();
    for (const field of this.unsaved) {
      if (field !== "name") field.restore(field.value);
    }
    addEventListener("storage", ({ key }) => {
      if (key === this.store.key || key === null) this.refresh();
    });
    // A page that comes back from the browser's cache has missed those events.
    addEventListener("pageshow", ({ persisted }) =>
      persisted ? this.open() : this.refresh(),
    );
  }

  /** @param {() => void} watcher Called now, and after each change. */
  watch(watcher) {
    this.watchers.push(watcher);
    watcher();
  }

  notify() {
    for (const watcher of this.watchers) watcher();
  }

  /** Takes up what an earlier visit left. */
  open() {
    const kept = this.store.read();
    this.arrival = undefined;
    if (!kept) this.isKept = false;
    else if (kept.isDamaged) this.arrival = { state: "damaged", name: "" };
    else if (kept.entries.size > 0 || kept.name !== "") {
      this.arrival = {
        state: "found",
        name: kept.name.slice(0, MAX_NAME).trim(),
      };
      carryOver(kept, this.parts);
      this.write(kept);
    }
    this.show(kept);
  }

  refresh() {
    const kept = this.store.read();
    if (!kept) this.isKept = false;
    else {
      // A page whose storage is full may have text that it could not carry over.
      if (!this.isKept) carryOver(kept, this.parts);
      const isEmpty = kept.entries.size === 0 && kept.name === "";
      if (isEmpty && this.arrival?.state === "found") this.arrival = undefined;
    }
    this.show(kept);
  }

  /** @param {KeptWork | undefined} kept */
  show(kept) {
    if (kept) {
      this.isRestoring = true;
      if (!this.unsaved.has("name")) this.name = kept.name.slice(0, MAX_NAME);
      for (const part of this.parts) {
        const entry = kept.entries.get(part.question);
        for (const [name, field] of part.fields) {
          const value = entry?.answers[name];
          // Writing the same again would move the caret, and take away Check's marks.
          const isSame = JSON.stringify(value) === JSON.stringify(field.value);
          if (!isSame && !this.unsaved.has(field)) field.restore(value);
        }
        showChange(part, entry?.isChanged ?? false);
      }
      this.isRestoring = false;
    }
    this.notify();
  }

  /** @param {string} name */
  setName(name) {
    this.name = name;
    this.onChange("name");
  }

  /** @param {Field | "name"} changed */
  onChange(changed) {
    if (this.isRestoring) return;
    this.unsaved.add(changed);
    const kept = this.store.read();
    if (kept) this.save(kept);
    else this.isKept = false;
    this.notify();
  }

  /** @param {KeptWork} kept */
  save(kept) {
    carryOver(kept, this.parts);
    if (this.unsaved.has("name")) kept.name = this.name;
    for (const { question, label, prompt, fields } of this.parts) {
      const changed = [...fields].filter(([, it]) => this.unsaved.has(it));
      if (changed.length === 0) continue;
      const answers = kept.entries.get(question)?.answers ?? {};
      for (const [name, { value }] of changed) {
        if (value === undefined) delete answers[name];
        else answers[name] = value;
      }
      kept.entries.delete(question);
      if (Object.keys(answers).length > 0) {
        kept.entries.set(question, {
          label,
          prompt,
          answers,
          isChanged: false,
        });
      }
    }
    this.write(kept);
    if (this.isKept) this.unsaved.clear();
  }

  /**
   * Also notes the questions and labels that the page has now.
   * @param {KeptWork} kept
   */
  write(kept) {
    for (const { question, label } of this.parts) {
      kept.seen.add(question);
      const entry = kept.entries.get(question);
      if (entry) entry.label = label;
    }
    this.isKept = this.store.write(kept);
  }

  startAgain() {
    this.store.clear();
    const showsDrawings = forgetDrawings();
    this.unsaved.clear();
    this.isKept = this.store.hasRoom();
    this.arrival = { state: "cleared", name: "" };
    this.show({ name: "", entries: new Map(), seen: new Set() });
    // A player that was edited still holds its drawing, and the steps to undo.
    if (showsDrawings) location.reload();
  }
}

/**
 * @param {Sheet} sheet
 * @param {Field[]} fields
 * @returns {Part[]}
 */
function partsOf(sheet, fields) {
  /** @type {Part[]} */
  const parts = sheet.parts.map((part) => ({ ...part, fields: new Map() }));
  const byQuestion = new Map(parts.map((part) => [part.question, part]));
  for (const field of fields) {
    const [question, name] = (field.element.dataset.field ?? "").split("/");
    byQuestion.get(question)?.fields.set(name, field);
  }
  return parts;
}
