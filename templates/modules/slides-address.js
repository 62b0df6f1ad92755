// A slide's address: `#slide:ID/BLOCKS/SLIDES` counts blocks from the last one with
// an id, and then slides. So it holds in another window, and after most edits.

/** @import { Slide } from "./slides-plan.js" */

const PREFIX = "#slide:";

export function isSlideAddress() {
  return location.hash.startsWith(PREFIX);
}

/**
 * @param {number} index
 * @param {Slide[]} slides
 * @param {Element[]} blocks
 */
export function addressOf(index, slides, blocks) {
  const { block } = slides[index];
  let named = block;
  while (named >= 0 && !blocks[named].id) named--;
  const id = encodeURIComponent(blocks[named]?.id ?? "");
  const later = index - slides.findIndex((it) => it.block === block);
  return `${PREFIX}${id}/${block - named}/${later}`.replace(/(\/0)+$/, "");
}

/**
 * @param {string} address
 * @param {Slide[]} slides
 * @param {Element[]} blocks
 * @returns {number} The nearest slide, if there is no such one.
 */
export function slideAt(address, slides, blocks) {
  const [id, offset, later] = address.slice(PREFIX.length).split("/");
  const named = blocks.findIndex(
    (it) => id && encodeURIComponent(it.id) === id,
  );
  const block = named + (Number(offset) || 0);
  const first = slides.findIndex((it) => it.block === block);
  const last = slides.filter((it) => it.block <= block).length - 1;
  const wanted = first + Math.max(parseInt(later) || 0, 0);
  return Math.max(first < 0 ? last : Math.min(wanted, last), 0);
}

/** @param {string} hash */
export function setAddress(hash) {
  try {
    history.replaceState(history.state, "", location.href.split("#")[0] + hash);
  } catch {
    // Safari refuses after a hundred changes in quick succession, and so does a sandboxed frame.
  }
}
