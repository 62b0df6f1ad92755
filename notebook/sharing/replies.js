// The messages that give files to hand out. `src/notebook/sharing/` answers them.

/** @import { Problem } from "../paper/replies.js" */
/** @import { LessonText } from "../protocol.js" */

/** @typedef {{zip: string | null, errors: Problem[], warnings: Problem[]}} Zipped No zip if there are errors. */

/**
 * @typedef {object} HomeworkJob
 * @property {LessonText} lesson
 * @property {string} [level]
 * @property {{sheets: number, names?: string, folder: string, listName: string}} [set]
 */

/**
 * @typedef {object} Homework
 * @property {string | null} bytes The page, or a set's zip. None if there are errors.
 * @property {string[]} attachments The files that the page links to, and does not hold.
 * @property {boolean} checksItself If so, its source holds the answers.
 * @property {Problem[]} errors
 * @property {Problem[]} warnings
 */

export {};
