// Makes a place to type grow with its text, and print whole. A copy of the text
// gives the size and is what is printed, since a form control cuts off what does
// not fit and cannot run on to the next page.

import { element } from "./dom.js";

/** About how many characters a printed line holds. */
const PRINTED_LINE = 90;

/**
 * @param {HTMLTextAreaElement} area Must have a parent already.
 * @returns {HTMLElement} What stands in its place, and holds it.
 */
export function growDownwards(area) {
  const copy = element("div", { class: "typed", "aria-hidden": "true" });
  const holder = element("div", { class: "growing" }, copy);
  const hadFocus = document.activeElement === area;
  area.before(holder);
  holder.append(area);
  if (hadFocus) area.focus();
  follow(area, () => {
    // Without the space, a last line that is empty would have no height.
    copy.textContent = `${area.value} `;
  });
  return holder;
}

/** @param {HTMLTextAreaElement} area An answer on ruled lines. */
export function growLines(area) {
  const rules = area.previousElementSibling;
  const exercise = area.closest(".exercise");
  const holder = growDownwards(area);
  holder.classList.add("of-lines");
  holder.style.setProperty("--rows", String(area.rows));
  if (rules?.matches(".printed-lines")) holder.prepend(rules);
  follow(area, () => {
    const lines = area.value
      .split("\n")
      .reduce(
        (sum, line) => sum + Math.ceil(line.length / PRINTED_LINE || 1),
        0,
      );
    exercise?.classList.toggle("runs-over", lines > area.rows);
  });
}

/** @param {HTMLInputElement} input Must have a parent already. */
export function growSideways(input) {
  const copy = element("span", { class: "typed-line", "aria-hidden": "true" });
  input.after(copy);
  follow(input, () => {
    copy.textContent = input.value.trim();
    input.classList.toggle("has-text", copy.textContent !== "");
    input.style.setProperty("--length", String(input.value.length));
  });
}

/**
 * Firefox may have filled the control in already, from before a reload.
 * @param {HTMLElement} control
 * @param {() => void} update Called now, and at each change.
 */
function follow(control, update) {
  control.addEventListener("input", update);
  update();
}
