// Conceals the answers of a teacher's edition, each by a class that slides.css knows.

import { element } from "./dom.js";
import { Exercise } from "./exercise.js";
import { NOTES } from "./slides-pieces.js";
import { findAll, overlaps, removeClasses } from "./slides-stage.js";

const ANSWERS =
  ".callout.answer, template.question, .gap.filled, .choice > [checked]";

export class Answers {
  constructor() {
    const found = findAll(ANSWERS).map((node) =>
      node.matches("template, input")
        ? /** @type {HTMLElement} */ (node.closest("figure, .choices"))
        : node,
    );
    /** In the page's order. What lies within an answer or a note is shown with that. */
    this.all = [...new Set(found)].filter(
      (node) => !node.parentElement?.closest(`.answer, ${NOTES}`),
    );
    this.questions = this.all.flatMap(addQuestion);
  }

  restore() {
    this.conceal([]);
    for (const question of this.questions) question.remove();
  }

  get concealed() {
    return this.all.filter(isConcealed);
  }

  /** @param {Element[]} answers All others are shown. */
  conceal(answers) {
    for (const answer of this.all)
      setConcealed(answer, answers.includes(answer));
  }

  /** @param {Element[]} parts */
  within(parts) {
    return this.all.filter((answer) => overlaps(answer, parts));
  }
}

/** @param {Element} answer */
export function isConcealed(answer) {
  return answer.classList.contains("concealed");
}

/**
 * @param {Element} answer
 * @param {boolean} isHidden
 */
export function setConcealed(answer, isHidden) {
  if (isHidden) answer.classList.add("concealed");
  else removeClasses(answer, "concealed");
}

/**
 * Gives a key's figure its unanswered panels, which the class can fill in.
 * @param {Element} figure
 */
function addQuestion(figure) {
  const template = figure.querySelector(":scope > template.question");
  if (!(template instanceof HTMLTemplateElement)) return [];
  const panels = document.importNode(template.content, true);
  const question = element("div", { class: "unanswered" }, panels);
  template.before(question);
  if (question.querySelector("[data-pad], [data-paper]"))
    new Exercise(question);
  return [question];
}
