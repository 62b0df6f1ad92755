// Blanks, written choices, cards and rows on a lesson's page.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { matchesKey } from "../../templates/modules/typed-answers.js";
import { seriousFaults } from "./notebook-support.mjs";
import { block, build, open } from "./support.mjs";

const LESSON = `---
self-check: true
---

# Quiz

It lives {{? r-pentomino.lifespan }} generations, and is no {{? "still life", "oscillator" }}.

${block("exercise", "id: left", "width: 50%", "", "OOO")}
> [!QUESTION] width: 50%
> How many neighbours?
> - [x] eight
> - [ ] four

${block("cards", "patterns: toad", "backs: class")}`;

test("typed answers are judged as in the table that the engine shares", () => {
  const table = new URL("../data/typed-answers.json", import.meta.url);
  const cases = JSON.parse(fs.readFileSync(table, "utf8"));
  assert.ok(cases.length >= 50);
  for (const [key, typed, isRight] of cases) {
    assert.equal(matchesKey(key, typed), isRight, `"${typed}" for ${key}`);
  }
});

test("blanks and choices are filled in and marked, and cards are turned", async (t) => {
  const page = await open(t, build(LESSON));
  const [blanks, choices] = [0, 1].map((n) => page.locator(".of-text").nth(n));
  async function verdict(bar) {
    await bar.getByRole("button").click();
    return bar.getByRole("status").getAttribute("data-verdict");
  }
  assert.equal(await verdict(blanks), "unanswered");
  await page.getByLabel("Blank 1").fill("1,103 generations");
  await page.getByLabel("Blank 2").fill("spaceship");
  assert.equal(await verdict(blanks), "wrong");
  await page.getByLabel("Blank 2").fill(" Still-life. ");
  assert.equal(await verdict(blanks), "right");

  await page.getByText("four", { exact: true }).click();
  assert.equal(await verdict(choices), "wrong");
  await page.getByText("eight", { exact: true }).click();
  assert.equal(await verdict(choices), "right");
  assert.deepEqual(await seriousFaults(page), []);

  const back = page.locator(".card-back");
  assert.equal(await back.isVisible(), false);
  await page.getByTitle("Turn the card over").click();
  assert.equal(await back.isVisible(), true);

  const tops = () =>
    page.$$eval(".part", (parts) => parts.map((it) => it.offsetTop));
  assert.equal(new Set(await tops()).size, 1);
  await page.setViewportSize({ width: 360, height: 700 });
  assert.equal(new Set(await tops()).size, 2);
});
