// Names the open course, and saves it outside the browser.

import { button, element, field } from "../../notebook/controls.js";
import { asFileName, downloadZip, toBase64 } from "../../notebook/files.js";
import { unsaved } from "../../notebook/saving/shared.js";
import { section } from "../../notebook/sharing/dialog.js";
import { say } from "../../notebook/words.js";
import { canPickFolders, pickFolder, saveFolder } from "./folder.js";
import { Steps, listPaths, nameOf, templatesChoice } from "./steps.js";

/** @import { Site } from "./steps.js" */

/** As in `src/notebook/paths.rs`. It names pupils, and a saved course may be passed on. */
const SCORES = ".lifedoc-scores.json";

/** @param {Site} site */
export function thisCourse(site) {
  const { app, course } = site;
  const steps = new Steps();

  const name = element("input", {
    class: "nb-input",
    value: course.record.name,
  });
  nameOf(site).then((text) => (name.placeholder = text), app.report);
  name.addEventListener("change", () => {
    course.describe({ name: name.value.trim() }).catch(app.report);
  });
  const fileName = async () =>
    asFileName(name.value.trim() || (await nameOf(site))) ||
    say("print.file.book");

  const templates = templatesChoice(course);
  templates?.box.addEventListener("change", () =>
    steps.run(async () => {
      await course
        .describe({ usesTemplates: templates.box.checked })
        .finally(() => {
          templates.box.checked = course.record.usesTemplates;
        });
      await app.refresh();
    }),
  );

  const asZip = () => steps.run(async () => saveZip(site, await fileName()));
  const inFolder = () => steps.run(() => saveInFolder(site, fileName));
  const row = element(
    "div",
    { class: "nb-row" },
    button(say("site.save-zip"), asZip, "nb-primary"),
    canPickFolders ? button(say("site.save-folder"), inFolder) : "",
  );
  const parts = [field(say("site.name"), name), row, steps.node];
  return section("site.this", ...parts, ...(templates ? [templates.node] : []));
}

/**
 * With the texts that the browser's storage has refused.
 * @param {Site} site
 */
async function allFiles({ app, course }) {
  await app.saveNow();
  await course.catchUp();
  const stored = course.files;
  const files = new Map(stored);
  files.delete(SCORES);
  for (const { path, text } of unsaved)
    files.set(path, await toBase64(new Blob([text])));
  return { stored, files };
}

/**
 * @param {Site} site
 * @param {string} name
 */
async function saveZip(site, name) {
  const { stored, files } = await allFiles(site);
  const request = { folder: name, files: Object.fromEntries(files) };
  downloadZip(name, await site.queues.quick.request("zip", request));
  site.course.takenOut = stored;
  return [element("p", {}, say("share.exported", { name: `${name}.zip` }))];
}

/**
 * @param {Site} site
 * @param {() => Promise<string>} fileName
 */
async function saveInFolder(site, fileName) {
  const { app, course } = site;
  // A browser shows this only straight after a click.
  const picked = await pickFolder("readwrite");
  if (!picked) return [];
  const { stored, files } = await allFiles(site);
  const { folder, others } = await saveFolder(
    picked,
    await fileName(),
    files,
    course.record.folder,
  );
  course.takenOut = stored;
  await course.describe({ folder }).catch(app.report);
  const saved = element(
    "p",
    {},
    say("site.saved-folder", { name: folder.name }),
  );
  return [saved, listPaths("site.kept-others", others)];
}
