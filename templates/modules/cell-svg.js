// Draws cells and grid lines as SVG, in the proportions of lifedoc's own
// figures. Shapes that look alike share one path, which keeps the page quick.

import { cellsIn, contains } from "./cells.js";
import { roundToHundredths } from "./numbers.js";
import { FIRST_DYING } from "./pattern.js";

/** @import { Cell } from "./cells.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {"ring" | "cross" | "circled" | "wrong" | "cursor"} Sign */

/**
 * As lifedoc's `HueStyle` writes it. Inks are the names of CSS variables.
 * @typedef {object} Hue
 * @property {string} cell
 * @property {string} line The ink of its rim and its labels.
 * @property {string} sign The ink of what is drawn on its cells.
 * @property {string | null} rim
 * @property {number[][]} motif Lines across a cell 1 wide, as two points from its centre.
 * @property {number} motifWidth
 */

/**
 * @typedef {object} CellStyle
 * @property {string} [ink] The name of the CSS variable that fills the cell.
 * @property {Hue} [hue] Adds its rim and motif to the ink.
 * @property {Sign} [sign]
 * @property {number} [count] A number to write in it.
 * @property {boolean} [isBesideDigit] Its sign leaves room for a count that is drawn apart.
 */

const DARK_INKS = ["text", "shade1", "shade2"];
const DYING_INKS = ["shade2", "shade3", "shade4"];

/** As in a GIF, smaller cells have no grid lines. */
const MIN_LINED_SQUARE = 5;
const MIN_LINED_HEXAGON = 7;
/** The lines would crowd smaller cells, so they fade a little. */
const PIXELS_FOR_SOLID_LINES = 16;
const MIN_CELL_FOR_MOTIFS = 7;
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
  if (Math.round(cellPixels) < leastWithLines(layout)) return "";
  const classes = layout.hexagonal ? "rules" : "rules square";
  const opacity = Math.min(0.5 + cellPixels / PIXELS_FOR_SOLID_LINES / 2, 1);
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
  const side = rounded
    ? cellWidth * 0.86 - 2 * cornerRadius
    : sharpWidth(layout);
  const body = layout.outline(side);

  /** @type {Map<string, string>} */
  const pathsByInk = new Map();
  /** @type {Map<string, string>} */
  const pathsBySign = new Map();
  /** @type {Map<Hue, {move: string, hasSign: boolean}[]>} */
  const cellsByHue = new Map();
  let digits = "";
  for (const [cell, style] of styles) {
    if (!contains(layout.area, cell)) continue;
    const { ink, hue, sign, count } = style;
    const [x, y] = layout.centreOf(cell);
    if (hue && cellWidth >= MIN_CELL_FOR_MOTIFS) {
      const cells = cellsByHue.get(hue) ?? [];
      cells.push({
        move: `M${x} ${y}`,
        hasSign: !!sign || count !== undefined,
      });
      cellsByHue.set(hue, cells);
    } else if (ink) extendPath(pathsByInk, ink, `M${x} ${y}${body}`);
    if (sign) {
      const classes =
        sign === "cross" ? `cross ${backgroundClass(style)}` : sign;
      const hasCount = count !== undefined || (style.isBesideDigit ?? false);
      const shape = signPath(layout, sign, hasCount);
      extendPath(pathsBySign, classes, `M${x} ${y}${shape}`);
    }
    if (count !== undefined) digits += countSvg(style, x, y, cellWidth);
  }

  let svg = "";
  for (const [ink, path] of pathsByInk) {
    svg += pathSvg(`cells ${ink}`, ink, 2 * cornerRadius, path);
  }
  for (const [hue, cells] of cellsByHue) {
    svg += colouredSvg(layout, hue, cells, side, 2 * cornerRadius);
  }
  for (const [classes, path] of pathsBySign) {
    svg += `<path class="sign ${classes}" stroke-width="${cellWidth * 0.088}" d="${path}"/>`;
  }
  // Small cells need relatively larger digits.
  const fontSize = cellWidth * (cellWidth > 20 ? 0.52 : 0.6);
  return `${svg}<g class="digits" font-size="${fontSize}">${digits}</g>`;
}

/**
 * @param {string} classes
 * @param {string} ink
 * @param {number} stroke Its width.
 * @param {string} path
 */
function pathSvg(classes, ink, stroke, path) {
  return `<path class="${classes}" style="color:var(--${ink})" stroke-width="${stroke}" d="${path}"/>`;
}

/**
 * @param {Layout} layout
 * @param {Hue} hue
 * @param {{move: string, hasSign: boolean}[]} cells A sign takes the motif's place.
 * @param {number} side
 * @param {number} stroke What rounds the corners.
 */
function colouredSvg(layout, hue, cells, side, stroke) {
  const width = layout.cellWidth;
  // A rim of one pixel is what shows of a wider stroke underneath.
  const inner = hue.rim ? stroke - 2 : stroke;
  const body = layout.outline(side + Math.min(inner, 0));
  const path = cells.map(({ move }) => move + body).join("");
  const lines = hue.motif.map((line) => {
    const [x, y, endX, endY] = line.map((it) => roundToHundredths(it * width));
    return `m${x} ${y}l${endX - x} ${endY - y}`;
  });
  const motifs = cells.flatMap(({ move, hasSign }) =>
    hasSign ? [] : lines.map((line) => move + line),
  );
  return (
    (hue.rim ? pathSvg("rim", hue.rim, Math.max(stroke, 2), path) : "") +
    pathSvg(`cells ${hue.cell}`, hue.cell, Math.max(inner, 0), path) +
    pathSvg("motif", hue.sign, width * hue.motifWidth, motifs.join(""))
  );
}

/** @param {Layout} layout */
function leastWithLines(layout) {
  return layout.hexagonal ? MIN_LINED_HEXAGON : MIN_LINED_SQUARE;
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
 * @param {Layout} layout
 */
function sharpWidth(layout) {
  const { cellWidth } = layout;
  return cellWidth < leastWithLines(layout)
    ? Math.max(cellWidth, 1)
    : cellWidth - 1;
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
 * @param {CellStyle} style
 */
function backgroundClass({ ink, hue }) {
  if (hue?.sign === "on-deep") return "on-deep";
  if (hue) return hue.sign === "paper" ? "on-dark" : "on-pale on-hue";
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
function countSvg(style, x, y, cellWidth) {
  const { ink, sign, count } = style;
  // A cross takes the top-right corner.
  const [right, down] = sign === "cross" ? [-0.12, 0.28] : [0, 0.2];
  const background =
    sign === "ring" && !ink ? "on-pale" : backgroundClass(style);
  return `<text class="${background}" x="${x + right * cellWidth}" y="${y + down * cellWidth}">${count}</text>`;
}
