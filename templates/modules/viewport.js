// The picture in a player: which cells it shows, and at what size.

import { cellsSvg, gridLinesSvg } from "./cell-svg.js";
import { boundsOf, contains, isSameArea } from "./cells.js";
import { element } from "./dom.js";
import { Layout } from "./layout.js";
import { clamp } from "./numbers.js";

/** @import { AnimationData } from "./animation.js" */
/** @import { CellStyle } from "./cell-svg.js" */
/** @import { Area, Cell } from "./cells.js" */

/**
 * An SVG with no cells in it yet, its size, and where the cells go.
 * @typedef {Pick<AnimationData, "board" | "decor" | "size">} Picture
 */

// The sides of a view, in cells.
const MIN_SIDE = 5;
const MAX_SIDE = 400;
/** The GIF's view has room to draw in if it is at least this large. */
const ROOMY_COLUMNS = 20;
const ROOMY_ROWS = 12;
/** Room to leave around a pattern that is to be edited, on both sides together. */
const EDITING_MARGIN = 4;

// The picture, in pixels.
const MAX_WIDTH = 700;
const MAX_HEIGHT = 480;
const PREFERRED_HEIGHT = 440;
const BORDER = 1;

// The width of a cell, in pixels.
/** The least that a digit or a click needs. */
const LEGIBLE_CELL = 9;
const CELL_FOR_COUNTS = 14;
const MIN_ROUNDED_CELL = 14;
const MAX_EDITING_CELL = 22;
const MAX_CELL = 56;

// A regular hexagon, as parts of its width.
const HEXAGON_ROW_HEIGHT = 0.866;
const HEXAGON_HALF_HEIGHT = 0.577;
/** How far its tip reaches into the next row. */
const HEXAGON_TIP = 0.29;

export class Viewport {
  /**
   * @param {AnimationData} animation
   * @param {HTMLElement} container Its width limits the picture's.
   */
  constructor(animation, container) {
    this.animation = animation;
    this.container = container;
    this.node = element("div", { class: "stage" });
    /** The view before any shift. `layout.area` is the view after it. */
    this.area = animation.board.area;
    this.layout = new Layout(animation.board);
    this.pictureWidth = animation.size[0];
    /** @type {Element | null} */
    this.cellLayer = null;
  }

  get availableWidth() {
    // A container that is hidden has no width.
    return Math.min(this.container.clientWidth || MAX_WIDTH, MAX_WIDTH);
  }

  /** The width of a cell on the screen, where a wide picture is scaled down. */
  get cellPixels() {
    const scale = Math.min(1, this.availableWidth / this.pictureWidth);
    return this.layout.cellWidth * scale;
  }

  get isLegible() {
    return this.cellPixels >= LEGIBLE_CELL;
  }

  /** Digits that are a little too small are still worth drawing. */
  get fitsDigits() {
    return this.cellPixels >= LEGIBLE_CELL / 2;
  }

  /** Goes back to the GIF's view. */
  reset() {
    this.showArea(this.animation.board.area);
  }

  /**
   * Only the GIF's own view comes with its marks, edges and coordinates.
   * @param {Area} area
   */
  showArea(area) {
    const { board, decor, size } = isSameArea(area, this.animation.board.area)
      ? this.animation
      : plainPicture(area, this.layout.hexagonal, this.availableWidth);
    this.area = area;
    this.layout = new Layout(board);
    this.pictureWidth = size[0];
    this.node.style.width = `${this.pictureWidth}px`;
    this.node.innerHTML = decor;
    // The cells go first, so that marks are drawn over them.
    const lines = gridLinesSvg(this.layout, this.cellPixels);
    this.node.firstElementChild?.insertAdjacentHTML(
      "afterbegin",
      `${lines}<g></g>`,
    );
    this.cellLayer = this.node.querySelector("g");
  }

  /**
   * Shows about so many cells around the middle of `focus`, within the grid.
   * @param {Area} focus
   * @param {number} columns
   * @param {number} rows
   */
  centreOn([x, y, width, height], columns, rows) {
    const grid = this.animation.rule.area;
    const across = centredSpan([x, width], columns, grid && [grid[0], grid[2]]);
    const down = centredSpan([y, height], rows, grid && [grid[1], grid[3]]);
    this.showArea([across.start, down.start, across.length, down.length]);
  }

  /**
   * Shows as many cells of this width as there is room for.
   * @param {Area} focus
   * @param {number} cellPixels
   */
  zoomTo(focus, cellPixels) {
    const { availableWidth } = this;
    const { hexagonal } = this.layout;
    // Rows of hexagons slant, so each further row leaves room for fewer columns.
    const height = Math.min(
      PREFERRED_HEIGHT,
      availableWidth * (hexagonal ? 0.6 : 1),
    );
    const rows = Math.floor(height / cellPixels);
    const columns =
      (availableWidth - 2 * BORDER) / cellPixels - this.layout.slantAt(rows);
    this.centreOn(focus, Math.floor(columns), rows);
  }

  /** @param {Area} focus */
  zoomForCounts(focus) {
    this.zoomTo(focus, CELL_FOR_COUNTS);
  }

  /**
   * Chooses a view with room around a pattern, and cells large enough to click.
   * @param {Area} bounds The pattern's.
   */
  zoomForEditing(bounds) {
    this.reset();
    if (hasRoomToEdit(this.animation) && this.isLegible) return;
    const [, , columns, rows] = bounds;
    const width = this.availableWidth;
    const height = Math.min(PREFERRED_HEIGHT, width);
    const fitting = Math.min(
      width / (columns + EDITING_MARGIN),
      height / (rows + EDITING_MARGIN),
    );
    this.zoomTo(bounds, clamp(fitting, LEGIBLE_CELL, MAX_EDITING_CELL));
  }

  /**
   * Follows a moving pattern, without redrawing the grid.
   * @param {number} right
   * @param {number} down
   */
  setShift(right, down) {
    const [left, top, width, height] = this.area;
    this.layout.area = [left + right, top + down, width, height];
  }

  /**
   * The bounds of those cells that are on show, or else the whole view. The
   * shift is taken off, since it will be added to any new view too.
   * @param {Cell[]} cells
   * @returns {Area}
   */
  focusOf(cells) {
    const shifted = this.layout.area;
    const visible = cells.filter((cell) => contains(shifted, cell));
    const [x, y, width, height] = boundsOf(visible) ?? shifted;
    const right = shifted[0] - this.area[0];
    const down = shifted[1] - this.area[1];
    return [x - right, y - down, width, height];
  }

  /**
   * @param {Map<Cell, CellStyle>} styles
   * @param {string} overlay SVG to go on top of the cells.
   */
  draw(styles, overlay) {
    if (!this.cellLayer) return;
    const rounded = this.layout.cellWidth >= MIN_ROUNDED_CELL;
    this.cellLayer.innerHTML =
      cellsSvg(this.layout, styles, { rounded }) + overlay;
  }
}

/** @param {AnimationData} animation */
function hasRoomToEdit({ board, rule, corners }) {
  if (rule.area) return isSameArea(rule.area, board.area);
  const [, , columns, rows] = board.area;
  return !corners && columns >= ROOMY_COLUMNS && rows >= ROOMY_ROWS;
}

/**
 * Places a view along one axis.
 * @param {[start: number, length: number]} focus
 * @param {number} wantedLength
 * @param {[start: number, length: number] | null} grid Null on the plane.
 * @returns {{start: number, length: number}}
 */
function centredSpan([focusStart, focusLength], wantedLength, grid) {
  const longest = grid ? Math.min(grid[1], MAX_SIDE) : MAX_SIDE;
  const length = clamp(Math.round(wantedLength), MIN_SIDE, longest);
  const start = focusStart + Math.trunc((focusLength - length) / 2);
  if (!grid) return { start, length };
  const [gridStart, gridLength] = grid;
  const lastStart = gridStart + gridLength - length;
  return { start: clamp(start, gridStart, lastStart), length };
}

/**
 * @param {Area} area
 * @param {boolean} hexagonal
 * @param {number} availableWidth
 * @returns {Picture} As large as fits, with nothing but a border.
 */
function plainPicture(area, hexagonal, availableWidth) {
  const [, , columns, rows] = area;
  // These are all in widths of a cell.
  const slant = hexagonal ? (rows - 1) / 2 : 0;
  const rowHeight = hexagonal ? HEXAGON_ROW_HEIGHT : 1;
  const halfHeight = hexagonal ? HEXAGON_HALF_HEIGHT : 0.5;
  const across = columns + slant;
  const down = rows * rowHeight + (hexagonal ? HEXAGON_TIP : 0);

  const cell = Math.min(
    (availableWidth - 2 * BORDER) / across,
    MAX_HEIGHT / down,
    MAX_CELL,
  );
  const width = across * cell + 2 * BORDER;
  const height = down * cell + 2 * BORDER;
  // Hexagons that are large enough for grid lines are outlined by those.
  const border =
    hexagonal && cell >= 5
      ? ""
      : `<rect class="frame" x="${BORDER}" y="${BORDER}" width="${width - 2 * BORDER}" height="${height - 2 * BORDER}"/>`;
  return {
    board: {
      area,
      hexagonal,
      cell,
      row: cell * rowHeight,
      origin: [BORDER + (slant + 0.5) * cell, BORDER + halfHeight * cell],
    },
    decor: `<svg aria-hidden="true" viewBox="0 0 ${width},${height}" stroke-linejoin="round" stroke-linecap="round">${border}</svg>`,
    size: [width, height],
  };
}
