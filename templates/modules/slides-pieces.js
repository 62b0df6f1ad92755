// Finds a lesson's blocks, and the pieces of one that is too large for a slide.

import { element } from "./dom.js";
import { findAll } from "./slides-stage.js";

export const HEADINGS = "h2, h3, h4, h5, h6";
export const NOTES = ".callout.teacher";
const TITLE = "header, h1, .summary, .particulars, .test";
const FURNITURE = `${TITLE}, nav, footer, script, style, template, .level-links, .of-levels,
  .work, .hand-in, .changed-question, .lines, .of-lines, .printed-lines, .footnotes, .stage-bar, .title, [hidden]`;
const WRAPPERS = "main, article, .columns, .part, div:not([class])";
const SENTENCE_END = /[.!?…][”’»)]?\s+(?=[^\p{Ll}\d])|[。！？]/gu;

/** What the first slide shows. A course's own template may have none of it. */
export function titleParts() {
  const found = findAll(TITLE);
  return found.filter((part) => !part.parentElement?.closest(TITLE));
}

/**
 * @param {Element} parent
 * @returns {Element[]} With the contents of wrappers, and of rows that hold exercises, in their place.
 */
export function blocksIn(parent) {
  return [...parent.children].flatMap((child) => {
    if (child.matches(FURNITURE)) return [];
    const isWrapper =
      child.matches(WRAPPERS) ||
      (child.matches(".side-by-side") && child.querySelector(".exercise"));
    if (isWrapper) return blocksIn(child);
    const isEmpty =
      !child.textContent?.trim() && !child.querySelector("img, svg, input");
    return isEmpty && !child.matches("hr") ? [] : [child];
  });
}

export class Pieces {
  constructor() {
    /** @type {Map<Element, Element[]>} The spans that were made in each text. */
    this.spans = new Map();
    /** @type {Map<Element, string>} The HTML of code from before it was divided. */
    this.codes = new Map();
    // Items that are hidden would not be counted.
    this.numbered = findAll("ol > li:not([value])");
    for (const item of this.numbered) {
      const list = /** @type {HTMLOListElement} */ (item.parentElement);
      const number = list.start + [...list.children].indexOf(item);
      item.setAttribute("value", String(number));
    }
  }

  restore() {
    for (const item of this.numbered) item.removeAttribute("value");
    for (const [text, spans] of this.spans) {
      for (const span of spans) span.replaceWith(...span.childNodes);
      text.normalize();
    }
    for (const [code, html] of this.codes) code.innerHTML = html;
  }

  /**
   * @param {Element} block
   * @returns {Element[]} None if it cannot be divided.
   */
  of(block) {
    if (block.matches("p")) return this.wrap(block, SENTENCE_END);
    if (block.matches("pre")) return this.linesOf(block.children[0] ?? block);
    if (block.matches(".scroll")) return findAll("tbody > tr", block);
    if (block.matches(".results")) {
      return findAll(".scroll:not(.long) tbody > tr", block);
    }
    if (block.matches("figure")) {
      const isWhole = block.querySelector(".film, .question, [data-pad]");
      return isWhole ? [] : findAll(".sheet:not(.signs)", block);
    }
    if (block.matches(".sheet")) return [...block.children];
    const hasBlocks = block.matches(
      "ul, ol, li, blockquote, section, .callout, .choices, .side-by-side",
    );
    return hasBlocks ? blocksIn(block) : [];
  }

  /** @param {Element} code */
  linesOf(code) {
    if (!this.codes.has(code)) {
      this.codes.set(code, code.innerHTML);
      // A comment or a string may hold the end of a line.
      for (const token of findAll("span", code)) {
        const runs = (token.textContent ?? "").split(/(\n+)/).filter(Boolean);
        const look = { class: token.className };
        token.replaceWith(
          ...runs.map((it) =>
            it[0] === "\n" ? it : element("span", look, it),
          ),
        );
      }
      code.normalize();
    }
    return this.wrap(code, /\n+/g);
  }

  /**
   * Puts each sentence or line in a span.
   * @param {Element} text
   * @param {RegExp} end
   */
  wrap(text, end) {
    const known = this.spans.get(text);
    if (known) return known;
    const spans = [element("span")];
    for (const node of [...text.childNodes]) {
      let rest = node;
      let taken = 0;
      const ends = node instanceof Text ? [...node.data.matchAll(end)] : [];
      for (const { index, 0: mark } of ends) {
        const piece = /** @type {Text} */ (rest);
        rest = piece.splitText(index + mark.length - taken);
        taken = index + mark.length;
        spans[spans.length - 1].append(piece);
        spans.push(element("span"));
      }
      if (rest instanceof Text && rest.data === "") rest.remove();
      else spans[spans.length - 1].append(rest);
    }
    const filled = spans.filter((span) => span.hasChildNodes());
    text.append(...filled);
    this.spans.set(text, filled);
    return filled;
  }
}
