// Draws cells and grid lines as SVG, in the proportions of lifedoc's own
// figures. Shapes that look alike share one path, which keeps the page quick.

import { cellsIn, contains } from "./cells.js";
import { FIRST_DYING } from "./pattern.js";

/** @import { Cell } from "./cells.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {"ring" | "cross" | "circled" | "wrong" | "cursor"} Sign */

/**
 * @typedef {object} CellStyle
 * @property {string} [ink] The name of the CSS variable that fills the cell.
 * @property {Sign} [sign]
 * @property {number} [count] A number to write in it.
 * @property {boolean} [isBesideDigit] Its sign leaves room for a count that is drawn apart.
 */

const DARK_INKS = ["text", "shade1", "shade2"];
const DYING_INKS = ["shade2", "shade3", "shade4"];

/** Grid lines would crowd small cells, so they fade out between these widths. */
const MIN_PIXELS_FOR_LINES = 4.5;
const PIXELS_FOR_SOLID_LINES = 16;
const MIN_ROUNDED_CELL = 14;

/** In a narrower cell, a count could not be read. */
export const MIN_CELL_FOR_COUNTS = 14;
/** The width to zoom in to for counts. */
export const CELL_FOR_COUNTS = 20;

/**
 * Dying cells fade: the inks are spread evenly over the dying states.
 * @param {number} state
 * @param {number} states How many the rule has.
 */
export function dyingInk(state, states) {
  const middleOfState = state - FIRST_DYING + 0.5;
  const index = Math.floor(
    (middleOfState * DYING_INKS.length) / (states - FIRST_DYING),
  );
  return DYING_INKS[index % DYING_INKS.length];
}

/**
 * @param {Layout} layout
 * @param {number} cellPixels The width of a cell on the screen.
 * @returns {string}
 */
export function gridLinesSvg(layout, cellPixels) {
  if (cellPixels < MIN_PIXELS_FOR_LINES) return "";
  const classes = layout.hexagonal ? "rules" : "rules square";
  const opacity = Math.min(cellPixels / PIXELS_FOR_SOLID_LINES, 1);
  const path = layout.hexagonal ? hexagonLines(layout) : squareLines(layout);
  return `<path class="${classes}" stroke-opacity="${opacity}" d="${path}"/>`;
}

/**
 * @param {Layout} layout
 * @param {Iterable<[Cell, CellStyle]>} styles Cells that are not on show are skipped.
 * @param {{rounded?: boolean}} [options] Small cells are sharp unless it says so.
 * @returns {string}
 */
export function cellsSvg(layout, styles, options = {}) {
  const { cellWidth } = layout;
  const rounded = options.rounded ?? cellWidth >= MIN_ROUNDED_CELL;
  // A stroke with round joins makes the corners, so the shape leaves room for it.
  const cornerRadius = rounded ? cellWidth * 0.13 : 0;
  const body = layout.outline(
    rounded ? cellWidth * 0.86 - 2 * cornerRadius : sharpWidth(cellWidth),
  );

  /** @type {Map<string, string>} */
  const pathsByInk = new Map();
  /** @type {Map<string, string>} */
  const pathsBySign = new Map();
  let digits = "";
  for (const [cell, style] of styles) {
    if (!contains(layout.area, cell)) continue;
    const { ink, sign, count } = style;
    const [x, y] = layout.centreOf(cell);
    if (ink) extendPath(pathsByInk, ink, `M${x} ${y}${body}`);
    if (sign) {
      const classes = sign === "cross" ? `cross ${backgroundClass(ink)}` : sign;
      const hasCount = count !== undefined || (style.isBesideDigit ?? false);
      const shape = signPath(layout, sign, hasCount);
      extendPath(pathsBySign, classes, `M${x} ${y}${shape}`);
    }
    if (count !== undefined) digits += countSvg(style, x, y, cellWidth);
  }

  let svg = "";
  for (const [ink, path] of pathsByInk) {
    svg += `<path class="cells ${ink}" style="color:var(--${ink})" stroke-width="${2 * cornerRadius}" d="${path}"/>`;
  }
  for (const [classes, path] of pathsBySign) {
    svg += `<path class="sign ${classes}" stroke-width="${cellWidth * 0.088}" d="${path}"/>`;
  }
  // Small cells need relatively larger digits.
  const fontSize = cellWidth * (cellWidth > 20 ? 0.52 : 0.6);
  return `${svg}<g class="digits" font-size="${fontSize}">${digits}</g>`;
}

/** @param {Layout} layout */
function hexagonLines(layout) {
  const outline = layout.outline(layout.cellWidth);
  return cellsIn(layout.area)
    .map((cell) => `M${layout.centreOf(cell).join(",")}${outline}`)
    .join("");
}

/** @param {Layout} layout */
function squareLines({ area, origin, cellWidth }) {
  const [, , columns, rows] = area;
  const left = origin[0] - cellWidth / 2;
  const top = origin[1] - cellWidth / 2;
  let path = "";
  for (let column = 0; column <= columns; column++) {
    path += `M${left + column * cellWidth} ${top}v${rows * cellWidth}`;
  }
  for (let row = 0; row <= rows; row++) {
    path += `M${left} ${top + row * cellWidth}h${columns * cellWidth}`;
  }
  return path;
}

/**
 * A cell without round corners leaves room for a grid line, unless it is tiny.
 * @param {number} cellWidth
 */
function sharpWidth(cellWidth) {
  return cellWidth < 5 ? Math.max(cellWidth, 1) : cellWidth - 1;
}

/**
 * @param {Map<string, string>} paths
 * @param {string} key
 * @param {string} shape
 */
function extendPath(paths, key, shape) {
  paths.set(key, (paths.get(key) ?? "") + shape);
}

/**
 * Lets the style sheet choose a colour that can be read on this ink.
 * @param {string | undefined} ink
 */
function backgroundClass(ink) {
  if (!ink) return "";
  return DARK_INKS.includes(ink) ? "on-dark" : "on-pale";
}

/**
 * @param {Layout} layout
 * @param {Sign} sign
 * @param {boolean} hasCount A ring grows around a count, and a cross moves aside.
 * @returns {string} An SVG path, starting from the cell's centre.
 */
function signPath(layout, sign, hasCount) {
  const width = layout.cellWidth;
  switch (sign) {
    case "ring":
      return circlePath(width * (hasCount ? 0.38 : 0.23));
    case "cross":
      if (!hasCount) return crossPath(width * 0.19);
      return `m${width * 0.2} ${-width * 0.2}${crossPath(width * 0.1)}`;
    case "circled":
      return circlePath(width * 0.56);
    case "wrong":
      return layout.outline(width * 0.9);
    case "cursor":
      return layout.outline(width);
  }
}

/** @param {number} radius */
function circlePath(radius) {
  const halfCircle = `a${radius} ${radius} 0 1 0`;
  return `m${-radius} 0${halfCircle} ${2 * radius} 0${halfCircle} ${-2 * radius} 0`;
}

/** @param {number} arm */
function crossPath(arm) {
  const span = 2 * arm;
  return `m${-arm} ${-arm}l${span} ${span}m0 ${-span}l${-span} ${span}`;
}

/**
 * @param {CellStyle} style
 * @param {number} x
 * @param {number} y
 * @param {number} cellWidth
 */
function countSvg({ ink, sign, count }, x, y, cellWidth) {
  // A cross takes the top-right corner.
  const [right, down] = sign === "cross" ? [-0.12, 0.28] : [0, 0.2];
  const background = sign === "ring" && !ink ? "on-pale" : backgroundClass(ink);
  return `<text class="${background}" x="${x + right * cellWidth}" y="${y + down * cellWidth}">${count}</text>`;
}
