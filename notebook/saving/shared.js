// What the page's files, its status and its watcher know in common.

/**
 * @typedef {object} Unsaved
 * @property {string} path
 * @property {string} text
 * @property {Error | undefined} problem Why its last save failed.
 * @property {boolean} hasDraft The browser's storage holds its text.
 * @property {() => Promise<boolean>} flush
 */

/**
 * Something that a save had to do, which is shown until it is dismissed.
 * @typedef {{text: string, otherVersion?: string}} Notice
 */

/** An editor that saves by emptying or removing a file has written it again after this long. */
export const SETTLING_TIME = 1000;

/**
 * Also the files that were closed before they could be saved, which go on trying.
 * @type {Set<Unsaved>}
 */
export const unsaved = new Set();

/** @type {Set<Notice>} */
export const notices = new Set();

/**
 * The lessons' stamps that the page has taken in, by path.
 * @type {Map<string, string>}
 */
export const knownStamps = new Map();

/**
 * Called when `unsaved` or `notices` have changed.
 * @type {Set<() => void>}
 */
export const listeners = new Set();

export async function flushAll() {
  await Promise.all([...unsaved].map((file) => file.flush()));
}

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
