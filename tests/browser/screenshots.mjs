// Makes the manual's screenshots again. It is no test. Needs ImageMagick.

import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";

import { notebook } from "./notebook-support.mjs";
import { block, GLIDER, project } from "./support.mjs";

const OPTIONS = { viewport: { width: 1400, height: 940 }, locale: "en-GB" };

async function save(page, name) {
  await page.mouse.move(0, 0);
  await page.locator(".nb-paper-busy").waitFor({ state: "detached" });
  // The sign that it was busy fades.
  await page.waitForTimeout(500);
  const file = `PNG8:${path.join(project, "docs/screenshots", name)}`;
  const input = await page.screenshot();
  execFileSync("convert", ["-", "+dither", "-colors", "128", "-strip", file], {
    input,
  });
}

test("the tutorial", async (t) => {
  const { page, cells } = await notebook(t, {}, OPTIONS);
  await page.getByText("Welcome to lifedoc").waitFor();
  await save(page, "start.png");
  await page.getByRole("button", { name: /^Worksheet/ }).click();
  await cells.nth(3).press("Enter");
  await page.locator(".nb-key .exercise").waitFor();
  await cells
    .nth(3)
    .evaluate((cell) =>
      cell.closest("main").scrollBy(0, cell.getBoundingClientRect().top - 64),
    );
  await save(page, "exercise.png");
});

test("the README", async (t) => {
  const lesson = [
    "# Spaceships\n",
    "These {{ ship.population }} cells are back in shape after {{ ship.period }} generations, one step further on.\n",
    block(
      "filmstrip",
      "id: ship",
      "caption: The glider takes a step.",
      "",
      GLIDER,
    ),
    block("exercise", "task: next", "random: 4x4"),
  ].join("\n");
  const files = {
    "3-spaceships.md": lesson,
    "1-rules.md": "# The four rules",
    "2-still.md": "# Still lifes",
  };
  const { page, url, cells } = await notebook(t, files, OPTIONS);
  await page.goto(`${url}#lesson=3-spaceships.md`);
  await page.getByText("The glider takes a step.").click();
  await cells.getByText("Glider: spaceship").waitFor();
  await save(page, "notebook.png");
});
