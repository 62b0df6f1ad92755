// Clicks, keys, pastes and drops on the cells.

import { blockForFile } from "../block/chart-data.js";
import { mayBePattern } from "../block/pattern-files.js";
import { download, fromBase64, isPicture } from "../files.js";
import { takeAnswers } from "../marking/dialog.js";

/** @import { Cell } from "./cell.js" */
/** @import { LessonPage } from "./lesson-page.js" */

/** What has a use of its own within a closed cell. */
const CONTROLS = "button, summary, select, input:enabled, .nb-problems";
/** A whole cell on the clipboard. */
const CELL_TYPE = "application/x-lifedoc-cell";

/**
 * @param {LessonPage} page
 * @returns {AbortController} Stops the listening.
 */
export function listenToCells(page) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const { scroller } = page;
  /** A selection that is dragged out of an editor ends in a click too. */
  let startedInEditor = false;
  scroller.addEventListener(
    "pointerdown",
    ({ target }) => {
      const editor = page.editing.open?.editor?.node;
      startedInEditor = target instanceof Node && !!editor?.contains(target);
    },
    { ...options, capture: true },
  );
  scroller.addEventListener(
    "click",
    (event) => startedInEditor || onClick(page, event),
    options,
  );
  scroller.addEventListener("keydown", (it) => onKey(page, it), options);
  // A file dropped beside the lesson would otherwise replace the page.
  addEventListener(
    "dragover",
    (it) => hasFiles(it) && it.preventDefault(),
    options,
  );
  addEventListener("drop", (it) => onFiles(page, it, it.dataTransfer), options);
  addEventListener("paste", (it) => onPaste(page, it), options);
  addEventListener("copy", (it) => onCopy(page, it), options);
  return listening;
}

/**
 * @param {LessonPage} page
 * @param {MouseEvent} event
 */
function onClick({ app, list, editing, node }, event) {
  const { target } = event;
  if (!(target instanceof Element) || !target.isConnected || !node.isConnected)
    return;
  if (target.closest("a")) event.preventDefault();
  const attached = target.closest("a[download]")?.getAttribute("href");
  if (attached) return void saveAttachment(app, attached).catch(app.report);
  if (target.closest(CONTROLS) || target.closest(".nb-add, .nb-key")) return;
  const cell = list.holding(target);
  if (!cell) return editing.close();
  if (cell.kind === "pageBreak" || editing.open?.editor?.node.contains(target))
    return;
  const figure = target.closest("[data-block]");
  const block = figure ? Number(figure.getAttribute("data-block")) : undefined;
  // Only the hints and answers that the author wrote follow an exercise's block.
  const hasProse = !cell.isBlock || cell.blocks[0].end < (cell.range?.end ?? 0);
  const isProse = !cell.isBlock || target.closest(".hint, .callout") !== null;
  const asText = !figure && hasProse && isProse;
  if (cell === editing.open?.cell && editing.open.isBlock !== asText) return;
  const click = { x: event.clientX, y: event.clientY };
  editing.edit(cell, { block, asText, click });
}

/**
 * It is only ever downloaded. Opened as a page, its scripts could reach the notebook.
 * @param {import("../context.js").App} app
 * @param {string} url
 */
async function saveAttachment(app, url) {
  const lesson = app.lesson();
  if (!lesson) return;
  const wanted = { lesson, url, edition: app.edition(), level: app.level() };
  const { name, bytes } = await app.ask("attachment", wanted);
  download(name, fromBase64(bytes, "application/octet-stream"));
}

/**
 * @param {LessonPage} page
 * @param {KeyboardEvent} event
 */
function onKey({ list, editing }, event) {
  if (event.defaultPrevented) return;
  const cell = list.holding(event.target);
  if (event.key === "Escape" && (editing.open || editing.menuCell)) {
    const left = editing.open?.cell ?? editing.menuCell;
    editing.close();
    left?.node.focus({ preventScroll: true });
  }
  if (!cell || event.target !== cell.node) return;
  const step = event.key === "ArrowUp" ? -1 : 1;
  switch (event.key) {
    case "Enter":
      editing.edit(cell);
      break;
    case "Delete":
    case "Backspace":
      if (cell === editing.open?.cell) return;
      editing.remove(cell);
      break;
    case "ArrowUp":
    case "ArrowDown":
      if (event.altKey) editing.move(cell, step);
      else list.beside(cell, step)?.node.focus();
      break;
    default:
      return;
  }
  event.preventDefault();
}

/** @param {DragEvent} event */
function hasFiles(event) {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

/**
 * @param {LessonPage} page
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
async function onFiles(page, event, data) {
  const files = [...(data?.files ?? [])];
  if (files.length === 0 || event.defaultPrevented) return;
  event.preventDefault();
  if (data && (await takeAnswers(page.app, data, event.target))) return;
  if (!page.node.isConnected || document.querySelector("dialog")) return;
  const { list, editing, app } = page;
  const cell = list.holding(event.target);
  const isForText = isPicture(files[0]) || !mayBePattern(files[0]);
  const open = cell === editing.open?.cell ? editing.open : undefined;
  if (open?.editor && open.isBlock !== isForText) {
    open.editor.takeFiles(files);
  } else if (isForText) {
    await editing.add({ kind: "text", source: "", files }, cell);
  } else if (cell?.isBlock) {
    await editing.edit(cell, { files });
  } else {
    const source = await blockForFile(app, files[0]).catch(app.report);
    if (source) await editing.add({ kind: "figure", source }, cell);
  }
}

/**
 * @param {LessonPage} page
 * @returns {Cell | undefined} The closed cell that has the focus.
 */
function chosenCell({ list, editing }) {
  const cell = list.holding(document.activeElement);
  return cell?.node === document.activeElement && !editing.open
    ? cell
    : undefined;
}

/**
 * @param {LessonPage} page
 * @param {ClipboardEvent} event
 */
function onCopy(page, event) {
  const cell = chosenCell(page);
  if (!cell || !getSelection()?.isCollapsed) return;
  event.preventDefault();
  event.clipboardData?.setData(
    CELL_TYPE,
    JSON.stringify(page.editing.copyOf(cell)),
  );
  event.clipboardData?.setData("text/plain", cell.source);
}

/**
 * @param {LessonPage} page
 * @param {ClipboardEvent} event
 */
function onPaste(page, event) {
  const cell = chosenCell(page);
  const copied = event.clipboardData?.getData(CELL_TYPE);
  if (cell && copied) {
    event.preventDefault();
    page.editing.add(
      { kind: "text", source: "", copy: JSON.parse(copied) },
      cell,
    );
  } else {
    onFiles(page, event, event.clipboardData);
  }
}
