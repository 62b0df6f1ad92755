// Where the notebook starts on a static site.

import "../notebook/fallbacks/index.js";

import { Notebook } from "../notebook/shell/notebook.js";
import { setUpPage } from "../notebook/shell/set-up.js";
import { say, setWords } from "../notebook/words.js";
import { askAbout, startQueues } from "./compiler/host.js";
import { Programs } from "./compiler/programs.js";
import { firstCourse } from "./courses/choosing.js";
import { listenForZips, openCoursesDialog } from "./courses/dialog.js";
import { linkTo, zipInAddress } from "./courses/links.js";
import { Downloads } from "./downloads.js";
import { Offline } from "./offline.js";
import { banner, welcome } from "./remarks.js";

/** @import { Extras } from "../notebook/context.js" */
/** @import { Started } from "../notebook/shell/replies.js" */
/** @import { StoredCourse } from "./storage/course.js" */

const downloads = new Downloads();
start().catch((error) => downloads.fail(error));

async function start() {
  const programs = new Programs((build, share) => downloads.show(build, share));
  await programs.get("light");
  const queues = startQueues(programs);
  const { course, hasBadLink } = await firstCourse(queues.quick);
  const ask = askAbout(queues, course);
  const started = await setUpPage(ask);
  useSiteWords(started, course);

  const offline = new Offline();
  /** @param {File} [dropped] */
  const openDialog = (dropped) =>
    openCoursesDialog(
      { app: notebook.app, course, queues },
      offline.node,
      dropped,
    );
  const showFiles = () => openDialog();
  /** @type {Extras} */
  const extras = {
    banner: banner(
      { course, hasBadLink, isStudentsCopy: started.isStudentsCopy },
      showFiles,
    ),
    welcome: welcome(course, showFiles),
    showFiles,
    linkTo,
  };
  const notebook = new Notebook(ask, started, extras);
  watchTab(course);
  listenForZips(notebook.app, openDialog);
  await notebook.start();

  // If it fails, printing says so, and tries again.
  programs.get("full").catch(() => {});
  await programs.complete;
  await offline.prepare();
}

/**
 * The notebook's own words are about a program and its disk.
 * @param {Started} started
 * @param {StoredCourse} course
 */
function useSiteWords({ lang, words }, course) {
  setWords(lang, {
    ...words,
    "saving.saved": say(
      course.database.isLasting ? "site.saved" : "site.in-tab",
    ),
    "saving.stopped": say("site.busy"),
    "saving.restart": say("site.reload"),
  });
}

/** @param {StoredCourse} course */
function watchTab(course) {
  // A link that is pasted into this tab changes only what follows the `#`.
  addEventListener("hashchange", () => {
    if (zipInAddress() !== undefined) location.reload();
  });
  addEventListener("beforeunload", (event) => {
    if (course.database.isLasting || course.files === course.takenOut) return;
    event.preventDefault();
    event.returnValue = true;
  });
}
