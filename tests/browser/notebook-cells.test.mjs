// The notebook's cells: adding, moving, undoing, problems, and the Markdown view.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";

import { watchMessages } from "./messages.mjs";
import { cellMenu, notebook, WITHOUT_PAGES } from "./notebook-support.mjs";
import { THOROUGH } from "./patience.mjs";
import { block, eventually, GLIDER, press, program } from "./support.mjs";

const SHIP = block(
  "filmstrip",
  "id: ship",
  "caption: {{ ship.period }} steps.",
  "",
  GLIDER,
);

test("cells are moved, copied and deleted, and undo brings back every byte", async (t) => {
  const start = `# T\r\n\r\n\r\nOne.  \r\n\r\n<!-- stays -->\r\n\r\n${SHIP.replaceAll("\n", "\r\n")}`;
  const { page, cells, stored } = await notebook(t, { "a.md": start });
  const kinds = () =>
    cells.evaluateAll((all) => all.map((it) => it.dataset.kind));
  await cellMenu(cells.nth(2), "Move up");
  await eventually(kinds, ["text", "figure", "aside"]);
  await cellMenu(cells.nth(1), "Duplicate");
  await eventually(kinds, ["text", "figure", "figure", "aside"]);
  await cellMenu(cells.nth(1), "Delete");
  const copy = SHIP.replaceAll("ship", "ship-2").replaceAll("\n", "\r\n");
  await eventually(
    stored,
    `# T\r\n\r\n\r\nOne.  \r\n\r\n${copy}\r\n<!-- stays -->\r\n`,
  );
  await cells.nth(1).getByText("Figure 1. 4 steps").waitFor();
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  await eventually(stored, start);
  await press(page.getByRole("banner"), "Redo");
  await eventually(kinds, ["text", "figure", "aside"]);
});

test("cells are reached, moved and opened by keyboard", async (t) => {
  const { page, cells, stored } = await notebook(t, {
    "a.md": "# T\n\nOne.\n\nTwo.\n",
  });
  await cells.first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Alt+ArrowUp");
  await eventually(stored, "# T\n\nTwo.\n\nOne.\n");
  await page.keyboard.press("Enter");
  await page.locator(".nb-open-text").waitFor();
  await page.keyboard.type(" More.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Delete");
  await eventually(stored, "# T\n\nTwo. More.\n");
});

test("a new text cell that stays empty leaves no trace", async (t) => {
  const start = "# T\n\nOne.\n";
  const { page, cells, stored } = await notebook(t, { "a.md": start });
  await press(page, "Text");
  await page.locator(".nb-open-text").waitFor();
  await page.keyboard.type("x");
  await eventually(stored, `${start}\nx\n`);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Escape");
  await eventually(stored, start);
  await eventually(() => cells.count(), 1);
});

for (const locale of THOROUGH ? ["en", "de", "fr", "es"] : ["en", "de"]) {
  test(`no new cell starts with a warning, in "${locale}"`, async (t) => {
    const files = { "a.md": "# T\n" };
    const { page, folder, cells, stored } = await notebook(t, files, {
      locale,
      viewport: WITHOUT_PAGES,
    });
    const more = page.locator(".nb-add > .nb-tile").last();
    const tiles = page.getByRole("dialog").locator(".nb-tile");
    await more.click();
    const count = await tiles.count();
    await page.keyboard.press("Escape");
    // Text, a picture, an attachment and an equation wait for their content.
    const skipped = [0, 4, 5, 6];
    for (let index = 0; index < count; index++) {
      if (skipped.includes(index)) continue;
      const before = stored();
      // A click misses if the last cell's figure arrives and moves the button.
      await eventually(async () => {
        if ((await tiles.count()) === 0) await more.click();
        return tiles.count();
      }, count);
      await tiles.nth(index).click();
      await page.keyboard.press("Control+s");
      await eventually(() => stored().length > before.length, true);
    }
    await eventually(() => cells.count(), count - skipped.length);
    const { status, stderr } = spawnSync(program, ["check", folder]);
    assert.doesNotMatch(String(stderr), /warning|error/);
    assert.equal(status, 0);
  });
}

test("an error stands at its cell, and its spelling is mended by one click", async (t) => {
  const text = `# T\n\nFine.\n\n${block("still", "shwo: counts", "", "OOO")}`;
  const { page, cells, stored } = await notebook(t, { "a.md": text });
  await cells.nth(1).getByText("Unknown option").waitFor();
  await press(cells.nth(1), "Change to “show”");
  await cells.nth(1).locator("figure svg").waitFor();
  // The printed pages catch up later.
  assert.equal(await page.locator(".nb-page .nb-problem").count(), 0);
  await eventually(stored, text.replace("shwo", "show"));
});

test("the editions differ by their answers", async (t) => {
  const text = "# T\n\n> [!QUESTION]\n> Why?\n\n> [!ANSWER]\n> Because.\n";
  const { page, cells } = await notebook(t, { "a.md": text });
  await cells.getByText("The answer is in the teacher’s edition").waitFor();
  assert.equal(await page.getByText("Because.").count(), 0);
  await press(page, "Teacher");
  await cells.getByText("Because.").waitFor();
});

test("the Markdown view edits the whole source, and lists its problems", async (t) => {
  const { page, cells, stored } = await notebook(t, {
    "a.md": "# T\n\nOne.\n",
  });
  await press(page, "Markdown");
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("\n{{ glider.perod }} steps.\n");
  await page.getByText("line 5").waitFor();
  await press(page, "Change to “period”");
  await eventually(stored, "# T\n\nOne.\n\n{{ glider.period }} steps.\n");
  await press(page, "Notebook");
  await eventually(
    () => cells.nth(1).locator(".nb-content").innerText(),
    "4 steps.",
  );
});

test("typing goes on, and is saved, while the figures are held up", async (t) => {
  const { page, cells, stored } = await notebook(t, {
    "a.md": `# T\n\nOne.\n\nTwo.\n\n${SHIP}`,
  });
  const views = await watchMessages(page, ({ type }) => type === "view");
  for (const index of [0, 1]) {
    await cells.nth(index).press("Enter");
    await cells.nth(index).and(page.locator(".nb-open-text")).waitFor();
    await page.keyboard.type(" Yes.");
    await page.keyboard.press("Escape");
  }
  await eventually(stored, `# T\n\nOne. Yes.\n\nTwo. Yes.\n\n${SHIP}`);
  await cells.getByText("Two. Yes.").waitFor();
  assert.equal((await views.held()).length, 1);
});

/** Holds every view and outline, so that the test chooses when the page learns of a change. */
async function holdReplies(page) {
  await page.evaluate(() => {
    const send = fetch;
    window.held = [];
    window.fetch = async (url, options) => {
      const { type } = JSON.parse(options.body);
      const reply = await (await send(url, options)).json();
      if (window.held && ["view", "outline"].includes(type))
        await new Promise((resume) => window.held.push({ type, resume }));
      return { json: () => reply };
    };
  });
  return {
    until: (type) =>
      eventually(
        () => page.evaluate(`held.some((it) => it.type === "${type}")`),
        true,
      ),
    release: () =>
      page.evaluate("held.forEach((it) => it.resume()); held = undefined"),
  };
}

test("a tile stays under the pointer until its click", async (t) => {
  const files = {
    "a.md": "# T\n\nOne.\n\n> [!TEACHER]\n> A\n>\n> long\n>\n> note.\n",
  };
  const { page } = await notebook(t, files, { clock: true });
  const replies = await holdReplies(page);
  await press(page, "Teacher");
  await replies.until("view");
  await page.getByRole("button", { name: "Filmstrip" }).hover();
  await page.mouse.down();
  await replies.release();
  await page.mouse.up();
  await page.locator(".nb-block").waitFor();
});

test("a new cell opens though the text changes while it waits for its outline", async (t) => {
  // With the clock stopped, no timer makes up for an outline that came too late.
  const { page } = await notebook(t, { "a.md": "# T\n" }, { clock: true });
  const replies = await holdReplies(page);
  await press(page, "Filmstrip");
  await replies.until("outline");
  await page.getByRole("textbox", { name: "Summary" }).fill("Late.");
  await eventually(
    () => page.evaluate(() => JSON.stringify(localStorage).includes("Late.")),
    true,
  );
  await replies.release();
  await page.locator(".nb-block").waitFor();
});

test("moves, deletions and undo that wait for one outline keep their order", async (t) => {
  const { page, cells, stored } = await notebook(t, {
    "a.md": "# T\n\nA.\n\nSecond.\n\nThe third.\n\nAnd the fourth.\n",
  });
  await cells.first().focus();
  const replies = await holdReplies(page);
  const keys = [
    "Alt+ArrowDown",
    "Alt+ArrowDown",
    "Alt+ArrowDown",
    "Delete",
    "Control+z",
  ];
  for (const key of keys) await page.keyboard.press(key);
  await replies.release();
  await eventually(
    stored,
    "# T\n\nSecond.\n\nThe third.\n\nAnd the fourth.\n\nA.\n",
  );
});

test("of two cells that wait to open, the later one does", async (t) => {
  const { page, cells } = await notebook(t, { "a.md": "# T\n\nOne.\n" });
  const replies = await holdReplies(page);
  await press(page, "Filmstrip");
  await cells.nth(1).press("Enter");
  await cells.nth(0).press("Enter");
  await replies.release();
  await cells.nth(0).and(page.locator(".nb-open-text")).waitFor();
});

test("random arrangements keep every cell whole, and all other text", async (t) => {
  const { page } = await notebook(t, { "a.md": "# T\n\nOne.\n" });
  const faults = await page.evaluate(async () => {
    const { ask } = await import("./http-host.js");
    const { insertion, removal, swap } = await import("./cells/arrange.js");
    const { apply } = await import("./splices.js");
    let seed = 15;
    const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
    const pick = (list) => list[below(list.length)];
    const pieces = [
      "é😀 words\nmore",
      "## Heading",
      "```life\nOOO\n```",
      "> [!NOTE]\n> Mind.",
      "| a |\n|---|\n| 1 |",
    ];
    const front = "---\ntitle: T  # stays\n---\n";
    const faults = [];
    for (let round = 0; round < 20; round++) {
      const expected = ["## First", pick(pieces), pick(pieces)];
      let text = `${front}${expected[0]}\n${expected[1]}${pick(["\n\n", "\n \n\n"])}${expected[2]}${pick(["", "\n"])}`;
      for (let step = 0; step < 8 && expected.length > 0; step++) {
        const cells = await ask("outline", { path: "a.md", text });
        const found = cells.map(({ start, end }) => text.slice(start, end));
        if (!text.startsWith(front) || String(found) !== String(expected))
          faults.push(text);
        const [at, action] = [below(cells.length), below(4)];
        if (action === 0) {
          expected.splice(at, 1);
          text = apply(text, removal(text, cells[at]));
        } else if (action === 1 && at > 0) {
          expected.splice(at - 1, 2, expected[at], expected[at - 1]);
          text = apply(text, swap(text, cells[at - 1], cells[at]).splice);
        } else {
          const [piece, isBelow] = [pick(pieces), action === 2];
          expected.splice(isBelow ? at + 1 : at, 0, piece);
          text = apply(
            text,
            insertion(text, cells[at][isBelow ? "end" : "start"], piece).splice,
          );
        }
      }
    }
    return faults;
  });
  assert.deepEqual(faults, []);
});
