// The class's answers to one exercise at a time, each with a score and a comment to type.

import { button, element } from "../controls.js";
import { isComposing } from "../text/editing/composing.js";
import { say } from "../words.js";
import { showAnswer, showKey } from "./attempts.js";
import { isUnscored, parseScore, scoreText } from "./scores.js";

/** @import { ClassMarks, Part, Pupil } from "./replies.js" */
/** @import { Scores } from "./scores.js" */

/** @typedef {{pupil: Pupil, part: Part}} Answer */

/** A browser's spelling check may send the text away, and its form history keeps it. */
const PRIVATE = { class: "nb-input", autocomplete: "off", spellcheck: "false" };

export class Answers {
  #marks;
  #scores;
  /** @type {Answer[][]} By column. */
  #answers;
  #tabs;
  #page = element("div", { class: "nb-mark-scroll", tabindex: "-1" });
  /** @type {Map<Part, {row: HTMLElement, inputs: HTMLInputElement[]}>} Those on show. */
  #rows = new Map();

  /**
   * @param {ClassMarks} marks It has a column.
   * @param {Scores} scores
   * @param {number} [column] Without it, the first that has something to score.
   */
  constructor(marks, scores, column) {
    this.#marks = marks;
    this.#scores = scores;
    this.#answers = marks.columns.map(() => []);
    for (const pupil of marks.pupils) {
      for (const part of pupil.parts) {
        this.#answers[part.column].push({ pupil, part });
      }
    }
    this.#tabs = marks.columns.map((_, index) =>
      button("", () => this.open(index), "nb-quiet"),
    );
    const tabs = element(
      "div",
      { class: "nb-mark-exercises", role: "group" },
      ...this.#tabs,
    );
    tabs.setAttribute("aria-label", say("mark.exercises"));
    this.node = element("div", { class: "nb-mark-answers" }, tabs, this.#page);
    const parts = this.#answers.flat().map(({ part }) => part);
    const first = parts.find(isUnscored) ?? parts.find((it) => it.isWritten);
    const isKnown = column !== undefined && column < marks.columns.length;
    this.column = isKnown ? column : (first?.column ?? 0);
  }

  /**
   * @param {number} column
   * @param {Part} [part] Gets the focus. Without it, the first that has no score does.
   */
  open(column, part) {
    this.show(column);
    const parts = [...this.#rows.keys()];
    this.#focus(part ?? parts.find(isUnscored) ?? parts[0], 0);
  }

  /** @param {number} column */
  show(column) {
    this.column = column;
    this.#rows.clear();
    const answers = this.#answers[column];
    const { label, points } = this.#marks.columns[column];
    const { question, key } = answers[0].part;
    const isAlike = answers.every(
      ({ part }) => part.question === question && part.key === key,
    );
    const { prompt } = this.#marks.questions[question];
    const worth = element("small", {}, say("mark.points", { n: points }));
    const head = element(
      "div",
      { class: "nb-mark-question" },
      element("h3", {}, label, " ", worth),
      element("p", {}, prompt),
      isAlike ? showKey(this.#marks, answers[0].part) : "",
    );
    const rows = answers.map((it) => this.#row(it, isAlike, prompt));
    const help = element("p", { class: "nb-remark" }, say("mark.keys"));
    this.#page.replaceChildren(head, ...rows, help);
    this.#page.scrollTop = 0;
    this.update();
  }

  /** After a score has changed. */
  update() {
    this.#marks.columns.forEach(({ label }, index) => {
      const n = this.#answers[index].filter((it) => isUnscored(it.part)).length;
      const count = element("small", {}, say("mark.to-score", { n }));
      this.#tabs[index].replaceChildren(label, " ", n > 0 ? count : "");
      this.#tabs[index].setAttribute(
        "aria-pressed",
        String(index === this.column),
      );
    });
    for (const [part, { row }] of this.#rows) {
      row.classList.toggle("nb-unscored", isUnscored(part));
    }
  }

  /**
   * @param {Answer} answer
   * @param {boolean} isAlike All were asked the same, so the key stands above them.
   * @param {string} usualPrompt
   */
  #row({ pupil, part }, isAlike, usualPrompt) {
    const { name } = pupil;
    const score = element("input", {
      ...PRIVATE,
      inputmode: "decimal",
      placeholder: scoreText(part.computed),
      value: scoreText(part.given),
      "aria-label": say("mark.score-of", { name }),
    });
    const comment = element("input", {
      ...PRIVATE,
      maxlength: "2000",
      placeholder: say("mark.comment"),
      value: part.comment,
      "aria-label": say("mark.comment-of", { name }),
    });
    const fault = element("small", { class: "nb-wrong", role: "alert" });
    const inputs = [score, comment];
    inputs.forEach((input, index) => {
      input.addEventListener("keydown", (it) => this.#onKey(it, part, index));
      input.addEventListener("input", () => {
        const given = parseScore(score.value, part.points);
        const isFaulty = given === undefined;
        score.setAttribute("aria-invalid", String(isFaulty));
        fault.textContent = isFaulty
          ? say("mark.range", { n: part.points })
          : "";
        this.#scores.set(
          this.#marks,
          pupil,
          part,
          given ?? null,
          comment.value,
        );
      });
    });
    const { prompt } = this.#marks.questions[part.question];
    const row = element(
      "div",
      { class: "nb-mark-row", role: "group", "aria-label": name },
      element("b", { dir: "auto" }, name),
      element(
        "div",
        {},
        prompt === usualPrompt
          ? ""
          : element("p", { class: "nb-remark" }, prompt),
        showAnswer(part),
        isAlike ? "" : showKey(this.#marks, part),
      ),
      element(
        "div",
        { class: "nb-mark-inputs" },
        ...(part.points > 0 ? [score, `/ ${part.points}`] : []),
        comment,
        fault,
      ),
    );
    this.#rows.set(part, { row, inputs });
    return row;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Part} part
   * @param {number} input 0 for its score, and 1 for its comment.
   */
  #onKey(event, part, input) {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || isComposing(event)) return;
    event.preventDefault();
    const shown = [...this.#rows.keys()];
    const beside = shown[shown.indexOf(part) + step];
    if (event.key !== "Enter") return this.#focus(beside, input);
    const score = this.#rows.get(part)?.inputs[0];
    if (score?.getAttribute("aria-invalid") === "true") return score.select();
    const all = this.#answers.flat().map((it) => it.part);
    const at = all.indexOf(part);
    const next = [...all.slice(at + 1), ...all.slice(0, at)].find(isUnscored);
    if (next && next.column !== this.column) this.show(next.column);
    this.#focus(next ?? beside, 0);
  }

  /**
   * @param {Part | undefined} part
   * @param {number} wanted As for `onKey`.
   */
  #focus(part, wanted) {
    const shown = part && this.#rows.get(part);
    if (!shown) return;
    const input = shown.inputs[part.points > 0 ? wanted : 1];
    input.focus({ preventScroll: true });
    input.select();
    // The question stays at the top, and must not cover the answer.
    const head = this.#page.firstElementChild;
    const covered = head instanceof HTMLElement ? head.offsetHeight : 0;
    const view = this.#page.getBoundingClientRect();
    const { top, bottom } = shown.row.getBoundingClientRect();
    const down = Math.max(bottom + 60 - view.bottom, 0);
    this.#page.scrollTop += Math.min(down, top - view.top - covered);
  }
}
