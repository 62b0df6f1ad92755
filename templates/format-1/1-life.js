// A page's script is the .js files of this folder, joined in the order of their names.
// This one runs patterns. It knows no rule: the page gives it a table to look each cell up in.
"use strict";
/* exported Universe, Run, lifeBlock, frameOf, statesOf */

/** @typedef {[x: number, y: number, width: number, height: number]} Area */
/**
 * @typedef {object} Rule As `RuleTable` in src/figure/player.rs describes it.
 * @property {string} name
 * @property {number} states
 * @property {([number, number] | null)[]} neighbours
 * @property {string} table
 * @property {string} topology
 * @property {string} grid
 * @property {Area | null} area
 * @property {string} update
 */
/** @typedef {Map<number, number>} States The state of each cell that is not dead. */
/** @typedef {{live: number[], dying: States, ages?: Map<number, number>}} Frame One generation; `live` ascends. */

// A cell is one number, which rises in reading order.
const ROW = 2 ** 24;
/** @param {number} x @param {number} y */
const cellAt = (x, y) => (y + ROW / 2) * ROW + x + ROW / 2;
/** @param {number} cell */
const yOf = (cell) => Math.floor(cell / ROW) - ROW / 2;
/** @param {number} cell */
const xOf = (cell) => cell - cellAt(0, yOf(cell));
/** @param {Area} area @param {number} cell */
const holds = ([x, y, width, height], cell) => xOf(cell) >= x && xOf(cell) < x + width && yOf(cell) >= y && yOf(cell) < y + height;
/** @param {Area} area */
const cellsIn = ([x, y, width, height]) => Array.from({ length: width * height }, (_, i) => cellAt(x + (i % width), y + Math.floor(i / width)));
/** @param {Frame} frame */
const populationOf = (frame) => frame.live.length + frame.dying.size;

/** From a frame, or from x, y and state one after another. @param {Frame | number[]} cells @returns {States} */
function statesOf(cells) {
  const states = new Map(Array.isArray(cells) ? [] : cells.dying);
  if (Array.isArray(cells)) for (let i = 0; i < cells.length; i += 3) states.set(cellAt(cells[i], cells[i + 1]), cells[i + 2]);
  else for (const cell of cells.live) states.set(cell, 1);
  return states;
}

/** @param {States} states @returns {Frame} */
function frameOf(states) {
  const live = [...states.keys()].filter((cell) => states.get(cell) === 1).sort((a, b) => a - b);
  return { live, dying: new Map([...states].filter(([, state]) => state > 1)) };
}

/** @param {Iterable<number>} cells @returns {Area | null} */
function boundsOf(cells) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const cell of cells) {
    [left, right] = [Math.min(left, xOf(cell)), Math.max(right, xOf(cell))];
    [top, bottom] = [Math.min(top, yOf(cell)), Math.max(bottom, yOf(cell))];
  }
  return left > right ? null : [left, top, right - left + 1, bottom - top + 1];
}

/** The place of a neighbour among nine cells: three bits a column, the rightmost lowest. @param {number} x @param {number} y */
const bitOf = (x, y) => 3 * (1 - x) + y + 1;

/** A rule on its grid. */
class Universe {
  /** @param {Rule} rule */
  constructor(rule) {
    this.rule = rule;
    this.offsets = rule.neighbours.flatMap((offset) => (offset ? [offset[1] * ROW + offset[0]] : []));
    /** Whether a cell is alive next, by the nine cells around it. */
    this.lives = Uint8Array.from({ length: 512 }, (_, nine) => {
      const index = rule.neighbours.reduce((sum, at, i) => sum | (at ? ((nine >> bitOf(...at)) & 1) << i : 0), (nine & 16) << 4);
      return (parseInt(rule.table[index >> 2], 16) >> (index & 3)) & 1;
    });
    /** @type {{cells: number[], around: Int32Array} | undefined} */
    this.wiring = undefined;
  }

  /** The cell of the grid that a position stands for; outside a box, -1. @param {number} cell */
  wrap(cell) {
    const { area, topology } = this.rule;
    if (!area || holds(area, cell)) return cell;
    if (topology === "box") return -1;
    const [left, top, width, height] = area;
    const [across, down] = [Math.floor((xOf(cell) - left) / width), Math.floor((yOf(cell) - top) / height)];
    let [x, y] = [xOf(cell) - left - across * width, yOf(cell) - top - down * height];
    if (topology === "klein-top" && down % 2) x = width - 1 - x;
    if (topology === "klein-sides" && across % 2) y = height - 1 - y;
    return cellAt(left + x, top + y);
  }

  /** @param {States} states @param {number} cell */
  neighbours(states, cell) {
    return this.offsets.filter((offset) => states.get(this.wrap(cell + offset)) === 1).length;
  }

  /** @param {Frame} frame */
  step(frame) {
    return this.rule.area ? this.stepBounded(frame, this.rule.area) : this.stepPlane(frame);
  }

  /** Slides a window of nine cells along three rows at once, and leaps over empty space. @param {Frame} frame @returns {Frame} */
  stepPlane({ live, dying }) {
    /** @type {Frame} */
    const next = { live: [], dying: new Map() };
    const { lives, rule } = this;
    for (const [cell, state] of dying) if (state + 1 < rule.states) next.dying.set(cell, state + 1);
    const cells = [...live, Infinity];
    for (let above = 0, level = 0, below = 0, nine = 0, at = 0; ; ) {
      at = nine & 63 ? at + 1 : Math.min(cells[above] + ROW, cells[level], cells[below] - ROW);
      if (at === Infinity) return next;
      nine = (nine << 3) & 511;
      if (cells[above] + ROW === at) { nine |= 1; above++; }
      if (cells[level] === at) { nine |= 2; level++; }
      if (cells[below] - ROW === at) { nine |= 4; below++; }
      if (lives[nine] && !(dying.size && dying.has(at - 1))) next.live.push(at - 1);
      else if (nine & 16 && rule.states > 2) next.dying.set(at - 1, 2);
    }
  }

  /** @param {Frame} frame @param {Area} area @returns {Frame} */
  stepBounded(frame, area) {
    const size = area[2] * area[3];
    // The place after the last cell is always dead, and stands for all beyond a wall.
    const place = (/** @type {number} */ cell) => (cell < 0 ? size : (yOf(cell) - area[1]) * area[2] + xOf(cell) - area[0]);
    if (!this.wiring) {
      this.wiring = { cells: cellsIn(area), around: new Int32Array(9 * size) };
      for (const [i, cell] of this.wiring.cells.entries()) {
        for (const x of [-1, 0, 1]) for (const y of [-1, 0, 1]) this.wiring.around[9 * i + bitOf(x, y)] = place(this.wrap(cell + y * ROW + x));
      }
    }
    const { cells, around } = this.wiring;
    const states = new Uint8Array(size + 1);
    for (const cell of frame.live) states[place(cell)] = 1;
    for (const [cell, state] of frame.dying) states[place(cell)] = state;
    /** @type {Frame} */
    const next = { live: [], dying: new Map() };
    const inPlace = this.rule.update === "sequential";
    for (let i = 0; i < size; i++) {
      let nine = 0;
      for (let bit = 0; bit < 9; bit++) if (states[around[9 * i + bit]] === 1) nine |= 1 << bit;
      const state = states[i] < 2 && this.lives[nine] ? 1 : states[i] && (states[i] + 1) % this.rule.states;
      if (inPlace) states[i] = state;
      if (state === 1) next.live.push(cells[i]);
      else if (state) next.dying.set(cells[i], state);
    }
    return next;
  }
}

const MAX_POPULATION = 300_000;
const MAX_GENERATION = 1_000_000;
/** Cells in all the generations that a run keeps, and in its trail. */
const KEPT_CELLS = 1_000_000;

/** A pattern's generations, in any order. It keeps some to go back from: fewer, the longer it gets. */
class Run {
  /** @param {Universe} universe @param {States} start @param {{age?: boolean, trail?: boolean}} show */
  constructor(universe, start, show) {
    this.universe = universe;
    this.start = start;
    this.show = show;
    this.frame = frameOf(start);
    this.generation = 0;
    this.furthest = 0;
    this.kept = [this.frame];
    this.stride = 1;
    this.weight = 0;
    /** The generation in which each cell was first alive. @type {Map<number, number>} */
    this.trail = new Map();
  }

  get exhausted() {
    return populationOf(this.frame) > MAX_POPULATION || this.generation >= MAX_GENERATION;
  }

  /** Works towards a generation for a moment, so that the page stays alive, and says if it got there. @param {number} generation */
  approach(generation) {
    const nearest = Math.min(Math.floor(generation / this.stride), this.kept.length - 1);
    if (generation < this.generation || nearest * this.stride > this.generation) {
      [this.frame, this.generation] = [this.kept[nearest], nearest * this.stride];
    }
    const deadline = performance.now() + 12;
    while (this.generation < generation && !this.exhausted) {
      this.step();
      if (performance.now() > deadline) break;
    }
    return this.generation === generation;
  }

  step() {
    const before = this.frame;
    this.frame = this.universe.step(before);
    if (this.show.age) {
      const ages = before.ages ?? new Map(before.live.map((cell) => [cell, 0]));
      this.frame.ages = new Map(this.frame.live.map((cell) => [cell, (ages.get(cell) ?? -1) + 1]));
    }
    if (++this.generation <= this.furthest) return;
    if (this.show.trail && this.trail.size < KEPT_CELLS) {
      for (const cell of before.live) if (!this.trail.has(cell)) this.trail.set(cell, this.furthest);
    }
    this.furthest = this.generation;
    if (this.generation % this.stride) return;
    this.kept.push(this.frame);
    this.weight += populationOf(this.frame) + 50;
    if (this.weight > KEPT_CELLS) {
      this.kept = this.kept.filter((_, i) => i % 2 === 0);
      [this.stride, this.weight] = [this.stride * 2, this.weight / 2];
    }
  }
}

/** A block for a lesson. A bounded grid is written whole, which keeps the cells in place. @param {Rule} rule @param {States} states */
function lifeBlock(rule, states) {
  const area = rule.area ?? boundsOf(states.keys()) ?? [0, 0, 3, 3];
  const [left, top, width, height] = area;
  const lines = ["```life", `rule: ${rule.name}`, `grid: ${rule.grid}`, ...(rule.update === "sequential" ? ["update: sequential"] : []), ""];
  if (width <= 80 && height <= 60 && [...states.values()].every((state) => state === 1)) {
    for (let y = top; y < top + height; y++) lines.push(cellsIn([left, y, width, 1]).map((cell) => (states.has(cell) ? "O" : ".")).join(""));
  } else {
    lines.push(`x = ${width}, y = ${height}`, ...runLengths(states, area, rule.states > 2));
  }
  return [...lines, "```", ""].join("\n");
}

/** Lines of RLE. @param {States} states @param {Area} area @param {boolean} lettered */
function runLengths(states, [left, top], lettered) {
  const lines = [""];
  const write = (/** @type {number} */ count, /** @type {string} */ letters) => {
    if (lines[lines.length - 1].length > 64) lines.push("");
    if (count) lines[lines.length - 1] += (count > 1 ? count : "") + letters;
  };
  let [x, y] = [left, top];
  for (const [cell, state] of [...states].sort((a, b) => a[0] - b[0])) {
    if (states.get(cell - 1) === state) continue;
    let length = 1;
    while (states.get(cell + length) === state) length++;
    write(yOf(cell) - y, "$");
    write(xOf(cell) - (yOf(cell) > y ? left : x), lettered ? "." : "b");
    write(length, lettered ? String.fromCharCode(111 + Math.floor((state - 1) / 24), 65 + ((state - 1) % 24)).replace("o", "") : "o");
    [x, y] = [xOf(cell) + length, yOf(cell)];
  }
  write(1, "!");
  return lines;
}
