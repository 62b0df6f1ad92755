// An error or a warning, with what can be done about it.

import { button, element } from "../controls.js";
import { say } from "../words.js";

/** @import { Range, Splice } from "../protocol.js" */
/** @import { Problem } from "./replies.js" */

/**
 * The compiler's phrase with a capital and a full stop.
 * @param {string} phrase
 */
export function sentence(phrase) {
  const text = phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** @param {string} phrase */
function withQuotes(phrase) {
  const parts = sentence(phrase).split("`");
  return parts.map((part, at) => (at % 2 ? element("code", {}, part) : part));
}

/**
 * @param {Problem} problem
 * @param {object} options
 * @param {number} [options.line]
 * @param {(range: Range) => void} [options.show]
 * @param {(splice: Splice) => void} [options.fix]
 */
export function problemNode(problem, { line, show, fix }) {
  const { range, fix: splice } = problem;
  const weight = say(problem.isError ? "problem.error" : "problem.warning");
  const place = problem.file ?? (line && say("problem.line", { n: line }));
  const title = element("b", {}, place ? `${weight} · ${place}` : weight);
  const words = element("div", { lang: "en" });
  words.append(element("p", {}, title, " ", ...withQuotes(problem.message)));
  for (const hint of problem.hints) {
    const isOnButton = splice && hint.startsWith("did you mean");
    if (!isOnButton) words.append(element("p", {}, ...withQuotes(hint)));
  }
  const look = problem.isError ? "nb-problem nb-error" : "nb-problem";
  const node = element("div", { class: look }, words);
  if (splice && fix) {
    const label = say("problem.fix", { text: splice.text });
    node.append(button(label, () => fix(splice)));
  } else if (range && show) {
    node.append(button(say("problem.show"), () => show(range)));
  }
  return node;
}
