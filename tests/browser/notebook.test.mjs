// The notebook as a whole: the bundled course, small screens, and a hostile lesson.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { cellsOn, clickCells, placeOf, touch } from "./grid.mjs";
import { notebook, seriousFaults, WITHOUT_PAGES } from "./notebook-support.mjs";
import { THOROUGH } from "./patience.mjs";
import { block, eventually, GLIDER, needs, project } from "./support.mjs";

test("bundled lessons open without a problem, and close unchanged", async (t) => {
  const from = path.join(project, "lessons");
  const names = fs
    .readdirSync(from, { recursive: true })
    .filter((name) => fs.statSync(path.join(from, name)).isFile());
  const read = (folder) =>
    Object.fromEntries(
      names.map((name) => [name, fs.readFileSync(path.join(folder, name))]),
    );
  const files = read(from);
  const { page, folder, cells } = await notebook(t, files, {
    viewport: WITHOUT_PAGES,
  });
  const lessons = names.filter((name) => name.endsWith(".md"));
  assert.ok(lessons.length >= 16);
  for (const lesson of lessons.filter((_, at) => THOROUGH || at % 4 === 0)) {
    await page.evaluate((hash) => (location.hash = hash), `lesson=${lesson}`);
    const title = /^title: "?(.*?)"?$|^# (.*)$/m.exec(String(files[lesson]));
    await eventually(() => page.title(), `${title[1] ?? title[2]} · lifedoc`);
    await page.evaluate(async () => {
      const editor = () => document.querySelector(".nb-text, .nb-block");
      const key = (cell, key) =>
        cell.dispatchEvent(
          new KeyboardEvent("keydown", { key, bubbles: true }),
        );
      for (const cell of document.querySelectorAll(".nb-cell")) {
        key(cell, "Enter");
        while (!editor()) await new Promise((resume) => setTimeout(resume, 5));
        key(cell, "Escape");
      }
    });
    assert.ok((await cells.count()) > 3, lesson);
    assert.deepEqual(
      await page.locator(".nb-problem, .nb-notices > *").allTextContents(),
      [],
      lesson,
    );
    assert.ok(
      await page.getByRole("button", { name: "Undo" }).isDisabled(),
      lesson,
    );
  }
  await page.keyboard.press("Control+s");
  await page.getByText("✓ Saved").waitFor();
  assert.deepEqual(read(folder), files);
  assert.equal(fs.readdirSync(folder).length, fs.readdirSync(from).length);
});

const SCREENS = {
  "1024×768": { viewport: { width: 1024, height: 768 } },
  "a tablet, dark, in German": {
    viewport: { width: 768, height: 1024 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
    locale: "de-DE",
  },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  const ability = options.hasTouch ? needs("touch") : {};
  test(`all fits and is accessible on ${screen}`, ability, async (t) => {
    const { page, cells } = await notebook(t, {}, options);
    async function check(place) {
      await page.locator(place).first().waitFor();
      assert.deepEqual(await seriousFaults(page), [], place);
      const tooWide = await page
        .locator("html, .nb-main, .nb-bar, dialog")
        .evaluateAll((all) =>
          all
            .filter((it) => it.scrollWidth > it.clientWidth)
            .map((it) => it.className),
        );
      assert.deepEqual(tooWide, [], place);
    }
    await check(".nb-starter");
    await page.locator(".nb-starter").nth(1).click();
    await check(".exercise");
    await cells.first().click();
    await check(".nb-text");
    await cells.nth(3).click();
    await check(".nb-key .exercise");
    const panel = page.locator(".nb-block");
    if (options.hasTouch) await touch(page, [await placeOf(panel, 1, 1)]);
    else await clickCells(panel, [1, 1]);
    await eventually(() => cellsOn(panel), ["0,0", "1,0", "1,1", "2,0"]);
    await page.locator(".nb-tile").last().click();
    await check(".nb-tiles");
  });
}

test("nothing in a lesson runs, loads or leads away", async (t) => {
  const call = "fetch('../messages',{method:'POST'})";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${call}"><script>${call}</script></svg>`;
  const markup = `<img src=../messages onerror="${call}"><script>${call}</script>`;
  const text = [
    `# ${markup}`,
    markup,
    `[script](javascript:${call}) [away](https://example.org/) ![a](../messages) ![b](https://example.org/b.png)`,
    "![c](c.svg)",
    `$\\text{${markup}}$`,
    block("still", `caption: ${markup}`, 'mark: 0,0 "<script>"', GLIDER),
  ].join("\n\n");
  const { page, url, cells } = await notebook(t, {
    "a.md": text,
    "c.svg": svg,
  });
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.reload();
  await page.getByRole("link", { name: "away" }).click();
  for (const cell of await cells.all()) {
    await page.keyboard.press("Escape");
    await cell.press("Enter");
    await cell.locator(".nb-text, .nb-block").waitFor();
  }
  assert.ok(page.url().startsWith(url));
  assert.equal(
    await page
      .locator("body script, [onerror], [onload], [href^=javascript]")
      .count(),
    0,
  );
  const sent = requests.filter((it) => it.url().endsWith("/messages"));
  assert.ok(sent.length > 0 && sent.every((it) => it.postDataJSON()?.type));
});
