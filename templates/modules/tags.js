// Puts labels beside their parts, clear of cells and of each other. It is the
// search of src/figure/drawing/tag_search.rs: the cheapest of some places round each.

import { xOf, yOf } from "./cells.js";
import { element } from "./dom.js";
import { clamp } from "./numbers.js";

/** @import { Point } from "./camera.js" */
/** @import { Area, Cell } from "./cells.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * The picture that labels stand in.
 * @typedef {object} Room
 * @property {number} textSize
 * @property {Point} size
 * @property {number} [band] The free height above and below the grid.
 * @property {{words: Box[], lines: Point[][]}} [obstacles]
 */

// The size of a label is measured here, since the reader's font may not be the GIF's.
const FONT = "Noto Sans, system-ui, sans-serif";
// In text sizes.
const LEADING = 1.2;
const WIDEST = 19;
const GAPS = [0.25, 0.9, 1.7, 2.8, 4.2, 6];
/** From the target, best first. */
// prettier-ignore
const DIRECTIONS = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];
/** What it costs to cover a line. A distance of one text size costs 1. */
const ON_LINE = 12;

/** @type {CanvasRenderingContext2D | null} */
let pen = null;

export class Tags {
  /**
   * @param {Layout} layout
   * @param {Cell[]} cells All that are on show.
   * @param {Room} room
   */
  constructor(layout, cells, room) {
    this.layout = layout;
    this.room = room;
    this.cells = cells.map((cell) => this.boxOf([xOf(cell), yOf(cell), 1, 1]));
    this.words = [...(room.obstacles?.words ?? [])];
    this.lines = [...(room.obstacles?.lines ?? [])];
  }

  /** @param {Area} area */
  boxOf([x, y, width, height]) {
    const { area, origin, cellWidth, rowHeight } = this.layout;
    /** @type {(column: number, row: number) => number} */
    const across = (column, row) =>
      origin[0] + (column - this.layout.slantAt(row)) * cellWidth;
    const column = x - area[0] - 0.5;
    const row = y - area[1] - 0.5;
    return {
      left: across(column, row + height),
      top: origin[1] + row * rowHeight,
      right: across(column + width, row),
      bottom: origin[1] + (row + height) * rowHeight,
    };
  }

  /**
   * Places a label, which later ones then keep off.
   * @param {string} text
   * @param {string} ink
   * @param {Area} target
   * @returns {string} SVG.
   */
  add(text, ink, target) {
    const { textSize, size } = this.room;
    const padding = textSize / 2;
    const limit = Math.min(WIDEST * textSize, size[0] - padding);
    const { rows, widest } = wrapped(text, textSize, limit);
    const width = Math.round(widest + padding);
    const height = Math.round(LEADING * textSize * rows.length);
    const { left, top } = this.place(this.boxOf(target), width, height);
    const words = rows.map((row, index) => {
      const y = textSize * (LEADING * (index + 0.47) + 0.357);
      return `<text x="${width / 2}" y="${y}">${element("i", {}, row).innerHTML}</text>`;
    });
    return (
      `<g class="tag" transform="translate(${Math.round(left)} ${Math.round(top)})" style="fill:var(--${ink})" ` +
      `font-family="${FONT}" font-size="${textSize}" font-weight="700" text-anchor="middle">` +
      `<rect width="${width}" height="${height}" rx="3" style="fill:var(--paper)"/>${words.join("")}</g>`
    );
  }

  /**
   * @param {Box} target
   * @param {number} width
   * @param {number} height
   */
  place(target, width, height) {
    const { textSize, size } = this.room;
    let best = { cost: Infinity, box: target, leaders: this.lines };
    for (const [choice, ...wanted] of this.centres(target, width, height)) {
      const [x, y] = [width, height].map((side, axis) => {
        const half = Math.min(side, size[axis]) / 2;
        return clamp(wanted[axis], half, size[axis] - half);
      });
      const [left, top] = [x - width / 2, y - height / 2];
      const box = { left, top, right: left + width, bottom: top + height };
      const foot = nearest(target, [x, y]);
      const end = nearest(box, foot);
      const far = Math.hypot(end[0] - foot[0], end[1] - foot[1]) / textSize;
      let cost = far + 0.04 * choice;
      if (cost >= best.cost) continue;
      // As in the GIF, the line to a far label is not drawn, but its way is kept clear.
      const leaders = far > 0.8 ? [[end, foot]] : [];
      cost += this.costOf(box, leaders, target);
      if (cost < best.cost) best = { cost, box, leaders };
    }
    this.words.push(best.box);
    this.lines.push(...best.leaders);
    return best.box;
  }

  /**
   * @param {Box} target
   * @param {number} width
   * @param {number} height
   * @returns {number[][]} Each place's rank among those equally near, then its x and y.
   */
  centres({ left, top, right, bottom }, width, height) {
    const { textSize, size, band } = this.room;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const centres = GAPS.flatMap((gap) =>
      DIRECTIONS.map(([dx, dy], choice) => {
        const apart = gap * textSize * (dx * dy ? 0.75 : 1);
        const across = (right - left + width) / 2 + apart;
        const down = (bottom - top + height) / 2 + apart;
        return [choice, x + dx * across, y + dy * down];
      }),
    );
    for (const shift of band ? [0, 0.5, -0.5, 1.1, -1.1, 2.2, -2.2] : []) {
      const along = x + shift * Math.max(width, 2 * textSize);
      centres.push([8, along, 0], [8, along, size[1]]);
    }
    return centres;
  }

  /**
   * @param {Box} box
   * @param {Point[][]} leaders
   * @param {Box} target
   */
  costOf(box, leaders, target) {
    const { cells, words, lines } = this;
    const gap = 0.2 * this.room.textSize;
    const hidden = cells.filter((cell) => isNear(box, cell)).length;
    let cost =
      (hidden && 100 + hidden) +
      1000 * words.filter((other) => isNear(box, other, gap)).length +
      ON_LINE * lines.filter((line) => crosses(line, box)).length;
    const inside = -0.1 * this.layout.cellWidth;
    const others = cells.filter((cell) => !isNear(cell, target, inside));
    const reach = this.room.textSize;
    const around = { ...box, top: box.top - reach, bottom: box.bottom + reach };
    if (others.some((cell) => isNear(around, cell, reach))) cost += 1.5;
    for (const leader of leaders) {
      const crossed = others.filter((cell) => crosses(leader, cell));
      cost += Math.min(1.5 * crossed.length, ON_LINE);
      cost += ON_LINE * words.filter((other) => crosses(leader, other)).length;
    }
    return cost;
  }
}

/**
 * @param {string} text
 * @param {number} size
 * @param {number} limit
 */
function wrapped(text, size, limit) {
  pen ??= element("canvas").getContext("2d");
  if (pen) pen.font = `700 ${size}px ${FONT}`;
  /** @param {string} row */
  const widthOf = (row) => pen?.measureText(row).width ?? 0;
  const rows = [];
  for (const paragraph of text.split("\n")) {
    let row = "";
    // A word is divided only if it is too long for a row of its own.
    for (const word of paragraph.split(/(?= )/)) {
      for (const piece of widthOf(word.trim()) > limit ? word : [word]) {
        if (row && widthOf(row + piece) > limit) {
          rows.push(row);
          row = piece.trim();
        } else row += piece;
      }
    }
    rows.push(row);
  }
  return { rows, widest: Math.max(...rows.map(widthOf)) };
}

/** @type {(box: Box, point: Point) => Point} */
function nearest({ left, top, right, bottom }, [x, y]) {
  return [clamp(x, left, right), clamp(y, top, bottom)];
}

/**
 * Whether they overlap, or would if they were `gap` wider.
 * @param {Box} a
 * @param {Box} b
 */
function isNear(a, b, gap = 0) {
  const isLevel = a.top < b.bottom && b.top < a.bottom;
  return isLevel && a.left < b.right + gap && b.left < a.right + gap;
}

/** @type {(line: Point[], box: Box) => boolean} */
function crosses([from, to], { left, top, right, bottom }) {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1]) {
    const [low, high] = axis ? [top, bottom] : [left, right];
    const [start, way] = [from[axis], to[axis] - from[axis]];
    if (way) {
      const shares = [(low - start) / way, (high - start) / way];
      enters = Math.max(enters, Math.min(...shares));
      leaves = Math.min(leaves, Math.max(...shares));
    } else if (start < low || start > high) return false;
  }
  return enters < leaves;
}
