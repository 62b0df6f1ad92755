// Opens a course in the notebook.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { course, edit, open, press, project } from "./support.mjs";

/** A window with no room for the printed pages, which are slow in a debug build. */
export const WITHOUT_PAGES = { width: 750, height: 900 };

/** `stored` reads a file of the course, by default the first of `files`. */
export async function notebook(t, files, options = {}) {
  const folder = course(files);
  const { url, child } = await edit(folder);
  const page = await open(t, url, options);
  t.after(() => child.kill());
  const [first] = Object.keys(files);
  if (first) await page.locator(".nb-lesson-header").waitFor();
  const stored = (name = first) =>
    fs.readFileSync(path.join(folder, name), "utf8");
  return { page, folder, url, child, stored, cells: page.locator(".nb-cell") };
}

export async function cellMenu(cell, action) {
  await press(cell, "Move, copy or delete");
  await press(cell.page().getByRole("dialog"), action);
}

/** The bytes of a PDF that the print dialog offers. */
export async function download(dialog, name) {
  const [file] = await Promise.all([
    dialog.page().waitForEvent("download"),
    dialog.getByRole("group", { name }).getByText("Download").click(),
  ]);
  assert.equal(file.suggestedFilename(), name);
  return fs.readFileSync(await file.path());
}

const axeSource = fs.readFileSync(
  path.join(project, ".ci/node_modules/axe-core/axe.min.js"),
  "utf8",
);

/** In pieces, since WebKit's inspector hangs up on a long message. */
async function loadAxe(page) {
  for (const piece of axeSource.match(/[^]{1,100000}/gu))
    await page.evaluate((it) => (window.axePieces ??= []).push(it), piece);
  await page.evaluate("void (0, eval)(axePieces.join(''))");
}

/** What axe finds serious or critical in the page as it is. */
export async function seriousFaults(page) {
  if (await page.evaluate("!window.axe")) await loadAxe(page);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** Drops files, by name, on the notebook. */
export async function drop(page, files) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString("base64"),
  ]);
  const dataTransfer = await page.evaluateHandle((entries) => {
    const data = new DataTransfer();
    for (const [name, base64] of entries) {
      const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      data.items.add(new File([bytes], name));
    }
    return data;
  }, entries);
  await page.locator(".nb-bar").dispatchEvent("drop", { dataTransfer });
}
