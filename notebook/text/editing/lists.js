// Making, nesting and leaving lists. An item holds paragraphs, as on the page.

import { element } from "../../controls.js";
import { addTick } from "../markdown/read-blocks.js";
import { closest, keepingSelection, selectedBlocks } from "./caret.js";

/** @typedef {"bullets" | "numbers" | "ticks"} ListKind */

/**
 * @param {HTMLElement} item
 * @returns {ListKind}
 */
export function kindOf(item) {
  if (item.matches(".task")) return "ticks";
  return item.matches("ol > li") ? "numbers" : "bullets";
}

/**
 * @param {Element} block
 * @returns {HTMLElement | undefined} Not one beyond a call-out or a table.
 */
export function itemOf(block) {
  const parent = block.parentElement;
  return parent?.matches("li") ? parent : undefined;
}

/** @param {boolean} isNumbered */
export function newList(isNumbered) {
  const list = element(isNumbered ? "ol" : "ul", { class: "tight" });
  if (isNumbered) list.setAttribute("start", "1");
  return list;
}

/** @param {Element} node */
function siblingsAfter(node) {
  const all = [...(node.parentElement?.children ?? [])];
  return all.slice(all.indexOf(node) + 1);
}

/**
 * An item in another list takes that list's marks.
 * @param {Element} list
 * @param {Element[]} items
 */
function adopt(list, items) {
  for (const item of items) item.removeAttribute("data-index");
  list.append(...items);
}

/** @param {HTMLElement} item */
function removeTick(item) {
  item.querySelector(":scope > input")?.remove();
  item.classList.remove("task");
}

/**
 * @param {HTMLElement} item
 * @returns {boolean} Whether there was an item to put it under.
 */
export function indent(item) {
  const above = item.previousElementSibling;
  if (!above) return false;
  keepingSelection(() => {
    if (!above.lastElementChild?.matches("ul, ol")) {
      above.append(newList(item.matches("ol > li")));
    }
    adopt(above.lastElementChild ?? above, [item]);
  });
  return true;
}

/**
 * An item of the outermost list becomes a paragraph.
 * @param {HTMLElement} item
 */
export function outdent(item) {
  const list = /** @type {HTMLElement} */ (item.parentElement);
  const outer = itemOf(list);
  keepingSelection(() => {
    const rest = /** @type {HTMLElement} */ (list.cloneNode());
    adopt(rest, siblingsAfter(item));
    const following = rest.children.length ? [rest] : [];
    if (outer) {
      item.removeAttribute("data-index");
      item.append(...following, ...siblingsAfter(list));
      outer.after(item);
    } else {
      removeTick(item);
      list.after(...item.children, ...following);
      item.remove();
    }
    if (!list.children.length) list.remove();
  });
}

/**
 * Moves a block, and all that follows it in its item, to a new item.
 * @param {HTMLElement} item
 * @param {HTMLElement} block
 */
export function splitItem(item, block) {
  const next = element("li", {}, block, ...siblingsAfter(block));
  if (item.matches(".task")) addTick(next, false);
  item.after(next);
}

/**
 * @param {HTMLElement} paragraph
 * @param {ListKind} kind
 */
function makeItem(paragraph, kind) {
  const item = element("li");
  let list = paragraph.previousElementSibling;
  const last = list?.matches("ul, ol") && list.lastElementChild;
  if (!list || !(last instanceof HTMLElement) || kindOf(last) !== kind) {
    list = newList(kind === "numbers");
    paragraph.before(list);
  }
  item.append(paragraph);
  if (kind === "ticks") addTick(item, false);
  list.append(item);
}

/**
 * @param {HTMLElement} list
 * @param {ListKind} kind
 */
function changeKind(list, kind) {
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  for (const item of items) {
    if (kind !== "ticks") removeTick(item);
    else if (!item.matches(".task")) addTick(item, false);
  }
  if (list.matches("ol") === (kind === "numbers")) return;
  const changed = newList(kind === "numbers");
  changed.className = list.className;
  adopt(changed, items);
  list.replaceWith(changed);
}

/**
 * @param {HTMLElement} root
 * @param {ListKind} kind
 */
export function toggleList(root, kind) {
  const paragraphs = selectedBlocks(root).filter((it) => it.matches("p"));
  const items = paragraphs.map(itemOf);
  if (items.every((item) => item && kindOf(item) === kind)) {
    for (const item of new Set(items)) if (item) outdent(item);
    return;
  }
  keepingSelection(() => {
    for (const paragraph of paragraphs) {
      const list = itemOf(paragraph) && closest(paragraph, "ul, ol");
      if (list) changeKind(list, kind);
      else makeItem(paragraph, kind);
    }
  });
}
