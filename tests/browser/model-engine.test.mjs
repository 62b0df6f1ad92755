// The player's engine for models against lifedoc's own, cell for cell. It needs no browser: the
// modules run on the data in a built page, and `lifedoc run` says what should come out.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { block, build, course, program, project } from "./support.mjs";

const modules = course({ "package.json": '{"type": "module"}' });
fs.cpSync(path.join(project, "templates/modules"), modules, {
  recursive: true,
});
const load = (name) => import(pathToFileURL(path.join(modules, name)));
const { cellAt } = await load("cells.js");
const { layOut, occupied, within } = await load("model-cells.js");
const { ModelRun } = await load("model-run.js");

const CASES = Number(process.env.MODEL_CASES ?? 21);
const GENERATION = 9;
const GRIDS = [
  "box 9x7",
  "torus 8x7",
  "klein 9x6",
  "klein 7*x8",
  "plane",
  "torus 2x9",
  "plane",
];
const WAYS = {
  4: "north east south west",
  6: "north-east east south-east south-west west north-west",
  8: "north north-east east south-east south south-west west north-west",
};
const TESTS = [
  "at least",
  "at most",
  "exactly",
  "fewer than",
  "more than",
  "1 to",
];
const VERBS = ["becomes", "becomes", "moves to", "moves anywhere to"];

let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const pick = (choices) => choices[below(choices.length)];

/** It may be one that lifedoc refuses. */
function randomCase(index) {
  const [grid, neighbours] = [
    GRIDS[index % GRIDS.length],
    [4, 6, 8][index % 3],
  ];
  const states = ["a", "b", "c", "d"].slice(0, 2 + below(3));
  const condition = () =>
    pick([
      `${pick(WAYS[neighbours].split(" "))} ${pick(["is", "is not"])}`,
      `${pick(TESTS)} ${pick([1, 2, 3, "few"])}`,
      `${pick(TESTS)} few`,
      "0 or 2",
    ]) + ` ${pick(states)}`;
  const lines = Array.from({ length: 2 + below(4) }, () => {
    const own = pick(states);
    const action = `${pick(VERBS)} ${pick(states.filter((it) => it !== own))}`;
    const conditions = pick([
      "",
      ` if ${condition()}`,
      ` if ${condition()} and ${condition()}`,
    ]);
    return `${own} ${action}${conditions}${pick(["", " with chance 70%", " with chance luck"])}`;
  });
  const used = ["few", "luck"].filter(
    (name) =>
      lines.join().includes(name + " ") ||
      lines.some((it) => it.endsWith(name)),
  );
  const set = (values) =>
    used.map((name) => `${name} = ${values[name]}`).join(", ");
  const head = [`states: ${states.join(", ")}`, `neighbours: ${neighbours}`];
  if (used.length > 0) head.push(`set: ${set({ few: 2, luck: "50%" })}`);
  const sliders = { few: below(5), luck: below(1001) / 1000 };
  const options = {
    grid,
    seed: index,
    fill: `b at -3,-2 4x3; ${states.at(-1)} at 0,-1 3x4`,
  };
  if (grid !== "plane") {
    options.mix = states
      .slice(1)
      .map((it) => `${it} ${10 + below(200) / 10}%`)
      .join(", ");
    options.fill = "b at centre 1x2";
  }
  return {
    text: [...head, ...lines].join("\n"),
    options,
    sliders,
    set: set(sliders),
  };
}

function run(text, options) {
  const flags = Object.entries(options).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const cwd = course({ "m.txt": text });
  const { status, stdout, stderr } = spawnSync(
    program,
    ["run", "--rule=m.txt", "--json", ...flags],
    { cwd, encoding: "utf8" },
  );
  return status === 0 ? JSON.parse(stdout) : { refusal: stderr };
}

/** The bounds and the states within them. */
function cellsOf({ x, y, width, height, rle }) {
  const states = new Uint8Array(width * height);
  let [column, row] = [0, 0];
  for (const [, digits, sign] of rle.matchAll(/(\d*)([^\d!])/g)) {
    const count = Number(digits || 1);
    if (sign === "$") [column, row] = [0, row + count];
    else {
      const own = sign === "o" ? 1 : "ABCDEFGH".indexOf(sign) + 1;
      states.fill(own, row * width + column, row * width + (column += count));
    }
  }
  return { area: [x, y, width, height], states };
}

const cropped = (cells) => within(cells, occupied(cells) ?? [0, 0, 0, 0]);

function modelsIn(lesson) {
  const page = fs.readFileSync(fileURLToPath(build(lesson)), "utf8");
  return [...page.matchAll(/ data-model="([^"]*)"/g)].map(([, json]) =>
    JSON.parse(json.replaceAll("&quot;", '"')),
  );
}

function runOf(
  { rule, start, seed },
  values = rule.numbers.map((it) => it.value),
) {
  const shares = start.mix.map((it) => it.share);
  return new ModelRun(
    rule,
    layOut(start, rule.area, shares, seed),
    values,
    seed,
  );
}

function reach(run, generation) {
  while (!run.seek(generation)) assert.ok(!run.isAtLimit);
  return cropped(run.now.cells);
}

test("random models run as in lifedoc, with the lesson's numbers and with others", () => {
  const cases = [];
  for (let tries = 0; cases.length < CASES; tries++) {
    const one = randomCase(cases.length);
    one.expected = run(one.text, { ...one.options, generation: GENERATION });
    if (!one.expected.refusal) cases.push(one);
    assert.ok(tries < 20 * CASES, one.expected.refusal);
  }
  const blocks = cases.flatMap(({ text, options }, index) => [
    block("model", `id: m${index}`, text),
    block(
      "animation",
      `rule: m${index}`,
      "generations: 1",
      "pixels: 2",
      ...Object.entries(options).map((it) => it.join(": ")),
    ),
  ]);
  const pages = modelsIn(blocks.join("\n"));
  assert.equal(pages.length, CASES);
  cases.forEach(({ text, options, expected, sliders, set }, index) => {
    const about = `${text}\n${JSON.stringify(options)}`;
    assert.deepEqual(
      reach(runOf(pages[index]), GENERATION),
      cellsOf(expected),
      about,
    );
    if (!set) return;
    const changed = runOf(
      pages[index],
      pages[index].rule.numbers.map(({ name }) => sliders[name]),
    );
    const other = run(text, { ...options, set, generation: GENERATION });
    assert.equal(
      changed.fillsPlane,
      /bounded grid/.test(other.refusal),
      `${about}\n${set}`,
    );
    if (!other.refusal)
      assert.deepEqual(
        reach(changed, GENERATION),
        cellsOf(other),
        `${about}\n${set}`,
      );
  });
});

test("going back gives the generations that were seen, with their paint and numbers", () => {
  const [data] = modelsIn(
    block("animation", "rule: epidemic", "grid: torus 9x9", "generations: 1"),
  );
  const [run, seen] = [runOf(data), []];
  for (let generation = 0; generation < 2100; generation++) {
    reach(run, generation);
    if (generation % 7 === 3)
      run.paint(new Map([[cellAt(below(9), below(9)), below(4)]]));
    if (generation % 11 === 0)
      run.setValues(run.now.values.map(() => below(100) / 100));
    seen.push(cropped(run.now.cells));
  }
  assert.ok(run.checkpointInterval > 2);
  for (const generation of [0, 2099, 3, 1001, 1000, 1003, 77])
    assert.deepEqual(reach(run, generation), seen[generation]);
  run.paint(new Map([[cellAt(0, 0), 2]]));
  assert.equal(run.furthestGeneration, 77);
  assert.ok([...run.changes.keys()].every((generation) => generation <= 77));
});
