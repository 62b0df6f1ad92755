// Unsaved texts in the browser's storage, which outlive the tab and the program.

/**
 * @typedef {object} Draft
 * @property {string} path
 * @property {string} base The text that the changes started from.
 * @property {string} [sent] A text whose save was not answered, so the file may have it.
 * @property {string} text
 */

/** @param {string} courseId */
const prefix = (courseId) => `lifedoc.draft.${courseId}.`;

/**
 * Each opening of a file has its own, so no tab overwrites another's. Older keys sort first.
 * @param {string} courseId
 */
export function newDraftKey(courseId) {
  return `${prefix(courseId)}${Date.now()}-${Math.random()}`;
}

/**
 * @param {string} key
 * @param {Draft} draft
 * @returns {boolean} The storage may be full, or turned off.
 */
export function keepDraft(key, draft) {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function dropDraft(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Without a storage there is no draft.
  }
}

/**
 * @param {string} courseId
 * @returns {[string, Draft][]} With their keys, the oldest first.
 */
export function storedDrafts(courseId) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix(courseId)))
      .sort()
      .map((key) => [key, JSON.parse(localStorage[key])]);
  } catch {
    return [];
  }
}
