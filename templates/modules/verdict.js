// Joins the marks of an exercise's answers into one verdict, by the same rules as
// `lifedoc mark`. Only what was tried gets a mark, so Check gives nothing else away.

import { AnswerBoxes } from "./answer-boxes.js";
import { AnswerGrid } from "./answer-grid.js";
import { AnswerPoints } from "./answer-points.js";

/** @import { Answer } from "./exercise.js" */
/** @import { Mark } from "./marking.js" */

/**
 * @typedef {object} Verdict
 * @property {Mark} overall Its wrong cells are those of all the grids that were tried.
 * @property {Map<Answer, Mark>} marks Those to show.
 * @property {string} [toDo] The key of a phrase that says what was left out.
 */

/**
 * @param {Answer[]} answers Without the grids for rough work.
 * @returns {Verdict}
 */
export function judge(answers) {
  const tried = answers.filter((answer) => answer.isTried);
  const marks = new Map(tried.map((answer) => [answer, answer.mark()]));
  if (tried.length === 0) return { overall: { verdict: "unanswered" }, marks };
  if (tried[0].question.check?.type === "class") return judgeDesigns(marks);

  const untried = answers.filter(
    (answer) => !answer.isTried && !isSpareTable(answer, tried),
  );
  const faults = [...marks.values()].filter((mark) => !isRight(mark));
  // Beside a grid that was tried, an empty one says that no cell is alive.
  if (faults.length === 0 && untried.every((it) => isRight(it.mark()))) {
    return { overall: { verdict: "right" }, marks };
  }

  const mistakes = faults.filter((mark) => mark.verdict !== "unfinished");
  const lacksGrid = untried.some((answer) => answer instanceof AnswerGrid);
  const toDo = lacksGrid ? "grid_to_do" : "unfinished";
  if (mistakes.length === 0) return { overall: { verdict: toDo }, marks };
  const wrongCells = mistakes.flatMap((mark) => mark.wrongCells ?? []);
  const isPartial = untried.length > 0 || mistakes.length < faults.length;
  return {
    overall: { ...mistakes[0], wrongCells },
    marks,
    toDo: isPartial ? toDo : undefined,
  };
}

/**
 * One right design is enough, and the other grids are then only attempts.
 * @param {Map<Answer, Mark>} marks
 * @returns {Verdict}
 */
function judgeDesigns(marks) {
  const right = [...marks].filter(([, mark]) => isRight(mark));
  if (right.length > 0) return { overall: right[0][1], marks: new Map(right) };
  const all = [...marks.values()];
  const first = all.find((mark) => mark.verdict === "undecided") ?? all[0];
  const wrongCells = all.flatMap((mark) => mark.wrongCells ?? []);
  return { overall: { ...first, wrongCells }, marks };
}

/**
 * The table of a plot may stay empty.
 * @param {Answer} answer
 * @param {Answer[]} tried
 */
function isSpareTable(answer, tried) {
  return (
    answer instanceof AnswerBoxes &&
    tried.some((other) => other instanceof AnswerPoints)
  );
}

/** @param {Mark} mark */
function isRight(mark) {
  return mark.verdict === "right";
}
