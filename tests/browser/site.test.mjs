// The static site's main job, in every engine.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";

import { ENGINES, newContext, newProfile } from "./engines/index.mjs";
import { cellsOn, clickCells } from "./grid.mjs";
import { seriousFaults } from "./notebook-support.mjs";
import {
  NARROW,
  WIDE,
  buildOutputs,
  built,
  downloaded,
  filesDialog,
  filesOf,
  host,
  print,
  rewrite,
  saved,
  siteWith,
  unzip,
  worksOffline,
} from "./site-support.mjs";
import { block, eventually, GLIDER, open, press } from "./support.mjs";

const LESSON = `# Gliders

It has {{ ship.population }} cells.

${block("animation", "id: ship", "", GLIDER)}
${block("exercise", "random: 4x4")}
> [!QUESTION] Why does it move?
> [!ANSWER] SECRET answer.

> [!TEACHER] SECRET note.
`;

function handout(text) {
  const files = { "01-new-lesson.md": text, "course.yaml": "paper: a4" };
  return buildOutputs(files, "--format", "pdf")["01-new-lesson.pdf"];
}

for (const engine of ENGINES) {
  test(`${engine}: a lesson is written, printed, closed and found again, also with no server`, async (t) => {
    const { url, stop } = await host(t);
    const profile = newProfile();
    async function visit(work) {
      const context = await newContext({
        ...WIDE,
        engine,
        profile,
        reducedMotion: "reduce",
      });
      try {
        await context.addInitScript(() =>
          Object.defineProperty(navigator, "pdfViewerEnabled", {
            value: false,
          }),
        );
        const page = await context.newPage();
        await page.goto(url);
        await work(page);
      } finally {
        await context.close();
      }
    }

    await visit(async (page) => {
      await page.getByText("Your work is kept in this browser").waitFor();
      await page.getByRole("button", { name: /^Blank lesson/ }).click();
      await page.waitForFunction(() => String(getSelection()) === "New lesson");
      await rewrite(page, LESSON);
      await page.getByText("It has 5 cells.").waitFor();
      assert.ok((await print(page, "Gliders.pdf")).equals(handout(LESSON)));
      await saved(page);
      await worksOffline(page);
    });
    stop();
    await visit(async (page) => {
      // A click misses if the figure arrives and moves the grid.
      await page.getByText("Population 5").waitFor();
      await page.locator(".nb-cell[data-kind=figure]").press("Enter");
      const panel = page.locator(".nb-block");
      await eventually(async () => (await cellsOn(panel)).length, 5);
      await panel.getByText("spaceship").first().waitFor();
      await clickCells(panel, [0, 0]);
      await page.getByText("It has 6 cells.").waitFor();
      const changed = LESSON.replace(".O.\n", "OO.\n");
      assert.ok((await print(page, "Gliders.pdf")).equals(handout(changed)));
      await saved(page);
    });
    await visit((page) => page.getByText("It has 6 cells.").waitFor());
  });
}

test("a link gives a student a copy to change, without answers", async (t) => {
  const { page: teacher, url } = await siteWith(t, { "a.md": LESSON });
  await press(teacher, "Share…");
  const link = await teacher.getByLabel("Link", { exact: true }).inputValue();
  assert.deepEqual(await seriousFaults(teacher), []);
  const file = unzip(await downloaded(teacher, "Save as a file"));
  assert.match(String(file["a.md"]), /Why does it move/);
  assert.doesNotMatch(Object.values(file).join(), /SECRET/);

  const student = await open(t, `${link}.`, NARROW);
  await student.getByText("This is your own copy").waitFor();
  await student.getByText("It has 5 cells.").waitFor();
  assert.equal(
    await student.getByRole("button", { name: "Teacher" }).count(),
    0,
  );
  assert.deepEqual(await seriousFaults(student), []);
  await student.locator(".nb-cell[data-kind=figure]").press("Enter");
  const panel = student.locator(".nb-block");
  await eventually(async () => (await cellsOn(panel)).length, 5);
  await clickCells(panel, [0, 0]);
  await student.getByText("It has 6 cells.").waitFor();
  const gif = fs.readFileSync(await downloaded(student, "Save GIF"));
  const changed = { "a.md": LESSON.replace(".O.\n", "OO.\n") };
  const gifs = Object.values(buildOutputs(changed, "--format", "html"));
  assert.ok(gifs.some((it) => it.equals(gif)));

  // The link again, pasted into the same tab.
  await saved(student);
  await Promise.all([student.waitForEvent("load"), student.goto(link)]);
  await student.getByText("It has 6 cells.").waitFor();

  await student.goto("about:blank");
  await student.goto(link.slice(0, -30));
  await student.getByText("This link is damaged or was cut short").waitFor();

  // Trying her own link does not hide the teacher's course.
  await teacher.goto("about:blank");
  await teacher.goto(link);
  await teacher.getByText("This is your own copy").waitFor();
  await teacher.goto(url);
  await teacher.getByRole("button", { name: "Teacher" }).waitFor();
  await (await filesDialog(teacher)).getByRole("listitem").waitFor();
});

test("figures do not wait for the typesetter, which shows its progress and is fetched once", async (t) => {
  let allow;
  const isAllowed = new Promise((resolve) => (allow = resolve));
  const change = (name, bytes) =>
    name.includes("full.wasm") ? isAllowed.then(() => bytes) : bytes;
  const { url, asked } = await host(t, change);
  const page = await open(t, url, WIDE);
  await page.getByRole("button", { name: /^Worksheet/ }).click();
  await page.locator(".nb-cell .exercise svg").first().waitFor();
  await page
    .getByRole("progressbar", { name: "Getting ready to print…" })
    .waitFor();
  await saved(page);
  assert.deepEqual(await seriousFaults(page), []);
  allow();
  await page.getByAltText(/^Printed page 1/).waitFor();
  await worksOffline(page);
  assert.equal(asked.filter((name) => name.includes(".wasm")).length, 2);
});

test("all of it is under 20 MB, gzipped", () => {
  const sizes = Object.values(filesOf(built)).map(
    (bytes) => gzipSync(bytes).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 20e6, String(total));
});
