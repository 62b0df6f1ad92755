// Checks blanks and written choices, where the lesson allows that.

import { element, textButton } from "./dom.js";
import { comparable, matchesKey } from "./typed-answers.js";
import { phrase } from "./words.js";

const FIELDS = "[data-answers], [data-right]";

/** Gives one button to each exercise, list, table or paragraph that has any. */
export function addWrittenChecks() {
  /** @type {Set<Element>} */
  const holders = new Set();
  for (const field of document.querySelectorAll(FIELDS)) {
    const selectors = [".exercise", ".scroll, ol, ul, figure", "p, h2, h3"];
    const holder = selectors.map((it) => field.closest(it)).find(Boolean);
    if (holder) holders.add(holder);
  }
  holders.forEach(addCheck);
}

/** @param {Element} holder */
function addCheck(holder) {
  const fields = [
    .../** @type {NodeListOf<HTMLElement>} */ (holder.querySelectorAll(FIELDS)),
  ];
  const message = element("span", { class: "verdict", role: "status" });
  const button = textButton("check", () => {
    const verdicts = fields.map(mark);
    const verdict =
      ["wrong", "unanswered"].find((it) => verdicts.includes(it)) ?? "right";
    message.dataset.verdict = verdict;
    message.textContent = phrase(verdict);
  });
  for (const field of fields) {
    field.addEventListener("input", () => {
      delete field.dataset.mark;
      field.removeAttribute("aria-invalid");
      message.textContent = "";
    });
  }
  const bar = element("div", { class: "bar marking of-text" }, button, message);
  if (holder.matches(".exercise")) holder.append(bar);
  else holder.after(bar);
}

/**
 * @param {HTMLElement} field A blank, or a group of choices.
 * @returns {string} The key of its verdict's phrase.
 */
function mark(field) {
  const verdict =
    field instanceof HTMLInputElement ? judgeBlank(field) : judgeChoices(field);
  field.dataset.mark = verdict;
  field.setAttribute("aria-invalid", String(verdict === "wrong"));
  return verdict;
}

/** @param {HTMLInputElement} blank */
function judgeBlank(blank) {
  /** @type {string[]} */
  const answers = JSON.parse(blank.dataset.answers ?? "");
  if (comparable(blank.value) === "") return "unanswered";
  return answers.some((key) => matchesKey(key, blank.value))
    ? "right"
    : "wrong";
}

/** @param {HTMLElement} group */
function judgeChoices(group) {
  /** @type {boolean[]} */
  const right = JSON.parse(group.dataset.right ?? "");
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (
    group.querySelectorAll(":scope > .choice > input")
  );
  const ticks = [...boxes].map((box) => box.checked);
  if (!ticks.includes(true)) return "unanswered";
  return ticks.every((tick, at) => tick === right[at]) ? "right" : "wrong";
}
