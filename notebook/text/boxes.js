// Call-outs, questions, hints and answers. What a box is stands in its own
// attributes, so no change to its text can let an answer out.

import { element } from "../controls.js";
import { say } from "../words.js";

/** @import { Grading } from "./replies.js" */

export const BOX = "[data-head]";

/** Those that one can be changed into. */
export const KINDS = [
  "note",
  "tip",
  "important",
  "warning",
  "caution",
  "hint",
  "answer",
  "teacher",
];

/**
 * @param {string} name
 * @param {string} [head] Its marker as it is written.
 * @param {Partial<Grading>} [grading]
 */
export function box(name, head = `[!${name.toUpperCase()}]`, grading = {}) {
  const title = element("p", { class: "title", contenteditable: "false" });
  const node = element("div", { "data-head": head, "data-name": name }, title);
  for (const [option, value] of Object.entries(grading)) {
    if (value !== null) node.dataset[option] = String(value);
  }
  showTitle(node);
  return node;
}

/** @param {HTMLElement} node */
function showTitle(node) {
  const { name = "", difficulty, points, lines = "0" } = node.dataset;
  const title = node.children[0];
  const words = say(`text.kind.${name}`);
  if (name !== "question") {
    node.className = name === "hint" ? "hint" : `callout ${name}`;
    title.textContent = words;
    return;
  }
  node.className = "exercise";
  node.style.setProperty("--lines", lines);
  title.replaceChildren(title.querySelector("b") ?? element("b", {}, words));
  if (difficulty) {
    const dots = [1, 2, 3].map((dot) =>
      element("i", { class: dot <= Number(difficulty) ? "on" : "" }),
    );
    title.append(element("span", { class: "dots" }, ...dots));
  }
  if (Number(points)) {
    const worth = say("text.worth", { n: Number(points) });
    title.append(element("span", { class: "points" }, worth));
  }
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 */
export function setKind(node, name) {
  const marker = `[!${name.toUpperCase()}]`;
  node.dataset.name = name;
  node.dataset.head = node.dataset.head?.replace(/^\[.*?\]/, marker);
  showTitle(node);
}

/**
 * Keeps the other options as they are written.
 * @param {HTMLElement} question
 * @param {keyof Grading} option
 * @param {string} value Empty to leave it out.
 */
export function setGrading(question, option, value) {
  const [, marker, rest] = /^(\S*?\]\S?)(?: |$)(.*)/.exec(
    question.dataset.head ?? "",
  ) ?? ["", "[!QUESTION]", ""];
  const options = rest.split(",").map((written) => written.trim());
  const at = options.findIndex((it) => it.toLowerCase().startsWith(option));
  options[at < 0 ? options.length : at] = value && `${option}: ${value}`;
  const written = options.filter(Boolean).join(", ");
  question.dataset.head = `${marker} ${written}`.trim();
  question.dataset[option] = value;
  // Text on the marker's line would be read as an option.
  const first = question.children[1];
  if (first?.getAttribute("data-gap") === "0")
    first.removeAttribute("data-gap");
  showTitle(question);
}

/**
 * The question or the `life exercise` that a part of the cell belongs to.
 * @param {Element | null} part A child of the editor's root.
 * @returns {HTMLElement | undefined}
 */
export function exerciseOf(part) {
  while (part && isFollower(part)) part = part.previousElementSibling;
  if (!(part instanceof HTMLElement)) return undefined;
  const isBlock = /^\W+life\s+exercise/i.test(part.dataset.source ?? "");
  return isBlock || part.dataset.name === "question" ? part : undefined;
}

/** @param {Element} part */
export function isFollower(part) {
  return part.matches('[data-name="hint"], [data-name="answer"]');
}

/**
 * Hints go before the answer.
 * @param {HTMLElement} exercise
 * @param {"hint" | "answer"} name
 * @returns {HTMLElement} Its empty paragraph.
 */
export function addFollower(exercise, name) {
  /** @type {Element} */
  let last = exercise;
  for (let next; (next = last.nextElementSibling); last = next) {
    if (!isFollower(next) || (name === "hint" && !next.matches(".hint"))) break;
  }
  const [added, paragraph] = [box(name), element("p", {}, element("br"))];
  added.append(paragraph);
  last.after(added);
  return paragraph;
}
