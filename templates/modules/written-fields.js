// The fields outside figures: blanks, lines, a table's empty cells, written
// choices and checklists.

import { element } from "./dom.js";
import { MAX_TEXT, asList, asText, reportInput, unlessBlank } from "./field.js";
import { growDownwards, growLines, growSideways } from "./growing-text.js";
import { phrase } from "./words.js";

/** @import { Field } from "./field.js" */

/** @returns {Field[]} */
export function setUpWrittenFields() {
  const holders = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-field]:not(.panel)")
  );
  return [...holders].flatMap((holder) => fieldFor(holder) ?? []);
}

/**
 * @param {HTMLElement} holder
 * @returns {Field | undefined}
 */
function fieldFor(holder) {
  if (holder instanceof HTMLTableCellElement) {
    if (holder.closest(".callout.answer")) return undefined;
    return textField(holder, addCellInput(holder));
  }
  if (holder instanceof HTMLTextAreaElement) {
    growLines(holder);
    return textField(holder, holder);
  }
  if (!(holder instanceof HTMLInputElement)) return choicesField(holder);
  if (holder.type === "checkbox") return checklistField(holder);
  growSideways(holder);
  return textField(holder, holder);
}

/**
 * @param {HTMLElement} holder
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @returns {Field}
 */
function textField(holder, control) {
  control.maxLength = MAX_TEXT;
  forbidRestoring(control);
  return {
    element: holder,
    kind: "text",
    get value() {
      return unlessBlank(control.value);
    },
    get isTried() {
      return this.value !== undefined;
    },
    restore(value) {
      control.value = asText(value);
      reportInput(control);
    },
  };
}

/**
 * @param {HTMLElement} group
 * @returns {Field}
 */
function choicesField(group) {
  const boxes = /** @type {HTMLInputElement[]} */ ([
    ...group.querySelectorAll(":scope > .choice > input"),
  ]);
  boxes.forEach(forbidRestoring);
  return {
    element: group,
    get value() {
      const ticked = boxes.filter((box) => box.checked);
      return ticked.length > 0 ? ticked.map((box) => box.value) : undefined;
    },
    get isTried() {
      return this.value !== undefined;
    },
    restore(value) {
      for (const box of boxes) box.checked = asList(value).includes(box.value);
      reportInput(group);
    },
  };
}

/**
 * @param {HTMLInputElement} box
 * @returns {Field} It is empty while it is as the lesson has it.
 */
function checklistField(box) {
  forbidRestoring(box);
  box.setAttribute("aria-label", box.parentElement?.textContent?.trim() ?? "");
  return {
    element: box,
    kind: "checklist",
    isTried: false,
    get value() {
      return box.checked === box.defaultChecked ? undefined : box.checked;
    },
    restore(value) {
      box.checked = typeof value === "boolean" ? value : box.defaultChecked;
    },
  };
}

/**
 * A browser restores a form by position, so after a rebuild it would put answers
 * under other questions.
 * @param {Element} control
 */
function forbidRestoring(control) {
  control.setAttribute("autocomplete", "off");
}

/** @param {HTMLTableCellElement} cell */
function addCellInput(cell) {
  const area = element("textarea", {
    rows: "1",
    "aria-label": labelOf(cell),
    autocapitalize: "off",
  });
  cell.append(area);
  cell.classList.add("to-fill");
  cell.closest("table")?.classList.add("has-inputs");
  growDownwards(area);
  return area;
}

/**
 * @param {HTMLTableCellElement} cell
 * @returns {string} The headings of its row and column, or else their numbers.
 */
function labelOf(cell) {
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  const head = cell.closest("table")?.rows[0].cells[cell.cellIndex];
  const rowName =
    row.cells[0].textContent?.trim() ||
    phrase("table_row", { n: row.sectionRowIndex + 1 });
  const columnName =
    head?.textContent?.trim() ||
    phrase("table_column", { n: cell.cellIndex + 1 });
  return `${rowName}, ${columnName}`;
}
