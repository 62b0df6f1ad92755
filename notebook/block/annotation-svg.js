// Draws marks, tints, arrows, lines and coloured parts on a block's grid.

import { cellsSvg } from "../../templates/modules/cell-svg.js";
import { boundsOf, contains } from "../../templates/modules/cells.js";
import { areaOf, handlesOf, isLine } from "./annotation-places.js";
import { motifsSvg } from "./hues.js";

/** @import { Camera, Point } from "../../templates/modules/camera.js" */
/** @import { Cell } from "../../templates/modules/cells.js" */
/** @import { GridPicture } from "../../templates/modules/grid-picture.js" */
/** @import { Drawn } from "./annotation-places.js" */
/** @import { Hue } from "./replies.js" */

// In pixels.
const ARROWHEAD = 12;
const LEAST_CELL_FOR_MOTIFS = 7;
const LABEL_GAP = 6;
/** From a figure's points to pixels. */
const DASH_SCALE = 1.6;

/**
 * @param {Camera} camera
 * @param {Drawn} tint
 * @param {Hue} hue
 */
export function groundSvg(camera, tint, hue) {
  const corners = camera.cornersOf(areaOf(tint)).join(" ");
  return `<polygon class="nb-tint" style="color:var(--${hue.cell})" points="${corners}"/>`;
}

/**
 * Its outline or line, and its label.
 * @param {Camera} camera
 * @param {Drawn} drawn
 * @param {Hue} hue
 */
export function shapeSvg(camera, drawn, hue) {
  const dashes = hue.dashes.map((length) => length * DASH_SCALE).join(" ");
  const pen = `class="nb-stroke" stroke-dasharray="${dashes || "none"}"`;
  let svg = "";
  if (isLine(drawn)) {
    const [from, to] = handlesOf(camera, drawn);
    const path = `d="M${from}L${to}"`;
    svg += `<path class="nb-rim" ${path}/><path ${pen} ${path}/>`;
    if (drawn.option === "arrow") svg += arrowheadSvg(from, to);
    svg += labelBeside(drawn.label, from, to);
  } else {
    const corners = camera.cornersOf(areaOf(drawn));
    if (drawn.option !== "tint") {
      svg += `<polygon ${pen} points="${corners.join(" ")}"/>`;
    }
    svg += labelUnder(drawn.label, corners);
  }
  return `<g data-option="${drawn.option}" style="color:var(--${hue.line})">${svg}</g>`;
}

/**
 * @param {GridPicture} picture
 * @param {Cell[]} cells
 * @param {Hue} hue
 */
export function colouredSvg({ layout }, cells, hue) {
  const seen = cells.filter((cell) => contains(layout.area, cell));
  const style = { ink: hue.cell };
  let svg = cellsSvg(
    layout,
    seen.map((cell) => [cell, style]),
  );
  if (layout.cellWidth >= LEAST_CELL_FOR_MOTIFS) {
    const centres = seen.map((cell) => layout.centreOf(cell));
    svg += motifsSvg(hue, centres, layout.cellWidth);
  }
  return `<g data-hue="${hue.name}">${svg}</g>`;
}

/**
 * Above the part, since a mark or a tint around it has its label below.
 * @param {Camera} camera
 * @param {{label: string, cells: Cell[]}} part
 * @param {Hue | undefined} hue
 */
export function partLabelSvg(camera, { label, cells }, hue) {
  const area = boundsOf(cells);
  if (!area) return "";
  const [[left, top], [right]] = camera.cornersOf(area);
  const text = labelSvg(label, [(left + right) / 2, top - LABEL_GAP], "middle");
  return `<g style="color:var(--${hue?.line ?? "text"})">${text}</g>`;
}

/**
 * @param {GridPicture} picture
 * @param {Drawn} chosen
 */
export function chosenSvg(picture, chosen) {
  if (chosen.option === "place") {
    return picture.outlineSvg(areaOf(chosen), "selection");
  }
  const handles = handlesOf(picture.camera, chosen).map(
    ([x, y]) => `<circle class="nb-handle" cx="${x}" cy="${y}" r="5"/>`,
  );
  return handles.join("");
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function arrowheadSvg([x0, y0], [x, y]) {
  const degrees = (Math.atan2(y - y0, x - x0) * 180) / Math.PI;
  const place = `transform="translate(${x} ${y}) rotate(${degrees})"`;
  return `<path class="nb-arrowhead" ${place} d="M3 0l-${ARROWHEAD + 3} 6v-12z"/>`;
}

/**
 * @param {string} label
 * @param {Point[]} corners
 */
function labelUnder(label, [, , [right, bottom], [left]]) {
  return labelSvg(label, [(left + right) / 2, bottom + 15], "middle");
}

/**
 * Above the middle of a line, on the side where the line is lower.
 * @param {string} label
 * @param {Point} from
 * @param {Point} to
 */
function labelBeside(label, [x0, y0], [x1, y1]) {
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2 - LABEL_GAP];
  if (y0 === y1) return labelSvg(label, [x, y], "middle");
  const rises = (x1 - x0) * (y1 - y0) < 0;
  if (rises) return labelSvg(label, [x - LABEL_GAP, y], "end");
  return labelSvg(label, [x + LABEL_GAP, y], "start");
}

/**
 * @param {string} label
 * @param {Point} point
 * @param {"start" | "middle" | "end"} anchor
 */
function labelSvg(label, [x, y], anchor) {
  if (label === "") return "";
  const text = label.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text class="nb-grid-label" x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}
