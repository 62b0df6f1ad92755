// “Open and save”: the way between the browser's storage and the user's files.

import { openDialog } from "../../notebook/controls.js";
import { takeAnswers } from "../../notebook/marking/dialog.js";
import { say } from "../../notebook/words.js";
import { otherCourses } from "./other-courses.js";
import { thisCourse } from "./this-course.js";

/**
 * @param {import("./steps.js").Site} site
 * @param {HTMLElement} offline Says whether the page works without a network.
 * @param {File} [dropped] A zip to open at once.
 */
export function openCoursesDialog(site, offline, dropped) {
  /** @type {HTMLDialogElement | null} */
  const earlier = document.querySelector(".site-courses");
  earlier?.close();
  const sections = site.course.files.size > 0 ? [thisCourse(site)] : [];
  const dialog = openDialog(
    say("site.title"),
    ...sections,
    otherCourses(site, dropped),
    offline,
  );
  dialog.classList.add("site-courses");
  // In the name's field, a tablet would show its keyboard.
  dialog.querySelector("button")?.focus();
}

/**
 * A zip of pupils' answers is marked, and other files that are dropped are for the open lesson.
 * @param {import("../../notebook/context.js").App} app
 * @param {(zip: File) => void} onDrop
 */
export function listenForZips(app, onDrop) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  /** @param {DragEvent} event */
  const take = async (event) => {
    const { dataTransfer: data, target } = event;
    const file = data?.files[0];
    if (!data || !file || !/\.zip$/i.test(file.name)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!(await takeAnswers(app, data, target))) onDrop(file);
  };
  addEventListener("drop", take, { capture: true });
}
