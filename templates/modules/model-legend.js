// A model's states, each with its swatch, its name and how many cells have it.
// Where the reader may paint, they are also the buttons that choose a brush.

import { element } from "./dom.js";
import { oneCellSvg } from "./model-shapes.js";
import { BACKGROUND } from "./model-cells.js";
import { lineStyle } from "./model-plot.js";
import { format, phrase } from "./words.js";

/** @import { State } from "./model-lines.js" */
/** @import { ModelData } from "./model-player.js" */

const SWATCH = 18;

export class ModelLegend {
  /**
   * @param {ModelData} data
   * @param {(state: number) => void} [choose]
   */
  constructor({ rule, board, hidesPopulation }, choose) {
    // The plane has no end of background.
    this.counts = rule.states.map((_, index) =>
      hidesPopulation || (index === BACKGROUND && !rule.area)
        ? undefined
        : element("span", { class: "label count" }),
    );
    const most = rule.area ? rule.area[2] * rule.area[3] : 999;
    this.entries = rule.states.map((state, index) => {
      const entry = element(choose ? "button" : "span", { class: "state" });
      entry.innerHTML = swatchSvg(state, index, board.hexagonal);
      entry.append(element("span", { class: "label" }, state.name));
      const count = this.counts[index];
      if (count) {
        // A count that changes must not move the buttons.
        count.style.minWidth = `${format(most).length}ch`;
        entry.append(" ", count);
      }
      if (count && index !== BACKGROUND) {
        const line = `<path d="M1 3H23" ${lineStyle(state)}/>`;
        entry.insertAdjacentHTML("beforeend", iconSvg("dashes", 24, 6, line));
      }
      if (choose) {
        entry.setAttribute("type", "button");
        entry.title = phrase("brush", { state: state.name });
        entry.addEventListener("click", () => choose(index));
      }
      return entry;
    });
    this.node = element(
      "div",
      { class: "states", role: "group", "aria-label": phrase("brushes") },
      ...this.entries,
    );
    if (choose) this.showChosen(undefined);
  }

  /** @param {number[]} counts */
  showCounts(counts) {
    this.counts.forEach((node, state) => {
      if (node) node.textContent = format(counts[state]);
    });
  }

  /** @param {number | undefined} chosen */
  showChosen(chosen) {
    this.entries.forEach((entry, state) =>
      entry.setAttribute("aria-pressed", String(state === chosen)),
    );
  }
}

/**
 * @param {State} state
 * @param {number} index
 * @param {boolean} hexagonal
 */
function swatchSvg(state, index, hexagonal) {
  const shape = { hexagonal, cellWidth: SWATCH, rowHeight: SWATCH * 0.866 };
  const cell = oneCellSvg(
    index === BACKGROUND ? backgroundOf(state) : state,
    shape,
    [SWATCH / 2, SWATCH / 2],
  );
  return iconSvg("swatch", SWATCH, SWATCH, cell);
}

/**
 * It has an edge, or it could not be seen.
 * @param {State} state
 * @returns {State}
 */
function backgroundOf(state) {
  const { ink } = state;
  const edge = { cell: ink, rim: "frame", line: ink, sign: ink };
  return { ...state, hue: { ...edge, motif: [], motifWidth: 0, dashes: [] } };
}

/**
 * @param {string} kind
 * @param {number} width
 * @param {number} height
 * @param {string} shapes
 */
function iconSvg(kind, width, height, shapes) {
  const round = 'stroke-linejoin="round" stroke-linecap="round"';
  return `<svg class="${kind}" viewBox="0 0 ${width} ${height}" ${round} aria-hidden="true">${shapes}</svg>`;
}
