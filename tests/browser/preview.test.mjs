// Live reload, with errors and their recovery.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { block, course, eventually, open, project, serve } from "./support.mjs";

const PROSE = "Words to scroll past.\n\n".repeat(60);
const lesson = (cells, option = "fps: 2") =>
  `# A lesson\n\n${block("animation", "pattern: glider")}\n${PROSE}${block("animation", option, "", cells)}\n${PROSE}`;
const population = (page, count) =>
  page.locator(".status").last().getByText(`Population ${count}`).waitFor();
const problems = (page) => page.locator("#lifedoc-problems");

/** As many editors do: the old file is moved away, and a new one renamed into its place. */
function save(folder, name, text) {
  const file = path.join(folder, name);
  fs.writeFileSync(`${file}.new`, text);
  if (fs.existsSync(file)) fs.renameSync(file, `${file}~`);
  fs.renameSync(`${file}.new`, file);
}

test("a save updates the page in its place, and an error shows over the last good version", async (t) => {
  const folder = course({ "a.md": lesson("OOO") });
  const page = await open(t, `${await serve(folder)}a.html`);
  await population(page, 3);
  await page.evaluate(() => scrollTo(0, 2345));
  save(folder, "a.md", lesson("OOOO"));
  await population(page, 4);
  await eventually(() => page.evaluate(() => scrollY), 2345);

  save(folder, "a.md", lesson("OOOOO", "rule: <img src=x>"));
  await problems(page)
    .getByText(/a\.md:\d+/)
    .waitFor();
  assert.match(
    await problems(page).locator("pre").first().textContent(),
    /rule: <img src=x>/,
  );
  assert.equal(await problems(page).locator("img").count(), 0);
  await population(page, 4);
  await page.reload();
  await problems(page).getByText("1 error").waitFor();

  save(folder, "a.md", lesson("OOOO"));
  await problems(page).waitFor({ state: "detached" });
  save(folder, "a.md", lesson("OOOOO"));
  await population(page, 5);
  await eventually(() => page.evaluate(() => scrollY), 2345);
  assert.doesNotMatch(
    fs.readFileSync(path.join(folder, "output/a.html"), "utf8"),
    /data-news/,
  );
});

test("a lesson that has never built shows its error, and then itself", async (t) => {
  const folder = course({ "my lesson.md": lesson("OOO", "colour: red") });
  const page = await open(t, await serve(folder, "my lesson.md"));
  await problems(page).getByText("colour: red").waitFor();
  save(folder, "my lesson.md", lesson("OOO"));
  await population(page, 3);
  assert.equal(await problems(page).count(), 0);
});

test("a false claim is a note beside the new picture, on its own lesson's page alone", async (t) => {
  const folder = course({ "a.md": lesson("OOO"), "b.md": "# Other" });
  const address = await serve(folder);
  const page = await open(t, `${address}teacher/a.html`);
  save(folder, "a.md", lesson("OOOO", "expect: period 7"));
  await population(page, 4);
  await problems(page).getByText("1 warning").waitFor();
  await page.goto(`${address}b.html`);
  assert.equal(await problems(page).count(), 0);
});

test("every page of the sampler is quiet and fits a phone", async (t) => {
  const folder = course({});
  fs.cpSync(path.join(project, "tests/data/sampler"), folder, {
    recursive: true,
  });
  const address = await serve(folder);
  const page = await open(t, address, {
    reducedMotion: "no-preference",
    colorScheme: "dark",
    viewport: { width: 360, height: 700 },
  });
  const names = fs
    .readdirSync(path.join(folder, "output"), { recursive: true })
    .filter((name) => name.endsWith(".html"));
  assert.ok(names.length >= 8);
  for (const name of names) {
    await page.goto(address + name);
    for (const edit of await page.locator("button.edit").all())
      await edit.click();
    assert.equal(await page.locator("[data-player]:not(.player)").count(), 0);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      360,
      name,
    );
  }
});
