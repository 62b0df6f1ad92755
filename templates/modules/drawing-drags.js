// What a drag does in the drawing tool: draw, select, move, pan or mark.

import { areaBetween, lineBetween, xOf, yOf } from "./cells.js";

/** @import { Point } from "./camera.js" */
/** @import { DrawingTool } from "./drawing-tool.js" */
/** @import { Drag } from "./gestures.js" */

/**
 * @param {DrawingTool} tool
 * @param {Point} start
 * @returns {Drag}
 */
export function startDrag(tool, start) {
  const { drawing, camera, mode } = tool;
  if (tool.isLocked) return panning(tool, start);
  tool.cursor = camera.gridCellAt(start);
  const { marker } = tool.options;
  if (mode === "mark" && marker) return marker.startDrag(start);
  if (drawing.isSelected(camera.cellAt(start))) return moving(tool, start);
  if (mode === "move") return panning(tool, start);
  if (mode === "select") return selecting(tool, start);
  // The click that puts a selection down must not leave a stray cell.
  if (drawing.selection) return selecting(tool, start);
  return painting(tool, start);
}

/**
 * The first cell decides whether a stroke draws or rubs out.
 * @param {DrawingTool} tool
 * @param {Point} start
 * @returns {Drag}
 */
function painting(tool, start) {
  const { drawing, camera } = tool;
  let last = camera.cellAt(start);
  const state = tool.stateToPaint(last);
  tool.edit(() => drawing.paint([last], state));
  return {
    move(point) {
      const cell = camera.cellAt(point);
      // A quick hand skips cells between events.
      const line = lineBetween(last, cell);
      last = cell;
      if (line.length > 0) tool.edit(() => drawing.paint(line, state));
    },
  };
}

/**
 * @param {DrawingTool} tool
 * @param {Point} start
 * @returns {Drag}
 */
function selecting(tool, start) {
  const { drawing, camera } = tool;
  const corner = camera.gridCellAt(start);
  drawing.putDown();
  return {
    move(point) {
      drawing.select(areaBetween(corner, camera.gridCellAt(point)));
      tool.draw();
    },
  };
}

/**
 * @param {DrawingTool} tool
 * @param {Point} start
 * @returns {Drag}
 */
function moving(tool, start) {
  const { drawing, camera } = tool;
  const [left, top] = drawing.selection?.area ?? [0, 0];
  const held = camera.cellAt(start);
  let last = held;
  return {
    move(point) {
      const cell = camera.cellAt(point);
      if (cell === last) return;
      last = cell;
      const x = left + xOf(cell) - xOf(held);
      const y = top + yOf(cell) - yOf(held);
      tool.edit(() => drawing.moveTo(x, y));
    },
    end(isClick) {
      if (isClick && tool.mode === "draw") drawing.putDown();
    },
  };
}

/**
 * @param {DrawingTool} tool
 * @param {Point} start
 * @returns {Drag}
 */
function panning(tool, start) {
  let last = start;
  return {
    move(point) {
      tool.camera.pan(point[0] - last[0], point[1] - last[1]);
      last = point;
      tool.draw();
    },
    end(isClick) {
      if (isClick && tool.isLocked) tool.options.run?.onRefuse();
    },
  };
}
