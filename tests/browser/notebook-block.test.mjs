// The notebook's panel for a figure: drawing, the form, the catalogue and files.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { dragCells } from "./grid.mjs";
import { drop, notebook, seriousFaults } from "./notebook-support.mjs";
import { block, eventually, GLIDER, needs, press } from "./support.mjs";

const lesson = (...parts) => `# T\n\n${block(...parts)}`;

/** Opens the lesson's only block. `click` takes cells as the block first had them. */
async function openBlock(t, text, options) {
  const opened = await notebook(t, { "a.md": text }, options);
  const { page, cells } = opened;
  await cells.first().press("Enter");
  const panel = page.locator(".nb-block");
  const grid = panel.locator(".grid-picture");
  await panel.waitFor();
  async function click(x, y) {
    await grid.scrollIntoViewIfNeeded();
    const view = JSON.parse(await grid.getAttribute("data-view"));
    const position = {
      x: view.origin[0] + (x - view.area[0]) * view.cell,
      y: view.origin[1] + (y - view.area[1]) * view.row,
    };
    await grid.click({ position });
  }
  const field = (name) => panel.getByLabel(name, { exact: true }).first();
  return { ...opened, panel, grid, click, field };
}

test("a drawing grows under a still grid, and undo brings back its bytes", async (t) => {
  const start = lesson("still", "mark: 1,0", ".*.", "..*", "***");
  const { page, panel, click, stored } = await openBlock(t, start);
  await panel.getByText("Glider: spaceship, period 4").waitFor();
  await click(-1, 0);
  await click(0, 0);
  const grown = lesson("still", "mark: 2,0", "***.", "...*", ".***");
  await eventually(stored, grown);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await eventually(stored, start);
  await panel.getByText("Glider: spaceship").waitFor();
  await click(0, 0);
  await page.keyboard.press("Escape");
  await eventually(stored, start.replace(".*.", "**."));
});

test("the form writes as it is typed in, and keeps a wrong value out", async (t) => {
  const start = lesson("", "pattern: glider");
  const { page, panel, field, stored } = await openBlock(t, start);
  await field("Show as").selectOption("Grid paper");
  await eventually(stored, lesson("blank"));
  await field("Show as").selectOption("Filmstrip");
  await eventually(stored, lesson("filmstrip", "pattern: glider"));
  await field("to").fill("3");
  await field("Caption").pressSequentially("It walks on.");
  await press(panel, "Counts");
  await field("Rule").locator("select").selectOption("Another rule…");
  await field("Rule, such as B36/S23").fill("B9");
  await panel.locator(".nb-block-fault:not(:empty)").waitFor();
  const lines = ["generations: 3", "caption: It walks on.", "show: counts"];
  await eventually(stored, lesson("filmstrip", "pattern: glider", ...lines));
  await press(panel, "More options");
  assert.deepEqual(await seriousFaults(page), []);
});

test("a mark is drawn and then labelled", async (t) => {
  const opened = await openBlock(t, lesson("still", GLIDER));
  await press(opened.panel, "Mark");
  await opened.click(2, 1);
  await opened.page.locator("[aria-label=Label]:focus").waitFor();
  await opened.page.keyboard.type("the nose");
  const marked = lesson("still", 'mark: 2,1 "the nose"', GLIDER);
  await eventually(opened.stored, marked);
});

test("shapes are drawn, changed and removed, by mouse and by keys", async (t) => {
  const start = lesson("still", GLIDER);
  const { page, panel, grid, click, stored } = await openBlock(t, start);
  const has = (...lines) =>
    eventually(stored, lesson("still", ...lines, GLIDER));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const bar = panel.locator(".nb-marker");
  await press(panel, "Mark");
  await press(bar, "Tint");
  await press(bar, "Green");
  await dragCells(panel, [2, 2], [0, 0]);
  await bar.locator("input:focus").fill('<b>"x" at 1,1');
  const words = '"<b>"x" at 1,1"';
  await has(`tint: 0,0 3x3 green ${words}`);
  await grid.getByText('<b>"x" at 1,1').waitFor();
  await bar.getByRole("combobox").selectOption("Red");
  await dragCells(panel, [1, 1], [2, 1]);
  const tint = `tint: 1,0 3x3 red ${words}`;
  await has(tint);
  assert.deepEqual(await seriousFaults(page), []);

  await press(bar, "Arrow");
  await keys("Shift+ArrowLeft", "Shift+ArrowLeft", "Enter");
  await has(tint, "arrow: 1,1 -1,1 green");
  await keys("A", "Enter", "Enter", "ArrowDown", "Shift+ArrowDown");
  await has(tint, 'arrow: 1,2 -1,3 green "A"');
  await click(3, 0);
  await keys("Delete");
  await has('arrow: 1,2 -1,3 green "A"');
  await keys("Control+z");
  await has(tint, 'arrow: 1,2 -1,3 green "A"');
});

test("drawn cells get a colour, and keep it as they are moved", async (t) => {
  const start = lesson("diagram", "mark: 1,0", GLIDER);
  const { page, panel, grid, stored } = await openBlock(t, start);
  const bar = panel.locator(".nb-marker");
  await press(panel, "Mark");
  await press(bar, "Cells");
  await dragCells(panel, [0, 0], [2, 2]);
  await bar.locator("input:focus").fill("A");
  const placed = (x) =>
    lesson(
      "diagram",
      `mark: ${x + 1},0`,
      `place: glider at ${x},0 green "A"`,
      "...\n...\n...",
    );
  await eventually(stored, placed(0));
  await grid.locator("[data-hue=green]").waitFor();
  await press(panel, "Select");
  for (const key of ["Control+a", "ArrowRight", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await eventually(stored, placed(2));
});

test(
  "patterns come from the catalogue, a file and the clipboard",
  needs("clipboard permissions"),
  async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const opened = await openBlock(t, lesson("still", "O"), { permissions });
    const { page, panel, grid, stored } = opened;
    const dialog = page.getByRole("dialog");
    await press(panel, "Patterns…");
    assert.deepEqual(await seriousFaults(page), []);
    await press(dialog, "Replace my pattern");
    await dialog.getByRole("searchbox").fill("glider");
    await page.keyboard.press("Enter");
    await eventually(stored, lesson("still", "pattern: glider"));
    await grid.press("Control+c");
    const copied = await page.evaluate("navigator.clipboard.readText()");
    assert.equal(copied, `${GLIDER}\n`);

    const rle = "x = 3, y = 1, rule = B36/S23\n3o!";
    await page.evaluate(
      `navigator.clipboard.writeText(${JSON.stringify(rle)})`,
    );
    await grid.press("Control+v");
    const stamped = lesson("still", "rule: HighLife", ".O.", "OOO", "OOO");
    await eventually(stored, stamped);

    await press(panel, "Patterns…");
    const buffer = Buffer.from(`${"60o$".repeat(40)}!`);
    const file = { name: "Big one.rle", mimeType: "text/plain", buffer };
    await dialog.locator("[type=file]").setInputFiles(file);
    const named = lesson(
      "still",
      "rule: HighLife",
      "file: patterns/Big-one.rle",
    );
    await eventually(stored, named);
    assert.equal(stored("patterns/Big-one.rle"), String(buffer));
  },
);

test("an exercise is left to chance, shuffled, taken back and saved", async (t) => {
  const start = lesson("exercise", GLIDER);
  const { page, panel, stored } = await openBlock(t, start);
  await press(panel, "Different on each sheet");
  await press(panel, "Shuffle");
  await eventually(() => /random: 4x4\nseed: \d+\n```/.test(stored()), true);
  await press(panel, "My drawing");
  await panel.getByText("Glider: spaceship").waitFor();
  const saving = page.waitForEvent("download");
  await press(panel, "PNG");
  const saved = await saving;
  assert.match(saved.suggestedFilename(), /^a-.*\.png$/);
  assert.equal(
    fs.readFileSync(await saved.path()).toString("ascii", 1, 4),
    "PNG",
  );
});

test("a pattern that cannot be read is mended as text", async (t) => {
  const text = `${lesson("still", "OO", "O%")}\nText.\n`;
  const { field, grid, stored } = await openBlock(t, text);
  await field("The block’s text").fill(block("still", "OO", "OO").trimEnd());
  await grid.waitFor();
  await eventually(stored, text.replace("%", "O"));
});

test("a class's results are dropped, chosen anew and changed on disk", async (t) => {
  const opened = await notebook(t, { "a.md": "# T\n" });
  const { page, folder, cells, stored } = opened;
  await drop(page, { "7b.csv": "Name;Dauer\r\nAna;48\r\nBen;130\r\n" });
  await cells.getByText("Highest: 130, for Ben.").waitFor();
  const chooser = page.waitForEvent("filechooser");
  await press(page.locator(".nb-block"), "Choose a CSV file…");
  const buffer = Buffer.from("Name,Dauer\nCy,7\nDi,5\n");
  await (await chooser).setFiles({ name: "7c.csv", mimeType: "", buffer });
  await eventually(stored, lesson("chart", "file: attachments/7c.csv"));
  assert.deepEqual(await seriousFaults(page), []);
  fs.writeFileSync(`${folder}/attachments/7c.csv`, "Name,Dauer\nCy,7\nDi,9\n");
  await cells.getByText("Highest: 9, for Di.").waitFor();
});
