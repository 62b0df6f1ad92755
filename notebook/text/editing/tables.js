// A table's rows and columns. The first row is always its head.

import { element } from "../../controls.js";
import {
  caretToEnd,
  contentsOf,
  emptyParagraph,
  isEmpty,
  select,
} from "./caret.js";

/** @typedef {HTMLTableCellElement} Cell */

/** @param {boolean} isHead */
function newCell(isHead) {
  return element(isHead ? "th" : "td", {}, element("br"));
}

/** @param {Node[][][]} rows The content of each cell. Short rows are filled up. */
export function newTable(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const [head, ...body] = rows.map((row, index) => {
    const cells = Array.from({ length: width }, (_, column) => {
      const cell = newCell(index === 0);
      if (row[column]?.length) cell.replaceChildren(...row[column]);
      return cell;
    });
    return element("tr", {}, ...cells);
  });
  const parts = [element("thead", {}, head), element("tbody", {}, ...body)];
  return element("div", { class: "scroll" }, element("table", {}, ...parts));
}

/** @param {Cell} cell */
function around(cell) {
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  const table = /** @type {HTMLTableElement} */ (cell.closest("table"));
  return { row, table, column: cell.cellIndex };
}

/** @param {Cell} cell */
export function addRow(cell) {
  const { row, table, column } = around(cell);
  const cells = [...row.cells].map(({ className }) =>
    Object.assign(newCell(false), { className }),
  );
  const added = element("tr", {}, ...cells);
  if (row.rowIndex === 0) table.tBodies[0].prepend(added);
  else row.after(added);
  caretToEnd(cells[column]);
}

/** @param {Cell} cell */
export function addColumn(cell) {
  const { table, column } = around(cell);
  for (const row of table.rows) {
    row.cells[column].after(newCell(row.rowIndex === 0));
  }
  caretToEnd(table.rows[0].cells[column + 1]);
}

/** @param {HTMLTableElement} table */
function removeTable(table) {
  const paragraph = emptyParagraph();
  table.parentElement?.replaceWith(paragraph);
  caretToEnd(paragraph);
}

/** @param {Cell} cell */
export function removeRow(cell) {
  const { row, table, column } = around(cell);
  const index = row.rowIndex;
  if (table.rows.length === 1) return removeTable(table);
  if (index === 0) {
    [...table.rows[1].cells].forEach(({ childNodes }, at) =>
      row.cells[at].replaceChildren(...childNodes),
    );
  }
  table.rows[Math.max(index, 1)].remove();
  caretToEnd(table.rows[Math.min(index, table.rows.length - 1)].cells[column]);
}

/** @param {Cell} cell */
export function removeColumn(cell) {
  const { row, table, column } = around(cell);
  if (row.cells.length === 1) return removeTable(table);
  for (const { cells } of table.rows) cells[column].remove();
  caretToEnd(row.cells[Math.min(column, row.cells.length - 1)]);
}

/**
 * @param {Cell} cell
 * @param {-1 | 1} step
 * @returns {boolean} Whether there is such a row.
 */
export function moveByRow(cell, step) {
  const { row, table, column } = around(cell);
  const next = table.rows[row.rowIndex + step]?.cells[column];
  if (next) caretToEnd(next);
  return Boolean(next);
}

/**
 * The last cell leads to a new row, unless its own is still empty.
 * @param {Cell} cell
 * @param {-1 | 1} step
 * @returns {boolean} Whether the caret moved.
 */
export function moveByCell(cell, step) {
  const { row, table } = around(cell);
  const cells = [...table.querySelectorAll("th, td")];
  const next = cells[cells.indexOf(cell) + step];
  if (next && isEmpty(next)) caretToEnd(next);
  else if (next) select(contentsOf(next));
  else if (step > 0 && row.textContent) addRow(row.cells[0]);
  else return false;
  return true;
}
