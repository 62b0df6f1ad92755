// The `life` blocks within a cell of prose, which are edited elsewhere.

import { element } from "../controls.js";
import { say } from "../words.js";
import { atomsIn } from "./atoms.js";

/** @import { Part } from "../context.js" */
/** @import { Range, Splice } from "../protocol.js" */

/**
 * Where each is in the lesson now. Its lines there differ only by their margins.
 * @param {HTMLElement} root
 * @param {Part} part
 * @returns {Map<HTMLElement, Range>}
 */
export function placesOfBlocks(root, part) {
  const [source, places] = [part.source(), new Map()];
  let done = 0;
  for (const block of atomsIn(root, "life")) {
    const lines = (block.dataset.source ?? "").split("\n");
    const patterns = lines.map((line) =>
      line.trim().replace(/[^\w ]/g, "\\$&"),
    );
    const found = new RegExp(patterns.join("[ \\t]*\\n[> \\t]*")).exec(
      source.slice(done),
    );
    if (!found) continue;
    const start = part.range().start + done + found.index;
    places.set(block, { start, end: start + found[0].length });
    done += found.index + found[0].length;
  }
  return places;
}

/**
 * @param {HTMLElement} root
 * @param {Part} part
 */
export function showFigures(root, part) {
  for (const [block, range] of placesOfBlocks(root, part)) {
    const figure = part.figureOf(range);
    if (figure) block.replaceChildren(figure);
    else if (!block.firstChild) {
      block.append(
        element("p", { class: "nb-text-help" }, say("text.pattern")),
      );
    }
  }
}

/**
 * Gives a block its id, if it is in this cell.
 * @param {HTMLElement} root
 * @param {Part} part
 * @param {Splice} naming
 * @returns {boolean} Whether it is.
 */
export function nameBlock(root, part, naming) {
  for (const [{ dataset }, { start, end }] of placesOfBlocks(root, part)) {
    if (naming.start < start || naming.start > end) continue;
    const line = naming.text.replace(/^[>\s]+/, "");
    dataset.source = dataset.source?.replace("\n", `\n${line}\n`);
    return true;
  }
  return false;
}
