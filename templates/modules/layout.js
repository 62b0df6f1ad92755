// Where square or hexagonal cells lie in a picture. Lengths are in the units of
// the picture's SVG.

import { cellAt, contains, xOf, yOf } from "./cells.js";
import { roundToHundredths } from "./numbers.js";

/** @import { Area, Cell } from "./cells.js" */

/**
 * As lifedoc's `Geometry` writes it.
 * @typedef {object} Geometry
 * @property {Area} area
 * @property {boolean} hexagonal
 * @property {[x: number, y: number]} origin The centre of the top-left cell.
 * @property {number} cell The width of a cell.
 * @property {number} row The distance from one row to the next.
 */

export class Layout {
  /** @param {Geometry} geometry */
  constructor(geometry) {
    /** The cells on show. A view that follows a pattern moves this. */
    this.area = geometry.area;
    this.hexagonal = geometry.hexagonal;
    this.origin = geometry.origin;
    this.cellWidth = geometry.cell;
    this.rowHeight = geometry.row;
  }

  /**
   * How many cells to the left a row starts: each row of hexagons lies half a
   * cell left of the one above.
   * @param {number} row
   */
  slantAt(row) {
    return this.hexagonal ? row / 2 : 0;
  }

  /**
   * @param {Cell} cell
   * @returns {[x: number, y: number]}
   */
  centreOf(cell) {
    const [left, top] = this.area;
    const [originX, originY] = this.origin;
    const column = xOf(cell) - left;
    const row = yOf(cell) - top;
    const x = originX + (column - this.slantAt(row)) * this.cellWidth;
    const y = originY + row * this.rowHeight;
    return [roundToHundredths(x), roundToHundredths(y)];
  }

  /**
   * @param {DOMPoint} point
   * @returns {Cell | undefined} The cell with the nearest centre, if it is on show.
   */
  cellUnder(point) {
    const nearest = this.nearestCell(point);
    return contains(this.area, nearest) ? nearest : undefined;
  }

  /**
   * @param {DOMPoint} point
   * @returns {Cell}
   */
  nearestCell(point) {
    // Rows of hexagons interlock, so the nearer row may not have the nearer cell.
    const row = (point.y - this.origin[1]) / this.rowHeight;
    const above = this.nearestInRow(Math.floor(row), point);
    const below = this.nearestInRow(Math.ceil(row), point);
    return above.distance <= below.distance ? above.cell : below.cell;
  }

  /**
   * @param {number} row
   * @param {DOMPoint} point
   * @returns {{cell: Cell, distance: number}}
   */
  nearestInRow(row, point) {
    const [left, top] = this.area;
    const column =
      (point.x - this.origin[0]) / this.cellWidth + this.slantAt(row);
    const cell = cellAt(left + Math.round(column), top + row);
    const [x, y] = this.centreOf(cell);
    return { cell, distance: Math.hypot(x - point.x, y - point.y) };
  }

  /**
   * The SVG path of a cell's shape, starting from its centre.
   * @param {number} width
   */
  outline(width) {
    const half = roundToHundredths(width / 2);
    if (!this.hexagonal) {
      return `m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`;
    }
    // A hexagon's slanted edges rise by a third of a row.
    const rise = roundToHundredths(
      (this.rowHeight * width) / this.cellWidth / 3,
    );
    return `m0 ${-2 * rise}l${half} ${rise}v${2 * rise}l${-half} ${rise}l${-half} ${-rise}v${-2 * rise}z`;
  }
}
