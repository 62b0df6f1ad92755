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

/**
 * @param {Area} first
 * @param {Area} second
 * @returns {Area} With no width or no height if they do not meet.
 */
export function overlapOf(first, second) {
  const left = Math.max(first[0], second[0]);
  const top = Math.max(first[1], second[1]);
  const right = Math.min(first[0] + first[2], second[0] + second[2]);
  const bottom = Math.min(first[1] + first[3], second[1] + second[3]);
  return [left, top, Math.max(right - left, 0), Math.max(bottom - top, 0)];
}

/**
 * @param {Cell} corner
 * @param {Cell} opposite
 */
export function areaBetween(corner, opposite) {
  return /** @type {Area} */ (boundsOf([corner, opposite]));
}

/**
 * @param {Cell} start
 * @param {Cell} end
 * @returns {Cell[]} A straight line of cells, without `start`.
 */
export function lineBetween(start, end) {
  const across = xOf(end) - xOf(start);
  const down = yOf(end) - yOf(start);
  const steps = Math.max(Math.abs(across), Math.abs(down));
  const cells = [];
  for (let step = 1; step <= steps; step++) {
    const x = Math.round((across * step) / steps);
    const y = Math.round((down * step) / steps);
    cells.push(start + offsetOf(x, y));
  }
  return cells;
}

/** The step that each arrow key stands for. */
export const ARROW_OFFSETS = new Map([
  ["ArrowLeft", offsetOf(-1, 0)],
  ["ArrowRight", offsetOf(1, 0)],
  ["ArrowUp", offsetOf(0, -1)],
  ["ArrowDown", offsetOf(0, 1)],
]);
