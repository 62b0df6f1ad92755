// Writes cells as a `life` block, to paste into a lesson.

import { boundsOf, cellsIn, xOf, yOf } from "./cells.js";
import { ALIVE, FIRST_DYING } from "./pattern.js";

/** @import { Area } from "./cells.js" */
/** @import { Rule } from "./engine.js" */
/** @import { States } from "./pattern.js" */

/** Anything larger is written as RLE, and not as a picture. */
const MAX_PICTURE_WIDTH = 80;
const MAX_PICTURE_HEIGHT = 60;
/** A line of RLE ends after the run that takes it past this. */
const RLE_LINE_LENGTH = 64;
const STATE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX";
const STATE_PREFIXES = ["", ..."pqrstuvwxy"];

/**
 * @param {Rule} rule
 * @param {States} states
 * @returns {string}
 */
export function lifeBlock(rule, states) {
  // A bounded grid is written whole, which keeps the cells in their places.
  const area = rule.area ?? boundsOf(states.keys()) ?? [0, 0, 3, 3];
  const [, , width, height] = area;
  const options = [`rule: ${rule.name}`, `grid: ${rule.grid}`];
  if (rule.update === "sequential") options.push("update: sequential");

  const fitsPicture =
    width <= MAX_PICTURE_WIDTH &&
    height <= MAX_PICTURE_HEIGHT &&
    [...states.values()].every((state) => state === ALIVE);
  const cells = fitsPicture
    ? pictureLines(states, area)
    : rleLines(states, area, rule.states > FIRST_DYING);
  return ["```life", ...options, "", ...cells, "```", ""].join("\n");
}

/**
 * @param {States} states
 * @param {Area} area
 * @returns {string[]}
 */
function pictureLines(states, [left, top, width, height]) {
  const lines = [];
  for (let y = top; y < top + height; y++) {
    const row = cellsIn([left, y, width, 1]);
    lines.push(row.map((cell) => (states.has(cell) ? "O" : ".")).join(""));
  }
  return lines;
}

/**
 * @param {States} states
 * @param {Area} area
 * @param {boolean} hasDyingStates RLE has other symbols for such a rule.
 * @returns {string[]}
 */
function rleLines(states, [left, top, width, height], hasDyingStates) {
  const lines = [`x = ${width}, y = ${height}`];
  let line = "";
  /**
   * @param {number} count
   * @param {string} symbol
   */
  function writeRun(count, symbol) {
    if (count === 0) return;
    if (line.length > RLE_LINE_LENGTH) {
      lines.push(line);
      line = "";
    }
    line += count > 1 ? `${count}${symbol}` : symbol;
  }

  let x = left;
  let y = top;
  for (const [cell, state] of [...states].sort(([a], [b]) => a - b)) {
    const startsRun = states.get(cell - 1) !== state;
    if (!startsRun) continue;
    let length = 1;
    while (states.get(cell + length) === state) length++;
    if (yOf(cell) > y) {
      writeRun(yOf(cell) - y, "$");
      x = left;
      y = yOf(cell);
    }
    writeRun(xOf(cell) - x, hasDyingStates ? "." : "b");
    writeRun(length, hasDyingStates ? stateSymbol(state) : "o");
    x = xOf(cell) + length;
  }
  writeRun(1, "!");
  return [...lines, line];
}

/**
 * States from 1 are A to X, then pA to pX, qA to qX, and so on.
 * @param {number} state
 */
function stateSymbol(state) {
  const prefix = STATE_PREFIXES[Math.floor((state - 1) / STATE_LETTERS.length)];
  return prefix + STATE_LETTERS[(state - 1) % STATE_LETTERS.length];
}
