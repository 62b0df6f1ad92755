// From pupils' pages to the mark book, and the page's verdicts against the engine's.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import {
  block,
  click,
  course,
  open,
  press,
  program,
  triples,
} from "./support.mjs";

const exercise = (id, ...lines) => block("exercise", `id: ${id}`, ...lines);
/** Typst is slow in a debug build, and other tests read the feedback. */
const NO_FEEDBACK = {
  "templates/feedback.typ": '#set document(title: "Feedback")\nNone',
};

function run(folder, line) {
  const { status, stderr } = spawnSync(program, line.split(" "), {
    cwd: folder,
  });
  assert.equal(status, 0, String(stderr));
  assert.doesNotMatch(String(stderr), /needs a look|not marked/);
}

const pageAddress = (folder, name) =>
  pathToFileURL(path.join(folder, "output", name)).href;

/** Each pupil's cells of the mark book, after their name. No cell holds a comma. */
function markBook(folder) {
  const text = fs.readFileSync(path.join(folder, "marks/marks.csv"), "utf8");
  const lines = text.replaceAll('"', "").trim().split("\n").slice(1);
  const rows = lines.map((line) => line.split(","));
  return Object.fromEntries(rows.map(([name, ...cells]) => [name, cells]));
}

/** Life on a list of cells, as plainly as it can be written. */
function step(cells) {
  const isAlive = (x, y) => cells.some(([a, b]) => a === x && b === y);
  const next = [];
  for (let y = -3; y < 9; y++) {
    for (let x = -3; x < 9; x++) {
      const near = cells.filter(
        ([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)) === 1,
      );
      if (near.length === 3 || (near.length === 2 && isAlive(x, y))) {
        next.push([x, y]);
      }
    }
  }
  return next;
}

async function copiedText(page) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await press(page, "Copy as text");
  return page.evaluate(() => window.copied);
}

test("pupils do their own sheets, come back to them and hand in, and get the marks that they earned", async (t) => {
  const lesson = [
    exercise("next", "random: 4x4", "points: 8"),
    exercise("period", "task: period", "pattern: toad", "points: 1"),
    exercise("parent", "task: parent", "points: 3", "", "OO", "OO"),
    "> [!QUESTION] points: 2\n> Why?\n",
  ];
  const folder = course({ "quiz.md": lesson.join("\n"), ...NO_FEEDBACK });
  run(folder, "build . --format html --edition student --variants 3");
  fs.mkdirSync(path.join(folder, "in"));
  const pupils = [
    { name: "Ana", period: "period 2", parent: "0,0 1,0 0,1", why: "So." },
    { name: "Ben", period: "3", parent: "0,0 1,0 0,1 1,1", missesBirths: true },
    { name: "Cy", period: "2 generations", parent: "0,0", why: "Thus." },
  ];
  // They share one computer.
  const first = await open(t, pageAddress(folder, "quiz.html"));
  const visit = async (index) => {
    const page = await first.context().newPage();
    await page.goto(pageAddress(folder, `quiz-${index + 1}.html`));
    return page;
  };

  const starts = new Set();
  for (const [index, pupil] of pupils.entries()) {
    const page = await visit(index);
    assert.equal(await page.locator('[data-pad*="check"]').count(), 0);
    const paper = page.locator("#next [data-paper]");
    const { given } = JSON.parse(await paper.getAttribute("data-paper"));
    const start = triples(given);
    const right = step(start);
    const survives = ([x, y]) => start.some(([a, b]) => a === x && b === y);
    const cells = pupil.missesBirths ? right.filter(survives) : right;
    pupil.next = Math.floor((16 * cells.length) / right.length) / 2;
    starts.add(String(given));

    await click(page.locator("#next [data-pad]"), ...cells);
    await page.locator("#period .blank input").fill(pupil.period);
    await click(page.locator("#period [data-pad]").last(), [0, 0]);
    const parent = pupil.parent.split(" ").map((it) => JSON.parse(`[${it}]`));
    await click(page.locator("#parent [data-pad]"), ...parent);
    await page.locator("textarea.lines").fill(pupil.why ?? "");
    await page.close();
  }
  assert.equal(starts.size, pupils.length);

  for (const [index, { name }] of pupils.entries()) {
    const page = await visit(index);
    await page.getByLabel("Your name").fill(name);
    if (name === "Cy") {
      const mail = `Dear teacher,\n${await copiedText(page)}`;
      fs.writeFileSync(path.join(folder, "in/mail.txt"), mail);
    } else {
      const download = page.waitForEvent("download");
      await press(page, "Save file");
      const file = await download;
      await file.saveAs(path.join(folder, "in", file.suggestedFilename()));
    }
    await page.close();
  }

  run(folder, "mark quiz.md in");
  const scores = (name) => markBook(folder)[name].slice(0, 4);
  assert.ok(pupils[1].next > 0 && pupils[1].next < 8);
  assert.deepEqual(["Ana", "Ben", "Cy"].map(scores), [
    ["8", "1", "3", ""],
    [String(pupils[1].next), "0", "3", "0"],
    ["8", "1", "0", ""],
  ]);
  const report = fs.readFileSync(path.join(folder, "marks/report.html"));
  assert.match(String(report), /births were missed/i);
});

/** Seeded, so that a failure can be repeated. */
function chance(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const below = (n) => Math.floor(random() * n);
  return { below, oneOf: (items) => items[below(items.length)] };
}

/** Small patterns, among them right parents, completions and designs. */
const SHAPES = [
  "OO OO",
  "OO O.",
  ".O OO",
  "OOO",
  "O O O",
  ".OOO OOO.",
  ".O. ..O OOO",
  ".OO. O..O .OO.",
  "OO.. OO.. ..OO ..OO",
  ".OO OO. .O.",
  "O",
];

function gridAttempt({ input, board, given, check, states }, dice) {
  const [left, top, width, height] = board.area;
  const anyCell = () => [left + dice.below(width), top + dice.below(height)];
  let cells = triples(check.cells ?? []);
  if (check.type !== "cells") {
    const [x, y] = [dice.below(2), dice.below(2)].map((n) => n - dice.below(2));
    const rows = dice.oneOf(SHAPES).split(" ");
    cells = rows.flatMap((row, down) =>
      [...row].flatMap((it, at) => (it === "O" ? [[x + at, y + down, 1]] : [])),
    );
  }
  if (dice.below(3) === 0) {
    const [x, y] = anyCell();
    const others = cells.filter(([a, b]) => a !== x || b !== y);
    const most = input.type === "counts" ? 8 : states - 1;
    const changed = [x, y, input.type === "pick" ? 1 : 1 + dice.below(most)];
    if (input.type === "pick") cells = [changed];
    else cells = others.length < cells.length ? others : [...others, changed];
  }
  const isFree = ([x, y]) =>
    x >= left &&
    y >= top &&
    (input.type !== "cells" ||
      triples(given).every(([a, b]) => a !== x || b !== y));
  const notes = [[...anyCell(), "x"]];
  return { cells: cells.filter(isFree), empty: true, notes };
}

/** Often right, often nearly right, and sometimes left out. */
function attempt({ pad, answers, choices }, dice) {
  if (dice.below(6) === 0) return undefined;
  const typed = (key) =>
    dice.oneOf([key, key, key, ` ${key}.`, `p${key}`, `${key} or 9`, "1", ""]);
  if (answers) return typed(dice.oneOf(answers));
  if (choices) return choices.filter(() => dice.below(2) === 0);
  const { input, overlay, check } = pad;
  if (input.type === "choice") {
    const text = dice.oneOf([
      check.text,
      check.text,
      dice.oneOf(input.choices),
    ]);
    return overlay ? text : { text };
  }
  if (input.type !== "number") return gridAttempt(pad, dice);
  if (!overlay) return { text: typed(check.text) };
  const near = (key) => String(Number(key) + dice.oneOf([0, 0, 0, 0, 0, 1, 3]));
  return check.text.split(", ").map(near);
}

const EVERY_TASK = [
  exercise("a", "random: 4x4", "generations: 2"),
  exercise("b", "generations: 2", "", "O..", ".O.", "..O"),
  exercise("c", "rule: 345/2/4", "grid: torus 5x5", "", "OO", "O."),
  exercise("d", "task: count", "random: 3x3"),
  exercise("e", "task: count", "mark: 0,1 2x1", "", "OO"),
  exercise("f", "task: classify", "patterns: block, glider"),
  exercise("g", "task: period", "pattern: beacon"),
  exercise("h", "task: mistake", "random: 3x3"),
  exercise("i", "task: complete", "margin: 2", "", "OO"),
  exercise("j", "task: parent", "", "OO", "OO"),
  exercise("k", "task: design", "class: still life"),
  exercise("l", "task: design", "class: oscillator", "period: 2"),
  exercise("m", "task: design", "class: spaceship"),
  exercise("n", "task: choice", "of: period", "pattern: toad"),
  exercise("o", "task: match", "patterns: blinker, toad"),
  exercise("p", "task: table", "generations: 2", "", "OOO", ".O."),
  exercise("q", "task: plot", "generations: 1", "pattern: pulsar"),
  '> [!QUESTION] points: 2\n> {{? "Still life" }}, {{? blinker.period }}\n',
  "> [!QUESTION] points: 2\n> Which?\n> - [x] This\n> - [x] That\n",
];

test("the page and the engine agree on random attempts at every task", async (t) => {
  const lesson = ["---\nself-check: true\n---", ...EVERY_TASK].join("\n");
  const folder = course({ "quiz.md": lesson, ...NO_FEEDBACK });
  run(folder, "build . --format html --edition student");
  const page = await open(t, pageAddress(folder, "quiz.html"));
  await page.getByLabel("Your name").fill("Pupil");
  await copiedText(page);
  const fields = await page.$$eval(
    "[data-pad], [data-answers], [data-right]",
    (all) =>
      all.map((field) => ({
        key: field.dataset.field.split("/"),
        pad: JSON.parse(field.dataset.pad ?? "null"),
        answers: JSON.parse(field.dataset.answers ?? "null"),
        choices:
          field.dataset.right &&
          [...field.querySelectorAll("input")].map((box) => box.value),
      })),
  );

  const dice = chance(18);
  const works = Array.from({ length: 80 }, (_, index) => {
    const parts = new Map(fields.map(({ key: [question] }) => [question, {}]));
    for (const field of fields) {
      parts.get(field.key[0])[field.key[1]] = attempt(field, dice);
    }
    const entry = ([question, answers]) => ({ question, answers });
    return { version: 1, name: `P${index}`, parts: [...parts].map(entry) };
  });
  // Each arrives as another tab's work would, and leaves as the page hands it in.
  const done = await page.evaluate((works) => {
    const [key] = Object.keys(localStorage);
    return works.map((work) => {
      localStorage.setItem(key, JSON.stringify(work));
      dispatchEvent(new StorageEvent("storage", { key }));
      const verdicts = [...document.querySelectorAll(".exercise")].map((it) => {
        it.querySelector(".check").click();
        return it.querySelector(".verdict").dataset.verdict;
      });
      document.querySelector(".copy_as_text").click();
      return { verdicts, text: window.copied };
    });
  }, works);
  const texts = done.map(({ text }) => text).join("\n");
  fs.writeFileSync(path.join(folder, "all.txt"), texts);
  run(folder, "mark quiz.md all.txt");

  const book = markBook(folder);
  const points = await page.locator(".points").allTextContents();
  EVERY_TASK.forEach((task, column) => {
    const full = String(parseInt(points[column]));
    const rights = done.filter(({ verdicts }, index) => {
      const [verdict, score] = [verdicts[column], book[`P${index}`][column]];
      const about = `${task}${JSON.stringify(works[index].parts[column])}`;
      assert.equal(verdict === "right", score === full, `${score}\n${about}`);
      return verdict === "right";
    });
    assert.ok(rights.length > 0 && rights.length < works.length, task);
  });
});
