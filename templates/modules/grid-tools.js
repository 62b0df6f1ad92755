// The switch under a figure that says what a click on its grids writes.

import { element } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Brushes, StateSymbol } from "./answer-states.js" */

/** @typedef {"cells" | "pick" | "counts" | "marks"} Tool */

/** In the order of the buttons, with the picture on each. */
const SIGNS = new Map([
  ["cells", "■"],
  ["pick", "◎"],
  ["counts", "123"],
  ["marks", "×○"],
]);

export class GridTools {
  constructor() {
    /** @type {Set<string>} */
    this.offered = new Set();
    /** @type {Tool} */
    this.current = "counts";
    /** @type {Brushes | undefined} Under a model. */
    this.brushes = undefined;
  }

  /** @param {StateSymbol[]} symbols Those of the figure's model. */
  useStates(symbols) {
    if (GridTools.Brushes) this.brushes = new GridTools.Brushes(symbols);
  }

  /** @param {Tool[]} tools Those that one of the figure's grids takes. */
  offer(tools) {
    for (const tool of tools) this.offered.add(tool);
  }

  /** @returns {HTMLElement | undefined} The switch, set to its first tool. */
  createSwitch() {
    const tools = /** @type {Tool[]} */ (
      [...SIGNS.keys()].filter((tool) => this.offered.has(tool))
    );
    if (tools.length === 0) return undefined;
    const choices = tools.flatMap((tool) =>
      this.buttonsFor(tool).map((it) => ({ tool, ...it })),
    );
    const buttons = choices.map(({ button }) => button);
    /** @param {number} chosen */
    const choose = (chosen) => {
      this.current = choices[chosen].tool;
      choices[chosen].choose?.();
      buttons.forEach((button, index) =>
        button.setAttribute("aria-pressed", String(index === chosen)),
      );
    };
    buttons.forEach((button, index) =>
      button.addEventListener("click", () => choose(index)),
    );
    choose(0);
    const classes = this.brushes ? "grid-tools of-states" : "grid-tools";
    return element(
      "div",
      { class: classes, role: "group", "aria-label": phrase("tools") },
      ...buttons,
    );
  }

  /**
   * @param {Tool} tool
   * @returns {{button: HTMLElement, choose?: () => void}[]}
   */
  buttonsFor(tool) {
    if (tool === "cells" && this.brushes) return this.brushes.createButtons();
    const button = element(
      "button",
      { type: "button", title: phrase(`tool_${tool}_help`) },
      element("i", {
        "aria-hidden": "true",
        "data-sign": SIGNS.get(tool) ?? "",
      }),
      phrase(`tool_${tool}`),
    );
    return [{ button }];
  }
}

/**
 * Set by its module, which only pages with a model have.
 * @type {typeof Brushes | undefined}
 */
GridTools.Brushes = undefined;
