// Follows a question that the teacher has edited. It has a new fingerprint, so it
// is known only by its words. Its text is carried over, but never a grid or a
// choice, which may now mean something else. The old entry stays, in case the
// edit is undone.

import { element } from "./dom.js";
import { phrase } from "./words.js";

/** @import { KeptWork } from "./work-store.js" */
/** @import { Part } from "./work.js" */

const LEAST_LIKENESS = 0.5;

/**
 * Gives an entry to each new part that has taken the place of an answered one.
 * @param {KeptWork} kept
 * @param {Part[]} parts Those on the page.
 */
export function carryOver({ entries, seen }, parts) {
  const onPage = new Set(parts.map((part) => part.question));
  const gone = [...entries].filter(([question]) => !onPage.has(question));
  const added = parts.filter(
    ({ question }) => !seen.has(question) && !entries.has(question),
  );
  const pairs = added.flatMap((part) =>
    gone.map(([, entry], age) => ({
      part,
      entry,
      likeness: likeness(part.prompt, entry.prompt),
      // Among equals, the same number decides, and then the later work.
      rank: age + (part.label === entry.label ? gone.length : 0),
    })),
  );
  pairs.sort((a, b) => b.likeness - a.likeness || b.rank - a.rank);
  const used = new Set();
  for (const { part, entry, likeness } of pairs) {
    const { question, label, prompt, fields } = part;
    if (likeness < LEAST_LIKENESS) break;
    if (used.has(entry) || entries.has(question)) continue;
    used.add(entry);
    const texts = Object.entries(entry.answers).filter(
      ([name, value]) =>
        typeof value === "string" && fields.get(name)?.kind === "text",
    );
    const answers = Object.fromEntries(texts);
    entries.set(question, { label, prompt, answers, isChanged: true });
  }
}

/**
 * The share of their words that two prompts have in common.
 * @param {string} first
 * @param {string} second
 */
function likeness(first, second) {
  const [a, b] = [first, second].map(
    (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)),
  );
  const shared = [...a].filter((word) => b.has(word)).length;
  return a.size + b.size === 0 ? 1 : (2 * shared) / (a.size + b.size);
}

/** @type {Map<Part, HTMLElement>} */
const notices = new Map();

/**
 * Says at a part that its question has changed, or stops saying so.
 * @param {Part} part
 * @param {boolean} isChanged
 */
export function showChange(part, isChanged) {
  notices.get(part)?.remove();
  const fields = [...part.fields.values()];
  if (!isChanged || fields.length === 0) return;
  const hasText = fields.some((field) => field.isTried);
  const words = phrase(hasText ? "changed_text_kept" : "changed");
  const notice = element("p", { class: "changed-question" }, words);
  notices.set(part, notice);
  const first = fields[0].element;
  const title = first.closest(".exercise")?.querySelector(".title");
  if (title) title.after(notice);
  else (first.closest(".scroll, figure, ul, ol, p") ?? first).before(notice);
}
