// The empty lines between blocks, which are kept while the same two are neighbours.

/** @type {WeakMap<Node, Node>} */
const blockBefore = new WeakMap();

/**
 * @param {HTMLElement} container
 * @param {HTMLElement} block
 * @param {number} gap In line breaks.
 */
export function appendWithGap(container, block, gap) {
  if (container.lastChild) blockBefore.set(block, container.lastChild);
  block.dataset.gap = String(gap);
  container.append(block);
}

/**
 * @param {Node} before
 * @param {Node} block
 * @returns {number | undefined}
 */
export function keptGap(before, block) {
  if (!(block instanceof HTMLElement) || !block.dataset.gap) return undefined;
  return blockBefore.get(block) === before
    ? Number(block.dataset.gap)
    : undefined;
}
