// One option's row in a block's form. It writes as it is typed in.

import { element, field, iconButton } from "../controls.js";
import { Refusal } from "../protocol.js";
import { pickFact } from "../text/fact-picker.js";
import { say } from "../words.js";
import { controlFor } from "./inputs.js";
import { helpOf, optionLabel } from "./labels.js";
import { MODEL_CONTROLS } from "./model/controls.js";
import { announce, rowsControl } from "./plain-controls.js";

/** @import { App } from "../context.js" */
/** @import { Choices, Option } from "./replies.js" */
/** @import { BlockWriter } from "./writer.js" */

/**
 * Holds an option's values, one for each of its lines.
 * @typedef {object} Values
 * @property {HTMLElement} node
 * @property {(values: string[]) => void} show
 * @property {() => string[] | undefined} read
 */

/** The options whose words stand in place of lifedoc's own, and may hold facts. */
const PROSE = ["caption", "prompt", "hint", "alt"];

export class OptionField {
  /**
   * @param {BlockWriter} writer
   * @param {Option} option
   * @param {Choices} choices
   */
  constructor(writer, option, choices) {
    this.writer = writer;
    this.option = option;
    const model = writer.form?.model;
    const ofModel = model && MODEL_CONTROLS[option.name];
    this.control = ofModel
      ? ofModel(optionLabel(option), model)
      : valuesControl(option, choices);
    /** @type {string | undefined} What was last shown or written. */
    this.known = undefined;
    const { node } = this.control;
    this.node = field(optionLabel(option), node, helpOf(option));
    this.node.dataset.option = option.name;
    this.node.querySelector("label")?.setAttribute("title", helpOf(option));
    this.fault = element("p", { class: "nb-block-fault", role: "status" });
    this.node.append(this.fault);
    if (PROSE.includes(option.name) && node instanceof HTMLInputElement) {
      offerFacts(writer.app, node);
    }
    this.node.addEventListener("input", () => this.write());
  }

  write() {
    const values = this.control.read();
    if (!values || JSON.stringify(values) === this.known) return;
    this.known = JSON.stringify(values);
    const { name } = this.option;
    this.writer.add({
      topic: name,
      run: `option ${name}`,
      edit: () => ({ type: "options", options: [[name, values]] }),
      done: (error) => {
        this.fault.textContent = error instanceof Refusal ? error.message : "";
        if (error && !(error instanceof Refusal)) this.writer.app.report(error);
      },
    });
  }

  /**
   * What is being typed, or was refused, gives way only to a change from outside.
   * @param {string[]} values
   * @param {boolean} isReloaded
   */
  show(values, isReloaded) {
    const isInUse =
      this.node.contains(document.activeElement) || this.fault.textContent;
    const isKnown = JSON.stringify(values) === this.known;
    if (isKnown || (isInUse && !isReloaded)) return;
    this.known = JSON.stringify(values);
    this.fault.textContent = "";
    this.control.show(values);
  }
}

/**
 * @param {Option} option
 * @param {Choices} choices
 * @returns {Values}
 */
function valuesControl(option, choices) {
  const { input, example, repeats } = option;
  const label = optionLabel(option);
  const make = () =>
    controlFor({ label, example, choices, input: input.of ?? input });
  if (input.of) {
    const rows = rowsControl(label, make);
    return {
      node: rows.node,
      show: (values) => rows.show(values.flatMap(listItems)),
      read: () => asLines(rows.read()?.join("; ")),
    };
  }
  if (repeats && input.type !== "any-of") return rowsControl(label, make);
  const control = make();
  return {
    node: control.node,
    show: (values) => control.show(repeats ? values.join() : (values[0] ?? "")),
    read: () => asLines(control.read()),
  };
}

/** @param {string | undefined} value */
function asLines(value) {
  if (value === undefined) return undefined;
  return value === "" ? [] : [value];
}

/**
 * As `Listed` in `src/block/readers.rs` divides them.
 * @param {string} value
 */
function listItems(value) {
  const quoted = '["“„«][^"“”»]*["“”»]';
  const bare = value.replace(new RegExp(quoted, "g"), "");
  const separator = /[;:]/.test(bare) ? ";" : ",";
  const items = value.match(new RegExp(`(?:${quoted}|[^${separator}])+`, "g"));
  return (items ?? []).map((item) => item.trim()).filter(Boolean);
}

/**
 * @param {App} app
 * @param {HTMLInputElement} input
 */
function offerFacts(app, input) {
  input.placeholder = say("block.automatic");
  const path = "M8 3.5L6.5 16.5M13.5 3.5L12 16.5M4 7.5h12.5M3.5 12.5H16";
  const insert = iconButton(say("block.fact"), path, async () => {
    const fact = await pickFact(app);
    if (!fact) return;
    input.focus();
    const start = input.selectionStart ?? input.value.length;
    input.setRangeText(fact, start, input.selectionEnd ?? start, "end");
    announce(input);
  });
  const holder = element("div", { class: "nb-with-fact" });
  input.replaceWith(holder);
  holder.append(input, insert);
}
