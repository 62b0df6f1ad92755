// Follows a question that the teacher has edited. It has a new fingerprint, so it
// is known only by its label. Its text is carried over, but never a grid or a
// choice, which may now mean something else. The old entry stays, in case the
// edit is undone.

import { element } from "./dom.js";
import { phrase } from "./words.js";

/** @import { KeptWork } from "./work-store.js" */
/** @import { Part } from "./work.js" */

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
  for (const label of new Set(added.map((part) => part.label))) {
    // Parts outside exercises share the heading above them as their label.
    const successors = added.filter((part) => part.label === label);
    const latest = gone
      .filter(([, entry]) => entry.label === label)
      .slice(-successors.length);
    latest.forEach(([, entry], index) => {
      const { question, fields } = successors[index];
      const texts = Object.entries(entry.answers).filter(
        ([name, value]) =>
          typeof value === "string" && fields.get(name)?.kind === "text",
      );
      const answers = Object.fromEntries(texts);
      entries.set(question, { label, answers, isChanged: true });
    });
  }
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
