// A teacher writes a model in the notebook, runs it and paints on it.

import assert from "node:assert/strict";
import test from "node:test";

import { notebook, seriousFaults, WITHOUT_PAGES } from "./notebook-support.mjs";
import { eventually, press } from "./support.mjs";

test("a model is added, changed, run and painted on", async (t) => {
  const files = { "a.md": "# T\n\nWords.\n" };
  const { page, stored } = await notebook(t, files, {
    viewport: WITHOUT_PAGES,
  });
  const panel = page.locator(".nb-block");
  const has = (text) => eventually(() => stored().includes(text), true);
  await press(page, "More…");
  await press(page.getByRole("dialog"), "Model");

  const sentence = panel.getByLabel("Sentence 2");
  await sentence.fill("fire becomes ahs");
  await panel.getByText("Unknown state").waitFor();
  await sentence.click();
  await panel.getByLabel("To which state").selectOption("ash");
  await panel.getByLabel("Chance", { exact: true }).selectOption("50%");
  await press(panel.getByRole("group", { name: "fire" }), "Red");
  await has("fire F red, ash");
  await has("\nfire becomes ash with chance 50%\n");
  assert.deepEqual(await seriousFaults(page), []);

  await press(panel, "Run it in an animation");
  await press(
    panel.getByRole("group", { name: "State to paint with" }),
    "fire",
  );
  await panel.getByText("fire: 20").waitFor();
  await panel.locator(".grid-picture").click();
  await panel.getByText("fire: 21").waitFor();
  await panel.getByRole("slider", { name: "spread" }).fill("40");
  await has("rule: forest\nfill: fire at left; fire at 1");
  await has("set: spread = 40%\n");
  assert.deepEqual(await seriousFaults(page), []);
});
