// Which part of the grid a picture of a fixed size shows, and how large.
//
// A "point" is in pixels from the picture's top-left corner. A "place" is in
// widths of a cell from the centre of cell 0,0, whatever the zoom.

import { areaBetween, cellAt, overlapOf, xOf, yOf } from "./cells.js";
import { Layout } from "./layout.js";
import { clamp } from "./numbers.js";

/** @import { Area, Cell } from "./cells.js" */
/** @import { Geometry } from "./layout.js" */

/** @typedef {[x: number, y: number]} Point */

// The width of a cell, in pixels.
const MIN_CELL = 0.05;
const MAX_CELL = 64;
const MAX_FITTED_CELL = 28;
/** From here up it is a whole number, which keeps the grid lines even. */
const MIN_WHOLE_CELL = 5;

const HEXAGON_ROW_HEIGHT = 0.866;
/** Well within the coordinates that a Cell can hold. */
const MAX_PLACE = 2 ** 21;

export class Camera {
  constructor() {
    this.width = 360;
    this.height = 250;
    this.hexagonal = false;
    /** @type {Area | null} */
    this.grid = null;
    /** @type {Point} The place in the middle of the picture. */
    this.centre = [0, 0];
    this.zoom = MAX_FITTED_CELL;
    /** On a slide, cells may be this much larger. */
    this.magnification = 1;
  }

  get cellWidth() {
    return this.zoom < MIN_WHOLE_CELL ? this.zoom : Math.floor(this.zoom);
  }

  /** In widths of a cell. */
  get rowHeight() {
    return this.hexagonal ? HEXAGON_ROW_HEIGHT : 1;
  }

  /** @returns {Point} */
  get middle() {
    return [this.width / 2, this.height / 2];
  }

  /** @returns {Geometry} Of all cells that show, if only in part. */
  get geometry() {
    const { hexagonal, cellWidth, grid } = this;
    const first = this.cellAt([0, 0]);
    const last = this.cellAt([this.width, this.height]);
    /** @type {Area} */
    const seen = [
      xOf(first) - 1,
      yOf(first) - 1,
      xOf(last) - xOf(first) + 3,
      yOf(last) - yOf(first) + 3,
    ];
    const area = grid ? overlapOf(seen, grid) : seen;
    const origin = this.pointOf(area[0], area[1]);
    const row = cellWidth * this.rowHeight;
    return { area, hexagonal, origin, cell: cellWidth, row };
  }

  /**
   * @param {number} x Whole numbers are the centres of cells.
   * @param {number} y
   * @returns {Point}
   */
  placeOf(x, y) {
    return [this.hexagonal ? x - y / 2 : x, y * this.rowHeight];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  pointOf(x, y) {
    const [placeX, placeY] = this.placeOf(x, y);
    return [
      this.width / 2 + (placeX - this.centre[0]) * this.cellWidth,
      this.height / 2 + (placeY - this.centre[1]) * this.cellWidth,
    ];
  }

  /**
   * @param {Point} point
   * @returns {Cell} It may lie beyond the picture or the grid.
   */
  cellAt([x, y]) {
    const layout = new Layout({
      area: [0, 0, 1, 1],
      hexagonal: this.hexagonal,
      origin: this.pointOf(0, 0),
      cell: this.cellWidth,
      row: this.cellWidth * this.rowHeight,
    });
    return layout.nearestCell(new DOMPoint(x, y));
  }

  /**
   * @param {Point} point
   * @returns {Cell} The nearest cell of the grid.
   */
  gridCellAt(point) {
    const cell = this.cellAt(point);
    if (!this.grid) return cell;
    const [left, top, width, height] = this.grid;
    return cellAt(
      clamp(xOf(cell), left, left + width - 1),
      clamp(yOf(cell), top, top + height - 1),
    );
  }

  /**
   * @param {Area} area
   * @returns {Point[]} Its corners, clockwise from the top left.
   */
  cornersOf([left, top, width, height]) {
    const [x, y] = [left - 0.5, top - 0.5];
    return [
      this.pointOf(x, y),
      this.pointOf(x + width, y),
      this.pointOf(x + width, y + height),
      this.pointOf(x, y + height),
    ];
  }

  /**
   * @param {Area} area
   * @returns {boolean} Whether all of it shows.
   */
  shows(area) {
    return this.cornersOf(area).every(
      ([x, y]) => x > -1 && y > -1 && x < this.width + 1 && y < this.height + 1,
    );
  }

  /**
   * @param {Area} area
   * @param {number} margin Cells to leave around it.
   * @returns {number} The width of a cell at which it just fits.
   */
  zoomToFit([, , columns, rows], margin) {
    const across = columns + (this.hexagonal ? rows / 2 : 0) + 2 * margin;
    const down = (rows + 2 * margin) * this.rowHeight;
    return Math.min(this.width / across, this.height / down);
  }

  /**
   * @param {Area} area
   * @param {number} margin
   */
  fit(area, margin) {
    const largest = MAX_FITTED_CELL * this.magnification;
    this.zoom = clamp(this.zoomToFit(area, margin), MIN_CELL, largest);
    this.centreOn(area);
  }

  /**
   * Brings an area into view, and zooms out if it must.
   * @param {Area} area
   * @param {number} [minZoom] Nothing moves if cells would get smaller than this.
   */
  reveal(area, minZoom = MIN_CELL) {
    if (this.shows(area)) return;
    if (this.zoomToFit(area, 1) < this.zoom) {
      if (this.zoomToFit(area, 0) < Math.min(minZoom, this.zoom)) return;
      // Room to spare saves a growing pattern from zooming at every step.
      this.zoom = clamp(this.zoomToFit(area, 1) * 0.8, minZoom, this.zoom);
    }
    this.centreOn(area);
  }

  /**
   * Goes to the middle one of these cells, unless any is in view.
   * @param {Cell[]} cells
   */
  seek(cells) {
    const areas = cells.map((cell) => areaBetween(cell, cell));
    if (areas.length === 0 || areas.some((area) => this.shows(area))) return;
    this.centreOn(areas[Math.floor(areas.length / 2)]);
  }

  /** @param {Area} area */
  centreOn([left, top, width, height]) {
    this.moveTo(this.placeOf(left + (width - 1) / 2, top + (height - 1) / 2));
  }

  /**
   * Moves no further than it must to show a cell.
   * @param {Cell} cell
   */
  panTo(cell) {
    const [x, y] = this.pointOf(xOf(cell), yOf(cell));
    const edge = this.cellWidth;
    this.pan(
      clamp(x, edge, this.width - edge) - x,
      clamp(y, edge, this.height - edge) - y,
    );
  }

  /**
   * Moves the cells across the picture by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const [x, y] = this.centre;
    this.moveTo([x - right / this.cellWidth, y - down / this.cellWidth]);
  }

  /**
   * @param {number} factor
   * @param {Point} point What lies here stays here.
   */
  zoomBy(factor, [x, y]) {
    const before = this.cellWidth;
    const largest = MAX_CELL * this.magnification;
    this.zoom = clamp(this.zoom * factor, MIN_CELL, largest);
    const shrink = 1 - this.cellWidth / before;
    this.pan((x - this.width / 2) * shrink, (y - this.height / 2) * shrink);
  }

  /**
   * Some of a bounded grid always stays in view.
   * @param {Point} place
   */
  moveTo([x, y]) {
    const [left, top, width, height] = this.grid ?? [
      -MAX_PLACE,
      -MAX_PLACE,
      2 * MAX_PLACE,
      2 * MAX_PLACE,
    ];
    const row = clamp(y / this.rowHeight, top, top + height - 1);
    const column = this.hexagonal ? x + row / 2 : x;
    this.centre = this.placeOf(clamp(column, left, left + width - 1), row);
  }
}
