// A model's states in answer grids, from the page to the mark book.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import {
  block,
  build,
  click,
  open,
  pointOf,
  press,
  program,
} from "./support.mjs";

const LESSON = [
  "---\nself-check: true\n---\n",
  block(
    "model",
    "id: forest",
    "states: ground, tree T green, fire X orange, ash < black",
    "neighbours: 4",
    "",
    "tree becomes fire if at least 1 fire",
    "fire becomes ash",
  ),
  block("exercise", "id: next", "rule: forest", "points: 6", "", "TT.\nXTT"),
].join("\n");
/** Typst is slow in a debug build. */
const NO_FEEDBACK = {
  "templates/feedback.typ": '#set document(title: "Feedback")\nNone',
};

test("states are painted, tapped and typed, kept, and get one verdict from the page and from `mark`", async (t) => {
  const address = build(LESSON, NO_FEEDBACK);
  const folder = path.resolve(fileURLToPath(address), "../..");
  const page = await open(t, address, { hasTouch: true });
  const exercise = page.locator("#next");
  const pad = exercise.locator("[data-pad]");
  const written = () => pad.locator(".states text").allTextContents();
  const handIn = async (name, verdict) => {
    await press(exercise, "Check");
    const shown = exercise.locator(".verdict");
    assert.equal(await shown.getAttribute("data-verdict"), verdict);
    await page.getByLabel("Your name").fill(name);
    const download = page.waitForEvent("download");
    await press(page, "Save file");
    await (await download).saveAs(path.join(folder, "in", `${name}.json`));
  };

  await click(pad, [1, 0], [2, 0], [2, 0], [2, 1]);
  await press(exercise, "fire");
  await page.touchscreen.tap(...(await pointOf(pad, 0, 0)));
  await pad.locator(".board").focus();
  for (const key of ["ArrowDown", "<", "ArrowRight", "t"]) {
    await page.keyboard.press(key);
  }
  assert.match(await pad.locator(".voice").textContent(), /column 2: tree$/);
  await handIn("Ana", "wrong_cells");

  await page.reload();
  assert.deepEqual(await written(), ["X", "T", "<", "T", "T"]);
  await pad.locator(".board").focus();
  // Under a brush, this letter is a state and not a mark.
  for (const key of ["ArrowDown", "ArrowRight", "x"]) {
    await page.keyboard.press(key);
  }
  await handIn("Ben", "right");

  execFileSync(program, ["mark", "lesson.md", "in"], {
    cwd: folder,
    stdio: "pipe",
  });
  const book = fs.readFileSync(path.join(folder, "marks/marks.csv"), "utf8");
  assert.match(book.replaceAll('"', ""), /^Ana,4,.*\s+Ben,6,/m);
});
