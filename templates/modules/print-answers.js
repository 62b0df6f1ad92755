// Puts the student's name on the printed page, and prints only what takes answers.

import { element } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Work } from "./work.js" */

/** These only arrange the blocks within them. */
const LAYOUT = ".columns, .side-by-side, .part";
const HEADINGS = "h1, h2, h3, h4, h5, h6";
const LEFT_OUT = "not-asked";

/**
 * A lesson that has no name line gets one while a name is given.
 * @param {Work} work
 * @param {Element} lesson
 */
export function fillNameLine(work, lesson) {
  const own = document.querySelector(".name-line span");
  const place = own ?? element("span");
  const line = element("p", { class: "name-line" }, phrase("name_line"));
  if (!own) {
    line.append(place);
    const header = document.querySelector("header");
    if (header) header.append(line);
    else lesson.before(line);
  }
  work.watch(() => {
    place.textContent = work.name.trim();
    line.classList.toggle("unnamed", place.textContent === "");
  });
}

/** @param {Element} lesson */
export function printAnswers(lesson) {
  const unasked = unaskedIn(lesson);
  for (const block of unasked) block.classList.add(LEFT_OUT);
  addEventListener(
    "afterprint",
    () => unasked.forEach((block) => block.classList.remove(LEFT_OUT)),
    { once: true },
  );
  print();
}

/**
 * @param {Element} container
 * @returns {Element[]}
 */
function unaskedIn(container) {
  const blocks = [...container.children];
  const wanted = new Set(blocks.filter((block) => block.matches(".test")));
  const unasked = [];
  let heading;
  for (const block of blocks) {
    if (block.matches(HEADINGS)) heading = block;
    if (
      !block.matches("[data-field]") &&
      !block.querySelector("[data-field]")
    ) {
      continue;
    }
    wanted.add(block);
    if (block.matches(LAYOUT)) {
      unasked.push(...unaskedIn(block));
    } else if (block.matches(".exercise")) {
      unasked.push(...block.querySelectorAll(".hint"));
    } else {
      // Outside an exercise, the words above a table or a grid say what it is for.
      const above = block.previousElementSibling;
      if (above?.matches("p:not([class])")) wanted.add(above);
      if (heading) wanted.add(heading);
    }
  }
  return [...unasked, ...blocks.filter((block) => !wanted.has(block))];
}
