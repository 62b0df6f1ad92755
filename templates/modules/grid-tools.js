// The switch under a figure that says what a click on its grids writes.

import { element } from "./dom.js";
import { phrase } from "./words.js";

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
    const buttons = tools.map((tool) =>
      element(
        "button",
        { type: "button", title: phrase(`tool_${tool}_help`) },
        element("i", {
          "aria-hidden": "true",
          "data-sign": SIGNS.get(tool) ?? "",
        }),
        phrase(`tool_${tool}`),
      ),
    );
    /** @param {number} chosen */
    const choose = (chosen) => {
      this.current = tools[chosen];
      buttons.forEach((button, index) =>
        button.setAttribute("aria-pressed", String(index === chosen)),
      );
    };
    buttons.forEach((button, index) =>
      button.addEventListener("click", () => choose(index)),
    );
    choose(0);
    return element(
      "div",
      { class: "grid-tools", role: "group", "aria-label": phrase("tools") },
      ...buttons,
    );
  }
}
