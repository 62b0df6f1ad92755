// What went wrong on paper, as the pane and the print dialog list it.

import { element } from "../controls.js";
import { Refusal, Unreachable } from "../protocol.js";
import { say } from "../words.js";

/** @import { Place, Problem } from "./replies.js" */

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
 * The compiler's messages start in lower case, and quote with backticks.
 * @param {string} text
 */
function sentence(text) {
  const parts = (text.charAt(0).toUpperCase() + text.slice(1)).split("`");
  return parts.map((part, at) => (at % 2 ? element("code", {}, part) : part));
}

/**
 * @param {Problem[]} problems
 * @param {(place: Place) => Node} [showPlace]
 */
export function problemList(problems, showPlace) {
  const items = problems.map(({ message, hints, place }) =>
    element(
      "li",
      {},
      place && showPlace ? showPlace(place) : "",
      element("div", {}, ...sentence(message)),
      ...hints.map((hint) => element("small", {}, ...sentence(hint))),
    ),
  );
  return element("ul", { class: "nb-paper-problems" }, ...items);
}
