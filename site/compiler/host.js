// Answers the notebook's messages in the browser.
//
// There are three workers, so that saving and drawing never wait for a figure, nor a figure for the
// typesetter. A message's changes count once they are stored.

import { Refusal, toJson } from "../../notebook/protocol.js";
import { Queue } from "./queue.js";

/** @import { Ask } from "../../notebook/protocol.js" */
/** @import { StoredCourse } from "../storage/course.js" */
/** @import { Programs } from "./programs.js" */
/** @import { Reply } from "./protocol.js" */

/** @typedef {ReturnType<typeof startQueues>} Queues */

const FIGURES = [
  "view",
  "proseValues",
  "facts",
  "targets",
  "saveFigure",
  "newBlocks",
  "describeBlock",
  "share",
  "attachment",
  "homework",
  "mark",
  "marksFile",
];
const PAPER = ["pages", "print", "export", "feedback"];
/** These must see what another tab has stored. The rest follow with the next poll. */
const READING = [
  "poll",
  "read",
  "save",
  "planChange",
  "export",
  "mark",
  "marksFile",
  "feedback",
  "saveScores",
  "forgetScores",
];
/** These may be long, and their dialogs can cancel them. */
const UNLIMITED = ["print", "export", "homework", "feedback"];
const RUNAWAY_SECONDS = 120;

/** @param {Programs} programs */
export function startQueues(programs) {
  return {
    quick: new Queue(programs, "light"),
    figures: new Queue(programs, "light"),
    paper: new Queue(programs, "full"),
  };
}

/**
 * @param {Queues} queues
 * @param {StoredCourse} course
 * @returns {Ask}
 */
export function askAbout(queues, course) {
  return async (type, fields, signal) => {
    let queue = queues.quick;
    if (FIGURES.includes(type)) queue = queues.figures;
    if (PAPER.includes(type)) queue = queues.paper;
    const message = toJson({ type, ...fields });
    const seconds = UNLIMITED.includes(type) ? undefined : RUNAWAY_SECONDS;
    if (READING.includes(type)) await course.catchUp();
    for (;;) {
      const { files, record } = course;
      const request = {
        courseId: record.id,
        usesTemplates: record.usesTemplates,
        message,
      };
      const { reply, changes } = await queue.request("answer", request, {
        files,
        signal,
        seconds,
      });
      // If the files have changed meanwhile, the message is answered again with the new ones.
      if (!(await course.change(files, changes))) continue;
      /** @type {Reply} */
      const { ok, fault } = JSON.parse(reply);
      if (fault) throw new Refusal(fault);
      return ok;
    }
  };
}
