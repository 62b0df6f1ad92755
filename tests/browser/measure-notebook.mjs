// Measures the notebook from a click to the new figure, for the benchmark's row `clicks`. It is no test: it only prints.
// With $SITE it measures that static site.

import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { clickCells } from "./grid.mjs";
import { notebook } from "./notebook-support.mjs";
import { siteWith, worksOffline } from "./site-support.mjs";
import { block, GLIDER, project } from "./support.mjs";

const CLICKS = 40;
/** Long enough for the printed pages to be made between some clicks, and during others. */
const PAUSES = [150, 450, 700];
const FACT = "It has {{ mine.population }} cells.\n\n";
const LONG = fs.readFileSync(
  path.join(project, "lessons/05-oscillators.md"),
  "utf8",
);

const CASES = {
  "a filmstrip and a fact": `# T\n\n${FACT}${block("filmstrip", "id: mine", "", GLIDER)}`,
  "an animation and a fact": `# T\n\n${FACT}${block("animation", "id: mine", "", GLIDER)}`,
  "an exercise and its key": `# T\n\n${block("exercise", GLIDER)}`,
  "a filmstrip at the end of lesson 5": `${LONG}\n${FACT}${block("filmstrip", "id: mine", "", GLIDER)}`,
};

/** Runs in the page. */
function recordTimes(content) {
  const times = (globalThis.times = []);
  let start;
  addEventListener("pointerdown", (event) => (start = event.timeStamp), true);
  new MutationObserver(() => {
    const from = start;
    start = undefined;
    if (from) requestAnimationFrame(() => times.push(performance.now() - from));
  }).observe(content, { childList: true });
}

for (const [name, text] of Object.entries(CASES)) {
  test(name, async (t) => {
    const viewport = { width: 1400, height: 900 };
    const start = process.env.SITE ? siteWith : notebook;
    const { page, cells } = await start(t, { "a.md": text }, { viewport });
    if (process.env.SITE) await worksOffline(page);
    await cells.last().press("Enter");
    const panel = page.locator(".nb-block");
    await panel.getByText("Glider: spaceship").waitFor();
    await cells.last().locator(".nb-content").first().evaluate(recordTimes);
    let seed = 1;
    const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
    for (let click = 0; click < CLICKS; click++) {
      await sleep(PAUSES[click % PAUSES.length]);
      await clickCells(panel, [below(4), below(4)]);
    }
    await sleep(1000);
    const times = (await page.evaluate("times")).map(Math.round);
    t.diagnostic(`${name}: ${times.sort((a, b) => a - b).join(" ")} ms`);
  });
}
