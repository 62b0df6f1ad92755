// A model in the GIF's view. Its canvas lies over the grid's lines and grounds,
// and under the frame and marks.

import { viewShift } from "./animation.js";
import { ModelCanvas } from "./model-canvas.js";
import { Viewport } from "./viewport.js";

/** @import { Layout } from "./layout.js" */
/** @import { ModelCells } from "./model-cells.js" */
/** @import { ModelData } from "./model-player.js" */

export class ModelView {
  /**
   * @param {ModelData} data
   * @param {HTMLElement} container Its width limits the picture's.
   */
  constructor(data, container) {
    this.data = data;
    this.viewport = new Viewport(data, container);
    this.node = this.viewport.node;
    this.canvas = new ModelCanvas(data.rule.states);
    this.addCanvas();
  }

  addCanvas() {
    const over = /** @type {Element} */ (this.node.firstElementChild);
    const under = /** @type {Element} */ (over.cloneNode());
    while (over.firstChild && over.firstChild !== this.viewport.cellLayer)
      under.append(over.firstChild);
    under.classList.add("under");
    const honeycomb = under.querySelector(".rules:not(.square)");
    const outline = honeycomb?.getAttribute("d") ?? outlineOf(this.layout);
    const background = `<path class="background" d="${outline}"/>`;
    under.insertAdjacentHTML("afterbegin", background);
    this.node.prepend(under, this.canvas.node);
  }

  /** @param {number} factor */
  magnify(factor) {
    this.viewport.magnification = factor;
    this.viewport.showWhole();
    this.addCanvas();
  }

  /** @param {number} generation A view that moves stops where the GIF's does. */
  follow(generation) {
    const { data, viewport } = this;
    const [left, top, width, height] = data.board.area;
    const passed = data.generations.filter((it) => it <= generation).length;
    const [right, down] = viewShift(data, Math.max(passed - 1, 0));
    viewport.layout.area = [left + right, top + down, width, height];
  }

  /** @param {ModelCells} cells */
  paintCanvas(cells) {
    this.canvas.draw(cells, this.layout, this.data.size, this.viewport.scale);
  }

  get layout() {
    return this.viewport.layout;
  }

  /** Empty while the canvas shows the cells. */
  get cellLayer() {
    return /** @type {Element} */ (this.viewport.cellLayer);
  }
}

/**
 * The SVG path round all of its cells.
 * @param {Layout} layout
 */
function outlineOf(layout) {
  const { origin, area, cellWidth, rowHeight } = layout;
  const [width, height] = [area[2] * cellWidth, area[3] * rowHeight];
  const left = origin[0] + (layout.slantAt(0.5) - 0.5) * cellWidth;
  const slant = layout.slantAt(area[3]) * cellWidth;
  return `M${left} ${origin[1] - rowHeight / 2}h${width}l${-slant} ${height}h${-width}z`;
}
