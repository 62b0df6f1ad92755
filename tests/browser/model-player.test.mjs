// The controls of a model's player. Its engine is tested in model-engine.test.mjs.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { seriousFaults } from "./notebook-support.mjs";
import { block, build, eventually, open, press, showing } from "./support.mjs";

const FOREST = block(
  "model",
  "id: forest",
  "states: ground, tree T green, fire F orange, ash grey",
  "neighbours: 4",
  "set: spread = 100%, lightning = 0%",
  "tree becomes fire if at least 1 fire with chance spread",
  "tree becomes fire with chance lightning",
  "fire becomes ash",
);
const BURN = [
  "rule: forest",
  "grid: box 20x10",
  "mix: tree 100%",
  "fill: fire at left",
  "generations: 4",
];
const WEEDS = block(
  "model",
  "id: weeds",
  "states: soil, weed",
  "set: seeds = 0%",
  "soil becomes weed with chance seeds",
);
const url = build(
  [
    "---\nself-check: true\n---",
    FOREST,
    block("animation", "id: burn", ...BURN),
    WEEDS,
    block(
      "animation",
      "id: plane",
      "rule: weeds",
      "generations: 2",
      "fill: weed at 0,0",
    ),
    "> [!QUESTION]\n> How much burns?\n>",
    block("animation", "id: asked", ...BURN).replace(/^/gm, "> "),
  ].join("\n"),
);

const counts = async (player) =>
  (await player.locator(".count").allTextContents()).map(Number);
const slide = (player, name, stop) =>
  player.getByRole("slider", { name }).fill(String(stop));
const picture = (player) =>
  player.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("sliders, brushes and dice change a model, and the lesson's comes back", async (t) => {
  const page = await open(t, url);
  const player = page.locator("#burn .player");
  const dice = player.getByRole("button", { name: "New throw of the dice" });
  await press(player, "Step forward");
  await eventually(() => counts(player), [0, 180, 10, 10]);
  const lessons = await picture(player);
  assert.equal(await dice.count(), 0);
  assert.equal(await player.locator(".live-plot polyline").count(), 3);

  await slide(player, "spread", 0);
  await showing(player, 1);
  await press(player, "Step forward");
  assert.deepEqual(await counts(player), [0, 180, 0, 20]);
  await press(player, "Step back");
  assert.equal(await picture(player), lessons);

  await player.getByRole("button", { name: /^ground/ }).click();
  const grid = player.getByRole("application");
  await grid.click();
  assert.deepEqual(await counts(player), [1, 179, 10, 10]);
  for (const key of ["ArrowUp", "ArrowUp", "Enter", "Shift+ArrowRight"])
    await grid.press(key);
  assert.deepEqual(await counts(player), [3, 177, 10, 10]);
  assert.deepEqual(await seriousFaults(page), []);
  await grid.press("Escape");

  await slide(player, "tree at the start", 50);
  await showing(player, 0);
  const thrown = await picture(player);
  await dice.click();
  assert.notEqual(await picture(player), thrown);
  await press(player, "As in the lesson");
  await press(player, "Step forward");
  assert.equal(await picture(player), lessons);

  await press(page.locator("#burn"), "Save as a picture");
  const download = page.waitForEvent("download");
  await press(page.locator("#burn"), "SVG");
  const svg = fs.readFileSync(await (await download).path(), "utf8");
  assert.match(svg, />tree</);
  assert.ok(svg.split("M").length > 200);
});

test("a model waits while it would fill the plane, and counts nothing in a question", async (t) => {
  const page = await open(t, url);
  const player = page.locator("#plane .player");
  await slide(player, "seeds", 1);
  await press(player, "Play");
  await eventually(
    () => player.getByRole("button", { name: "Play" }).count(),
    1,
  );
  assert.match(await player.locator(".message").textContent(), /endless/);
  await slide(player, "seeds", 0);
  await press(player, "Step forward");
  assert.equal(await showing(player, 1), 1);

  const asked = page.locator("#asked .player");
  assert.equal(await asked.locator(".status").textContent(), "Generation 0");
  assert.equal(
    await asked.locator(".count, .live-plot, .model-settings input").count(),
    0,
  );
});
