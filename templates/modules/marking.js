// Marks answers. A page holds checks only if its lesson asks for `self-check`.

import { contains } from "./cells.js";
import { classify } from "./classify.js";
import { Engine } from "./engine.js";
import { differingCells, patternOf, readStates, statesOf } from "./pattern.js";
import { matchesKey } from "./typed-answers.js";

/** @import { StateSymbol } from "./answer-states.js" */
/** @import { Area, Cell } from "./cells.js" */
/** @import { Rule } from "./engine.js" */
/** @import { Geometry } from "./layout.js" */
/** @import { Boxes, Points, Ticks } from "./overlay.js" */
/** @import { States } from "./pattern.js" */

/**
 * One part of an exercise: the `data-pad` attribute.
 * @typedef {object} Question
 * @property {{type: "cells" | "counts" | "pick" | "choice" | "number", choices?: string[]}} input
 * @property {Ticks | Boxes | Points} [overlay] With one, it has no board, given cells or states.
 * @property {Geometry} board
 * @property {number[]} given The cells that are printed, as x, y and state.
 * @property {number} states
 * @property {StateSymbol[]} [symbols] By state, under a model.
 * @property {boolean} [rough] It is a grid for working, which never counts.
 * @property {Rule} [rule]
 * @property {TextCheck | CellsCheck | ClassCheck} [check]
 */

/** @typedef {{type: "text", text: string}} TextCheck */

/**
 * @typedef {object} CellsCheck
 * @property {"cells" | "parent"} type Whether these are the answer or its next generation.
 * @property {number[]} cells As x, y and state or count.
 */

/**
 * @typedef {object} ClassCheck
 * @property {"class"} type
 * @property {string} class
 * @property {number | null} period
 * @property {number | null} [most] The most cells that the answer may have.
 */

/**
 * @typedef {object} Mark
 * @property {string} verdict The key of a phrase.
 * @property {Cell[]} [wrongCells]
 * @property {number[]} [wrongPlaces] Among the boxes of a table, or the points of a plot.
 * @property {number} [period] The answer's, where that is what is wrong.
 */

/**
 * @param {Question} question
 * @param {string} answer A number as it was typed, or one of the choices.
 * @returns {Mark}
 */
export function markText({ check, input }, answer) {
  if (check?.type !== "text") return { verdict: "undecided" };
  const isRight =
    input.type === "number"
      ? matchesKey(check.text, answer)
      : answer === check.text;
  return { verdict: isRight ? "right" : "wrong" };
}

/**
 * @param {Question} question
 * @param {string[]} answers One that is blank is still to do, and is not wrong.
 * @param {number} [tolerance] By how much each may miss.
 * @returns {Mark}
 */
export function markNumbers({ check }, answers, tolerance = 0) {
  if (check?.type !== "text") return { verdict: "undecided" };
  const key = check.text.split(", ");
  const tried = [...key.keys()].filter((index) => answers[index].trim() !== "");
  const wrongPlaces = tried.filter((index) =>
    tolerance > 0
      ? Math.abs(Number(answers[index]) - Number(key[index])) > tolerance
      : !matchesKey(key[index], answers[index]),
  );
  if (wrongPlaces.length > 0) return { verdict: "wrong", wrongPlaces };
  return { verdict: tried.length < key.length ? "unfinished" : "right" };
}

/**
 * @param {Question} question
 * @param {States} answer What the student wrote, without the given cells.
 * @returns {Mark}
 */
export function markGrid({ check, rule, input, given, board }, answer) {
  if (!check || !rule || check.type === "text") return { verdict: "undecided" };
  const drawing = new Map([...readStates(given), ...answer]);
  if (check.type === "class")
    return markClass(drawing, check, rule, board.area);

  const key = readStates(check.cells);
  if (input.type === "pick") return markPick(answer, key);
  if (input.type === "counts") return markCounts(answer, key);
  if (check.type === "parent")
    return markNextGeneration(drawing, key, rule, board.area);
  const differing = differingCells(drawing, key);
  return markByCells(differing.filter((cell) => contains(board.area, cell)));
}

/**
 * @param {Cell[]} wrongCells
 * @returns {Mark}
 */
function markByCells(wrongCells) {
  return {
    verdict: wrongCells.length > 0 ? "wrong_cells" : "right",
    wrongCells,
  };
}

/**
 * @param {States} answer
 * @param {States} key
 * @returns {Mark}
 */
function markPick(answer, key) {
  if (differingCells(answer, key).length === 0) return { verdict: "right" };
  // Outlining the missed cell as well would give the answer away.
  return { verdict: "wrong", wrongCells: [...answer.keys()] };
}

/**
 * @param {Map<Cell, number>} answer A cell left blank is taken for 0.
 * @param {Map<Cell, number>} key
 * @returns {Mark}
 */
function markCounts(answer, key) {
  return markByCells(
    [...key.keys()].filter((cell) => (answer.get(cell) ?? 0) !== key.get(cell)),
  );
}

/**
 * @param {States} drawing
 * @param {States} wanted What it should become in one generation.
 * @param {Rule} rule
 * @param {Area} area The cells on show.
 * @returns {Mark}
 */
function markNextGeneration(drawing, wanted, rule, area) {
  const next = new Engine(rule).step(patternOf(drawing));
  const differing = differingCells(statesOf(next), wanted);
  if (differing.length === 0) return { verdict: "right" };
  const wrongCells = differing.filter((cell) => contains(area, cell));
  const verdict = wrongCells.length > 0 ? "wrong_outcome" : "wrong_beyond";
  return { verdict, wrongCells };
}

/**
 * @param {States} drawing
 * @param {ClassCheck} check
 * @param {Rule} rule
 * @param {Area} area The cells on show.
 * @returns {Mark}
 */
function markClass(drawing, check, rule, area) {
  if (check.class === "still life") {
    const mark = markNextGeneration(drawing, drawing, rule, area);
    const isTooLarge = drawing.size > (check.most ?? Infinity);
    return mark.verdict === "right" && isTooLarge
      ? { verdict: "too_many" }
      : mark;
  }

  const { kind, period } = classify(new Engine(rule), patternOf(drawing));
  // It may yet die, after more generations than were tried.
  if (kind === "unknown" && check.class === "dies")
    return { verdict: "undecided" };
  if (kind !== check.class) return { verdict: "wrong" };
  if (period && check.period && period !== check.period) {
    return { verdict: "wrong_period", period };
  }
  return { verdict: "right" };
}
