// Divides a lesson into slides, by trying on the stage what fits. It measures
// with every answer shown and every hint closed, within one frame.

import { HEADINGS, NOTES } from "./slides-pieces.js";
import { findAll, overlaps, shownIn } from "./slides-stage.js";

/** @import { Pieces } from "./slides-pieces.js" */
/** @import { Stage } from "./slides-stage.js" */

/**
 * @typedef {object} Slide
 * @property {number} block The index of the block that it starts in.
 * @property {Element[]} headings
 * @property {Element[]} parts
 * @property {Element[]} notes For the teacher.
 */

/** They stay with what they follow, and are never a slide alone. */
const ATTACHED = ".hint, .bar";
/** In characters: paragraphs that are together longer than this are two ideas. */
const MAX_SHARED_TEXT = 300;
/** A figure shares a slide if it keeps this scale, or this much of the scale that it has alone. */
const GOOD_SCALE = 0.75;
const GOOD_SHARE = 0.8;
/** It shrinks for an answer only once that is shown, and the two are best seen together. */
const SHARE_BY_ANSWER = 0.55;
/** Below this, a figure leaves even its exercise's prompt, and its panels are divided. */
const LEAST_SCALE = 0.4;
/** Prose that has to be divided anyway gets larger text than the least. */
const DIVIDED_TEXT = 1.1;

export class Plan {
  /**
   * @param {Stage} stage
   * @param {Pieces} pieces
   * @param {Element[]} title
   * @param {Element[]} blocks
   */
  constructor(stage, pieces, title, blocks) {
    this.stage = stage;
    this.pieces = pieces;
    /** @type {Slide[]} */
    this.slides = [{ block: -1, headings: [], parts: title, notes: [] }];
    /** @type {Element[]} */
    this.headings = [];
    /** @type {Element[]} Notes and hints that wait for the section's first slide. */
    this.waiting = [];
    /** Whether the last slide belongs to this section. */
    this.isOpen = false;
    this.block = 0;
    for (const block of blocks) {
      this.addBlock(block);
      this.block++;
    }
    this.waiting.forEach((block) => this.attach(block));
    for (const note of findAll(NOTES)) {
      const holder = this.slides.find(({ parts }) => overlaps(note, parts));
      holder?.notes.push(note);
    }
  }

  get last() {
    return this.slides[this.slides.length - 1];
  }

  /** @param {Element} block */
  addBlock(block) {
    if (block.matches(HEADINGS)) {
      const above = this.headings.filter((it) => it.tagName < block.tagName);
      this.headings = [...above, block];
      this.isOpen = false;
    } else if (block.matches("hr")) {
      this.isOpen = false;
    } else {
      this.place(block, this.isOpen && this.belongsToLast(block));
    }
  }

  /** @param {Element} block */
  belongsToLast(block) {
    if (block.matches(".answer")) return true;
    if (block.matches(".exercise, .callout")) return false;
    const { parts } = this.last;
    const texts = block.matches("p") ? [...parts, block] : parts;
    const length = texts.map((it) => it.textContent).join("").length;
    const isProse = parts.every(
      (it) => it.matches("p, .equation, .bar") || it.querySelector("math"),
    );
    const isWithin = parts.some((it) => it.closest(".exercise, .callout"));
    const limit = block.matches("p") ? MAX_SHARED_TEXT : 1.5 * MAX_SHARED_TEXT;
    return isProse && !isWithin && length <= limit;
  }

  /**
   * @param {Element} block
   * @param {boolean} mayJoin Whether it may go on the last slide.
   * @returns {boolean} Whether what follows it may.
   */
  place(block, mayJoin) {
    if (block.matches(`${NOTES}, ${ATTACHED}`)) {
      const isForTitle = block.matches(NOTES) && this.headings.length === 0;
      if (this.isOpen || isForTitle) this.attach(block);
      else this.waiting.push(block);
      return mayJoin;
    }
    const mayBeSmall = block.matches(".exercise > figure");
    if (mayJoin && this.fits([...this.last.parts, block], mayBeSmall)) {
      this.last.parts.push(block);
      return true;
    }
    const isWhole = this.fits([block], block.matches("figure, .sheet"));
    const pieces = isWhole ? [] : this.pieces.of(block);
    if (pieces.length === 0) this.start(block);
    let joins = mayJoin && !block.matches("p, figure, .sheet, .answer");
    for (const piece of pieces) joins = this.place(piece, joins);
    return true;
  }

  /** @param {Element} part */
  start(part) {
    const { block, headings } = this;
    this.slides.push({ block, headings, parts: [part], notes: [] });
    this.isOpen = true;
    this.waiting.splice(0).forEach((it) => this.attach(it));
  }

  /** @param {Element} block */
  attach(block) {
    this.last[block.matches(NOTES) ? "notes" : "parts"].push(block);
  }

  /**
   * @param {Element[]} parts
   * @param {boolean} mayBeSmall Its figures.
   */
  fits(parts, mayBeSmall) {
    const { stage, headings } = this;
    stage.show([...headings, ...parts]);
    const { figures } = stage;
    const isDivided = parts.length > 1 && parts[1].matches("p > span, li");
    const text = isDivided ? DIVIDED_TEXT : undefined;
    if (stage.holds(mayBeSmall ? LEAST_SCALE : GOOD_SCALE, text)) return true;
    if (mayBeSmall || isDivided || figures.length === 0) return false;
    const { scale } = stage.largest();
    if (scale < LEAST_SCALE) return false;
    const hasAnswer = shownIn(".answer", parts).length > 0;
    const share = hasAnswer ? SHARE_BY_ANSWER : GOOD_SHARE;
    return figures.some((figure) => {
      stage.show([...headings, figure]);
      return !stage.holds(scale / share);
    });
  }
}
