// Measures the preview of the bundled course, for docs/preview.md. It is no test: it only prints.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  block,
  course,
  eventually,
  open,
  previews,
  project,
  serve,
} from "./support.mjs";

const LESSON = "05-oscillators";
const folder = course({});
fs.cpSync(path.join(project, "lessons"), folder, { recursive: true });
const file = path.join(folder, `${LESSON}.md`);
const text = fs.readFileSync(file, "utf8");
const address = await serve(folder, ".", []);
const pdfs = async () => (await fetch(`${address}course.pdf`)).arrayBuffer();

/** Each save has an animation that no earlier one had. */
let saves = 0;
function save() {
  const row = (++saves).toString(2).replaceAll("0", ".").replaceAll("1", "O");
  fs.writeFileSync(
    file,
    `${text}\n${block("animation", `caption: Save ${saves}.`, "generations: 40", "", "OOO", row)}`,
  );
}

test("from a save to the loaded page", async (t) => {
  const page = await open(t, `${address}${LESSON}.html`);
  for (const [name, pause] of [
    ["with PDFs finished", pdfs],
    ["while PDFs are being made", () => sleep(600)],
  ]) {
    const [told, times] = [[], []];
    while (times.length < 11) {
      await pause();
      const [asked, loaded] = [
        page.waitForRequest((request) => request.isNavigationRequest()),
        page.waitForEvent("load"),
      ];
      const start = performance.now();
      save();
      await asked;
      told.push(Math.round(performance.now() - start));
      await loaded;
      times.push(Math.round(performance.now() - start));
    }
    const [reloading, loaded] = [told, times].map((all) =>
      all.sort((a, b) => a - b).join(" "),
    );
    t.diagnostic(
      `${name}: reloading after ${reloading} ms; loaded after ${loaded} ms`,
    );
  }
});

test("memory", async (t) => {
  for (let round = 1; round <= 400; round++) {
    save();
    await eventually(
      async () =>
        (await (await fetch(`${address}${LESSON}.html`)).text()).includes(
          `Save ${saves}.`,
        ),
      true,
    );
    if (round % 25 === 0) await pdfs();
    if (round % 50 === 0)
      t.diagnostic(
        `${round} saves: ${Math.round(execFileSync("ps", ["-o", "rss=", "-p", previews[0].pid]) / 1024)} MB`,
      );
  }
});
