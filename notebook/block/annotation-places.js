// Where an annotation lies on a block's grid, and what a pointer there takes hold of.

import {
  areaBetween,
  cellAt,
  contains,
  xOf,
  yOf,
} from "../../templates/modules/cells.js";

/** @import { Camera, Point } from "../../templates/modules/camera.js" */
/** @import { Cell } from "../../templates/modules/cells.js" */
/** @import { Annotation } from "./replies.js" */

/** @typedef {[Cell, Cell]} Ends */
/** @typedef {Omit<Annotation, "ends"> & {ends: Ends}} Drawn With the grid's own cells. */

/** How near a pointer must come to a handle or a line, in pixels. */
const REACH = 14;

/** @param {{option: string}} drawn */
export function isLine({ option }) {
  return option === "arrow" || option === "line";
}

/** @param {{ends: Ends}} drawn */
export function areaOf({ ends }) {
  return areaBetween(...ends);
}

/**
 * @param {Drawn} drawn
 * @returns {Cell[]} A line's ends, or an area's corners, clockwise from the top left.
 */
function cornerCells(drawn) {
  if (isLine(drawn)) return drawn.ends;
  const [left, top, width, height] = areaOf(drawn);
  const [right, bottom] = [left + width - 1, top + height - 1];
  return [
    cellAt(left, top),
    cellAt(right, top),
    cellAt(right, bottom),
    cellAt(left, bottom),
  ];
}

/**
 * @param {Camera} camera
 * @param {Drawn} drawn
 * @returns {Point[]}
 */
export function handlesOf(camera, drawn) {
  if (!isLine(drawn)) return camera.cornersOf(areaOf(drawn));
  return drawn.ends.map((end) => camera.pointOf(xOf(end), yOf(end)));
}

/**
 * @param {Camera} camera
 * @param {Drawn} drawn
 * @param {Point} point
 */
export function isUnder(camera, drawn, point) {
  if (!isLine(drawn)) return contains(areaOf(drawn), camera.cellAt(point));
  const [[x0, y0], [x1, y1]] = handlesOf(camera, drawn);
  const [across, down] = [x1 - x0, y1 - y0];
  const along = (point[0] - x0) * across + (point[1] - y0) * down;
  const share = Math.min(Math.max(along / (across ** 2 + down ** 2), 0), 1);
  return distance(point, [x0 + share * across, y0 + share * down]) < REACH;
}

/**
 * What a drag from this point does: a handle moves one end, and the rest moves both.
 * @param {Camera} camera
 * @param {Drawn} drawn
 * @param {Point} point
 * @returns {((offset: number) => Ends) | undefined}
 */
export function gripOn(camera, drawn, point) {
  const [from, to] = drawn.ends;
  const handles = handlesOf(camera, drawn);
  const half = handles.length / 2;
  // The middle of a small shape stays free, to move it by.
  const reach = Math.min(REACH, distance(handles[0], handles[half]) / 3);
  const held = handles.findIndex((it) => distance(it, point) < reach);
  if (held < 0) {
    if (!isUnder(camera, drawn, point)) return undefined;
    return (offset) => [from + offset, to + offset];
  }
  if (isLine(drawn) && held === 0) return (offset) => [from + offset, to];
  const corners = cornerCells(drawn);
  const fixed = corners[(held + half) % corners.length];
  return (offset) => [fixed, corners[held] + offset];
}

/**
 * @param {Point} first
 * @param {Point} second
 */
function distance(first, second) {
  return Math.hypot(first[0] - second[0], first[1] - second[1]);
}
