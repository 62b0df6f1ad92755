// Filling in exercises, with and without `self-check`.

import assert from "node:assert/strict";
import test from "node:test";
import {
  block,
  build,
  click,
  dataOf,
  drawn,
  open,
  press,
  triples,
} from "./support.mjs";

const exercise = (id, task, ...lines) =>
  block("exercise", `id: ${id}`, `task: ${task}`, ...lines);
const LESSON = [
  exercise("next", "next", "", "OOO"),
  exercise("dying", "next", "rule: /2/3", "", "OO"),
  exercise("vanishing", "next", "", "O"),
  exercise("two", "next", "generations: 2", "", "OOO"),
  exercise("fading", "next", "generations: 2", "", "O..\n.O.\n..O"),
  exercise("rows", "next", "rule: Rule 90", "generations: 2"),
  exercise("count", "count", "", "OO"),
  exercise("classify", "classify", "patterns: beehive, glider"),
  exercise("period", "period", "pattern: beacon"),
  exercise("mistake", "mistake", "", "OOO"),
  exercise("complete", "complete", "", "OO\nO."),
  exercise("parent", "parent", "", "OOO"),
  exercise("beyond", "parent", "view: -2,0 7x4", "", ".O.\n.O."),
  exercise("oscillator", "design", "class: oscillator"),
  exercise("three", "design", "class: oscillator", "period: 3"),
  exercise("ship", "design", "class: spaceship", "grid: torus 7x7"),
  exercise("dies", "design", "class: dies"),
].join("\n");
const checked = build(`---\nself-check: true\n---\n${LESSON}`);

/** An exercise's first pad, a function that checks it and gives the verdict, and all its pads. */
async function attempt(t, id) {
  const section = (await open(t, checked)).locator(`#${id}`);
  const pads = await section.locator("[data-pad]").all();
  const verdict = async () => {
    await press(section, "Check");
    return section.locator(".verdict").textContent();
  };
  return [pads[0], verdict, pads];
}

/** Clicks cells counted from the corner of the grid. */
async function sketch(pad, ...cells) {
  const [left, top] = (await dataOf(pad)).board.area;
  await click(pad, ...cells.map(([x, y]) => [left + x, top + y]));
}

test("the rows of an elementary rule are checked in one grid", async (t) => {
  const [pad, verdict] = await attempt(t, "rows");
  await click(pad, [-1, 1], [1, 1], [-2, 2]);
  const unfinished = await verdict();
  assert.equal(await pad.getAttribute("data-mark"), "wrong", unfinished);
  await click(pad, [2, 2]);
  const finished = await verdict();
  assert.equal(await pad.getAttribute("data-mark"), "right", finished);
});

test("without self-check, grids can be filled in and the page gives nothing away", async (t) => {
  const page = await open(t, build(LESSON));
  const pad = page.locator("#next [data-pad]");
  await click(pad, [1, 0], [1, 1], [0, 0], [0, 0]);
  assert.deepEqual(await drawn(pad, ".cells"), ["1,0", "1,1"]);
  await page.locator("#period input").fill("2");
  const mayBeEmpty = await page.$$eval(".left-empty", (labels) =>
    labels.map(
      (label) => `${label.closest("section").id}: ${label.textContent}`,
    ),
  );
  assert.deepEqual(mayBeEmpty, [
    "next: No live cells",
    "dying: All dead",
    "vanishing: No live cells",
    "two: No live cells",
    "two: No live cells",
    "fading: No live cells",
    "fading: No live cells",
    "rows: Nothing to add",
    "complete: Nothing to add",
  ]);
  assert.equal(
    await page
      .locator(
        ".check, [data-player], .answer, [data-mark=right], [data-mark=wrong]",
      )
      .count(),
    0,
  );
  for (const each of await page.locator("[data-pad]").all()) {
    const keys = Object.keys(await dataOf(each));
    assert.deepEqual(keys.filter((key) => key !== "rough").sort(), [
      "board",
      "given",
      "input",
      "states",
    ]);
  }
});

test("a drawing is marked, with its extra and missing cells shown", async (t) => {
  const [pad, verdict] = await attempt(t, "next");
  assert.equal(await verdict(), "Fill in your answer first.");
  assert.deepEqual(await drawn(pad, ".wrong"), []);
  await click(pad, [1, -1], [1, 0], [2, 0]);
  assert.equal(await verdict(), "Not yet. Wrong cells: 2.");
  assert.deepEqual(await drawn(pad, ".wrong"), ["1,1", "2,0"]);
  await click(pad, [1, 1], [2, 0]);
  assert.deepEqual(await drawn(pad, ".wrong"), []);
  assert.equal(await verdict(), "Right!");
  assert.equal(await pad.getAttribute("data-mark"), "right");
});

test("dying cells take a second click", async (t) => {
  const [pad, verdict] = await attempt(t, "dying");
  await click(pad, [0, -1], [1, -1], [0, 1], [1, 1], [0, 0], [1, 0]);
  assert.equal(await verdict(), "Not yet. Wrong cells: 2.");
  await click(pad, [0, 0], [1, 0]);
  assert.equal(await verdict(), "Right!");
});

test("an empty grid can be the answer", async (t) => {
  const [pad, verdict] = await attempt(t, "vanishing");
  assert.equal(await verdict(), "Fill in your answer first.");
  await click(pad, [0, 0]);
  await pad.getByLabel("No live cells").check();
  assert.equal(await verdict(), "Right!");
  await pad.getByLabel("No live cells").uncheck();
  assert.deepEqual(await drawn(pad, ".cells"), ["0,0"]);

  const fading = pad.page().locator("#fading");
  await click(fading.locator("[data-pad]").first(), [1, 1]);
  await press(fading, "Check");
  assert.equal(await fading.locator(".verdict").textContent(), "Right!");
});

test("a grid that was not tried is not given away", async (t) => {
  const [first, verdict, [, second]] = await attempt(t, "two");
  await click(first, [1, -1], [1, 0]);
  assert.equal(await verdict(), "Not yet. Wrong cells: 1.");
  await click(first, [1, 1]);
  await second.locator(".board").press("3");
  assert.equal(await verdict(), "A grid is still to do.");
  assert.deepEqual(await drawn(second, ".wrong"), []);
  assert.equal(await second.getAttribute("data-mark"), "");
});

test("counts and marks go on any grid, and never spoil an answer", async (t) => {
  const [pad, verdict] = await attempt(t, "next");
  const section = pad.page().locator("#next");
  const given = section.locator("[data-paper]");
  await click(pad, [1, -1], [1, 0], [1, 1]);
  await press(section, "Counts");
  await click(pad, [0, 0], [0, 0], [1, 0]);
  await press(section, "Marks");
  await click(pad, [2, 0], [1, 1], [1, 1]);
  await given.locator(".board").press("7");
  const digits = (panel) => panel.locator(".notes text").allTextContents();
  assert.deepEqual(
    [await digits(pad), await digits(given)],
    [["2", "1"], ["7"]],
  );
  assert.deepEqual(await drawn(pad, ".notes .cross"), ["2,0"]);
  // The ring goes, and the cell under it stays.
  await pad.locator(".board").press("Delete");
  assert.deepEqual(await drawn(pad, ".notes .ring"), []);
  assert.equal(await verdict(), "Right!");
});

test("counts are clicked or typed", async (t) => {
  const [pad, verdict] = await attempt(t, "count");
  await click(pad, [0, -1], [0, -1], [-1, -1]);
  assert.equal(await verdict(), "Not yet. Wrong cells: 10.");
  const keys = { ">": "ArrowRight", "<": "ArrowLeft", v: "ArrowDown" };
  await pad.locator(".board").focus();
  for (const key of ">>2>1v1x<1<1<1v1>2o>2>1")
    await pad.page().keyboard.press(keys[key] ?? key);
  assert.equal(await verdict(), "Right!");
});

test("classes are chosen, and each is marked", async (t) => {
  const [, verdict, pads] = await attempt(t, "classify");
  await pads[0].locator("select").selectOption("still life");
  await pads[1].locator("select").selectOption("oscillator");
  assert.equal(await verdict(), "Not yet. Try again.");
  assert.deepEqual(
    await Promise.all(pads.map((pad) => pad.getAttribute("data-mark"))),
    ["right", "wrong"],
  );
  await pads[1].locator("select").selectOption("spaceship");
  assert.equal(await verdict(), "Right!");
});

test("a period may have words around it, and slips in its rough work", async (t) => {
  const [pad, verdict, [, rough]] = await attempt(t, "period");
  await pad.locator("input").fill("3");
  assert.equal(await verdict(), "Not yet. Try again.");
  await pad.locator("input").fill("period 2");
  assert.equal(await verdict(), "Right!");
  assert.deepEqual(await drawn(rough, ".wrong"), []);
  await sketch(rough, [0, 0]);
  assert.equal(await verdict(), "Right!");
  assert.notDeepEqual(await drawn(rough, ".wrong"), []);
  assert.equal(await rough.getAttribute("data-mark"), "");
});

test("a wrong guess at a mistake does not give it away", async (t) => {
  const [pad, verdict] = await attempt(t, "mistake");
  const [[x, y]] = triples((await dataOf(pad)).check.cells);
  await click(pad, [-1, -1]);
  assert.equal(await verdict(), "Not yet. Try again.");
  assert.deepEqual(await drawn(pad, ".wrong"), ["-1,-1"]);
  await click(pad, [x, y]);
  assert.equal(await verdict(), "Right!");
});

test("a completion keeps the given cells and must be still", async (t) => {
  const [pad, verdict] = await attempt(t, "complete");
  await click(pad, [0, 0], [2, 1]);
  assert.deepEqual(await drawn(pad, ".cells"), ["2,1"]);
  assert.match(await verdict(), /come out wrong/);
  await click(pad, [1, 2]);
  assert.equal(await verdict(), "Nearly. It can be done with fewer cells.");
  await click(pad, [2, 1], [1, 2], [1, 1]);
  assert.equal(await verdict(), "Right!");
});

test("a parent is stepped forwards to mark it", async (t) => {
  const [pad, verdict] = await attempt(t, "parent");
  await click(pad, [1, -1], [1, 0]);
  assert.equal(
    await verdict(),
    "Not yet. In the next generation, the marked cells come out wrong: 3 in all.",
  );
  await click(pad, [1, 1]);
  assert.equal(await verdict(), "Right!");
});

test("births beyond the grid count too", async (t) => {
  const [pad, verdict] = await attempt(t, "beyond");
  await click(pad, [0, 0], [1, 0], [2, 0]);
  assert.match(await verdict(), /born outside the grid/);
});

const BLINKER = [
  [2, 3],
  [3, 3],
  [4, 3],
];
const CORNER_GLIDER = [
  [5, 4],
  [6, 5],
  [4, 6],
  [5, 6],
  [6, 6],
];
for (const [id, name, cells, expected] of [
  ["oscillator", "a blinker", BLINKER, "Right!"],
  ["oscillator", "a glider", CORNER_GLIDER, "Not yet. Try again."],
  [
    "oscillator",
    "what only becomes blinkers",
    [...BLINKER, [3, 2]],
    "Not yet. Try again.",
  ],
  ["three", "a blinker", BLINKER, "Not yet. Its period is 2."],
  ["ship", "a glider that crosses an edge", CORNER_GLIDER, "Right!"],
  [
    "dies",
    "a diagonal",
    [
      [1, 1],
      [2, 2],
      [3, 3],
    ],
    "Right!",
  ],
  [
    "dies",
    "what becomes a block",
    [
      [1, 1],
      [2, 1],
      [1, 2],
    ],
    "Not yet. Try again.",
  ],
]) {
  test(`a design is run to mark it: ${name} for ${id}`, async (t) => {
    const [pad, verdict, [, spare]] = await attempt(t, id);
    await sketch(pad, ...cells);
    // An attempt that fails takes nothing from one that works.
    if (cells === BLINKER) await sketch(spare, [0, 0]);
    assert.equal(await verdict(), expected);
  });
}

const overlaid = build(
  [
    "---\nself-check: true\n---",
    exercise("choice", "choice", "", "OOO"),
    exercise("match", "match", "of: class", 'patterns: tub "x", toad "y"'),
    exercise("plot", "plot", "generations: 2", "", "OOO\n.O."),
  ].join("\n"),
);

test("an option is ticked, a partner chosen, a table filled and points plotted", async (t) => {
  const page = await open(t, overlaid);
  const verdict = async (id) => {
    await press(page.locator(id), "Check");
    return page.locator(`${id} .verdict`).textContent();
  };

  const options = page.locator("#choice").getByRole("radio");
  const upright =
    /3 live cells. Row 1: column 3. Row 2: column 3. Row 3: column 3.$/;
  assert.equal(await verdict("#choice"), "Fill in your answer first.");
  await page.getByRole("radio", { name: upright }).check();
  assert.equal(await verdict("#choice"), "Right!");
  await options.and(page.locator(":not(:checked)")).first().click();
  assert.equal(await verdict("#choice"), "Not yet. Try again.");

  for (const [name, partner] of [
    ["x", "still life"],
    ["y", "oscillator"],
  ]) {
    const panel = page.locator("#match .panel", { hasText: partner });
    const letter = await panel.locator(".heading").textContent();
    await page.getByLabel(`Your answer ${name}`).selectOption(letter);
  }
  assert.equal(await verdict("#match"), "Right!");

  const axes = page.getByRole("application", { name: /^Axes/ });
  const { spots, highest } = (await dataOf(axes.locator(".."))).overlay;
  const scale = await axes
    .locator("svg")
    .evaluate(
      (svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width,
    );
  for (const [index, value] of [4, 7, 5].entries()) {
    const { corner, size } = spots[index];
    const y = corner[1] + size[1] * (1 - value / highest);
    await axes.click({ position: { x: corner[0] * scale, y: y * scale } });
  }
  assert.equal(await verdict("#plot"), "Not yet. Try again.");
  assert.equal(await axes.locator(".wrong").count(), 1);
  await axes.press("ArrowUp");
  assert.equal(await verdict("#plot"), "Right!");

  const boxes = page.locator("#plot").getByRole("textbox");
  await boxes.first().fill("4 cells");
  assert.equal(await verdict("#plot"), "Part of the answer is still to do.");
  assert.equal(await page.locator("#plot [aria-invalid=true]").count(), 0);
  for (const [index, value] of ["4", "8", "6"].entries()) {
    await boxes.nth(index).fill(value);
  }
  assert.equal(await verdict("#plot"), "Not yet. Try again.");
  const wrong = page.locator("#plot [aria-invalid=true]");
  assert.equal(await wrong.getAttribute("aria-label"), "Generation 1");
  await boxes.nth(1).fill("7");
  assert.equal(await verdict("#plot"), "Right!");
});
