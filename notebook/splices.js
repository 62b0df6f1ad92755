// Changes to a text, and what becomes of the places in it.

/** @import { Range, Splice } from "./protocol.js" */

/**
 * @param {string} text
 * @param {Splice} splice
 */
export function apply(text, splice) {
  return text.slice(0, splice.start) + splice.text + text.slice(splice.end);
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {Splice} The shortest that makes one into the other.
 */
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let kept = 0;
  while (kept < most - start && before.at(-1 - kept) === after.at(-1 - kept)) {
    kept++;
  }
  const text = after.slice(start, after.length - kept);
  return { start, end: before.length - kept, text };
}

/**
 * Where a part of a text is after a change. Text added at its edge joins it,
 * unless that starts a new line.
 * @param {Range} range
 * @param {Splice} splice
 * @returns {Range | undefined} Undefined if the change crosses one of its edges.
 */
export function follow({ start, end }, splice) {
  const growth = splice.text.length - (splice.end - splice.start);
  const isInsertion = splice.start === splice.end;
  const isAbove = isInsertion
    ? splice.end < start || (splice.end === start && splice.text.endsWith("\n"))
    : splice.end <= start;
  const isBelow = isInsertion
    ? splice.start > end || (splice.start === end && /^\n/.test(splice.text))
    : splice.start >= end;
  if (isAbove) return { start: start + growth, end: end + growth };
  if (isBelow) return { start, end };
  if (splice.start < start || splice.end > end) return undefined;
  return { start, end: end + growth };
}

/**
 * Finds a part again after a change that reached across it.
 * @param {string} text
 * @param {string} source
 * @param {number} oldStart
 * @returns {Range | undefined} The nearest place where it ends a line.
 */
export function findAgain(text, source, oldStart) {
  if (source === "") return undefined;
  const lines = `${text}\n`;
  const starts = [
    lines.lastIndexOf(`${source}\n`, oldStart),
    lines.indexOf(`${source}\n`, oldStart),
  ].filter((start) => start >= 0);
  starts.sort((a, b) => Math.abs(a - oldStart) - Math.abs(b - oldStart));
  if (starts.length === 0) return undefined;
  return { start: starts[0], end: starts[0] + source.length };
}
