// How many cells have been in each state, up to the generation on show.

import { element } from "./dom.js";
import { BACKGROUND } from "./model-cells.js";
import { format, phrase } from "./words.js";

/** @import { State } from "./model-lines.js" */

const WIDTH = 280;
const HEIGHT = 160;
/** The axes' box. Their numbers lie outside it. */
const BOX = { left: 46, top: 8, right: 272, bottom: 138 };
/** A longer run is drawn from samples. */
const MAX_POINTS = 300;
/** Dashes are given in points. */
const DASH_SCALE = 1.4;
const ROUND_STEPS = [1, 2, 3, 4, 5, 6, 8, 10];

/**
 * The attributes of a state's line.
 * @param {State} state
 */
export function lineStyle({ ink, hue }) {
  const dashes =
    hue?.dashes.map((length) => length * DASH_SCALE).join(" ") || "none";
  // Orange has no dashes either, so black is heavier.
  const width = hue ? 1.8 : 3;
  return `fill="none" style="stroke:var(--${hue?.line ?? ink})" stroke-width="${width}" stroke-dasharray="${dashes}"`;
}

export class ModelPlot {
  /** @param {State[]} states */
  constructor(states) {
    this.states = states;
    this.node = element("div", {
      class: "live-plot",
      role: "img",
      "aria-label": phrase("plot"),
    });
    this.node.innerHTML =
      `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" stroke-linecap="round" stroke-linejoin="round">` +
      `<g></g><text x="${(BOX.left + BOX.right) / 2}" y="${HEIGHT - 6}" text-anchor="middle"></text></svg>`;
    this.layer = /** @type {Element} */ (this.node.querySelector("g"));
    this.node.querySelector("text")?.append(phrase("generation"));
  }

  /**
   * @param {number[][]} counts By generation and state.
   * @param {number} generation
   * @param {number} end The axis reaches at least so far.
   */
  draw(counts, generation, end) {
    const step = Math.ceil((generation + 1) / MAX_POINTS);
    const times = [];
    for (let time = 0; time < generation; time += step) times.push(time);
    // The second gives generation 0 a dot.
    times.push(generation, generation);
    const highest = Math.max(
      ...times.map((time) => Math.max(...counts[time].slice(BACKGROUND + 1))),
    );
    const [last, most] = [Math.max(end, 1), 2 * roundUp(highest / 2)];
    const { left, top, right, bottom } = BOX;
    const middle = (top + bottom) / 2;
    let svg =
      `<path class="rule" d="M${left} ${top}H${right}M${left} ${middle}H${right}"/>` +
      `<path class="axis" d="M${left} ${top}V${bottom}H${right}"/>` +
      numberSvg(most, left - 5, top + 4, "end") +
      numberSvg(most / 2, left - 5, middle + 4, "end") +
      numberSvg(0, left - 5, bottom + 4, "end") +
      numberSvg(0, left, HEIGHT - 6, "middle") +
      numberSvg(last, right, HEIGHT - 6, "end");
    for (let state = BACKGROUND + 1; state < this.states.length; state++) {
      const points = times.map((time) => {
        const x = left + ((right - left) * time) / last;
        const y = bottom - ((bottom - top) * counts[time][state]) / most;
        return `${x.toFixed(1)},${y.toFixed(1)}`;
      });
      svg += `<polyline ${lineStyle(this.states[state])} points="${points.join(" ")}"/>`;
    }
    this.layer.innerHTML = svg;
  }
}

/**
 * To a whole number that is good to read on an axis.
 * @param {number} value
 */
export function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return power * (ROUND_STEPS.find((step) => step * power >= value) ?? 10);
}

/**
 * @param {number} value
 * @param {number} x
 * @param {number} y
 * @param {string} anchor
 */
function numberSvg(value, x, y, anchor) {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${format(value)}</text>`;
}
