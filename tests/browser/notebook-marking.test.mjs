// Sets homework from the notebook, and marks what is handed in.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  WITHOUT_PAGES,
  download,
  drop,
  notebook,
  seriousFaults,
} from "./notebook-support.mjs";
import { downloaded, unzip, zipOf } from "./site-support.mjs";
import { block, edit, eventually, open, press } from "./support.mjs";

const QUIZ = `# Quiz

> [!QUESTION]
> A birth takes {{? 3 }} neighbours.

> [!QUESTION] points: 2, lines: 2
> Why does a block stay?

> [!ANSWER]
> Each cell has three.

> [!QUESTION]
> Draw anything.
>
${block("blank", "size: 4x4").replace(/^(?=.)/gm, "> ")}`;
const FILES = { "quiz.md": QUIZ, "other.md": "# Other\n\nWords.\n" };
const OPTIONS = { viewport: WITHOUT_PAGES, locale: "en-GB" };
const SCORES = ".lifedoc-scores.json";

/** The file that the lesson's page would save, with one answer to each field. */
function handIn(html, name, ...answers) {
  const fields = [...html.matchAll(/ data-field="(\w{16})\/([^"]+)"/g)];
  const parts = fields
    .slice(0, answers.length)
    .map(([, question, field], at) => ({
      question,
      answers: { [field]: answers[at] },
    }));
  const sheet = { number: 0, of: 0 };
  const about = { format: "lifedoc-answers", version: 1, lesson: "quiz" };
  return JSON.stringify({ ...about, title: "Quiz", sheet, name, parts });
}

const rows = (page) => () =>
  page
    .locator(".nb-mark-table tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((it) => it.textContent).join("|")),
    );

test("a class is marked and scored, and the scores outlast the program", async (t) => {
  const { page, folder, child, stored } = await notebook(t, FILES, OPTIONS);
  const dialog = page.getByRole("dialog");
  await page.evaluate("location.hash = 'lesson=quiz.md'");
  await page.getByText("Why does a block stay?").waitFor();
  await press(page, "Share…");
  const html = fs.readFileSync(await downloaded(page, "Save the page"), "utf8");
  assert.doesNotMatch(html, /Each cell has three/);
  await press(dialog, "Class set");
  await press(dialog, "With names");
  await dialog.getByLabel("Names", { exact: true }).fill("Ana Díaz\nBen Ode");
  const set = unzip(await downloaded(page, "Save the pages as a zip"));
  assert.match(String(set["Who gets which page.txt"]), /quiz-2.html\tBen Ode/);
  assert.doesNotMatch(String(set["quiz-2.html"]), /Ben Ode/);
  await press(dialog, "Close");

  const markup = "<img src=x> It is stable.";
  const ana = handIn(html, "Ana Díaz", "3", markup, { cells: [[1, 1, 1]] });
  const ben = handIn(html, "Ben Ode", "2", "Luck.", {});
  await page.evaluate("location.hash = 'lesson=other.md'");
  await page.getByText("Words.").waitFor();
  // Without answers in it, a text file is still a pattern.
  await drop(page, { "blinker.txt": "OOO\n" });
  await eventually(() => stored("other.md").includes("```life"), true);
  await drop(page, {
    "ana.json": ana,
    "cut.json": ben.slice(0, 90),
    "huge.json": Buffer.alloc(2 ** 20 + 1),
  });
  await eventually(rows(page), ["Ana Díaz|1 + ? / 4|1|?|?"]);
  await dialog.getByText("not the open one").waitFor();
  await dialog.getByText("It is larger than 1 MB").waitFor();
  await press(dialog, "Remove: cut.json");
  await dialog.getByText("1 file is not marked").waitFor();

  await press(dialog, "Files and names");
  const copied = Buffer.from(ben).toString("base64");
  await dialog
    .getByLabel("Copied answers")
    .fill(`-BEGIN LIFEDOC ANSWERS-\n${copied}\n-END LIFEDOC ANSWERS-`);
  await dialog.getByText("2 students · 3 to score").waitFor();
  await dialog
    .getByLabel("Names", { exact: true })
    .fill("Ana Díaz\nBen Ode\nCem Ak");
  await press(dialog, "Class");
  await dialog.getByText("Nothing from: Cem Ak").waitFor();
  assert.deepEqual(await seriousFaults(page), []);

  await press(dialog, "Answers");
  await dialog.getByText(markup).waitFor();
  await dialog.getByText("Each cell has three.").waitFor();
  await page.keyboard.type("1,5\nx");
  await dialog.getByText("Type a number from 0 to 2.").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("0");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Count.\n1");
  await dialog.getByRole("img", { name: "A grid with 1 drawn cell" }).waitFor();
  await dialog.getByText("all scored").waitFor();
  assert.deepEqual(await seriousFaults(page), []);
  const book = await downloaded(page, "Mark book (CSV)");
  assert.match(fs.readFileSync(book, "utf8"), /"Ana Díaz",1,1.5,1,3.5,4,88/);
  await press(dialog, "Report");
  assert.match(String(await download(dialog, "Quiz - report.html")), /Count\./);
  await dialog.getByText("Your scores are saved").waitFor();

  await page.close();
  child.kill();
  const later = await open(t, (await edit(folder)).url, OPTIONS);
  await later.locator(".nb-lesson-header").waitFor();
  const zip = zipOf({ "Ana_1/quiz.json": ana, "Ben_2/quiz.json": ben });
  await drop(later, { "7b.zip": fs.readFileSync(zip) });
  await eventually(rows(later), [
    "Ana Díaz|3.5 / 4|1|1.5|1",
    "Ben Ode|0 / 4|0|0|0",
  ]);
  await later.getByRole("cell", { name: "1.5", exact: true }).click();
  const comment = later.getByLabel("Comment for Ben Ode");
  assert.equal(await comment.inputValue(), "Count.");

  fs.writeFileSync(path.join(folder, SCORES), "{ half");
  await later.keyboard.type("2");
  await later.getByText("Your scores are not being saved.").waitFor();
  await press(later, "Files and names");
  await press(later, "Forget all scores…");
  await press(later, "Forget them");
  await later.getByText("2 students · 3 to score").waitFor();
  assert.deepEqual(JSON.parse(stored(SCORES)).entries, []);
});
