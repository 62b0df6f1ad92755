// Positions of cells, and rectangles of them.
//
// A cell is one number, so that it can be the key of a Map. The numbers rise in
// reading order: add 1 to go right, and ROW to go down.

/** @typedef {number} Cell */
/** @typedef {[x: number, y: number, width: number, height: number]} Area */

export const ROW = 2 ** 24;

/** Added to both coordinates, so that no cell's number is negative. */
const BIAS = ROW / 2;

/**
 * @param {number} x
 * @param {number} y
 * @returns {Cell}
 */
export function cellAt(x, y) {
  return (y + BIAS) * ROW + x + BIAS;
}

/**
 * What to add to a cell to move it so far right and down.
 * @param {number} right
 * @param {number} down
 */
export function offsetOf(right, down) {
  return down * ROW + right;
}

/** @param {Cell} cell */
export function xOf(cell) {
  return cell - cellAt(0, yOf(cell));
}

/** @param {Cell} cell */
export function yOf(cell) {
  return Math.floor(cell / ROW) - BIAS;
}

/**
 * @param {Area} area
 * @param {Cell} cell
 */
export function contains([left, top, width, height], cell) {
  const x = xOf(cell);
  const y = yOf(cell);
  return x >= left && x < left + width && y >= top && y < top + height;
}

/**
 * @param {Area} first
 * @param {Area} second
 */
export function isSameArea(first, second) {
  return first.every((value, index) => value === second[index]);
}

/**
 * @param {Area} area
 * @returns {Cell[]} In reading order.
 */
export function cellsIn([left, top, width, height]) {
  const cells = [];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) cells.push(cellAt(x, y));
  }
  return cells;
}

/**
 * @param {Iterable<Cell>} cells
 * @returns {Area | null} The smallest area that holds them, if there are any.
 */
export function boundsOf(cells) {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const cell of cells) {
    left = Math.min(left, xOf(cell));
    right = Math.max(right, xOf(cell));
    top = Math.min(top, yOf(cell));
    bottom = Math.max(bottom, yOf(cell));
  }
  if (left > right) return null;
  return [left, top, right - left + 1, bottom - top + 1];
}
