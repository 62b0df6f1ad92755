// The drawing tool's buttons: a row of tools, and a row of commands.

import { element, lineIconButton, textButton } from "./dom.js";
import { phrase } from "./words.js";

/** @import { DrawingTool, Mode } from "./drawing-tool.js" */

export const ICONS = {
  turn: "M13.2 9.5A5.4 5.4 0 1 1 12.6 5M13.2 1.8v3.6H9.6",
  flip: "M8 1.5v13M5.5 4.5v7h-4zM10.5 4.5v7h4z",
  clear: "M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4M9.3 7v4",
  zoomOut: "M7 2a5 5 0 1 0 .01 0M10.7 10.7l3.6 3.6M5 7h4",
  zoomIn: "M7 2a5 5 0 1 0 .01 0M10.7 10.7l3.6 3.6M5 7h4M7 5v4",
  fit: "M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5M6.5 6.5h3v3h-3z",
};

export class DrawingToolbar {
  /** @param {DrawingTool} tool */
  constructor(tool) {
    const { marker, buttons = [] } = tool.options;
    /** @type {Mode[]} */
    const modes = ["draw", "select", "move"];
    if (marker) modes.push("mark");
    this.modeButtons = new Map(
      modes.map((mode) => {
        const button = textButton(mode, () => tool.setMode(mode));
        button.title = phrase(`${mode}_help`);
        // A lesson's styles have their own use for such names.
        button.className = "";
        return [mode, button];
      }),
    );
    this.clearButton = lineIconButton("clear", ICONS.clear, () => tool.erase());
    this.tools = element(
      "div",
      { class: "bar drawing-bar" },
      element("span", { class: "modes" }, ...this.modeButtons.values()),
      element("span", {}, ...buttons),
    );
    this.commands = element(
      "div",
      { class: "bar drawing-bar commands" },
      element(
        "span",
        {},
        lineIconButton("rotate", ICONS.turn, () => tool.turn()),
        lineIconButton("flip", ICONS.flip, () => tool.flip()),
        this.clearButton,
      ),
      element(
        "span",
        {},
        lineIconButton("zoom_out", ICONS.zoomOut, () => tool.zoomOut()),
        lineIconButton("zoom_in", ICONS.zoomIn, () => tool.zoomIn()),
        lineIconButton("fit", ICONS.fit, () => tool.fit()),
      ),
    );
    for (const row of [this.tools.children[0], this.commands]) {
      returnFocus(row, tool);
    }
  }

  /**
   * @param {Mode} chosen
   * @param {boolean} hasSelection
   */
  show(chosen, hasSelection) {
    for (const [mode, button] of this.modeButtons) {
      button.setAttribute("aria-pressed", String(mode === chosen));
    }
    const label = phrase(hasSelection ? "delete" : "clear");
    this.clearButton.title = label;
    this.clearButton.setAttribute("aria-label", label);
  }
}

/**
 * After a click the keys go to the grid again, and not to the button.
 * @param {Element} buttons
 * @param {DrawingTool} tool
 */
export function returnFocus(buttons, tool) {
  buttons.addEventListener("click", (event) => {
    // A click that comes from a key has no count.
    if (event instanceof MouseEvent && event.detail > 0) tool.focus();
  });
}
