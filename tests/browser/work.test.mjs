// Keeping a student's work in the browser, and handing it in.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { answersFile, fileName } from "../../templates/modules/hand-in-file.js";
import { seriousFaults } from "./notebook-support.mjs";
import {
  block,
  build,
  click,
  course,
  drawn,
  eventually,
  GLIDER,
  needs,
  open,
  press,
  program,
} from "./support.mjs";

const exercise = (id, ...lines) => block("exercise", `id: ${id}`, ...lines);
const question = (words) => `> [!QUESTION] lines: 2\n> ${words}\n`;
const lesson = (...blocks) => ["# Quiz\n", ...blocks].join("\n");

const EVERY_FIELD = build(
  lesson(
    exercise("next", "generations: 2", "", "OOO"),
    exercise("period", "task: period", "pattern: blinker", "generations: 1"),
    exercise("choice", "task: choice", "", "OOO"),
    exercise("plot", "task: plot", "generations: 1", "", "OOO"),
    `${question('It is {{? "dead" }}.')}> - [x] yes\n> - [ ] no\n`,
    "## Notes\n\n| Cell | Fate |\n|---|---|\n| A | |\n",
    block("blank", "id: paper", "size: 4x4"),
    "- [ ] I have checked it.\n",
    question("Left open."),
  ),
);
const BLINKER = exercise("next", "lines: 1", "", "OOO");
const SHORT = build(
  lesson(
    BLINKER,
    question("Why?"),
    block("animation", "generations: 2", "", GLIDER),
  ),
);

const topBar = (page) => page.locator(".work").first();
const texts = (page) =>
  page.$$eval(".lines", (areas) => areas.map((area) => area.value));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function saveFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save file"),
  ]);
  const text = fs.readFileSync(await download.path(), "utf8");
  return { name: download.suggestedFilename(), text, file: JSON.parse(text) };
}

test("every kind of answer survives a reload, and is handed in as a file or as text", async (t) => {
  const page = await open(t, EVERY_FIELD);
  assert.match(
    await topBar(page).textContent(),
    /^Your work is kept in this browser/,
  );
  await page.locator("#next [data-paper] .board").press("x");
  await click(page.locator("#next [data-pad]").first(), [1, 1], [1, 0]);
  await page.getByLabel("No live cells").last().check();
  await page.locator("#period input").fill("period 2");
  await page.locator("#period .board").first().press("3");
  await page.locator("#choice").getByRole("radio").nth(1).check();
  await page.getByLabel("Generation 1", { exact: true }).fill("3");
  await page.getByRole("application", { name: /^Axes/ }).press("ArrowUp");
  await page.getByLabel("Blank 1").fill("dead");
  await page.locator(".choice input").last().check();
  await page.locator(".lines").first().fill("<b>Lonely</b>\n😀");
  await page.getByLabel("A, Fate").fill("dies");
  await page.locator("#paper .board").first().press(" ");
  await page.locator(".task input").check();
  await press(page, "Save file");
  await page.getByText("Write your name first.").waitFor();
  await page.getByLabel("Your name").fill(" Ana Díaz ");

  await page.reload();
  assert.match(await topBar(page).textContent(), /earlier work by Ana Díaz\./);
  assert.equal(
    await page.locator(".progress").textContent(),
    "Answered: 7 of 8. Not yet: Exercise 6",
  );
  const { name, text, file } = await saveFile(page);
  const { parts, ...head } = file;
  assert.equal(name, "lesson - Ana Díaz.json");
  const { sheet } = JSON.parse(
    await page.locator("[data-sheet]").getAttribute("data-sheet"),
  );
  assert.deepEqual(head, {
    format: "lifedoc-answers",
    version: 1,
    lesson: "lesson",
    title: "Quiz",
    sheet,
    name: "Ana Díaz",
  });
  assert.deepEqual(
    parts.map(({ answers }) => JSON.stringify(answers)),
    [
      '{"1.1":{"notes":[[-2,-2,"x"]]},"1.2":{"cells":[[1,0,1],[1,1,1]]},"1.3":{"empty":true}}',
      '{"1.1":{"notes":[[-1,-1,"3"]],"text":"period 2"}}',
      '{"1.2":"B"}',
      '{"1.3":["","3"],"1.4":["1",""]}',
      '{"1":"dead","2":["B"],"text":"<b>Lonely</b>\\n😀"}',
      '{"1.1.2":"dies"}',
      '{"1.1":{"cells":[[0,0,1]]}}',
      '{"1.1":true}',
      "{}",
    ],
  );

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await press(page, "Copy as text");
  const selected = await page
    .getByLabel("Answers as text")
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  const [, code] = selected.match(
    /^Ana Díaz · Quiz\n-----BEGIN LIFEDOC ANSWERS-----\n((?:.{1,64}\n)+)-----END LIFEDOC ANSWERS-----\n$/,
  );
  assert.equal(String(Buffer.from(code, "base64")), text);

  await press(topBar(page), "Start again");
  assert.deepEqual(await seriousFaults(page), []);
  await press(page, "Delete them");
  assert.deepEqual(await stored(page), {});
  await page.getByLabel("Your name").fill("Ben");
  const emptied = (await saveFile(page)).file.parts;
  assert.deepEqual(
    emptied.flatMap(({ answers }) => Object.keys(answers)),
    [],
  );
});

test("work follows its questions through a rebuilt page", async (t) => {
  const url = build(lesson(BLINKER, question("Why?"), question("How?")));
  const first = fs.readFileSync(fileURLToPath(url));
  const page = await open(t, url);
  async function replacePage(html) {
    fs.writeFileSync(fileURLToPath(url), html);
    await page.reload();
  }
  const rebuild = (...blocks) =>
    replacePage(fs.readFileSync(fileURLToPath(build(lesson(...blocks)))));
  const cells = () => drawn(page.locator("#next [data-pad]"), ".cells");
  const notices = page.locator(".changed-question");
  await click(page.locator("#next [data-pad]"), [1, 0]);
  await page.locator(".lines").nth(0).fill("It turns.");
  await page.locator(".lines").nth(1).fill("Because.");

  await rebuild(question("New."), BLINKER, question("Why?"), question("How?"));
  assert.deepEqual(await texts(page), ["", "It turns.", "Because.", ""]);
  assert.deepEqual([await cells(), await notices.count()], [["1,0"], 0]);

  // "How?" takes the number of a question that is gone, but it is not new.
  await rebuild(
    question("New."),
    exercise("next", "lines: 1", "", "OOOO"),
    question("How?"),
  );
  await page.reload();
  assert.deepEqual(await texts(page), ["", "It turns.", ""]);
  assert.deepEqual([await cells(), await notices.count()], [[], 1]);
  assert.match(await page.locator("#next").textContent(), /has changed/);

  await rebuild(BLINKER, question("Name a ship."), question("Why so?"));
  assert.deepEqual(await texts(page), ["It turns.", "", "Because."]);

  await replacePage(first);
  assert.deepEqual(await texts(page), ["It turns.", "Because.", ""]);
  assert.deepEqual([await cells(), await notices.count()], [["1,0"], 0]);

  await replacePage(String(first).replace(/(number&quot;:)\d+/, "$17"));
  assert.deepEqual(await texts(page), ["", "", ""]);
});

test("two tabs and Back agree, and Start again clears players too", async (t) => {
  const page = await open(t, SHORT);
  const other = await page.context().newPage();
  await other.goto(SHORT);
  await page.locator(".lines").first().fill("One");
  await eventually(() => texts(other), ["One", ""]);
  await page.goto("about:blank");
  await other.locator(".lines").first().fill("Two");
  await other.locator(".lines").last().fill("Three");
  await page.goBack();
  await eventually(() => texts(page), ["Two", "Three"]);

  await press(page, "Edit");
  await page.locator(".player").getByRole("application").press("Enter");
  await page.evaluate(() => localStorage.setItem("another lesson", "stays"));
  await press(topBar(page), "Start again");
  await press(page, "Keep them");
  assert.equal(Object.keys(await stored(page)).length, 3);
  await press(topBar(page), "Start again");
  await Promise.all([page.waitForEvent("load"), press(page, "Delete them")]);
  assert.deepEqual(await stored(page), { "another lesson": "stays" });
  assert.deepEqual(await texts(page), ["", ""]);
  await eventually(() => texts(other), ["", ""]);
});

test("storage that is damaged, full or from a later version is told of", async (t) => {
  const page = await open(t, SHORT);
  const state = () => topBar(page).getAttribute("data-state");
  await page.locator(".lines").first().fill("One");
  const [[key, text]] = Object.entries(await stored(page));
  async function reloadWith(value) {
    await page.evaluate(
      (entry) => localStorage.setItem(...entry),
      [key, value],
    );
    await page.reload();
  }

  const record = JSON.parse(text);
  const cells = [[1, 0, 1], [900, 0, 1], [0, 0, 7], ["1", 1, 1], null];
  Object.assign(record.parts[0].answers, {
    1.1: 5,
    1.2: { cells, notes: "x" },
  });
  await reloadWith(
    JSON.stringify({ ...record, name: [], parts: [null, ...record.parts] }),
  );
  assert.deepEqual(await drawn(page.locator("[data-pad]"), ".cells"), ["1,0"]);
  assert.deepEqual(await texts(page), ["One", ""]);

  await reloadWith('{"version":2}');
  await page.locator(".lines").first().fill("Two");
  assert.equal(await state(), "not-kept");
  assert.equal((await stored(page))[key], '{"version":2}');

  await reloadWith(text.slice(0, 30));
  assert.match(await topBar(page).textContent(), /could not be read/);

  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await page.locator(".lines").first().fill("Three");
  assert.equal(await state(), "not-kept");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.locator(".lines").last().fill("Four");
  await page.reload();
  assert.deepEqual(await texts(page), ["Three", "Four"]);
});

test("without storage work can still be handed in, up to 1 MB", async (t) => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  const questions = Array.from({ length: 17 }, (_, n) => question(`Why ${n}?`));
  const page = await open(t, build(lesson(...questions)), {
    prepare: (page) => page.addInitScript(refuse),
  });
  assert.equal(await page.getByText("cannot keep your work").count(), 2);
  await page.getByLabel("Your name").fill("Ana");
  await page.locator(".lines").first().fill("One");
  assert.deepEqual((await saveFile(page)).file.parts[0].answers, {
    text: "One",
  });

  await page.$$eval(".lines", (areas) =>
    areas.forEach((area) => (area.value = "€".repeat(area.maxLength))),
  );
  await press(page, "Save file");
  await page.getByText("over 1 MB").waitFor();
});

test(
  "the teacher's blank grid takes a finger's taps, and nothing is kept",
  needs("touch"),
  async (t) => {
    const folder = course({
      "lesson.md": lesson(block("blank", "size: 4x4"), question("Why?")),
    });
    execFileSync(program, ["build", ".", "--format", "html"], {
      cwd: folder,
      stdio: "pipe",
    });
    const url = pathToFileURL(`${folder}/output/teacher/lesson.html`).href;
    const page = await open(t, url, { hasTouch: true });
    const board = page.locator(".board").first();
    await board.tap();
    assert.equal(await page.locator(".written .cells").count(), 1);
    assert.equal(
      await board.evaluate((it) => getComputedStyle(it).touchAction),
      "manipulation",
    );
    assert.equal(await page.locator(".work, .hand-in").count(), 0);
    assert.deepEqual(await stored(page), {});
  },
);

test("any name gives a safe file name and a well-formed file", () => {
  const named = (name, lesson = "sheets/quiz") => ({
    name,
    sheet: { lesson },
    parts: [],
  });
  assert.equal(fileName(named('../A\\B: "C"?\u202e.')), "quiz - A B C.json");
  assert.equal(fileName(named("***", "con.1")), "con-1 - _.json");
  const long = "語".repeat(100);
  assert.ok(Buffer.byteLength(fileName(named(long, long))) <= 255);
  const file = JSON.parse(Buffer.from(answersFile(named("A\ud83d"))));
  assert.equal(file.name, "A\ufffd");
});
