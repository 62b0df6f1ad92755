// All that the page can ask of its host, by the message's type: what it sends and
// what it gets. `src/notebook/message.rs` has the same list.
//
// Texts have LF line endings, and offsets count as JavaScript's strings do.
// Bytes travel as base64.

/** @typedef {{start: number, end: number}} Range */
/** @typedef {Range & {text: string}} Splice Replaces its range with its text. */
/** @typedef {{path: string, text: string}} LessonText Saved or not. */
/** @typedef {{lesson: LessonText, range: Range}} BlockAt */
/** @typedef {"student" | "teacher"} Edition */
/** @typedef {{lesson: LessonText, among: "blocks" | "statements" | "catalogue" | "lessons", search?: string}} TargetSearch */

/**
 * @typedef {object} Messages
 *
 * The page
 * @property {[{languages: readonly string[]}, import("./shell/replies.js").Started]} start
 * @property {[LessonText, import("./cells/replies.js").CellPlace[]]} outline
 * @property {[import("./cells/replies.js").ViewFields, import("./cells/replies.js").View]} view
 * @property {[{}, import("./cells/replies.js").NewBlock[]]} newBlocks
 *
 * Course
 * @property {[{}, import("./course/replies.js").CourseList]} course
 * @property {[import("./course/replies.js").Wish, import("./course/replies.js").Changes]} planChange
 * @property {[import("./course/replies.js").Changes, import("./course/replies.js").Changed]} changeFiles
 * @property {[{lesson?: LessonText}, import("./course/replies.js").Form]} settings
 * @property {[import("./course/replies.js").Setting, import("./course/replies.js").SettingChange]} setSetting
 *
 * Saving
 * @property {[{path: string}, import("./saving/replies.js").Opened]} read
 * @property {[import("./saving/replies.js").Save, import("./saving/replies.js").Outcome]} save
 * @property {[{}, import("./saving/replies.js").Polled]} poll
 *
 * Text
 * @property {[{source: string}, import("./text/replies.js").Piece[] | null]} prose
 * @property {[{lesson: LessonText, range: Range, withPictures: boolean}, import("./text/replies.js").Values]} proseValues
 * @property {[{tex: string, display: boolean}, string]} formula Gives MathML.
 * @property {[{lesson: string, name: string, bytes: string}, string]} addPicture Gives its address.
 * @property {[{lesson: string, name: string, bytes: string}, string]} addAttachment Gives its address.
 * @property {[{lesson: LessonText, url: string, edition: Edition, level?: string}, {name: string, bytes: string}]} attachment
 * @property {[TargetSearch, import("./text/replies.js").Target[]]} targets
 * @property {[{lesson: LessonText, subject: string, generation: number}, import("./text/replies.js").Fact[]]} facts
 *
 * Blocks
 * @property {[{lang: string}, import("./block/replies.js").Choices]} blockChoices
 * @property {[BlockAt & {edit?: import("./block/replies.js").Edit}, import("./block/replies.js").Edited]} editBlock
 * @property {[BlockAt, import("./block/replies.js").Cells]} blockCells
 * @property {[BlockAt, string]} describeBlock
 * @property {[{lessonPath: string, name: string, bytes: string}, import("./block/replies.js").Imported]} importPattern
 * @property {[BlockAt & {edition: Edition, format: "gif" | "png" | "svg"}, {name: string, bytes: string}]} saveFigure
 *
 * Paper
 * @property {[import("./paper/replies.js").PagesWanted, import("./paper/replies.js").Pages]} pages
 * @property {[{lesson?: LessonText}, import("./paper/replies.js").Choices]} printChoices
 * @property {[{bytes: string}, import("./paper/replies.js").ClassList]} classList
 * @property {[import("./paper/replies.js").PrintJob, import("./paper/replies.js").Printed]} print
 *
 * Sharing
 * @property {[{lesson: LessonText, level?: string}, import("./sharing/replies.js").Zipped & {title: string}]} share
 * @property {[{withKeys: boolean, folder: string}, import("./sharing/replies.js").Zipped]} export
 * @property {[import("./sharing/replies.js").HomeworkJob, import("./sharing/replies.js").Homework]} homework
 *
 * Marking
 * @property {[{zip: string}, import("./marking/replies.js").Unpacked]} unpackAnswers
 * @property {[import("./marking/replies.js").MarkJob, import("./marking/replies.js").Marked]} mark
 * @property {[{scores: import("./marking/replies.js").TypedScore[]}, null]} saveScores
 * @property {[{}, null]} forgetScores
 * @property {[{class: import("./marking/replies.js").MarkJob, what: "book" | "report"}, import("./marking/replies.js").Made]} marksFile
 * @property {[{class: import("./marking/replies.js").MarkJob}, import("./marking/replies.js").Made]} feedback
 */

/**
 * The page's only way to the compiler and to the course's files. It rejects with
 * a Refusal if the host says no, and with Unreachable if it says nothing.
 * `signal` says that the reply is no longer wanted. The host may still give it.
 * @typedef {<Type extends keyof Messages>(
 *   type: Type, fields: Messages[Type][0], signal?: AbortSignal
 * ) => Promise<Messages[Type][1]>} Ask
 */

export class Refusal extends Error {
  /** @param {{message: string, hints: string[]}} fault */
  constructor({ message, hints }) {
    super(message);
    this.hints = hints;
  }
}

export class Unreachable extends Error {}

/**
 * Half an emoji would be written as an escape, for which the host refuses the whole message.
 * @param {object} message
 */
export function toJson(message) {
  return JSON.stringify(message).replace(/\\\\|\\ud[89a-f]../g, (escape) =>
    escape === "\\\\" ? escape : "\ufffd",
  );
}
