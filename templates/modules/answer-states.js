// A model's states in answer grids: a brush for each, and its symbol to type.

import { contains } from "./cells.js";
import { element } from "./dom.js";
import { GridTools } from "./grid-tools.js";
import { phrase } from "./words.js";

/** @import { Cell } from "./cells.js" */
/** @import { Layout } from "./layout.js" */

/**
 * As lifedoc's `Symbol` writes it. Inks are the names of CSS variables.
 * @typedef {object} StateSymbol
 * @property {string} name
 * @property {string} sign
 * @property {string} ground
 * @property {string} rim
 */

/** Its cells are left empty. */
const BACKGROUND = 0;
/** As shares of a cell's width, as in the printed grids. */
const [GROUND, RIM, LETTER] = [0.86, 0.055, 0.58];
/** From the middle of a capital down to its baseline, as a share of its size. */
const DROP = 0.357;

export class Brushes {
  /** @param {StateSymbol[]} symbols By state. */
  constructor(symbols) {
    this.symbols = symbols;
    this.current = 1;
  }

  /** @returns {{button: HTMLElement, choose: () => void}[]} The background's comes last. */
  createButtons() {
    const [background, ...others] = this.symbols.keys();
    return [...others, background].map((state) => {
      const { name, sign, ground, rim } = this.symbols[state];
      const swatch = element("b", { "aria-hidden": "true" });
      if (state !== BACKGROUND) {
        swatch.textContent = sign;
        swatch.style.background = `var(--${ground})`;
        swatch.style.borderColor = `var(--${rim})`;
      }
      const title = phrase("tool_state_help", { sign });
      return {
        button: element("button", { type: "button", title }, swatch, name),
        choose: () => (this.current = state),
      };
    });
  }

  /**
   * A second click with the same brush empties the cell.
   * @param {number} state
   */
  stateAfterClick(state) {
    return state === this.current ? BACKGROUND : this.current;
  }

  /**
   * A letter may be typed in either case, unless another state has that one.
   * @param {string} key
   * @returns {number | undefined}
   */
  stateTyped(key) {
    const signs = this.symbols.map(({ sign }) => sign);
    const states = [key, key.toUpperCase(), key.toLowerCase()].map((it) =>
      signs.indexOf(it),
    );
    if (key === ".") states.push(BACKGROUND);
    return states.find((state) => state >= 0);
  }

  /**
   * @param {Layout} layout
   * @param {Map<Cell, number>} states
   */
  svg(layout, states) {
    const width = layout.cellWidth;
    const body = layout.outline(GROUND * width);
    let svg = "";
    for (const [cell, state] of states) {
      if (!contains(layout.area, cell)) continue;
      const { sign, ground, rim } = this.symbols[state];
      const [x, y] = layout.centreOf(cell);
      const style = `fill:var(--${ground});stroke:var(--${rim})`;
      const baseline = y + DROP * LETTER * width;
      svg += `<path style="${style}" d="M${x} ${y}${body}"/>`;
      svg += `<text x="${x}" y="${baseline}">&#${sign.codePointAt(0)};</text>`;
    }
    const sizes = `stroke-width="${RIM * width}" font-size="${LETTER * width}"`;
    return `<g class="states" ${sizes}>${svg}</g>`;
  }
}

GridTools.Brushes = Brushes;
