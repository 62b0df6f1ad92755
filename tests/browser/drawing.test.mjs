// The drawing tool on its own, and the player that cannot be edited, as the notebook uses them.

import assert from "node:assert/strict";
import test from "node:test";
import {
  cellsOn,
  clickCells,
  dragCells,
  placeOf,
  touch,
  viewOf,
} from "./grid.mjs";
import {
  block,
  build,
  eventually,
  GLIDER,
  names,
  needs,
  open,
  press,
  showing,
} from "./support.mjs";

const url = build(
  block("animation", "generations: 0..40", "fps: 10", "", GLIDER),
  {
    "templates/modules/custom.js": `
    import { cellAt, xOf, yOf } from "./cells.js";
    import { DrawingTool } from "./drawing-tool.js";
    import { Player } from "./player.js";
    const statesOf = (cells) => new Map(cells.map(([x, y, state = 1]) => [cellAt(x, y), state]));
    const reports = { changes: [], keys: [] };
    const tool = new DrawingTool({
      onChange: (states) =>
        reports.changes.push([...states.keys()].map((cell) => [xOf(cell), yOf(cell)])),
    });
    const show = (cells, more) =>
      tool.show({ states: statesOf(cells), grid: null, hexagonal: false, ...more });
    tool.node.style.width = "340px";
    document.body.prepend(tool.node);
    document.addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) reports.keys.push(event.key);
    });
    Object.assign(window, { tool, show, statesOf, reports, Player });`,
  },
);
const ELL = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 2],
];

async function toolWith(t, cells, more = {}, options = {}) {
  const page = await open(t, url, options);
  await page.evaluate((given) => window.show(...given), [cells, more]);
  return [page.locator(".drawing-tool"), page];
}
const reports = (page) => page.evaluate(() => window.reports);
const reported = async (page) => names((await reports(page)).changes.at(-1));
const stamp = (page, cells) =>
  page.evaluate((cells) => window.tool.stamp(window.statesOf(cells)), cells);
async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a stroke is reported as it goes, and survives a late answer", async (t) => {
  const [tool, page] = await toolWith(t, ELL);
  const view = await viewOf(tool);
  await page.mouse.move(...(await placeOf(tool, 2, 0)));
  await page.mouse.down();
  assert.deepEqual(await reported(page), names([...ELL, [2, 0]]));
  await page.evaluate((cells) => window.show(cells), ELL);
  await page.mouse.move(...(await placeOf(tool, 4, 0)));
  await page.mouse.up();
  const all = names([...ELL, [2, 0], [3, 0], [4, 0]]);
  assert.deepEqual([await reported(page), await cellsOn(tool)], [all, all]);
  await dragCells(tool, [4, 0], [0, 0]);
  assert.deepEqual(await reported(page), names(ELL.slice(1)));
  assert.deepEqual(await viewOf(tool), view);
});

test("a stamp floats, and destroys nothing that it passes over", async (t) => {
  const [tool, page] = await toolWith(t, [[0, 0]]);
  await stamp(page, [
    [7, 7],
    [8, 7],
    [9, 7],
  ]);
  const row = [
    [-1, 0],
    [0, 0],
    [1, 0],
  ];
  assert.deepEqual(await reported(page), names(row));
  await page.evaluate((cells) => window.show(cells), row);
  await press(tool, "Turn");
  await dragCells(tool, [0, 1], [3, 1]);
  const moved = names([
    [0, 0],
    [3, -1],
    [3, 0],
    [3, 1],
  ]);
  assert.deepEqual(await reported(page), moved);
  assert.equal(await page.evaluate(() => window.tool.selectedStates().size), 3);
  await clickCells(tool, [-3, 2]);
  assert.deepEqual(await cellsOn(tool), moved);
  assert.equal(
    await page.evaluate(() => window.tool.selectedStates()),
    undefined,
  );

  await stamp(page, [
    [0, 0],
    [500, 300],
  ]);
  assert.equal((await reported(page)).length, 6);
  assert.ok((await viewOf(tool)).area[2] > 500, "it has zoomed out");
});

test("it selects, moves, flips, deletes and clears, at one size", async (t) => {
  const [tool, page] = await toolWith(t, ELL);
  const box = await tool.boundingBox();
  await press(tool, "Flip");
  assert.deepEqual(await reported(page), ["0,2", "1,0", "1,1", "1,2"]);
  await press(tool, "Select");
  await dragCells(tool, [-1, -1], [1, 1]);
  await dragCells(tool, [0, 0], [2, 0]);
  assert.deepEqual(await reported(page), ["0,2", "1,2", "3,0", "3,1"]);
  assert.deepEqual(await tool.boundingBox(), box);
  await press(tool, "Delete the selection");
  assert.deepEqual(await reported(page), ["0,2", "1,2"]);
  await press(tool, "Clear");
  assert.deepEqual(await reported(page), []);
});

test("a whole turn comes home, on squares and on hexagons", async (t) => {
  const [tool, page] = await toolWith(t, ELL);
  await press(tool, "Turn");
  assert.deepEqual(await reported(page), ["0,0", "0,1", "1,0", "2,0"]);
  for (let turn = 1; turn < 4; turn++) await press(tool, "Turn");
  assert.deepEqual(await reported(page), names(ELL));

  const row = [
    [0, 0],
    [1, 0],
    [2, 0],
  ];
  await page.evaluate((row) => window.show(row, { hexagonal: true }), row);
  await press(tool, "Turn");
  assert.deepEqual(await reported(page), ["0,-1", "1,0", "2,1"]);
  await press(tool, "Flip");
  assert.deepEqual(await reported(page), ["1,-1", "1,0", "1,1"]);
  await press(tool, "Turn");
  assert.deepEqual(await reported(page), names(row));
});

test("nothing leaves a bounded grid, and a turn that does not fit can be undone by another", async (t) => {
  const row = [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0, 2],
  ];
  const [tool, page] = await toolWith(t, row, { grid: [0, 0, 5, 2] });
  await clickCells(tool, [2, 2], [-1, 0]);
  assert.deepEqual((await reports(page)).changes, []);
  await press(tool, "Turn");
  assert.equal((await reported(page)).length, 2);
  await press(tool, "Turn");
  await type(page, "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp", "Escape");
  assert.deepEqual(await reported(page), names(row));
  assert.equal(await tool.locator('.cells[class*="shade"]').count(), 1);
});

test("it pans and zooms without changing a cell", async (t) => {
  const [tool, page] = await toolWith(t, ELL);
  const start = await viewOf(tool);
  await dragCells(tool, [3, 0], [0, 0], "middle");
  await press(tool, "Move");
  await dragCells(tool, [5, 0], [3, 0]);
  assert.equal((await viewOf(tool)).area[0], start.area[0] + 5);
  await page.mouse.move(...(await placeOf(tool, 4, 1)));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await eventually(async () => (await viewOf(tool)).cell > start.cell, true);
  await press(tool, "Show everything");
  assert.deepEqual(await viewOf(tool), start);
  assert.deepEqual((await reports(page)).changes, []);
});

test("the keyboard draws, selects and pans, and leaves Ctrl+Z to the page", async (t) => {
  const [tool, page] = await toolWith(t, [[0, 0]]);
  const said = () => tool.locator(".voice").textContent();
  await page.evaluate(() => window.tool.focus());
  await type(page, "ArrowRight", "Enter");
  assert.equal(await said(), "Row 0, column 1: alive");
  await type(page, "Shift+ArrowLeft", "ArrowDown");
  assert.equal(await said(), "Selected: 2 by 1, from row 1, column 0");
  await type(page, "r");
  assert.deepEqual(await reported(page), ["0,1", "0,2"]);
  await type(page, "Delete", ...Array(12).fill("ArrowRight"), "Enter");
  assert.deepEqual(await cellsOn(tool), ["12,1"]);
  await type(page, "Control+z");
  assert.equal((await reports(page)).keys.at(-1), "z");
});

test(
  "one finger draws, and two pan and pinch without drawing",
  needs("touch"),
  async (t) => {
    const [tool, page] = await toolWith(t, [[0, 0]], {}, { hasTouch: true });
    const at = (x, y) => placeOf(tool, x, y);
    await touch(page, [await at(-1, 1)], [await at(1, 1)]);
    const drawn = ["-1,1", "0,0", "0,1", "1,1"];
    await eventually(() => cellsOn(tool), drawn);
    const { cell } = await viewOf(tool);
    await touch(
      page,
      [await at(-4, 0), await at(4, 0)],
      [await at(-2, 2), await at(2, 2)],
    );
    await eventually(
      async () => Math.round(cell / (await viewOf(tool)).cell),
      2,
    );
    assert.deepEqual(await cellsOn(tool), drawn);
  },
);

test("a player that cannot be edited ignores clicks, and stops when destroyed", async (t) => {
  const page = await open(t, url, { clock: true });
  await page.evaluate(() => {
    const data = document.querySelector(".player").dataset.player;
    const container = document.createElement("div");
    container.id = "plain";
    container.dataset.description = "A glider";
    document.body.prepend(container);
    window.plain = new window.Player(container, JSON.parse(data), {
      editable: false,
    });
  });
  const player = page.locator("#plain");
  assert.equal(await player.getByRole("button").count(), 3);
  await player.getByRole("img", { name: "A glider" }).click();
  await press(player, "Play");
  const status = () => player.locator(".status").textContent();
  await eventually(async () => {
    await page.clock.runFor(50);
    return (await status()).startsWith("Generation 1 ");
  }, true);
  await page.evaluate(() => window.plain.destroy());
  await page.clock.runFor(1000);
  await showing(player, 1);
});
