// The messages about marking. `src/notebook/marking/` answers them. Scores come in hundredths of a point.

/** @import { Area } from "../../templates/modules/cells.js" */
/** @import { Problem } from "../paper/replies.js" */
/** @import { LessonText } from "../protocol.js" */

/** @typedef {"tooLarge" | "noRoom" | "unreadable" | "badZip"} Unread */
/** @typedef {{name: string, bytes?: string, unread?: Unread}} SentFile It has one of the two. */
/** @typedef {{files: SentFile[], isClass: boolean}} Unpacked A class has answers, and no lesson. */

/**
 * @typedef {object} TypedScore
 * @property {string} pupil An identity.
 * @property {string} question
 * @property {string} answer
 * @property {number} points
 * @property {string} score In points. If it is empty, the engine's mark counts.
 * @property {string} comment
 */

/**
 * @typedef {object} MarkJob
 * @property {LessonText} lesson The open one.
 * @property {string} [against] A lesson's path. Without it, the one that most files name.
 * @property {SentFile[]} files
 * @property {string} [names] The text of a class list.
 * @property {TypedScore[]} unsaved
 */

/**
 * @typedef {object} Marked
 * @property {{path: string, title: string, files: number}[]} lessons The first was marked against.
 * @property {ClassMarks | null} class None if there are errors.
 * @property {string | null} scoresFault Why the stored scores cannot be read.
 * @property {Problem[]} errors
 */

/**
 * @typedef {object} ClassMarks
 * @property {{label: string, points: number}[]} columns
 * @property {Record<string, {prompt: string, grids: string[], alt: string}>} questions With the
 *   grids of their keys, as the compiler's SVG.
 * @property {Pupil[]} pupils
 * @property {string[]} absent
 * @property {Notice[]} notices
 */

/** @typedef {{file: string, source: string | null, cause: string, hint: string, isMarked: boolean}} Notice */

/**
 * @typedef {object} Pupil
 * @property {string} name
 * @property {string} identity
 * @property {string | null} source The name of the file that was sent.
 * @property {string} sheet
 * @property {string} level
 * @property {Part[]} parts
 */

/**
 * @typedef {object} Part
 * @property {number} column
 * @property {string} question
 * @property {string} answer Stands for what was answered.
 * @property {number} points
 * @property {"right" | "partlyRight" | "wrong" | "unanswered" | "forTeacher" | "otherVersion"} outcome
 * @property {boolean} isWritten
 * @property {number | null} computed
 * @property {number | null} given The teacher's, which overrides the engine's.
 * @property {string} comment
 * @property {string} key
 * @property {string[]} mistakes
 * @property {Attempt[]} attempts
 */

/**
 * @typedef {{kind: "text", text: string}
 *   | {kind: "short", label: string, text: string, isRight: boolean | null}
 *   | {kind: "table", head: string[], rows: {text: string, isWritten: boolean}[][]}
 *   | GridAttempt} Attempt
 */

/**
 * @typedef {object} GridAttempt
 * @property {"grid"} kind
 * @property {string} label
 * @property {Area} area
 * @property {boolean} hexagonal
 * @property {[x: number, y: number, state: number][]} given
 * @property {[x: number, y: number, state: number][]} drawn
 * @property {[x: number, y: number, sign: string][]} signs
 * @property {[x: number, y: number][]} wrong
 * @property {boolean | null} isRight
 */

/** @typedef {{bytes: string | null, errors: Problem[], warnings: Problem[]}} Made No bytes if there are errors. */

export {};
