// Lets students fill in a figure, and check it where the lesson allows that.

import { AnswerBoxes } from "./answer-boxes.js";
import { AnswerField } from "./answer-field.js";
import { AnswerGrid } from "./answer-grid.js";
import { AnswerPaper } from "./answer-paper.js";
import { AnswerPoints } from "./answer-points.js";
import { AnswerTicks } from "./answer-ticks.js";
import { element, textButton } from "./dom.js";
import { GridTools } from "./grid-tools.js";
import { judge } from "./verdict.js";
import { phrase } from "./words.js";

/** @import { Field } from "./field.js" */
/** @import { Mark, Question } from "./marking.js" */

/** @typedef {AnswerBoxes | AnswerField | AnswerGrid | AnswerPoints | AnswerTicks} Answer */

/** These get neither a tick nor a cross. */
const OPEN_VERDICTS = ["undecided", "unfinished"];

export class Exercise {
  /** @param {Element} figure */
  constructor(figure) {
    this.message = element("span", { class: "verdict", role: "status" });
    this.remark = element("span", { class: "remark", "aria-live": "polite" });
    this.tools = new GridTools();
    const answers = panelsOf(figure, "[data-pad]").map((panel) =>
      this.createAnswer(panel),
    );
    const papers = panelsOf(figure, "[data-paper]")
      .filter(showsItsGrid)
      .map((panel) => new AnswerPaper(panel, this.tools));
    /** @type {Field[]} */
    this.fields = [...papers, ...answers];
    this.checkable = answers.filter((answer) => answer.question.check);

    const toolSwitch = this.tools.createSwitch();
    if (toolSwitch) {
      // Above the grids, it is seen before they are used.
      const sheets = figure.querySelector(".sheets");
      if (sheets) sheets.before(toolSwitch);
      else figure.prepend(toolSwitch);
    }
    if (this.checkable.length === 0) return;
    const button = textButton("check", () => this.check());
    const parts = [button, this.message, this.remark];
    figure.append(element("div", { class: "bar marking" }, ...parts));
  }

  /**
   * @param {HTMLElement} panel
   * @returns {Answer}
   */
  createAnswer(panel) {
    /** @type {Question} */
    const question = JSON.parse(panel.dataset.pad ?? "");
    if (question.symbols) this.tools.useStates(question.symbols);
    const onChange = () => {
      showMark(answer, undefined);
      delete this.message.dataset.verdict;
      this.message.textContent = "";
      this.remark.textContent = "";
    };
    const answer = answerFor(panel, question, this.tools, onChange);
    return answer;
  }

  check() {
    const answers = this.checkable.filter((answer) => !answer.question.rough);
    const { overall, marks, toDo } = judge(answers);
    for (const answer of answers) showMark(answer, marks.get(answer));
    const { verdict, period = 0, wrongCells = [] } = overall;
    this.message.dataset.verdict = verdict;
    this.message.textContent = phrase(verdict, {
      period,
      n: wrongCells.length,
    });
    const remarks = [toDo, this.outlineSlips() ? "rough_slips" : undefined];
    this.remark.textContent = remarks
      .flatMap((key) => (key ? [phrase(key)] : []))
      .join(" ");
  }

  /** @returns {boolean} Whether the rough work has any. */
  outlineSlips() {
    let hasSlips = false;
    for (const answer of this.checkable) {
      const isRoughGrid = answer instanceof AnswerGrid && answer.question.rough;
      if (!isRoughGrid || !answer.isFilledIn) continue;
      const mark = answer.mark();
      answer.showMark(mark);
      if (mark.wrongCells?.length) hasSlips = true;
    }
    return hasSlips;
  }
}

/**
 * @param {Element} figure
 * @param {string} selector
 */
function panelsOf(figure, selector) {
  return /** @type {HTMLElement[]} */ ([...figure.querySelectorAll(selector)]);
}

/**
 * A card is turned by a click, and some panels have another picture on a phone.
 * @param {HTMLElement} panel
 */
function showsItsGrid(panel) {
  return panel.querySelector(".board") && !panel.querySelector(".turn-over");
}

/**
 * @param {HTMLElement} panel
 * @param {Question} question
 * @param {GridTools} tools
 * @param {() => void} onChange
 * @returns {Answer}
 */
function answerFor(panel, question, tools, onChange) {
  const { overlay, input } = question;
  switch (overlay?.type) {
    case "ticks":
      return new AnswerTicks(panel, question, overlay, onChange);
    case "boxes":
      return new AnswerBoxes(panel, question, overlay, onChange);
    case "points":
      return new AnswerPoints(panel, question, overlay, onChange);
  }
  return ["choice", "number"].includes(input.type)
    ? new AnswerField(panel, question, tools, onChange)
    : new AnswerGrid(panel, question, tools, onChange);
}

/**
 * @param {Answer} answer
 * @param {Mark | undefined} mark Undefined takes the last one away.
 */
function showMark(answer, mark) {
  const { dataset } = answer.element;
  answer.showMark(mark);
  if (!mark || OPEN_VERDICTS.includes(mark.verdict)) dataset.mark = "";
  else dataset.mark = mark.verdict === "right" ? "right" : "wrong";
}
