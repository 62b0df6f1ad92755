// The toolbar's second row, for the table, the call-out or the question that holds the caret.

import { button, element } from "../controls.js";
import { say } from "../words.js";
import {
  BOX,
  KINDS,
  addFollower,
  exerciseOf,
  setGrading,
  setKind,
} from "./boxes.js";
import {
  caretBlock,
  caretToEnd,
  closest,
  textBlocksIn,
} from "./editing/caret.js";
import {
  addColumn,
  addRow,
  removeColumn,
  removeRow,
} from "./editing/tables.js";

/** @typedef {(change: () => void) => void} Edit Changes the text, with the caret back in it. */

/**
 * @param {HTMLElement} root
 * @param {Edit} edit
 * @param {() => void} changed For a field that keeps the focus.
 * @returns {() => HTMLElement | undefined} The same row while the caret is in the same part.
 */
export function extraTools(root, edit, changed) {
  /** @type {{subject?: HTMLElement, row?: HTMLElement}} */
  let last = {};
  return () => {
    const block = caretBlock(root);
    if (!block && last.subject?.isConnected) return last.row;
    const subject =
      closest(block, `table, ${BOX}`) ?? exerciseOf(root.firstElementChild);
    if (subject === last.subject) return last.row;
    last = { subject };
    if (!subject) return undefined;
    const tools = subject.matches("table")
      ? tableTools(root, edit)
      : boxTools(root, subject, edit, changed);
    last.row = element("div", { class: "nb-tool-row" }, ...tools);
    return last.row;
  };
}

/**
 * @param {HTMLElement} root
 * @param {Edit} edit
 */
function tableTools(root, edit) {
  const changes = {
    "add-row": addRow,
    "add-column": addColumn,
    "remove-row": removeRow,
    "remove-column": removeColumn,
  };
  return Object.entries(changes).map(([name, change]) => {
    const onCell = () => {
      const cell = caretBlock(root);
      if (cell instanceof HTMLTableCellElement) change(cell);
    };
    return button(say(`text.${name}`), () => edit(onCell), "nb-quiet");
  });
}

/**
 * @param {string} key
 * @param {HTMLElement} control
 */
function labelled(key, control) {
  return element("label", {}, element("span", {}, say(key)), control);
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} box
 * @param {Edit} edit
 * @param {() => void} changed
 */
function boxTools(root, box, edit, changed) {
  const exercise = exerciseOf(box);
  /** @type {HTMLElement[]} */
  const tools = [];
  if (box.dataset.name === "question") {
    tools.push(...gradingFields(box, changed));
  } else if (box.dataset.name) {
    const options = KINDS.map(
      (name) => new Option(say(`text.kind.${name}`), name),
    );
    const kind = element("select", { class: "nb-input" }, ...options);
    const audience = element("small", {}, "");
    const showAudience = () => {
      const isSecret = box.matches(".answer, .teacher");
      audience.textContent = isSecret ? say("text.secret") : "";
    };
    kind.value = box.dataset.name;
    kind.addEventListener("change", () => {
      edit(() => setKind(box, kind.value));
      showAudience();
    });
    showAudience();
    tools.push(
      labelled("text.kind", kind),
      exercise ? element("span") : audience,
    );
  }
  if (!exercise) return tools;
  for (const name of /** @type {const} */ (["hint", "answer"])) {
    const add = () => caretToEnd(addFollower(exercise, name));
    tools.push(button(say(`text.add-${name}`), () => edit(add), "nb-quiet"));
  }
  if (box !== exercise) {
    const remove = () => {
      box.remove();
      caretToEnd(textBlocksIn(root).at(-1) ?? root);
    };
    tools.push(button(say("text.remove"), () => edit(remove), "nb-quiet"));
  }
  return tools;
}

/**
 * @param {HTMLElement} question
 * @param {() => void} changed
 */
function gradingFields(question, changed) {
  const levels = ["", "1", "2", "3"].map(
    (level) => new Option(level ? say(`text.difficulty.${level}`) : "–", level),
  );
  /** @param {string} max */
  const number = (max) =>
    element("input", { class: "nb-input", type: "number", min: "0", max });
  const controls = /** @type {const} */ ([
    ["points", number("1000")],
    ["lines", number("40")],
    ["difficulty", element("select", { class: "nb-input" }, ...levels)],
  ]);
  return controls.map(([option, control]) => {
    control.value = question.dataset[option] ?? "";
    control.addEventListener("input", () => {
      if (!control.validity.valid) return;
      setGrading(
        question,
        option,
        control.value && String(Number(control.value)),
      );
      changed();
    });
    return labelled(`text.${option}`, control);
  });
}
