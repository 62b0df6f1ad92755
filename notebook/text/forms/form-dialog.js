// A dialog that is closed with a result or without one.

import { button, element, openDialog } from "../../controls.js";
import { say } from "../../words.js";

/**
 * @template Result
 * @param {string} title
 * @param {(finish: (result: Result) => void) => Node[]} content
 * @returns {Promise<Result | undefined>}
 */
export function askInDialog(title, content) {
  return new Promise((resolve) => {
    /** @param {Result} [result] */
    const finish = (result) => {
      dialog.close();
      resolve(result);
    };
    const dialog = openDialog(title, ...content(finish));
    dialog.classList.add("nb-text-dialog");
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/**
 * Enter in a field also submits it.
 * @param {Node[]} rows
 * @param {() => void} onSubmit
 * @param {() => void} [onRemove]
 */
export function form(rows, onSubmit, onRemove) {
  const done = button(say("text.done"), () => {}, "nb-primary");
  done.type = "submit";
  const actions = element("div", { class: "nb-actions" }, done);
  if (onRemove) actions.prepend(button(say("text.remove"), onRemove));
  const node = element("form", { class: "nb-form" }, ...rows, actions);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return node;
}

/** @param {string} value */
export function textInput(value) {
  return element("input", { class: "nb-input", value, autocomplete: "off" });
}
