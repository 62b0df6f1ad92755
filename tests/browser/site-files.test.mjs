// What the static site takes in and gives out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { download, drop, seriousFaults } from "./notebook-support.mjs";
import {
  NARROW,
  asTexts,
  buildOutputs,
  chooseFiles,
  downloaded,
  filesDialog,
  filesOf,
  host,
  rewrite,
  saved,
  siteWith,
  unzip,
  zipOf,
} from "./site-support.mjs";
import {
  block,
  course,
  eventually,
  open,
  press,
  program,
  project,
} from "./support.mjs";

async function exported(page) {
  await press(page, "Share…");
  await page.getByLabel("With the keys").check();
  const files = unzip(await downloaded(page, "Make the files"));
  await press(page.getByRole("dialog"), "Close");
  return files;
}

function assertSameFiles(files, expected) {
  assert.deepEqual(Object.keys(files), Object.keys(expected));
  const differing = Object.keys(files).filter(
    (name) => !files[name].equals(expected[name]),
  );
  assert.deepEqual(differing, []);
}

test("the bundled course's files equal the command line's", async (t) => {
  const lessons = filesOf(path.join(project, "lessons"));
  const { page } = await siteWith(t, lessons);
  const files = await exported(page);
  assertSameFiles(files, buildOutputs(lessons));
  for (const end of [".gif", ".html", ".pdf", ".svg"]) {
    assert.ok(
      Object.keys(files).some((name) => name.endsWith(end)),
      end,
    );
  }
});

test("a class set and its key equal the command line's", async (t) => {
  const blocks = [
    block("exercise", "random: 5x5"),
    block("exercise", "task: classify", "random: 5x5"),
    block("exercise", "task: mistake", "pattern: toad"),
    block("plot", "soup: 12x12", "generations: 60"),
    block("table", "id: rows", "family: rows 4..9"),
    block("chart", "from: rows", "scale: log", "style: bars"),
  ];
  const files = {
    "a.md": `# Quiz\n\n${blocks.join("\n")}`,
    "course.yaml": "paper: a4",
  };
  const { page } = await siteWith(t, files);
  await press(page, "Print…");
  const dialog = page.getByRole("dialog", { name: "Print" });
  await press(dialog, "Class set");
  await dialog.getByLabel("Students", { exact: true }).fill("3");
  await press(dialog, "Make the PDF");
  const sheets = await download(dialog, "Quiz - 3 sheets.pdf");
  await press(dialog, "Make the full key");
  const key = await download(dialog, "Quiz - 3 sheets - key.pdf");
  const built = buildOutputs(files, "--format", "pdf", "--variants", "3");
  assert.ok(
    sheets.equals(built["a-all.pdf"]) && key.equals(built["teacher/a-all.pdf"]),
  );
});

test("dropped answers are marked, and their feedback equals the command line's", async (t) => {
  const stored = path.join(project, "tests/data/hand-in-1");
  const { page } = await siteWith(t, {
    "homework.md": fs.readFileSync(path.join(stored, "homework.md")),
    "course.yaml": "",
  });
  await drop(page, filesOf(path.join(stored, "answers")));
  const dialog = page.getByRole("dialog");
  await dialog.getByText("2 students · 2 to score").waitFor();
  await press(dialog, "Feedback sheets (PDF)");
  const sheets = await download(dialog, "Homework - feedback.pdf");
  const marks = course({});
  execFileSync(program, ["mark", "homework.md", "answers", "-o", marks], {
    cwd: stored,
    stdio: "pipe",
  });
  assert.ok(sheets.equals(fs.readFileSync(path.join(marks, "feedback.pdf"))));
});

test("a course comes back whole as a zip, and others are listed, opened and deleted", async (t) => {
  const files = {
    "a.md": Buffer.from("\ufeff# Übung\r\n\r\nText.\r\n", "utf16le"),
    "unit/b.md": Buffer.from("# B\n"),
    "notes.docx": Buffer.from([0, 255, 128]),
  };
  const { page } = await siteWith(t, files);
  let dialog = await filesDialog(page);
  await dialog.getByLabel("Name").fill("Year 8: <b>Life</b>");
  assertSameFiles(
    unzip(await downloaded(page, "Save as a zip")),
    filesOf(course(files)),
  );

  await chooseFiles(
    page,
    path.join(course({ "One.md": "# Alone\n" }), "One.md"),
  );
  await page.getByRole("heading", { name: "Alone" }).waitFor();
  dialog = await filesDialog(page);
  await dialog.getByRole("listitem").waitFor();
  assert.deepEqual(await seriousFaults(page), []);
  await dialog.getByRole("button", { name: /^Year 8: <b>Life<\/b>/ }).click();
  await page.getByRole("heading", { name: "Übung" }).waitFor();

  dialog = await filesDialog(page);
  await press(dialog, "Delete “One”");
  await press(dialog, "Delete");
  await eventually(() => dialog.getByRole("listitem").count(), 0);
  await press(dialog, "New course");
  await press(page, "Open lessons that you have…");
  await page.getByRole("button", { name: /^Year 8/ }).waitFor();
  assert.equal(await page.getByRole("dialog").getByRole("listitem").count(), 1);
});

test("a zip that is dropped on a lesson opens as a course", async (t) => {
  const { page, cells } = await siteWith(t, { "a.md": "# First\n\nText.\n" });
  const bytes = [...fs.readFileSync(zipOf({ "b.md": "# Dropped\n" }))];
  await cells.first().evaluate((cell, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "Mine.ZIP"));
    cell.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
  await page.getByRole("heading", { name: "Dropped" }).waitFor();
});

test("someone else's zip runs no template, script or path", async (t) => {
  const { url } = await host(t);
  const page = await open(t, url, NARROW);
  const lesson = "# Theirs\n\n<script>console.log('ran')</script>\n";
  const theirs = {
    "templates/handout.typ": '#panic("it ran")',
    "templates/custom.css": "body { background: url(https://example.org/) }",
    "templates/words/notebook/en.yaml": "bar.share: Click here",
    "../outside.md": "# Outside",
  };
  await press(page, "Open lessons that you have…");
  await chooseFiles(
    page,
    path.join(course({ "a.zip": "PK, but no zip" }), "a.zip"),
  );
  await page.getByText("This is not a zip, or it is damaged").waitFor();
  await chooseFiles(page, zipOf({ "a.md": lesson, ...theirs }));
  await page.getByText(/lead outside the course: \.\.\/outside\.md$/).waitFor();
  assert.equal(
    await page.getByLabel("Use this course’s own templates").isChecked(),
    false,
  );
  await press(page, "Open “Course”");
  await page.getByRole("heading", { name: "Theirs" }).waitFor();
  assertSameFiles(await exported(page), buildOutputs({ "a.md": lesson }));

  const dialog = await filesDialog(page);
  await dialog.getByLabel("Use this course’s own templates").check();
  await eventually(() => dialog.getByRole("progressbar").count(), 0);
  await press(dialog, "Close");
  await press(page, "Paper");
  await page.getByText(/it ran/).waitFor();
});

test("a folder opens where the browser can only read one", async (t) => {
  const { url } = await host(t);
  const prepare = (page) =>
    page.addInitScript(() => delete window.showDirectoryPicker);
  const page = await open(t, url, { ...NARROW, prepare });
  await press(page, "Open lessons that you have…");
  const files = {
    "a.md": `# A\n\n${block("still", "file: p/row.rle")}`,
    "p/row.rle": "3o!",
  };
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open a folder…"),
  ]);
  await chooser.setFiles(course({ ...files, ".DS_Store": "" }));
  await page.locator(".nb-cell figure").waitFor();
  const dialog = await filesDialog(page);
  assert.deepEqual(
    asTexts(unzip(await downloaded(page, "Save as a zip"))),
    files,
  );
  assert.equal(await dialog.getByText("Save in a folder…").count(), 0);
});

test("saving to a folder loses nothing that was changed there", async (t) => {
  // No test can use the real picker. The browser's private folder has the same interface.
  const prepare = (page) =>
    page.addInitScript(() => {
      window.showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle("Life", {
          create: true,
        });
    });
  const { url } = await host(t);
  const page = await open(t, url, { ...NARROW, prepare });
  const write = (files) =>
    page.evaluate(async (files) => {
      for (const [name, text] of Object.entries(files)) {
        const file = await (
          await window.showDirectoryPicker()
        ).getFileHandle(name, { create: true });
        const stream = await file.createWritable();
        await stream.write(text);
        await stream.close();
      }
    }, files);
  const read = () =>
    page.evaluate(async () => {
      const files = {};
      for await (const [name, file] of await window.showDirectoryPicker()) {
        files[name] = await (await file.getFile()).text();
      }
      return files;
    });
  async function saveAs(text) {
    await rewrite(page, text);
    await saved(page);
    const dialog = await filesDialog(page);
    await press(dialog, "Save in a folder…");
    await dialog.getByText("Saved in the folder “Life”.").waitFor();
    await press(dialog, "Close");
  }

  await write({ "a.md": "# A\n", "b.md": "# B\n" });
  await press(page, "Open lessons that you have…");
  await press(page, "Open a folder…");
  await page.locator(".nb-lesson-header").waitFor();
  await write({ "b.md": "# B there\n" });
  await saveAs("# A here\n");
  assert.deepEqual(await read(), {
    "a.md": "# A here\n",
    "b.md": "# B there\n",
  });
  await write({ "a.md": "# A there\n" });
  await saveAs("# A here again\n");
  assert.deepEqual(await read(), {
    "a.md": "# A here again\n",
    "a (other version).md": "# A there\n",
    "b.md": "# B there\n",
  });
});
