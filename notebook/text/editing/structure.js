// Splitting, joining and inserting blocks. Browsers each do these differently, and
// would move text across the edge of an answer, so they do none of them.

import { element } from "../../controls.js";
import { BOX } from "../boxes.js";
import {
  beside,
  blocksIn,
  caretAfter,
  caretBlock,
  caretToEnd,
  caretToStart,
  closest,
  contentsOf,
  emptyParagraph,
  isEmpty,
  makeRoomForCaret,
  selectedBlocks,
  selectionIn,
  textBlocksIn,
} from "./caret.js";
import { itemOf, outdent, splitItem } from "./lists.js";
import { addRow, moveByRow } from "./tables.js";

const JOINABLE = "p, h2, h3, h4, h5, h6";
/** An empty last line leads out of these. */
const OPEN_ENDED = "blockquote, .callout:not(.answer, .teacher)";

/**
 * Removes a block, and the containers that held nothing else.
 * @param {HTMLElement} block
 */
function remove(block) {
  const parent = block.parentElement;
  block.remove();
  if (!parent || parent.matches(".nb-prose")) return;
  if (!parent.querySelector(":scope > :not(.title, input)")) remove(parent);
}

/**
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 */
function canJoin(first, second) {
  const isText = first.matches(JOINABLE) && second.matches(JOINABLE);
  return isText && closest(first, BOX) === closest(second, BOX);
}

/**
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 */
function join(first, second) {
  if (first.lastChild instanceof HTMLBRElement) first.lastChild.remove();
  const seam = first.childNodes.length;
  first.append(...second.childNodes);
  remove(second);
  getSelection()?.collapse(first, seam);
  makeRoomForCaret(first);
}

/**
 * Leaves the caret in a block of text.
 * @param {HTMLElement} root
 */
export function deleteSelection(root) {
  const range = selectionIn(root)?.cloneRange();
  if (range?.collapsed && caretBlock(root)) return;
  const blocks = range && !range.collapsed ? selectedBlocks(root) : [];
  const texts = blocks.filter((block) => !block.dataset.atom);
  const [first, last] = [texts[0], texts.at(-1)];
  if (!range || !last) {
    for (const block of blocks) remove(block);
    if (!textBlocksIn(root).length) root.append(emptyParagraph());
    return caretToEnd(textBlocksIn(root).at(-1) ?? root);
  }
  const parts = texts.map((block) => {
    const part = contentsOf(block);
    const { startContainer, startOffset, endContainer, endOffset } = range;
    if (block.contains(startContainer))
      part.setStart(startContainer, startOffset);
    if (block.contains(endContainer)) part.setEnd(endContainer, endOffset);
    return part;
  });
  // A triple click selects up to the start of the next paragraph.
  const isWholeLines =
    isEmpty(beside(first, parts[0], -1).cloneContents()) &&
    isEmpty(parts[parts.length - 1].cloneContents());
  for (const part of parts) part.deleteContents();
  getSelection()?.collapse(parts[0].startContainer, parts[0].startOffset);
  for (const block of blocks.filter((it) => it !== first && it !== last)) {
    const table = closest(block, ".scroll");
    if (!table) remove(block);
    else if (!table.contains(first) && !table.contains(last)) remove(table);
  }
  if (first !== last && !isWholeLines && canJoin(first, last))
    join(first, last);
  texts.forEach(makeRoomForCaret);
}

/**
 * @param {HTMLElement} block
 * @param {Range} caret
 * @returns {HTMLElement} The second half.
 */
function split(block, caret) {
  const rest = beside(block, caret, 1).extractContents();
  const isCutHeading = !block.matches("p") && !isEmpty(rest);
  const second = document.createElement(isCutHeading ? block.localName : "p");
  second.append(rest);
  block.after(second);
  for (const name of isCutHeading ? ["data-mark", "data-tail"] : []) {
    if (isEmpty(block) && block.hasAttribute(name)) {
      second.setAttribute(name, block.getAttribute(name) ?? "");
    }
  }
  [block, second].forEach(makeRoomForCaret);
  return second;
}

/**
 * @param {HTMLElement} root
 * @param {...Node} nodes
 */
export function insertInline(root, ...nodes) {
  deleteSelection(root);
  const [block, last] = [caretBlock(root), nodes.at(-1)];
  if (!block || !last) return;
  const fragment = new DocumentFragment();
  fragment.append(...nodes);
  const outer = closest(selectionIn(root)?.startContainer, "code, [data-text]");
  const holdsAtom = fragment.querySelector("[data-atom]");
  if (block.matches("pre")) {
    const text = new Text(fragment.textContent ?? "");
    return (selectionIn(root)?.insertNode(text), finish(block, text));
  }
  if (outer && holdsAtom) outer.after(fragment);
  else selectionIn(root)?.insertNode(fragment);
  finish(block, last);
}

/**
 * @param {HTMLElement} block
 * @param {Node} inserted
 */
function finish(block, inserted) {
  caretAfter(inserted);
  makeRoomForCaret(block);
}

/**
 * Puts blocks at the caret, or after the table or the code that holds it.
 * @param {HTMLElement} root
 * @param {...HTMLElement} blocks
 */
export function insertBlocks(root, ...blocks) {
  deleteSelection(root);
  const [block, caret] = [caretBlock(root), selectionIn(root)];
  if (!block || !caret) return;
  const second = block.matches(JOINABLE) ? split(block, caret) : undefined;
  (closest(block, ".scroll") ?? block).after(...blocks);
  for (const half of [block, second]) {
    if (second && half && isEmpty(half)) half.remove();
  }
  const added = textBlocksIn(root).filter((text) =>
    blocks.some((it) => it.contains(text)),
  );
  added.forEach(makeRoomForCaret);
  caretToEnd(added.at(-1) ?? root);
}

/** @param {HTMLElement} root */
export function breakLine(root) {
  const isCode = caretBlock(root)?.matches("pre");
  const lineBreak = element("br", { "data-source": "\\\n" });
  insertInline(root, isCode ? new Text("\n") : lineBreak);
}

/** @param {HTMLElement} root */
export function breakParagraph(root) {
  deleteSelection(root);
  const [block, caret] = [caretBlock(root), selectionIn(root)];
  if (!block || !caret) return;
  if (block.matches("pre")) return breakLine(root);
  if (block instanceof HTMLTableCellElement) {
    if (!moveByRow(block, 1)) addRow(block);
    return;
  }
  const [item, parent] = [itemOf(block), block.parentElement];
  if (item && isEmpty(item)) return outdent(item);
  const isSpare = block.matches(":not(.title) + :last-child") && isEmpty(block);
  if (isSpare && parent?.matches(OPEN_ENDED)) {
    parent.after(block);
    return caretToStart(block);
  }
  const second = split(block, caret);
  if (item) splitItem(item, second);
  caretToStart(second);
}

/**
 * Backspace at a block's start (-1), or Delete at its end (1).
 * @param {HTMLElement} root
 * @param {-1 | 1} side
 * @returns {boolean} Whether the caret is at that edge.
 */
export function deleteAtEdge(root, side) {
  const [block, caret] = [caretBlock(root), selectionIn(root)];
  if (!block || !caret) return true;
  const rest = beside(block, caret, side).cloneContents();
  if (!isEmpty(rest) || (side < 0 && rest.querySelector("br[data-source]")))
    return false;
  if (block.matches("th, td")) return true;

  const blocks = blocksIn(root);
  const other = blocks[blocks.indexOf(block) + side];
  const item = itemOf(block);
  if (side < 0 && item && !block.matches(":not(input) + *")) {
    outdent(item);
  } else if (other && canJoin(block, other)) {
    if (side > 0) join(block, other);
    else if (isEmpty(other)) remove(other);
    else join(other, block);
  } else if (isEmpty(block) && !isWholeQuestion(block)) {
    removeEmpty(root, block, side);
  } else if (other?.dataset.atom && other.parentNode === block.parentNode) {
    remove(other);
  }
  return true;
}

/**
 * Its answers must not be left without it by one key too many.
 * @param {HTMLElement} block
 */
function isWholeQuestion(block) {
  return block.matches(".exercise:not(:last-child) > .title + :last-child");
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} block
 * @param {-1 | 1} side
 */
function removeEmpty(root, block, side) {
  const index = textBlocksIn(root).indexOf(block);
  remove(block);
  if (!textBlocksIn(root).length) root.append(emptyParagraph());
  const texts = textBlocksIn(root);
  if (index > 0 && (side < 0 || index === texts.length))
    caretToEnd(texts[index - 1]);
  else caretToStart(texts[index]);
}

/**
 * @param {HTMLElement} root
 * @param {string} tag Of a paragraph or a heading.
 */
export function setStyle(root, tag) {
  const selection = getSelection();
  let { anchorNode, focusNode } = selection ?? {};
  const { anchorOffset = 0, focusOffset = 0 } = selection ?? {};
  for (const block of selectedBlocks(root)) {
    if (!block.matches(JOINABLE) || block.matches(tag)) continue;
    const changed = document.createElement(tag);
    changed.append(...block.childNodes);
    block.replaceWith(changed);
    if (anchorNode === block) anchorNode = changed;
    if (focusNode === block) focusNode = changed;
  }
  if (anchorNode && focusNode) {
    selection?.setBaseAndExtent(
      anchorNode,
      anchorOffset,
      focusNode,
      focusOffset,
    );
  }
}

/**
 * Puts the selected part of one block into an element.
 * @param {HTMLElement} root
 * @param {HTMLElement} wrapper
 */
export function wrapSelection(root, wrapper) {
  const [block, range] = [caretBlock(root), selectionIn(root)];
  if (!block || !range) return;
  if (!block.contains(range.endContainer)) {
    range.setEnd(block, block.childNodes.length);
  }
  wrapper.append(range.extractContents());
  range.insertNode(wrapper);
  getSelection()?.selectAllChildren(wrapper);
}
