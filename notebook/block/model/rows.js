// A model's states and its numbers, one to a row.

import { button, element, iconButton } from "../../controls.js";
import { say } from "../../words.js";
import { swatch } from "../hues.js";
import { labelOf } from "../labels.js";

/** @import { Hue, ModelChange, State } from "../replies.js" */

/** @typedef {(change: ModelChange, fault: HTMLElement) => Promise<void>} Send */

export const CROSS = "M6 6l8 8M14 6l-8 8";

export function faultLine() {
  return element("p", { class: "nb-block-fault", role: "status" });
}

/**
 * A field that reports when it is left, since half a name would be carried all through the lesson.
 * @param {string} label
 * @param {(value: string) => void} onChange
 */
export function wordField(label, onChange) {
  const node = element("input", {
    class: "nb-input",
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  let shown = "";
  node.addEventListener("change", () => onChange(node.value.trim()));
  return {
    node,
    /** @param {string} value What is being typed gives way only to a new one. */
    show(value) {
      if (value !== shown || document.activeElement !== node)
        node.value = value;
      shown = value;
    },
  };
}

/**
 * Rows stay in the page while their values change, and so does the focus.
 * @template Value
 * @param {string} name Of its phrases.
 * @param {(index: number, fault: HTMLElement) => {node: HTMLElement, show: (value: Value) => void}} makeRow
 * @param {(fault: HTMLElement) => Promise<void>} onAdd
 */
function section(name, makeRow, onAdd) {
  /** @type {ReturnType<typeof makeRow>[]} */
  const rows = [];
  const fault = faultLine();
  const addRow = async () => {
    await onAdd(fault);
    if (!fault.textContent) rows.at(-1)?.node.querySelector("input")?.select();
  };
  const add = button(say(`block.model.add-${name}`), addRow, "nb-chip");
  const list = element("div", { class: "nb-items" });
  const title = say(`block.model.${name}s`);
  const node = element("div", {
    class: "nb-items",
    role: "group",
    "aria-label": title,
  });
  node.append(element("p", { class: "nb-heading" }, title), list, fault, add);
  return {
    node,
    /** @param {Value[]} values */
    show(values) {
      for (const row of rows.splice(values.length)) {
        if (row.node.contains(document.activeElement)) add.focus();
        row.node.remove();
      }
      values.forEach((value, index) => {
        if (!rows[index])
          list.append((rows[index] = makeRow(index, fault)).node);
        rows[index].show(value);
      });
    },
  };
}

/**
 * @param {Hue[]} hues
 * @param {Send} send
 */
export function stateRows(hues, send) {
  /** @type {(index: number, fault: HTMLElement) => {node: HTMLElement, show: (state: State) => void}} */
  const makeRow = (index, fault) => {
    const style = (/** @type {string} */ word) =>
      send({ action: "styleState", index, word }, fault);
    const name = wordField(say("block.model.name"), (name) =>
      send({ action: "renameState", index, name }, fault),
    );
    const symbol = wordField(say("block.model.symbol"), (text) =>
      style([...text][0] ?? ""),
    );
    symbol.node.classList.add("nb-symbol");
    symbol.node.title = say("block.model.symbol");
    const colours = [
      index === 0 ? "white" : "black",
      ...hues.map((it) => it.name),
    ];
    const buttons = colours.map((colour) => {
      const node = button("", () => style(colour), "nb-quiet");
      node.setAttribute("aria-label", (node.title = labelOf("hue", colour)));
      node.append(
        swatch(
          hues.find((it) => it.name === colour),
          colour === "white",
        ),
      );
      return node;
    });
    const remove = iconButton(say("block.remove"), CROSS, () =>
      send({ action: "removeState", index }, fault),
    );
    // Every other cell is the background, so there must be one.
    remove.disabled = index === 0;
    const palette = element("div", { class: "nb-colours" }, ...buttons);
    const node = element("div", { class: "nb-state", role: "group" });
    node.append(name.node, symbol.node, palette, remove);
    return {
      node,
      show(state) {
        node.setAttribute("aria-label", state.name);
        name.show(state.name);
        symbol.show(state.symbol);
        colours.forEach((colour, at) =>
          buttons[at].setAttribute(
            "aria-pressed",
            String(colour === state.colour),
          ),
        );
      },
    };
  };
  return section("state", makeRow, (fault) =>
    send({ action: "addState", name: say("block.model.new-state") }, fault),
  );
}

/** @param {Send} send */
export function numberRows(send) {
  /** @type {(index: number, fault: HTMLElement) => {node: HTMLElement, show: (number: string[]) => void}} */
  const makeRow = (index, fault) => {
    const name = wordField(say("block.model.name"), (name) =>
      send({ action: "renameNumber", index, name }, fault),
    );
    const value = wordField(say("block.model.value"), (value) =>
      send({ action: "setNumber", index, value }, fault),
    );
    const remove = iconButton(say("block.remove"), CROSS, () =>
      send({ action: "removeNumber", index }, fault),
    );
    const node = element("div", { class: "nb-number", role: "group" });
    node.append(name.node, "=", value.node, remove);
    return {
      node,
      show([ownName, ownValue]) {
        node.setAttribute("aria-label", ownName);
        name.show(ownName);
        value.show(ownValue);
      },
    };
  };
  return section("number", makeRow, (fault) =>
    send({ action: "addNumber", name: say("block.model.new-number") }, fault),
  );
}
