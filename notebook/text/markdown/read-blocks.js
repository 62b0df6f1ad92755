// A cell's pieces as the elements that the lesson's page has for them. Their
// attributes remember how each was written.

import { element } from "../../controls.js";
import { say } from "../../words.js";
import { blockAtom } from "../atoms.js";
import { box } from "../boxes.js";
import { CellSource } from "./cell-source.js";
import { readInlines } from "./read-inlines.js";
import { appendWithGap } from "./spacing.js";

/** @import { Piece } from "../replies.js" */

/**
 * @param {Piece[]} pieces
 * @param {string} text The cell's source.
 */
export function readCell(pieces, text) {
  const root = element("div");
  root.dataset.before = pieces.length ? /^\n*/.exec(text)?.[0] : "";
  root.dataset.after = /(\n\s*)?$/.exec(text)?.[0];
  readBlocks(root, pieces, new CellSource(text));
  return root;
}

/**
 * @param {HTMLElement} container
 * @param {Piece[]} pieces
 * @param {CellSource} source
 * @param {number} [headEnd] Of a call-out, whose text may go on in that line.
 */
function readBlocks(container, pieces, source, headEnd) {
  for (const piece of pieces) {
    const at = source.startOf(piece.range);
    const gap = at === headEnd ? 0 : source.gapBefore(at);
    appendWithGap(container, readBlock(piece, at, source), gap);
  }
  return container;
}

/**
 * @param {Piece} piece
 * @param {number} at
 * @param {CellSource} source
 * @returns {HTMLElement}
 */
function readBlock(piece, at, source) {
  const written = () => source.slice(piece.range).trimEnd();
  switch (piece.kind) {
    case "paragraph":
    case "heading":
      return readText(piece, at, source);
    case "quote":
    case "callout":
      return readQuote(piece, at, source);
    case "list":
      return readList(piece, source);
    case "table":
      return readTable(piece, source);
    case "footnote": {
      const mark = /^.*?\]: */.exec(source.line(at))?.[0] ?? "";
      const note = element("div", { class: "nb-footnote", "data-mark": mark });
      note.dataset.title = say("text.footnote");
      const inner = source.within(at, mark, /^ {0,4}/);
      return readBlocks(note, piece.children, inner);
    }
    case "life":
      return blockAtom("life", written());
    case "rule":
      return blockAtom("rule", written(), element("hr"));
    case "pageBreak":
      return blockAtom("page-break", written(), say("text.page-break"));
    default:
      return readVerbatim(piece.kind === "codeBlock", written());
  }
}

/**
 * @param {Piece} piece
 * @param {number} at
 * @param {CellSource} source
 */
function readText(piece, at, source) {
  const level = piece.kind === "heading" ? piece.level : 0;
  const node = document.createElement(level ? `h${Math.max(level, 2)}` : "p");
  const pieces = piece.children.filter(({ kind }) => kind !== "tick");
  node.append(...readInlines(pieces, source));
  const end = pieces.at(-1)?.range.end ?? piece.range.end;
  if (level) {
    const start = pieces[0]?.range.start ?? end;
    const tail = source.slice({ start: end, end: piece.range.end });
    node.dataset.mark = source.text.slice(at, start);
    node.dataset.tail = tail.replace(/\n$/, "");
  } else {
    node.dataset.tail = /^[ \t]*/.exec(source.text.slice(end))?.[0];
  }
  return node;
}

/**
 * @param {Piece} piece
 * @param {number} at
 * @param {CellSource} source
 */
function readQuote(piece, at, source) {
  const margin = /^ {0,3}> ?/;
  const mark = margin.exec(source.line(at))?.[0] ?? "> ";
  const isCallout = piece.kind === "callout";
  const node = isCallout
    ? box(piece.name, source.slice(piece.head), piece.grading)
    : element("blockquote");
  const blank = /\n( *> ?)\n/.exec(source.slice(piece.range));
  node.dataset.mark = mark;
  if (blank) node.dataset.blank = blank[1];
  const inner = source.within(at, mark, margin);
  const headEnd = isCallout ? piece.head.end : undefined;
  return readBlocks(node, piece.children, inner, headEnd);
}

/**
 * @param {Piece & {kind: "list"}} piece
 * @param {CellSource} source
 */
function readList({ first, letters, children }, source) {
  const list = element(first === null ? "ul" : "ol");
  if (first !== null) list.setAttribute("start", String(first));
  if (letters) {
    list.dataset.marker = letters;
    list.setAttribute("type", letters.replace(/[().]/g, ""));
  }
  const blocks = children.flatMap((item) => item.children);
  const isLoose = blocks.some(({ kind }) => kind === "paragraph");
  list.classList.toggle("tight", !isLoose);
  const items = children.map((child, index) => {
    const at = source.startOf(child.range);
    const item = readItem(child, at, source);
    item.dataset.index = String(index);
    appendWithGap(list, item, source.gapBefore(at));
    return item;
  });
  list.dataset.mark = items[0].dataset.mark;
  list.dataset.step = items[1]?.dataset.mark === list.dataset.mark ? "0" : "1";
  return list;
}

const BLOCKS =
  /^(paragraph|heading|quote|callout|list|table|footnote|codeBlock|life|rule|pageBreak|verbatim)$/;

/**
 * @param {Piece} piece
 * @param {number} at
 * @param {CellSource} source
 */
function readItem(piece, at, source) {
  const mark = /^\s*\S+ */.exec(source.line(at))?.[0] ?? "- ";
  const item = element("li", { "data-mark": mark });
  if (/^.*\n\t/.test(source.slice(piece.range))) item.dataset.margin = "\t";
  const [first] = piece.children;
  const tick = first?.kind === "paragraph" ? first.children[0] : first;
  if (tick?.kind === "tick") {
    const written = /^\[.\] */.exec(source.text.slice(tick.range.start))?.[0];
    addTick(item, tick.checked).dataset.source = written;
  }
  // The text of a tight list's item lies in no paragraph.
  /** @type {Piece[]} */
  const blocks = [];
  /** @type {Piece[] | undefined} */
  let run;
  for (const child of piece.children.filter(({ kind }) => kind !== "tick")) {
    if (BLOCKS.test(child.kind)) {
      blocks.push(child);
      run = undefined;
    } else if (run) {
      run.push(child);
    } else {
      run = [child];
      blocks.push({ kind: "paragraph", range: child.range, children: run });
    }
  }
  if (!blocks.length) item.dataset.blank = "true";
  const margin = new RegExp(`^(\\t| {0,${mark.length}})`);
  return readBlocks(item, blocks, source.within(at, mark, margin));
}

/**
 * @param {HTMLElement} item
 * @param {boolean} checked
 */
export function addTick(item, checked) {
  const tick = element("input", {
    type: "checkbox",
    contenteditable: "false",
    tabindex: "-1",
    "aria-label": say("text.right-answer"),
  });
  tick.checked = checked;
  item.classList.add("task");
  item.prepend(tick);
  return tick;
}

/**
 * What is before a row's first cell, its cells with their spaces, and what is after them.
 * @param {string} line
 */
function splitRow(line) {
  const before = /^\s*\||/.exec(line)?.[0] ?? "";
  const rest = line.slice(before.length);
  const after = /\\\|\s*$/.test(rest) ? "" : (/\|\s*$/.exec(rest)?.[0] ?? "");
  const inner = rest.slice(0, rest.length - after.length);
  return { before, after, cells: inner.replaceAll("\\|", "__").split("|") };
}

/**
 * @param {Piece} piece
 * @param {CellSource} source
 */
function readTable(piece, source) {
  const lines = source.slice(piece.range).split("\n");
  const rule = splitRow(lines[1]);
  const [head, ...rows] = piece.children.map((row, index) => {
    const { before, after, cells } = splitRow(lines[index ? index + 1 : 0]);
    const node = element("tr", { "data-mark": before, "data-tail": after });
    row.children.forEach((cell, column) => {
      const content = readInlines(cell.children, source);
      const made = element(index ? "td" : "th", {}, ...content);
      const [written, dashes] = [cells[column] ?? "", rule.cells[column]];
      const mark =
        (written.trim() ? /^[ \t]*/ : /^ ?/).exec(written)?.[0] ?? "";
      made.dataset.mark = mark;
      made.dataset.tail = /[ \t]*$/.exec(written.slice(mark.length))?.[0];
      if (!index) made.dataset.rule = dashes;
      if (dashes.includes("-:")) {
        made.className = dashes.includes(":-") ? "centre" : "end";
      }
      node.append(made);
    });
    return node;
  });
  const ends = { "data-mark": rule.before, "data-tail": rule.after };
  const parts = [element("thead", ends, head), element("tbody", {}, ...rows)];
  return element("div", { class: "scroll" }, element("table", {}, ...parts));
}

/**
 * Fenced code and comments are typed in. Anything else is shown as it is written.
 * @param {boolean} isFenced
 * @param {string} written
 */
function readVerbatim(isFenced, written) {
  const parts = isFenced
    ? /^(.*\n)([^]*?)(\n?[`~]{3,})$/.exec(written)
    : /^(<!--\s*)((?:(?!-->)[^])*?)(\s*-->)$/.exec(written);
  if (!parts) return blockAtom("html", written, element("pre", {}, written));
  const [, mark, text, tail] = parts;
  const node = element("pre", { "data-mark": mark, "data-tail": tail }, text);
  node.spellcheck = false;
  if (!isFenced) {
    node.className = "nb-comment";
    node.dataset.title = say("text.comment");
  }
  return node;
}
