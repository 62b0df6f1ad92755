// An animation in a question, in a lesson that lets students run it.

import assert from "node:assert/strict";
import test from "node:test";
import { GLIDER, block, build, open } from "./support.mjs";

test("its player does not count the cells", async (t) => {
  const figure = block("animation", "generations: 4", "", GLIDER);
  const quoted = figure.replace(/^/gm, "> ");
  const url = build(`---\nself-check: true\n---\n> [!QUESTION]\n${quoted}`);
  const player = (await open(t, url)).locator(".player");
  await player.getByText(/^Generation \d$/).waitFor();
  assert.doesNotMatch(await player.innerHTML(), /Population/);
});
