// Paints a model's cells on a canvas, which is much quicker than SVG for many.
// Each state has a stamp of whole pixels, made from the shapes that `cellsSvg`
// gives one cell. The browser scales the canvas to lie exactly on the grid.

import { element } from "./dom.js";

import { BACKGROUND, within } from "./model-cells.js";
import { oneCellSvg } from "./model-shapes.js";

/** @import { Layout } from "./layout.js" */
/** @import { ModelCells } from "./model-cells.js" */
/** @import { State } from "./model-lines.js" */

/** @typedef {{offsets: Int32Array, colours: Uint32Array}} Stamp Its pixels that are not clear. */

/**
 * In pixels of the canvas.
 * @typedef {object} Tile
 * @property {number} width
 * @property {number} row The distance from one row to the next.
 * @property {number} height Hexagons stand above and below their row.
 * @property {boolean} isPlain Whether it is all one colour.
 */

// Smaller cells touch, and have no shape of their own.
const MIN_SHAPED_SQUARE = 5;
const MIN_SHAPED_HEXAGON = 7;
/** A canvas gets no more pixels than this for the sake of a sharper screen. */
const MAX_PIXELS = 1_200_000;

export class ModelCanvas {
  /** @param {State[]} states */
  constructor(states) {
    this.states = states;
    this.node = element("canvas", { "aria-hidden": "true" });
    this.pen = penOf(this.node);
    this.image = new ImageData(1, 1);
    /** @type {(Stamp | undefined)[]} */
    this.stamps = [];
    /** What the image and the stamps were made for. */
    this.madeFor = "";
  }

  /** The inks have changed. */
  forgetStamps() {
    this.madeFor = "";
  }

  /**
   * @param {ModelCells} cells
   * @param {Layout} layout
   * @param {[width: number, height: number]} size Of the picture, in the layout's units.
   * @param {number} scale Pixels of the page for each of those.
   */
  draw(cells, layout, size, scale) {
    const [, , columns, rows] = layout.area;
    if (columns === 0 || rows === 0) return;
    const tile = tileOf(layout, scale * devicePixelRatio);
    const slant = layout.slantAt(tile.width);
    const width = columns * tile.width + (rows - 1) * slant;
    const height = (rows - 1) * tile.row + tile.height;
    const madeFor = [width, height, tile.width, layout.cellWidth].join();
    if (madeFor !== this.madeFor) {
      this.madeFor = madeFor;
      this.image = new ImageData(width, height);
      Object.assign(this.node, { width, height });
      this.node.classList.toggle("plain", tile.isPlain);
      this.stamps = this.states.map((state, index) =>
        index === BACKGROUND ? undefined : this.stampOf(state, layout, tile),
      );
    }
    const { states } = within(cells, layout.area);
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    for (let row = 0, cell = 0; row < rows; row++) {
      let at = row * tile.row * width + (rows - 1 - row) * slant;
      for (let column = 0; column < columns; column++, at += tile.width) {
        const stamp = this.stamps[states[cell++]];
        if (!stamp) continue;
        const { offsets, colours } = stamp;
        for (let index = 0; index < offsets.length; index++)
          pixels[at + offsets[index]] = colours[index];
      }
    }
    this.pen.putImageData(this.image, 0, 0);
    this.place(layout, tile, size);
  }

  /**
   * @param {Layout} layout
   * @param {Tile} tile
   * @param {[width: number, height: number]} size
   */
  place(layout, tile, [width, height]) {
    const { origin, area, cellWidth, rowHeight } = layout;
    const [across, down] = [cellWidth / tile.width, rowHeight / tile.row];
    const [x, y] = centreOf(layout, tile);
    const left = origin[0] - x - layout.slantAt(area[3] - 1) * cellWidth;
    /** @param {number} share */
    const percent = (share) => `${100 * share}%`;
    Object.assign(this.node.style, {
      left: percent(left / width),
      top: percent((origin[1] - y) / height),
      width: percent((this.image.width * across) / width),
      height: percent((this.image.height * down) / height),
    });
  }

  /**
   * @param {State} state
   * @param {Layout} layout
   * @param {Tile} tile
   * @returns {Stamp}
   */
  stampOf(state, layout, tile) {
    const { width, height } = tile;
    const pen = penOf(Object.assign(element("canvas"), { width, height }));
    const inks = getComputedStyle(this.node);
    if (tile.isPlain) {
      pen.fillStyle = inks.getPropertyValue(`--${state.ink}`);
      pen.fillRect(0, 0, width, height);
    } else {
      pen.scale(width / layout.cellWidth, tile.row / layout.rowHeight);
      pen.lineJoin = pen.lineCap = "round";
      const shapes = element("div");
      shapes.innerHTML = `<svg>${oneCellSvg(state, layout, centreOf(layout, tile))}</svg>`;
      for (const path of shapes.querySelectorAll("path")) {
        const ink = path.style.color.slice("var(".length, -1);
        pen.fillStyle = pen.strokeStyle = inks.getPropertyValue(ink);
        const shape = new Path2D(path.getAttribute("d") ?? "");
        const stroke = Number(path.getAttribute("stroke-width"));
        pen.fill(shape);
        pen.lineWidth = stroke;
        if (stroke > 0) pen.stroke(shape);
      }
    }
    const all = new Uint32Array(
      pen.getImageData(0, 0, width, height).data.buffer,
    );
    const inked = [...all.keys()].filter((index) => all[index] !== 0);
    return {
      offsets: Int32Array.from(
        inked,
        (index) =>
          Math.floor(index / width) * this.image.width + (index % width),
      ),
      colours: Uint32Array.from(inked, (index) => all[index]),
    };
  }
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {Layout} layout
 * @param {number} sharpness Pixels of the screen for each of the layout's units.
 * @returns {Tile}
 */
function tileOf({ hexagonal, cellWidth, rowHeight, area }, sharpness) {
  // Rows of hexagons are half a cell apart, and that must be whole pixels.
  const unit = hexagonal ? 2 : 1;
  if (cellWidth < (hexagonal ? MIN_SHAPED_HEXAGON : MIN_SHAPED_SQUARE))
    return { width: unit, row: 1, height: 1, isPlain: true };
  const affordable = Math.sqrt(MAX_PIXELS / (area[2] * area[3]));
  const wanted = Math.max(
    Math.min(cellWidth * sharpness, affordable),
    cellWidth,
  );
  const width = Math.round(wanted / unit) * unit;
  const row = Math.round((width * rowHeight) / cellWidth);
  const height = hexagonal ? Math.ceil((row * 4) / 3) : row;
  return { width, row, height, isPlain: false };
}

/**
 * Where a cell's centre lies in its tile, in the layout's units. A square gives
 * up its last row and column of pixels to the grid's lines.
 * @param {Layout} layout
 * @param {Tile} tile
 * @returns {[x: number, y: number]}
 */
function centreOf({ hexagonal, cellWidth, rowHeight }, tile) {
  const nudge = hexagonal ? 0 : 0.5;
  const height = (rowHeight * tile.height) / tile.row;
  return [cellWidth / 2 - nudge, height / 2 - nudge];
}
