// A course's own scripts: modules, and those written for the first release.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import {
  GLIDER,
  block,
  build,
  open,
  press,
  project,
  showing,
} from "./support.mjs";

const LESSON = block("animation", "generations: 0..400", "fps: 20", "", GLIDER);

const template = (name) =>
  fs.readFileSync(path.join(project, "templates", name), "utf8");

async function assertPlays(page) {
  const player = page.locator(".player");
  assert.equal(await showing(player, 0), 5);
  await press(player, "Play");
  await player.getByText(/Generation [1-9]/).waitFor();
  assert.equal(await player.locator(".stage").count(), 1);
}

test("a course with the first release's scripts plays, with its changes", async (t) => {
  const url = build(LESSON, {
    "templates/4-player.js": template("format-1/4-player.js").replace(
      '"4×"',
      '"Fastest"',
    ),
    "templates/school/title.js": 'document.title = say("play") + WIDEST;',
  });
  const page = await open(t, url);
  assert.equal(await page.title(), "Play400");
  assert.equal(await page.locator("option").last().textContent(), "Fastest");
  await assertPlays(page);
});

test("a first-release script in a folder called modules keeps the shared names", async (t) => {
  const url = build(LESSON, {
    "templates/modules/title.js": 'document.title = say("play");',
  });
  const page = await open(t, url);
  assert.equal(await page.title(), "Play");
  await assertPlays(page);
});

test("custom.js runs, after the player is set up", async (t) => {
  const url = build(LESSON, {
    "templates/modules/custom.js": `
      const button = document.querySelector(".player .edit");
      document.title = button.textContent + "</script>";`,
  });
  const page = await open(t, url);
  assert.equal(await page.title(), "Edit</script>");
  await assertPlays(page);
});

test("a course's modules replace, add to and import the built-in ones", async (t) => {
  const url = build(LESSON, {
    "templates/modules/player-controls.js": template(
      "modules/player-controls.js",
    ).replace('"4×"', '"Fastest"'),
    "templates/modules/not-imported.js": 'document.title = await "First";',
    "templates/modules/school/name.js": 'export const NAME = "School";',
    "templates/modules/custom.js": `
      import { NAME } from "./school/name.js";
      import { phrase as translate } from "./words.js";
      document.title = [document.title, NAME, translate("play")].join();`,
  });
  const page = await open(t, url);
  assert.equal(await page.title(), "First,School,Play");
  assert.equal(await page.locator("option").last().textContent(), "Fastest");
  await assertPlays(page);
});

test("the modules also run as they are, without linking", async (t) => {
  const built = fs.readFileSync(new URL(build(LESSON)), "utf8");
  const html = built.replace(
    /(<script type="module"[^>]*)>.*<\/script>/s,
    '$1 src="modules/main.js"></script>',
  );
  assert.notEqual(html, built);
  const server = http.createServer((request, response) => {
    const isScript = request.url.endsWith(".js");
    response.setHeader(
      "Content-Type",
      isScript ? "text/javascript" : "text/html",
    );
    response.end(isScript ? template(request.url) : html);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  await assertPlays(
    await open(t, `http://127.0.0.1:${server.address().port}/`),
  );
});
