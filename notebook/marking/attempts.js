// Shows what a pupil answered, and the key. Only numbers and the compiler's own SVG become markup.

import { cellsSvg, gridLinesSvg } from "../../templates/modules/cell-svg.js";
import { cellAt } from "../../templates/modules/cells.js";
import { Layout } from "../../templates/modules/layout.js";
import { ALIVE } from "../../templates/modules/pattern.js";
import { element } from "../controls.js";
import { say } from "../words.js";

/** @import { CellStyle } from "../../templates/modules/cell-svg.js" */
/** @import { Attempt, ClassMarks, GridAttempt, Part } from "./replies.js" */

/** In pixels. */
const CELL = 16;
const WIDEST_GRID = 420;

/** @param {Part} part */
export function showAnswer({ outcome, attempts, mistakes }) {
  const remarks = [...mistakes];
  if (outcome === "unanswered") remarks.push(say("mark.unanswered"));
  if (outcome === "otherVersion") remarks.push(say("mark.other-version"));
  return element(
    "div",
    { class: "nb-attempts" },
    ...(outcome === "unanswered" ? [] : attempts.map(showAttempt)),
    ...remarks.map((text) => element("p", { class: "nb-remark" }, text)),
  );
}

/**
 * Gives nothing if the author wrote none.
 * @param {ClassMarks} marks
 * @param {Part} part
 */
export function showKey({ questions }, { question, key }) {
  const { grids, alt } = questions[question];
  if (!key && grids.length === 0) return "";
  const node = element(
    "div",
    { class: "nb-mark-key" },
    element("p", {}, element("b", {}, say("mark.key")), " ", key),
  );
  if (grids.length > 0) {
    const label = alt || say("mark.key");
    const holder = element("div", { role: "img", "aria-label": label });
    holder.innerHTML = grids.join("");
    node.append(holder);
  }
  return node;
}

/** @param {Attempt} attempt */
function showAttempt(attempt) {
  switch (attempt.kind) {
    case "text":
      return element("p", { class: "nb-written", dir: "auto" }, attempt.text);
    case "short": {
      const { label, text, isRight } = attempt;
      const words = element("bdi", {}, text || "–");
      const parts = [label && `${label}: `, words, verdict(isRight)];
      return element("span", { class: "nb-short" }, ...parts);
    }
    case "table": {
      const head = attempt.head.map((text) => element("th", {}, text));
      const rows = attempt.rows.map((row) =>
        row.map(({ text, isWritten }) =>
          element("td", {}, isWritten ? element("b", {}, text) : text),
        ),
      );
      const lines = [head, ...rows].map((cells) => element("tr", {}, ...cells));
      return element("table", {}, ...lines);
    }
    case "grid":
      return showGrid(attempt);
  }
}

/** @param {boolean | null} isRight */
function verdict(isRight) {
  if (isRight === null) return "";
  const outcome = isRight ? "right" : "wrong";
  const label = say(`mark.${outcome}`);
  const attributes = {
    class: `nb-${outcome}`,
    role: "img",
    "aria-label": label,
  };
  return element("b", attributes, isRight ? " ✓" : " ✗");
}

/** @param {GridAttempt} grid */
function showGrid(grid) {
  const { area, hexagonal, label, isRight } = grid;
  const [, , columns, rows] = area;
  const slant = hexagonal ? (rows - 1) / 2 : 0;
  const fitting = Math.floor(WIDEST_GRID / Math.max(columns + slant, rows));
  const cell = Math.max(Math.min(CELL, fitting), 2);
  const row = hexagonal ? (cell * Math.sqrt(3)) / 2 : cell;
  // The margin holds the tips of hexagons, and the circle around a cell.
  const edge = cell / 2 + 3;
  const left = edge + slant * cell;
  const layout = new Layout({
    area,
    hexagonal,
    origin: [left, edge],
    cell,
    row,
  });
  const width = left + (columns - 1) * cell + edge;
  const height = (rows - 1) * row + 2 * edge;
  const name = say("mark.drawing", { n: grid.drawn.length });
  const picture = element("div", { role: "img", "aria-label": name });
  const shapes = gridLinesSvg(layout, cell) + cellsSvg(layout, stylesOf(grid));
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  picture.innerHTML = `<svg class="written" ${size}>${shapes}</svg>`;
  const caption = element("small", {}, label, verdict(isRight));
  return element("div", { class: "nb-drawn" }, picture, caption);
}

/** @param {GridAttempt} grid */
function stylesOf({ given, drawn, signs, wrong }) {
  /** @type {Map<number, CellStyle>} */
  const styles = new Map();
  /** @type {(x: number, y: number, style: CellStyle) => void} */
  const add = (x, y, style) =>
    void styles.set(cellAt(x, y), { ...styles.get(cellAt(x, y)), ...style });
  for (const [x, y, state] of drawn) {
    add(x, y, { ink: state === ALIVE ? "shade1" : "shade3" });
  }
  for (const [x, y, state] of given) {
    add(x, y, { ink: state === ALIVE ? "text" : "shade3" });
  }
  for (const [x, y, sign] of signs) {
    if (sign === "x") add(x, y, { sign: "cross" });
    else if (sign === "o") add(x, y, { sign: "circled" });
    else add(x, y, { count: Number(sign) });
  }
  /** @type {[number, CellStyle][]} A cell may have a sign of the pupil's as well. */
  const outlines = wrong.map(([x, y]) => [cellAt(x, y), { sign: "wrong" }]);
  return [...styles, ...outlines];
}
