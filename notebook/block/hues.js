// The colours that an author can name: their cells, and the controls that choose one.

import { button, element } from "../controls.js";
import { say } from "../words.js";
import { labelOf } from "./labels.js";
import { selectControl } from "./plain-controls.js";

/** @import { Point } from "../../templates/modules/camera.js" */
/** @import { Control } from "./plain-controls.js" */
/** @import { Hue } from "./replies.js" */

const SWATCH = 20;

/**
 * @param {Hue} hue
 * @param {Point[]} centres
 * @param {number} width Of a cell.
 */
export function motifsSvg({ motif, motifWidth, sign }, centres, width) {
  const strokes = centres.flatMap(([x, y]) =>
    motif.map(
      ([x0, y0, x1, y1]) =>
        `M${x + x0 * width} ${y + y0 * width}L${x + x1 * width} ${y + y1 * width}`,
    ),
  );
  const pen = `stroke-width="${motifWidth * width}" stroke-linecap="round"`;
  return `<path style="stroke:var(--${sign})" ${pen} d="${strokes.join("")}"/>`;
}

/** @param {Hue | undefined} hue */
export function swatch(hue, isBlank = false) {
  const fill = isBlank
    ? `style="fill:var(--paper);stroke:var(--muted)"`
    : `style="fill:var(--${hue?.cell ?? "text"})"`;
  const square = `<rect x="1" y="1" width="18" height="18" rx="3" ${fill}/>`;
  const motif = hue ? motifsSvg(hue, [[SWATCH / 2, SWATCH / 2]], SWATCH) : "";
  const node = element("span", { class: "nb-swatch", "aria-hidden": "true" });
  node.innerHTML = `<svg viewBox="0 0 ${SWATCH} ${SWATCH}">${square}${motif}</svg>`;
  return node;
}

/**
 * @param {Hue[]} hues
 * @returns {[name: string, label: string][]} The first is none.
 */
function named(hues) {
  /** @type {[string, string][]} */
  const own = hues.map(({ name }) => [name, labelOf("hue", name)]);
  return [["", say("block.no-hue")], ...own];
}

/**
 * A button for each colour, of which one is pressed.
 * @param {Hue[]} hues
 * @param {(name: string) => void} onChoose
 */
export function swatches(hues, onChoose) {
  const buttons = named(hues).map(([name, label]) => {
    const node = button(label, () => onChoose(name));
    node.prepend(swatch(hues.find((hue) => hue.name === name)));
    return { name, node };
  });
  const node = element("div", {
    class: "nb-swatches",
    role: "group",
    "aria-label": say("block.next-hue"),
  });
  node.append(...buttons.map((it) => it.node));
  return {
    node,
    /** @param {string} chosen */
    show(chosen) {
      for (const { name, node } of buttons) {
        node.setAttribute("aria-pressed", String(name === chosen));
      }
    },
  };
}

/**
 * A list of the colours, with the chosen one's swatch.
 * @param {Hue[]} hues
 * @returns {Control}
 */
export function hueControl(hues) {
  const select = selectControl(say("block.hue"), named(hues));
  const node = element(
    "div",
    { class: "nb-hue" },
    select.node,
    swatch(undefined),
  );
  const showSwatch = () => {
    const hue = hues.find(({ name }) => name === select.node.value);
    node.lastChild?.replaceWith(swatch(hue));
  };
  select.node.addEventListener("input", showSwatch);
  return {
    node,
    read: select.read,
    show(value) {
      select.show(value);
      showSwatch();
    },
  };
}
