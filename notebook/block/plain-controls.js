// The simplest controls of a block's form, and two ways to combine controls.
//
// Each holds a value as a block writes it, and an empty one stands for none.

import { button, element, iconButton } from "../controls.js";
import { say } from "../words.js";
import { labelOf } from "./labels.js";

/**
 * @typedef {object} Control
 * @property {HTMLElement} node
 * @property {(value: string) => void} show
 * @property {() => string | undefined} read Undefined while it is half filled in.
 */

/** Controls report by this event, which the browser's own fields send already. */
export function announce(/** @type {Element} */ node) {
  node.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {string} label
 * @param {Record<string, string>} [attributes]
 * @returns {Control & {node: HTMLInputElement}}
 */
export function textControl(label, attributes = {}) {
  const node = element("input", {
    class: "nb-input",
    "aria-label": label,
    autocomplete: "off",
    ...attributes,
  });
  const read = () => (node.validity.badInput ? undefined : node.value.trim());
  return {
    node,
    read,
    show(value) {
      if (read() !== value) node.value = value;
    },
  };
}

/**
 * @param {string} label
 * @param {Record<string, string>} [attributes]
 */
export function numberControl(label, attributes = {}) {
  const usual = {
    type: "number",
    title: label,
    placeholder: say("block.auto"),
  };
  return textControl(label, { ...usual, ...attributes });
}

/**
 * A value that is none of the choices is shown as it is written.
 * @param {string} label
 * @param {[value: string, label: string, group?: string][]} choices
 * @returns {Control & {node: HTMLSelectElement}}
 */
export function selectControl(label, choices) {
  const node = element("select", { class: "nb-input", "aria-label": label });
  /** @type {HTMLOptGroupElement | undefined} */
  let last;
  for (const [value, text, group] of choices) {
    if (group && last?.label !== group) {
      last = node.appendChild(element("optgroup", { label: group }));
    }
    (group && last ? last : node).append(new Option(text, value));
  }
  return {
    node,
    read: () => node.value,
    show(value) {
      node.length = choices.length;
      const known = choices.find(([it]) => it === value.toLowerCase());
      const exact = choices.find(([it]) => it === value) ?? known;
      if (!exact) node.add(new Option(value, value));
      node.value = exact?.[0] ?? value;
    },
  };
}

/**
 * @param {string[]} choices
 * @returns {Control}
 */
export function chipsControl(choices) {
  const node = element("div", { class: "nb-row", role: "group" });
  /** @type {string[]} */
  let chosen = [];
  const draw = () => {
    // A word that is none of the choices gets a chip too, so that it can be removed.
    for (const name of [...choices, ...chosen]) {
      if (!chips.has(name)) addChip(name);
    }
    for (const [name, chip] of chips) {
      chip.setAttribute("aria-pressed", String(chosen.includes(name)));
    }
  };
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  const addChip = (/** @type {string} */ name) => {
    const flip = () => {
      const others = chosen.filter((other) => other !== name);
      chosen = chosen.includes(name) ? others : [...others, name];
      draw();
      announce(node);
    };
    const chip = button(labelOf("choice", name), flip, "nb-chip");
    chips.set(name, chip);
    node.append(chip);
  };
  return {
    node,
    read: () => chosen.join(", "),
    show(value) {
      chosen = value.toLowerCase().match(/[^\s,]+/g) ?? [];
      draw();
    },
  };
}

/**
 * @typedef {object} Compound
 * @property {string} label
 * @property {(Control | string)[]} parts With the words between them. An empty word starts a row.
 * @property {(value: string) => (string | undefined)[] | undefined} split A value for each control.
 * @property {(values: string[]) => string | undefined} join
 * @property {(values: string[]) => number} [shown] How many of the parts, if not all.
 */

/**
 * Several controls for one value. A value that they cannot show is edited as text.
 * @param {Compound} compound
 * @returns {Control}
 */
export function compoundControl({ label, parts, split, join, shown }) {
  const controls = parts.filter((part) => typeof part !== "string");
  const nodes = parts.map((part) =>
    typeof part === "string" ? element("span", {}, part) : part.node,
  );
  const text = textControl(label);
  const attributes = { class: "nb-parts", role: "group", "aria-label": label };
  const node = element("div", attributes, ...nodes, text.node);
  const values = () => controls.map((control) => control.read() ?? "");
  const arrange = () => {
    const count = text.node.hidden ? (shown?.(values()) ?? nodes.length) : 0;
    nodes.forEach((part, index) => (part.hidden = index >= count));
  };
  node.addEventListener("input", arrange);
  return {
    node,
    read() {
      if (!text.node.hidden) return text.read();
      const isUnreadable = controls.some((it) => it.read() === undefined);
      return isUnreadable ? undefined : join(values());
    },
    show(value) {
      const found = value === "" ? [] : split(value);
      text.node.hidden = found !== undefined;
      text.show(value);
      controls.forEach((control, index) => control.show(found?.[index] ?? ""));
      arrange();
    },
  };
}

/**
 * One control for each of several values.
 * @param {string} label
 * @param {() => Control} makeControl
 */
export function rowsControl(label, makeControl) {
  /** @type {Control[]} */
  let rows = [];
  const addRow = (/** @type {string} */ value) => {
    const control = makeControl();
    const remove = iconButton(say("block.remove"), "M6 6l8 8M14 6l-8 8", () => {
      rows = rows.filter((other) => other !== control);
      add.focus();
      row.remove();
      announce(node);
    });
    const row = element("div", { class: "nb-item" }, control.node, remove);
    control.show(value);
    rows.push(control);
    add.before(row);
    return row;
  };
  const add = button(say("block.add"), () => focusFirst(addRow("")), "nb-chip");
  add.setAttribute("aria-label", `${say("block.add")}: ${label}`);
  const node = element("div", { class: "nb-items", role: "group" }, add);
  const read = () => {
    const values = rows.map((row) => row.read());
    if (values.includes(undefined)) return undefined;
    return /** @type {string[]} */ (values.filter((value) => value !== ""));
  };
  return {
    node,
    read,
    /** @param {string[]} values */
    show(values) {
      if (read()?.join("\n") === values.join("\n")) return;
      rows = [];
      node.replaceChildren(add);
      values.forEach((value) => addRow(value));
    },
  };
}

/** @param {Element} holder */
function focusFirst(holder) {
  const fields = holder.querySelectorAll("input, select, button");
  const first = [...fields].find((field) => !field.closest("[hidden]"));
  if (first instanceof HTMLElement) first.focus();
}
