// What the host says about files and their saving. See `src/notebook/saving/`.

/**
 * Given back with the next save, so that the file keeps its bytes.
 * @typedef {{stamp: string, original: string | null}} Memo
 */

/** @typedef {{text: string, memo: Memo}} Opened */

/**
 * @typedef {object} Save
 * @property {string} path
 * @property {string} base The text that the page started from.
 * @property {string} text
 * @property {Memo} [memo]
 * @property {boolean} hasWaited A missing or empty file is to be believed.
 * @property {string} otherLabel For the name of another version's file.
 */

/**
 * @typedef {object} Saved
 * @property {"saved"} outcome
 * @property {string | null} text The file's, if it is not the one that was sent.
 * @property {Memo} memo
 * @property {string | null} otherVersion Its path, if changes collided.
 * @property {boolean} becameUtf8
 * @property {boolean} wasMissing
 */

/** @typedef {Saved | {outcome: "wait"} | {outcome: "missing"}} Outcome */

/**
 * @typedef {object} Polled
 * @property {Record<string, string>} lessons Stamps by path; an empty lesson's is empty.
 * @property {string} others
 */

export {};
