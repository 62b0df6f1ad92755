// Live reload, with errors and their recovery, and what else the preview adds to a page.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  block,
  course,
  eventually,
  open,
  previews,
  project,
  serve,
} from "./support.mjs";

const PROSE = "Words to scroll past.\n\n".repeat(60);
const lesson = (cells, option = "fps: 2") =>
  `# A lesson\n\n${block("animation", "pattern: glider")}\n${PROSE}${block("animation", option, "", cells)}\n${PROSE}`;
const population = (page, count) =>
  page.locator(".status").last().getByText(`Population ${count}`).waitFor();
const problems = (page) => page.locator("#lifedoc-problems");
const notice = (page) => page.locator("#lifedoc-notice");
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

/** For a page whose requests will fail, which the browser tells its console. */
async function openUnwatched(t, url) {
  const watched = await open(t, url);
  const page = await watched.context().newPage();
  await watched.close();
  await page.goto(url);
  return page;
}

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

test("a page links to its other edition and back, in its lesson's language", async (t) => {
  const folder = course({
    "unit 1/größe #2.md": "---\nlang: de\n---\n# A\n\n> [!teacher]\n> Geheim",
  });
  const page = await open(t, await serve(folder));
  await page.getByRole("link", { name: "Teacher’s edition" }).click();
  await page.waitForURL(/teacher\/index\.html$/);
  await page.getByRole("link", { name: "A", exact: true }).click();
  await page.getByText("Geheim").waitFor();
  await page.getByRole("link", { name: "Ausgabe für die Klasse" }).click();
  const back = page.getByRole("link", { name: "Ausgabe für Lehrkräfte" });
  await back.waitFor();
  assert.equal(await page.getByText("Geheim").count(), 0);
  await back.click();
  await page.getByText("Geheim").waitFor();
});

test("pages say that the preview has stopped, and carry on when it is back", async (t) => {
  const folder = course({ "a.md": "# First", "b.md": "# Other" });
  const address = await serve(folder);
  const changed = await openUnwatched(t, `${address}a.html`);
  const unchanged = await changed.context().newPage();
  await unchanged.goto(`${address}b.html`);
  previews.at(-1).kill();
  await once(previews.at(-1), "exit");
  for (const page of [changed, unchanged])
    await notice(page).getByText("The preview has stopped").waitFor();

  save(folder, "a.md", "# Second");
  await serve(folder, ".", ["--no-pdf"], new URL(address).port);
  await heading(changed, "Second");
  for (const page of [changed, unchanged])
    await notice(page).waitFor({ state: "detached" });
});

test("a page says that its lesson was removed, until it is back", async (t) => {
  const folder = course({ "a.md": "# First", "b.md": "# Other" });
  const address = await serve(folder);
  // Without any lesson a build removes nothing, so the second page stays on disk.
  for (const name of ["a", "b"]) {
    const page = await open(t, `${address}${name}.html`);
    fs.rmSync(path.join(folder, `${name}.md`));
    await notice(page).getByText("removed or renamed").waitFor();
    await heading(page, /First|Other/);
    await page.close();
  }
  save(folder, "a.md", "# Back");
  const served = async () => (await fetch(`${address}a.html`)).text();
  await eventually(async () => (await served()).includes(">Back<"), true);
  const page = await openUnwatched(t, `${address}a.html`);
  await heading(page, "Back");
  fs.renameSync(path.join(folder, "a.md"), path.join(folder, "c.md"));
  await notice(page).getByText("removed or renamed").waitFor();
  save(folder, "a.md", "# Again");
  await heading(page, "Again");
  assert.equal(await notice(page).count(), 0);
});

test("a page says so if its lesson is removed while it reloads", async (t) => {
  const folder = course({ "a.md": "# First" });
  const address = `${await serve(folder)}a.html`;
  const page = await open(t, address);
  await page.route(address, (route) => {
    fs.rmSync(path.join(folder, "a.md"));
    return route.continue();
  });
  save(folder, "a.md", "# Second");
  await heading(page, "Second");
  await notice(page).getByText("removed or renamed").waitFor();
});

test("nine pages share one waiting request, which passes on when its page closes", async (t) => {
  const folder = course({ "a.md": "# First" });
  const address = `${await serve(folder)}a.html`;
  const pages = [await open(t, address)];
  const context = pages[0].context();
  const unanswered = new Set();
  context.on("request", (request) => unanswered.add(request));
  context.on("requestfinished", (request) => unanswered.delete(request));
  context.on("requestfailed", (request) => unanswered.delete(request));
  while (pages.length < 9) {
    pages.push(await context.newPage());
    await pages.at(-1).goto(address);
  }
  await pages.shift().close();
  const waiting = () =>
    [...unanswered]
      .filter((request) => pages.includes(request.frame().page()))
      .map((request) => request.url().replace(/.*\/|\d+$/g, ""));
  await eventually(waiting, [".changes?since="]);
  save(folder, "a.md", "# Second");
  for (const page of pages) await heading(page, "Second");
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
