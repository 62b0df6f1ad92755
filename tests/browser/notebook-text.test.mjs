// The text editor, used with keys and buttons.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { notebook, seriousFaults } from "./notebook-support.mjs";
import { block, eventually, GLIDER, needs, press } from "./support.mjs";

const lesson = (body) => `# T\n\n${body}\n`;

/** A lesson whose first cell is open, with the caret at its end. */
async function editing(t, body) {
  const opened = await notebook(t, { "a.md": lesson(body) });
  const { page, cells, stored } = opened;
  await cells.first().press("Enter");
  await page.locator(".nb-text").waitFor();
  return {
    ...opened,
    text: page.locator(".nb-prose"),
    dialog: page.getByRole("dialog"),
    tool: (name) => press(page.locator(".nb-text-tools"), name),
    becomes: (expected) => eventually(stored, lesson(expected)),
    /** Types each, but presses those in angle brackets. */
    async keys(...all) {
      for (const keys of all) {
        const key = /^<(.+)>$/.exec(keys)?.[1];
        await (key ? page.keyboard.press(key) : page.keyboard.type(keys));
      }
    },
  };
}

const paste = (text, data) =>
  text.evaluate((node, { file, ...texts }) => {
    const clipboardData = new DataTransfer();
    for (const entry of Object.entries(texts)) clipboardData.setData(...entry);
    if (file)
      clipboardData.items.add(
        new File([file], "My Plan.svg", { type: "image/svg+xml" }),
      );
    // Firefox empties the data of a `ClipboardEvent` that a script makes.
    const event = new Event("paste", { bubbles: true, cancelable: true });
    node.dispatchEvent(Object.assign(event, { clipboardData }));
  }, data);

test("a click puts the caret there, moves nothing, and undo returns to the place", async (t) => {
  const { page, cells, stored } = await notebook(t, {
    "a.md": lesson("One _two_\nthree."),
  });
  const before = await cells.locator("em").boundingBox();
  await page.mouse.click(before.x + before.width - 1, before.y + 5);
  assert.deepEqual(await page.locator(".nb-prose em").boundingBox(), before);
  await page.keyboard.type("s");
  await eventually(stored, lesson("One _twos_\nthree."));
  await page.keyboard.press("Control+z");
  await eventually(
    () => page.locator(".nb-prose").textContent(),
    "One two three.",
  );
  await page.keyboard.type("!");
  await eventually(stored, lesson("One _two!_\nthree."));
});

test("styles, headings and lists are made without syntax", async (t) => {
  const { page, keys, tool, becomes } = await editing(t, "A");
  await keys(
    "<Enter>",
    "1. *costs* $5 ",
    "<Control+b>",
    "now ",
    "<Control+b>",
    "ok",
    "<Enter>",
  );
  await page.getByLabel("Style").selectOption("Heading");
  await keys("Steps", "<Enter>");
  await tool("Numbered list");
  await keys(
    "a",
    "<Enter>",
    "b",
    "<Tab>",
    "<Enter>",
    "<Enter>",
    "c",
    "<Enter>",
    "<Enter>",
    "end",
  );
  const start =
    "A\n\n1\\. \\*costs\\* \\$5 **now** ok\n\n## Steps\n\n1. a\n   1. b\n2. c";
  await becomes(`${start}\n\nend`);
  await keys("<Home>", "<Backspace>");
  await becomes(`${start}end`);
});

test("a table grows by Tab and by its buttons", async (t) => {
  const { keys, tool, becomes } = await editing(
    t,
    "| a   | b |\n|:----|--:|\n| 1   | 2 |",
  );
  await keys("<Tab>", "x|y", "<Tab>", "z");
  await tool("+ Column");
  await keys("c", "<ArrowDown>");
  await tool("Remove row");
  await becomes("| a   | b | c |\n|:----|--:|---|\n| x\\|y | z |  |");
});

test("a question gets options, choices, a hint and an answer that stays one", async (t) => {
  const { page, text, keys, tool, becomes } = await editing(
    t,
    "> [!QUESTION] lines: 2\n> Why?",
  );
  await keys("<Enter>");
  await tool("Tick boxes");
  await keys("Yes", "<Enter>", "No");
  await text.getByRole("checkbox").first().click();
  await page.getByLabel("Points").fill("3");
  await tool("Add answer");
  await keys("So.", "<Enter>", "<Enter>", "<Enter>", "More.", "<ArrowUp>");
  await tool("Add hint");
  await keys("Think.");
  await text.getByText("So.").click({ position: { x: 2, y: 5 } });
  await keys("<Home>", "<Backspace>");
  const head = "> [!QUESTION] lines: 2, points: 3\n> ";
  await becomes(
    `${head}Why?\n>\n> - [x] Yes\n> - [ ] No\n\n> [!HINT]\n> Think.\n\n> [!ANSWER]\n> So.\n>\n> More.`,
  );
  assert.deepEqual(await seriousFaults(page), []);
  await keys("<Shift+ArrowRight>");
  await text.evaluate((root) =>
    getSelection().setBaseAndExtent(
      root.querySelector(".title + p").firstChild,
      3,
      root.querySelector(".answer .title + p").firstChild,
      1,
    ),
  );
  await keys("!");
  await becomes(`${head}Why!\n\n> [!ANSWER]\n> o.\n>\n> More.`);
});

test("facts and links are picked from lists, and name their block", async (t) => {
  const { page, text, dialog, keys, tool, becomes } = await editing(
    t,
    `See\n\n${block("still", GLIDER).trim()}`,
  );
  await keys(" ");
  await tool("Fact");
  await dialog.getByRole("button", { name: "Period 4", exact: true }).waitFor();
  assert.deepEqual(await seriousFaults(page), []);
  await press(dialog, "Period 4");
  await keys(" in", "<Control+k>");
  await dialog.getByRole("button", { name: "Figure 1" }).waitFor();
  await keys("<Escape>", " ", "<Control+k>");
  await dialog.getByRole("button", { name: "Figure 1" }).click();
  const figure = block("still", "id: pattern1", GLIDER).trim();
  await becomes(`See {{ pattern1.period }} in [](#pattern1)\n\n${figure}`);
  assert.equal(await text.textContent(), "See 4 in Figure 1");

  await text.getByText("4").click();
  await dialog.getByRole("searchbox").fill("R-pentomino");
  await dialog.getByRole("spinbutton").fill("1");
  await press(dialog, "Live cells at generation 1 6");
  await becomes(
    `See {{ R-pentomino.population(1) }} in [](#pattern1)\n\n${figure}`,
  );
});

test("a fact becomes a calculation, which is edited as it is written", async (t) => {
  const { page, text, dialog, keys, becomes } = await editing(
    t,
    "So {{ glider.period }} a",
  );
  await text.getByText("4").click();
  await press(dialog, "Calculate with this fact…");
  await dialog.getByRole("textbox").waitFor();
  assert.deepEqual(await seriousFaults(page), []);
  await keys(" * 2", "<Enter>");
  await becomes("So {{ glider.period * 2 }} a");
  await text.getByText("8").click();
  await keys(" - 1", "<Enter>");
  await becomes("So {{ glider.period * 2 - 1 }} a");
  await text.getByText("7").waitFor();
});

test("a formula is built with buttons, and a faulty one is not taken", async (t) => {
  const { dialog, text, keys, tool, becomes } = await editing(t, "So");
  await keys(" ");
  await tool("Formula");
  await press(dialog, "Fraction");
  await keys("1", "<Tab>", "4", "<Tab>", "c", "<Enter>");
  await becomes("So $\\frac{1}{4}c$");
  await text.locator("math").click();
  await keys("\\nonsense", "<Enter>");
  await dialog.getByRole("status").getByText("nonsense").waitFor();
  await press(dialog, "Remove");
  await becomes("So");
});

test("what is pasted keeps its structure and its pictures, and nothing else", async (t) => {
  const { page, folder, text, dialog, becomes } = await editing(t, "A");
  await paste(text, {
    "text/plain": "Words",
    "text/html": `<b style="font-weight:normal"><h1>Top</h1><style>p{}</style>
      <p class="answer">a <span style="font-weight:700">b</span> <a href="https://example.org">c</a> <a href="javascript:void 0">d</a></p>
      <p style="mso-list:l0 level1"><span style="mso-list:Ignore">·</span>e</p>
      <table><tr><td><p>f</p></td><td>g</td></tr><tr><td>h</td></tr></table><p>i</p></b>`,
  });
  const pasted =
    "A\n\n## Top\n\na **b** [c](https://example.org) d\n\n- e\n\n| f | g |\n|---|---|\n| h |  |\n\ni";
  await becomes(pasted);
  const file =
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>';
  await paste(text, { file });
  await dialog.getByLabel("Description").fill("A [plan]");
  await dialog.getByLabel("Width").selectOption("50% of the line");
  assert.deepEqual(await seriousFaults(page), []);
  await press(dialog, "Done");
  await becomes(
    `${pasted}\n\n![A \\[plan\\]](pictures/my-plan.svg){width=50%}`,
  );
  assert.equal(
    fs.readFileSync(path.join(folder, "pictures/my-plan.svg"), "utf8"),
    file,
  );
});

test("text is composed", needs("input methods"), async (t) => {
  const { page, becomes } = await editing(t, "{{ glider.period }} a");
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", {
    text: "に",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await input.send("Input.insertText", { text: "日" });
  await becomes("{{ glider.period }} a日");
});

test("text is cut and pasted with its facts", async (t) => {
  const { keys, becomes } = await editing(t, "{{ glider.period }} a日");
  await keys("<Control+a>", "<Control+x>", "b ", "<Control+v>");
  await becomes("b {{ glider.period }} a日");
});

test("another editor's Markdown is edited as it is written", async (t) => {
  const { page, keys, becomes } = await editing(t, "> [!ANSWER]\n> ==a==");
  await page.locator("textarea.nb-cell-source").waitFor();
  await keys("<Control+End>", "<Enter>", "<Control+b>", "b");
  await becomes("> [!ANSWER]\n> ==a==\n> **b**");
});
