// A model's states on the grid: a brush for each, their count, and their symbols on the clipboard.

import { boundsOf, cellAt } from "../../../templates/modules/cells.js";
import { returnFocus } from "../../../templates/modules/drawing-toolbar.js";
import { button, element } from "../../controls.js";
import { say } from "../../words.js";
import { swatch } from "../hues.js";

/** @import { DrawingTool } from "../../../templates/modules/drawing-tool.js" */
/** @import { States } from "../../../templates/modules/pattern.js" */
/** @import { Hue, State } from "../replies.js" */

export class Brushes {
  /**
   * @param {DrawingTool} tool
   * @param {Hue[]} hues
   */
  constructor(tool, hues) {
    this.tool = tool;
    this.hues = hues;
    /** @type {State[]} None unless the block runs a model. */
    this.states = [];
    this.node = element("div", {
      class: "nb-brushes",
      role: "group",
      "aria-label": say("block.model.brush"),
      hidden: "",
    });
    returnFocus(this.node, tool);
    tool.picture.node.before(this.node);
  }

  /** @param {State[]} states */
  show(states) {
    if (JSON.stringify(states) === JSON.stringify(this.states)) return;
    this.states = states;
    this.node.hidden = states.length === 0;
    const hues = states.map(({ colour }) =>
      this.hues.find((it) => it.name === colour),
    );
    const buttons = states.map(({ name, colour }, state) => {
      const node = button(name, () => this.choose(state));
      node.prepend(swatch(hues[state], colour === "white"));
      return node;
    });
    this.node.replaceChildren(...buttons);
    this.tool.palette = undefined;
    if (states.length === 0) return;
    const styles = hues.map((hue, state) => ({
      ink: hue?.cell ?? (state > 0 ? "text" : undefined),
      hue,
    }));
    this.tool.palette = {
      styles,
      names: states.map(({ name }) => name),
      brush: 1,
    };
    this.choose(1);
  }

  /** @param {number} brush */
  choose(brush) {
    if (this.tool.palette) this.tool.palette.brush = brush;
    [...this.node.children].forEach((node, state) =>
      node.setAttribute("aria-pressed", String(state === brush)),
    );
    this.tool.setMode("draw");
  }

  /** @param {States} cells */
  count(cells) {
    const counts = this.states.map(() => 0);
    for (const state of cells.values()) counts[state]++;
    const { lang } = document.documentElement;
    const items = this.states.map(
      ({ name }, state) => `${name}: ${counts[state].toLocaleString(lang)}`,
    );
    return items.slice(1).join(" · ");
  }

  /** @param {States} cells */
  write(cells) {
    const [left, top, width, height] = boundsOf(cells.keys()) ?? [0, 0, 1, 1];
    let text = "";
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++)
        text += this.states[cells.get(cellAt(x, y)) ?? 0].symbol;
      text += "\n";
    }
    return text;
  }

  /**
   * @param {string} text
   * @returns {number[] | undefined} As x, y and state, if it is all in the model's symbols.
   */
  read(text) {
    const symbols = this.states.map(({ symbol }) => symbol);
    const cells = [];
    for (const [y, row] of text.trim().split("\n").entries()) {
      for (const [x, symbol] of [...row.replace(/\s/g, "")].entries()) {
        const state = symbol === "." ? 0 : symbols.indexOf(symbol);
        if (state < 0) return undefined;
        if (state > 0) cells.push(x, y, state);
      }
    }
    return cells;
  }

  /**
   * A pattern of Life has no states of the model, so it takes the brush's.
   * @param {States} cells
   * @returns {States}
   */
  inked(cells) {
    const isPlain = [...cells.values()].every((state) => state === 1);
    const brush = this.tool.palette?.brush || 1;
    const inked = (/** @type {number} */ state) =>
      isPlain || state >= this.states.length ? brush : state;
    return new Map([...cells].map(([cell, state]) => [cell, inked(state)]));
  }
}
