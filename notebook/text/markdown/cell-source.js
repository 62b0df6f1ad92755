// A cell's source, as it looks from within the quotes and lists around a piece.

/** @import { Range } from "../../protocol.js" */

export class CellSource {
  /**
   * @param {string} text
   * @param {(line: string, start: number) => string} [strip] Takes the margins off a line.
   */
  constructor(text, strip = (line) => line) {
    this.text = text;
    this.strip = strip;
  }

  /**
   * The view from one container further in.
   * @param {number} at Where that starts.
   * @param {string} mark What it has on its first line.
   * @param {RegExp} margin What it has on the others.
   */
  within(at, mark, margin) {
    const first = this.lineStart(at);
    return new CellSource(this.text, (line, start) => {
      const rest = this.strip(line, start);
      if (start === first) return rest.slice(mark.length);
      return rest.replace(margin, "");
    });
  }

  /** @param {number} at */
  lineStart(at) {
    return at === 0 ? 0 : this.text.lastIndexOf("\n", at - 1) + 1;
  }

  /** @param {number} at */
  line(at) {
    const start = this.lineStart(at);
    return this.strip(this.text.slice(start).split("\n", 1)[0], start);
  }

  /** @param {Range} range */
  slice({ start, end }) {
    let at = start;
    const lines = this.text.slice(start, end).split("\n");
    const stripped = lines.map((line, index) => {
      const rest = index === 0 ? line : this.strip(line, at);
      at += line.length + 1;
      return rest;
    });
    return stripped.join("\n");
  }

  /**
   * Where a block's first sign is. The parser may start it in the space before.
   * @param {Range} range
   */
  startOf({ start }) {
    const space = /^(?:[ \t]*\n[> \t]*)*[ \t]*/.exec(this.text.slice(start));
    return start + (space?.[0].length ?? 0);
  }

  /**
   * How many line breaks part a block from the one before it.
   * @param {number} at
   */
  gapBefore(at) {
    let gap = 1;
    let start = this.lineStart(at);
    while (start > 0 && !this.line(start - 1).trim()) {
      start = this.lineStart(start - 1);
      gap++;
    }
    return gap;
  }
}
