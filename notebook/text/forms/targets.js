// Lists of patterns, figures and lessons to choose from.

import { button, element } from "../../controls.js";

/** @import { Target } from "../replies.js" */
/** @import { Splice } from "../../protocol.js" */

/**
 * @param {Target} target
 * @param {(pressed: HTMLElement) => void} onChoose
 */
export function targetButton(target, onChoose) {
  const node = button("", () => onChoose(node), "nb-quiet");
  const picture = element("span", {
    class: "nb-target-picture",
    "aria-hidden": "true",
  });
  picture.innerHTML = target.picture ?? "";
  const name = element("b", {}, target.label || target.name);
  const words = element("span", {}, name, element("small", {}, target.caption));
  node.classList.add("nb-target");
  node.append(picture, words);
  return node;
}

/**
 * Of two that are as near, the later one comes first: prose mostly leads up to its figure.
 * @param {Target[]} blocks
 * @param {number} at
 */
export function nearestFirst(blocks, at) {
  const before = blocks.filter((block) => block.at < at).length;
  /** @param {Target} block */
  const distance = (block) => Math.abs(blocks.indexOf(block) - before + 0.25);
  return [...blocks].sort((one, other) => distance(one) - distance(other));
}

/**
 * @param {Target} target
 * @returns {Splice | undefined} What gives a block its id, if it lacks one.
 */
export function namingOf({ naming }) {
  if (!naming) return undefined;
  return { start: naming.at, end: naming.at, text: naming.text };
}
