// The messages of `src/notebook/block/`. Cells are lists of x, y and state.

/** @import { Area } from "../../templates/modules/cells.js" */
/** @import { Splice } from "../protocol.js" */

/**
 * The control that an option needs, as in `src/block/readers.rs`.
 * @typedef {object} Input
 * @property {string} type
 * @property {number} [least]
 * @property {number} [most]
 * @property {string[]} [choices]
 * @property {Input} [of] The items of a list.
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} [phrase] What its label and help go by, if not its name.
 * @property {string} help
 * @property {string} example
 * @property {Input} input
 * @property {boolean} repeats
 * @property {boolean} common
 * @property {string[]} tasks Empty if all take it.
 */

/** @typedef {{name: string, help: string}} Named */
/** @typedef {Named & {tasks: Named[], options: Option[]}} Kind */

/**
 * @typedef {object} Entry A pattern of the catalogue.
 * @property {string} name As a block names it.
 * @property {string[]} aliases
 * @property {string} label
 * @property {string} class
 * @property {number | null} period
 * @property {string | null} rule
 * @property {number[]} cells
 */

/**
 * @typedef {object} Hue As in `src/scene/hue.rs`. Its inks are names of CSS variables.
 * @property {string} name
 * @property {string} cell
 * @property {string} line
 * @property {string} sign
 * @property {string | null} rim
 * @property {number[][]} motif
 * @property {number} motifWidth
 * @property {number[]} dashes
 */

/**
 * @typedef {object} Choices
 * @property {Kind[]} kinds
 * @property {Hue[]} hues
 * @property {[name: string, notation: string][]} rules
 * @property {string[]} models
 * @property {string[]} elementary
 * @property {Entry[]} catalogue
 */

/** @typedef {{name: string, symbol: string, colour: string}} State */

/**
 * @typedef {object} Model What holds for a block that runs it, unless the block says otherwise.
 * @property {string} name
 * @property {State[]} states
 * @property {number} neighbours
 * @property {[name: string, value: string][]} numbers
 * @property {[state: string, share: string][]} mix
 * @property {string[]} fills
 * @property {string[]} kinds Those that can show it.
 * @property {string[]} tasks
 */

/**
 * @typedef {object} Definition A model block as it is written.
 * @property {State[]} states
 * @property {[name: string, value: string][]} numbers
 * @property {{text: string, problems: {isError: boolean, message: string, hints: string[]}[]}[]} sentences
 */

/** @typedef {{action: string, index?: number, name?: string, word?: string, value?: string, texts?: string[]}} ModelChange */

/** @typedef {[name: string, values: string[]]} Setting No values remove the option. */

/**
 * @typedef {object} Annotation One line of mark, tint, arrow, line or place.
 * @property {string} option
 * @property {number} index Among the option's lines. One past the last is a new line.
 * @property {[[number, number], [number, number]]} ends Or opposite corners.
 * @property {string} hue Empty for none.
 * @property {string} label
 */

/**
 * @typedef {object} Motion Of selected cells.
 * @property {[option: string, index: number][]} lines What goes with them.
 * @property {number[]} origin Where the cell 0,0 goes.
 * @property {number[][]} axes What becomes of a step to the right, and of a step down.
 */

/**
 * @typedef {{type: "cells", cells: number[], motions: Motion[]}
 *   | {type: "annotation", annotation: Annotation}
 *   | {type: "options", options: Setting[]}
 *   | {type: "drawing"}
 *   | {type: "model", change: ModelChange}
 *   | {type: "pattern", from: string}
 *   | {type: "kind", kind: string, task?: string, from?: string}} Edit
 */

/**
 * @typedef {object} Form
 * @property {string} kind
 * @property {string} task
 * @property {[name: string, value: string][]} options
 * @property {boolean} hasGrid
 * @property {string} lessonRule
 * @property {string[]} levels The lesson's.
 * @property {string[]} modelIds The lesson's.
 * @property {Model | null} model
 * @property {Definition | null} definition
 */

/**
 * @typedef {object} Edited
 * @property {Splice | null} splice
 * @property {[Splice | null, Splice | null]} around What must change with it, above and below the block.
 * @property {boolean} isLossy Whether a new rule has cost it cells or options.
 * @property {[number, number]} shift What was added to the coordinates of every cell.
 * @property {Form} form
 */

/**
 * @typedef {object} EditableCells
 * @property {"editable"} type
 * @property {number[]} cells
 * @property {Area | null} drawn
 * @property {Area | null} grid
 * @property {Annotation[]} annotations
 * @property {{hue: string, label: string, cells: number[]}[]} parts
 * @property {boolean} hexagonal
 * @property {string} rule
 * @property {number} states
 */

/**
 * @typedef {EditableCells
 *   | {type: "tooLarge", population: number}
 *   | {type: "unreadable"}
 *   | {type: "faultyModel"}
 *   | {type: "missing"}} Cells
 */

/**
 * @typedef {object} Imported
 * @property {number[]} cells Empty if it was stored.
 * @property {string | null} rule
 * @property {string | null} grid
 * @property {string | null} file Where it was stored.
 * @property {string} source A whole block that shows it.
 */

export {};
