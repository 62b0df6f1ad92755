// What went wrong on paper, as the pane and the print dialog show it.

import { problemNode } from "../cells/problems.js";
import { Refusal, Unreachable } from "../protocol.js";
import { say } from "../words.js";

/** @import { Problem } from "./replies.js" */

/**
 * @param {unknown} error As `ask` rejects.
 * @returns {Problem}
 */
export function problemOf(error) {
  if (error instanceof Refusal) return error;
  if (error instanceof Unreachable) {
    return { message: say("paper.unreachable"), hints: [] };
  }
  return { message: String(error), hints: [] };
}

/**
 * @param {Problem} problem
 * @param {"error" | "warning"} weight
 */
export function showProblem({ message, hints, place }, weight) {
  let file = place ? place.lesson || place.path : null;
  if (file && place?.line)
    file = say("print.place", { file, line: place.line });
  const isError = weight === "error";
  return problemNode(
    { isError, message, hints, file, range: null, fix: null },
    {},
  );
}
