// What the parts of the notebook are given, and what they give back.

/** @import { Ask, Edition, LessonText, Range, Splice } from "./protocol.js" */

/**
 * One thing that can be undone.
 * @typedef {object} Step
 * @property {() => Promise<void>} undo
 * @property {() => Promise<void>} redo
 */

/** @typedef {{label: string, run: () => void}} Action */

/**
 * What a host may add to the notebook.
 * @typedef {object} Extras
 * @property {HTMLElement} [banner] Stands under the top bar.
 * @property {HTMLElement} [welcome] Stands above the ways to start.
 * @property {(app: App) => void} [showFiles] Opens the host's dialog for opening and saving.
 * @property {(zip: string) => string | undefined} [linkTo] Gives none if the zip is too large.
 */

/**
 * @typedef {object} App
 * @property {Ask} ask
 * @property {string} courseId
 * @property {boolean} isStudentsCopy If so, no key is offered.
 * @property {Extras} extras
 * @property {() => LessonText | undefined} lesson The open one, as it is now.
 * @property {() => object | undefined} lessonKey The same for as long as one lesson is open, even
 *   if its file is renamed.
 * @property {() => Edition} edition
 * @property {() => string[]} levels The open lesson's, as of its last view.
 * @property {() => string | undefined} level The one that is shown, unless all are.
 * @property {(level: string | undefined) => void} setLevel
 * @property {(splice: Splice, run?: string) => void} change Changes the open lesson, with undo and
 *   saving. Quick changes that name the same `run` are undone together.
 * @property {(path: string | undefined) => Promise<void>} openLesson Saves and closes the open one
 *   first. Without a path, none is open.
 * @property {<T>(to: string, move: () => Promise<T>) => Promise<T>} moveLesson Keeps the open
 *   lesson and its editor as they are, while `move` renames its file.
 * @property {() => Promise<boolean>} saveNow Whether all is saved.
 * @property {() => Promise<void>} refresh Takes in changes to the course's files.
 * @property {(step: Step) => void} record Adds a step that is already done to the history.
 * @property {() => void} undo
 * @property {(text: string, ...actions: Action[]) => void} notify Shows a passing message.
 * @property {(error: unknown) => void} report Shows what a host or the browser refused.
 */

/**
 * The part of the open lesson that an editor has. It follows changes around it.
 * @typedef {object} Part
 * @property {boolean} isNew It was just added, so its words are only a placeholder.
 * @property {() => Range} range
 * @property {() => string} source
 * @property {(source: string, run?: string) => void} write As `change`, for this range.
 * @property {(move?: -1 | 1) => void} close Perhaps to go on in the cell above or below.
 * @property {(range: Range) => void} openBlock Closes this editor for that of a `life` block.
 * @property {(range: Range) => Node | undefined} figureOf A copy of that block's last picture.
 */

/**
 * An editor writes every change at once, so it has nothing to save when it closes.
 * @typedef {object} Editor
 * @property {HTMLElement} node
 * @property {() => HTMLElement} [mainPart] To bring into view, if not all of it.
 * @property {(click?: {x: number, y: number}) => void} focus Called once `node` is in the page.
 * @property {() => void} reload Its source was changed from outside, as by undo.
 * @property {() => void} viewChanged The lesson's figures and facts are up to date again.
 * @property {(files: File[]) => void} takeFiles They were dropped on its cell, or on the page.
 * @property {() => void} destroy
 */

export {};
