// Marks an attempt at an exercise. A page has checks only if its lesson asks for `self-check`.
/* exported markCells */

/**
 * As `Check` in src/exercise/mod.rs describes it.
 * @typedef {{type: "cells" | "parent", cells: number[]} | {type: "class", class: string, period: number | null, most?: number | null}} CellCheck
 */
/** @typedef {{verdict: string, cells?: number[], period?: number}} Mark `verdict` is the key of a phrase, and `cells` are wrong. */

/** A design is followed for so many generations, and for so many cells in all of them. */
const [FOLLOWED_GENERATIONS, FOLLOWED_CELLS] = [6000, 5_000_000];

/** @param {States} a @param {States} b */
const differences = (a, b) => [...new Set([...a.keys(), ...b.keys()])].filter((cell) => (a.get(cell) ?? 0) !== (b.get(cell) ?? 0));

/** How far `now` has moved from `then`, if it has the same shape. @param {Universe} universe @param {Frame} then @param {Frame} now */
function displacement(universe, then, now) {
  if (then.live.length !== now.live.length || then.dying.size !== now.dying.size) return undefined;
  const [before, after] = [[...statesOf(then)], statesOf(now)];
  // On the plane the first cell stays first. Across joined edges it may be any, and between walls nothing flies for ever.
  const leaders = { plane: now.live.slice(0, 1), box: [] }[universe.rule.topology] ?? now.live;
  const shifts = [0, ...leaders.map((cell) => cell - then.live[0])];
  return shifts.find((shift) => before.every(([cell, state]) => after.get(universe.wrap(cell + shift)) === state));
}

/** What a pattern does, in the words of `lifedoc identify`. @param {Universe} universe @param {Frame} start @returns {[string, number?]} */
function classify(universe, start) {
  let [frame, landmark, work] = [start, start, 0];
  for (let generation = 1; generation <= FOLLOWED_GENERATIONS && work < FOLLOWED_CELLS; generation++) {
    frame = universe.step(frame);
    work += populationOf(frame) + (universe.wiring?.cells.length ?? 0) / 4;
    if (populationOf(frame) === 0) return ["dies"];
    const shift = displacement(universe, start, frame);
    if (shift !== undefined) return [shift ? "spaceship" : generation > 1 ? "oscillator" : "still life", generation];
    if (displacement(universe, landmark, frame) === 0) return ["settles"];
    if ((generation & (generation - 1)) === 0) landmark = frame;
  }
  return ["unknown"];
}

/** @param {States} attempt With the given cells. @param {CellCheck} check @param {Rule} rule @param {Area} area @returns {Mark} */
function markCells(attempt, check, rule, area) {
  const [universe, start] = [new Universe(rule), frameOf(attempt)];
  /** Marks the generation after the attempt. @param {States} wanted @returns {Mark} */
  const outcome = (wanted) => {
    const wrong = differences(statesOf(universe.step(start)), wanted);
    const cells = wrong.filter((cell) => holds(area, cell));
    return { verdict: cells.length ? "wrong_outcome" : wrong.length ? "wrong_beyond" : "right", cells };
  };
  if (check.type !== "class") {
    if (check.type === "parent") return outcome(statesOf(check.cells));
    const cells = differences(attempt, statesOf(check.cells)).filter((cell) => holds(area, cell));
    return { verdict: cells.length ? "wrong_cells" : "right", cells };
  }
  if (check.class === "still life") {
    const mark = outcome(attempt);
    return mark.verdict === "right" && attempt.size > (check.most ?? Infinity) ? { verdict: "too_many" } : mark;
  }
  const [found, period] = classify(universe, start);
  if (found !== check.class) return { verdict: found === "unknown" && check.class === "dies" ? "undecided" : "wrong" };
  return period && check.period && period !== check.period ? { verdict: "wrong_period", period } : { verdict: "right" };
}
