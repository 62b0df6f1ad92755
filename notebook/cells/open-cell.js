// A cell while it is edited: its editor, and the part of the text that this has.

import { openBlockEditor } from "../block/editor.js";
import { element } from "../controls.js";
import { findAgain, follow } from "../splices.js";
import { openTextEditor } from "../text/editor.js";
import { say } from "../words.js";
import { insertion } from "./arrange.js";
import { Content } from "./content.js";

/** @import { App, Editor, Part } from "../context.js" */
/** @import { Range, Splice } from "../protocol.js" */
/** @import { Cell } from "./cell.js" */
/** @import { Html } from "./replies.js" */

export class OpenCell {
  /**
   * @param {App} app
   * @param {Cell} cell
   * @param {Range} range
   * @param {boolean} isBlock Whether the range is a `life` block's, and not the whole cell's.
   */
  constructor(app, cell, { start, end }, isBlock) {
    this.app = app;
    this.cell = cell;
    this.range = { start, end };
    this.isBlock = isBlock;
    /** A new cell enters the text with its first letter. */
    this.isUnwritten = start === end;
    /** @type {Range | undefined} Where its own change puts it. */
    this.written = undefined;
    /** @type {Editor | undefined} */
    this.editor = undefined;
    this.key = new Content();
    const heading = element("p", { class: "nb-heading" }, say("cell.key"));
    this.keyNode = element("div", { class: "nb-key", hidden: "" }, heading);
    this.keyNode.append(this.key.node);
  }

  get text() {
    return this.app.lesson()?.text ?? "";
  }

  get source() {
    return this.text.slice(this.range.start, this.range.end);
  }

  /**
   * @param {Pick<Part, "isNew" | "close" | "openBlock">} fromPage
   * @returns {Promise<Editor>} Not yet in the page.
   */
  makeEditor(fromPage) {
    const open = this.isBlock ? openBlockEditor : openTextEditor;
    return open(this.app, {
      ...fromPage,
      range: () => this.range,
      source: () => this.source,
      write: (source, run) => this.write(source, run),
      figureOf: (range) => this.figureOf(range),
    });
  }

  /** @param {Editor} editor */
  show(editor) {
    const { node, content, tag } = this.cell;
    this.editor = editor;
    node.classList.add(this.isBlock ? "nb-open-block" : "nb-open-text");
    content.node.hidden = !this.isBlock;
    tag.after(editor.node);
    this.cell.problems.after(this.keyNode);
    this.holdHeight();
  }

  /** A figure that shrank would pull the grid from under the pointer. */
  holdHeight() {
    const { node } = this.cell.content;
    if (this.isBlock) node.style.minHeight = `${node.offsetHeight}px`;
  }

  /** @param {Html | null} key */
  showKey(key) {
    this.keyNode.hidden = !key;
    if (key) this.key.show(key);
  }

  /**
   * @param {string} source
   * @param {string} [run]
   */
  write(source, run) {
    const { start } = this.range;
    let splice = { ...this.range, text: source };
    this.written = { start, end: start + source.length };
    if (this.isUnwritten && source !== "") {
      ({ splice, range: this.written } = insertion(this.text, start, source));
      this.isUnwritten = false;
    }
    this.app.change(splice, run);
    this.written = undefined;
  }

  /**
   * @param {Splice} splice Already made.
   * @param {string} before The text without it.
   * @param {boolean} isForeign
   * @returns {boolean} Whether its part is still there.
   */
  follow(splice, before, isForeign) {
    const source = before.slice(this.range.start, this.range.end);
    const range =
      this.written ??
      follow(this.range, splice) ??
      findAgain(this.text, source, this.range.start);
    if (!range) return false;
    this.range = range;
    if (!this.isBlock) this.cell.range = range;
    // A block's editor changes the lesson itself.
    const isNews = !this.written && (isForeign || !this.isBlock);
    if (isNews && this.source !== source) this.editor?.reload();
    return true;
  }

  /** @param {Range} range */
  figureOf(range) {
    const { blocks, content } = this.cell;
    const index = blocks.findIndex((it) => it.end > range.start);
    const figure = content.node.querySelector(`[data-block="${index}"]`);
    const copy = figure?.cloneNode(true);
    if (copy instanceof Element) copy.removeAttribute("id");
    return copy;
  }

  destroy() {
    const { node, content } = this.cell;
    this.editor?.destroy();
    this.editor?.node.remove();
    this.key.clear();
    this.keyNode.remove();
    node.classList.remove("nb-open-block", "nb-open-text");
    content.node.hidden = false;
    content.node.style.minHeight = "";
  }
}
