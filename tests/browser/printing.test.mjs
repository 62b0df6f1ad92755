// A lesson's web page, printed by the browser with its backgrounds off.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { block, build, eventually, GLIDER, open, press } from "./support.mjs";

const QUESTION =
  "> [!QUESTION] lines: 4\n> Why?\n\n> [!HINT]\n> Count the neighbours.\n";
/** Takes away what only newer browsers do. */
const AS_OF_2021 = `
  html { print-color-adjust: economy; }
  .hint:not([open])::details-content { content-visibility: hidden; }`;

const textOf = (pdf) =>
  String(execFileSync("pdftotext", ["-", "-"], { input: pdf }));

/** How many lines run across the first page. */
function linesAcross(pdf) {
  const width = 1000;
  const flags = [
    "-gray",
    "-singlefile",
    "-scale-to-x",
    String(width),
    "-scale-to-y",
    "-1",
  ];
  const image = execFileSync("pdftoppm", [...flags, "-"], {
    input: pdf,
    maxBuffer: Infinity,
  });
  const pixels = image.subarray(image.indexOf("255\n") + 4);
  let count = 0;
  let wasLine = false;
  for (let start = 0; start < pixels.length; start += width) {
    const isLine = pixels
      .subarray(start + 0.2 * width, start + 0.8 * width)
      .every((grey) => grey < 235);
    if (isLine && !wasLine) count++;
    wasLine = isLine;
  }
  return count;
}

for (const [name, style] of [
  ["as it is", ""],
  ["as in 2021", AS_OF_2021],
]) {
  test(`answer lines, what is typed on them and closed hints are printed, ${name}`, async (t) => {
    const page = await open(
      t,
      build(`# T\n\n${QUESTION}`, { "templates/custom.css": style }),
    );
    await page.locator(".lines").fill("It is lonely.");
    const pdf = await page.pdf();
    assert.match(textOf(pdf), /Count the neighbours\./);
    assert.match(textOf(pdf), /It is lonely\./);
    // One is under the title.
    assert.equal(linesAcross(pdf), 1 + 4);
    await eventually(() => page.locator(".hint[open]").count(), 0);
  });
}

test("long answers are printed whole after a reload, alone or with their lesson", async (t) => {
  const lesson = `# T\n\nBackground.\n\n${QUESTION}\n| Cell | Fate |\n|---|---|\n| A | |\n\nIt is {{? "dead" }}.\n`;
  const page = await open(t, build(lesson));
  const numbered = (word, length) =>
    Array.from({ length }, (_, index) => `${word}${index}`);
  const [lines, cell, blank] = [
    numbered("line", 70),
    numbered("cell", 30),
    numbered("gap", 30),
  ];
  await page.locator(".lines").fill(lines.join("\n"));
  await page.getByLabel("A, Fate").fill(cell.join(" "));
  await page.getByLabel("Blank 1").fill(blank.join(" "));
  await page.getByLabel("Your name").fill("Ana Díaz");
  await page.reload();
  const hidden = await page.$$eval("textarea", (areas) =>
    areas.map((area) => area.scrollHeight > area.clientHeight + 1),
  );
  assert.deepEqual(hidden, [false, false]);

  await page.evaluate("void (window.print = () => {})");
  await press(page, "Print");
  const answers = textOf(await page.pdf());
  assert.deepEqual(answers.match(/(line|cell|gap)\d+/g), [
    ...lines,
    ...cell,
    ...blank,
  ]);
  assert.match(answers, /Name\s+Ana Díaz/);
  assert.doesNotMatch(answers, /Background|neighbours/);

  await page.evaluate("void dispatchEvent(new Event('afterprint'))");
  const whole = textOf(await page.pdf());
  assert.match(whole, /Background[^]*line69/);
  assert.doesNotMatch(whole, /Hand in|Start again|browser/);
});

test("an animation is printed as its filmstrip, with arrows", async (t) => {
  const page = await open(
    t,
    build(block("animation", "generations: 0..2", "", GLIDER)),
  );
  await page.getByRole("button", { name: "Play" }).waitFor();
  const text = textOf(await page.pdf());
  assert.equal(text.match(/→/g).length, 2);
  assert.doesNotMatch(text, /Edit/);
});
