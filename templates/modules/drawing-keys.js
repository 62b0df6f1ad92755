// The drawing tool's keys, and what a screen reader hears of each. Other keys,
// such as Ctrl+Z, are left to the page.

import { ARROW_OFFSETS, areaBetween, cellAt, xOf, yOf } from "./cells.js";
import { isShortcut } from "./dom.js";
import { DEAD } from "./pattern.js";
import { phrase, stateName } from "./words.js";

/** @import { Cell } from "./cells.js" */
/** @import { DrawingTool } from "./drawing-tool.js" */

export class DrawingKeys {
  /** @param {DrawingTool} tool */
  constructor(tool) {
    this.tool = tool;
    /** @type {Cell | undefined} The fixed corner, while Shift+arrows select. */
    this.anchor = undefined;
    const { node } = tool.picture;
    // The cursor and the focus ring show only while the keyboard is in use.
    node.addEventListener("pointerdown", () => {
      this.anchor = undefined;
      node.classList.add("pointed");
    });
    node.addEventListener("keyup", (event) => {
      if (event.key === "Tab") node.classList.remove("pointed");
    });
    node.addEventListener("keydown", (event) => {
      if (event.defaultPrevented || !this.handle(event)) return;
      event.preventDefault();
      event.stopPropagation();
      node.classList.remove("pointed");
      tool.draw();
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is the tool's.
   */
  handle(event) {
    const { tool } = this;
    const key = event.key.toLowerCase();
    const offset = ARROW_OFFSETS.get(event.key);
    if (tool.mode === "mark" && tool.options.marker?.handleKey(event))
      return true;
    if (isShortcut(event)) {
      if (key !== "a" || event.altKey || tool.isLocked) return false;
      tool.drawing.selectAll();
      this.announce();
    } else if (offset !== undefined) {
      this.onArrow(offset, event.shiftKey);
    } else if (key === "+" || key === "=") {
      tool.zoomIn();
    } else if (key === "-") {
      tool.zoomOut();
    } else if (key === "0") {
      tool.fit();
    } else if (key === "escape" && tool.drawing.selection) {
      tool.drawing.putDown();
      this.announce();
    } else {
      const change = this.changeFor(key);
      if (!change) return false;
      this.anchor = undefined;
      if (tool.isLocked) tool.options.run?.onRefuse();
      else change();
    }
    return true;
  }

  /**
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  changeFor(key) {
    const { tool } = this;
    if (key === "enter" || key === " ") return () => this.onEnter();
    if (key === "r") return () => tool.turn();
    if (key === "f") return () => tool.flip();
    if (key !== "delete" && key !== "backspace") return undefined;
    return () => (tool.drawing.selection ? tool.erase() : this.paint(DEAD));
  }

  /**
   * @param {number} offset
   * @param {boolean} selects
   */
  onArrow(offset, selects) {
    const { tool } = this;
    const { drawing, camera } = tool;
    const from = tool.visibleCursor;
    const to = drawing.allows(from + offset) ? from + offset : from;
    if (tool.isLocked) {
      camera.pan(...panFor(offset, camera.width / 8));
      return;
    }
    if (selects) {
      if (!drawing.selection || this.anchor === undefined) this.anchor = from;
      drawing.select(areaBetween(this.anchor, to));
      tool.cursor = to;
    } else if (drawing.selection) {
      const [left, top] = drawing.selection.area;
      const corner = cellAt(left, top) + offset;
      tool.edit(() => drawing.moveTo(xOf(corner), yOf(corner)));
      this.anchor = undefined;
      tool.cursor = to;
    } else {
      tool.cursor = to;
    }
    camera.panTo(to);
    this.announce();
  }

  onEnter() {
    const { drawing, visibleCursor: cell } = this.tool;
    const area = drawing.selection?.area;
    drawing.putDown();
    if (area) this.announce();
    else this.paint(this.tool.stateToPaint(cell));
  }

  /** @param {number} state */
  paint(state) {
    const { tool } = this;
    tool.edit(() => tool.drawing.paint([tool.visibleCursor], state));
    this.announce();
  }

  /** Says where the selection is, or else the cursor. */
  announce() {
    const { drawing, visibleCursor: cell } = this.tool;
    if (drawing.selection) {
      const [column, row, width, height] = drawing.selection.area;
      this.tool.say(phrase("selected", { row, column, width, height }));
    } else {
      const number = drawing.stateAt(cell);
      const state = this.tool.palette?.names[number] ?? stateName(number);
      this.tool.say(
        phrase("cell", { row: yOf(cell), column: xOf(cell), state }),
      );
    }
  }
}

/**
 * @param {number} offset The way to look.
 * @param {number} pixels
 * @returns {[right: number, down: number]}
 */
function panFor(offset, pixels) {
  const step = cellAt(0, 0) + offset;
  return [-xOf(step) * pixels, -yOf(step) * pixels];
}
