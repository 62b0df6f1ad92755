// The buttons and the count under a slide.

import { element, lineIconButton, textButton } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Slides } from "./slides.js" */

const ICONS = {
  previous: "M10 3 5 8l5 5",
  next: "M6 3l5 5-5 5",
  fullScreen: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  close: "M3 3l10 10M13 3 3 13",
};

/**
 * @param {string} key Of its name's phrase.
 * @param {() => void} onClose
 * @param {...Element} controls
 */
export function stageBar(key, onClose, ...controls) {
  const attributes = { role: "group", "aria-label": phrase(key) };
  const bar = element(
    "div",
    { class: "bar stage-bar", tabindex: "-1", ...attributes },
    ...controls,
    withKey(lineIconButton("close_view", ICONS.close, onClose), "Esc"),
  );
  // After a click with the mouse, Space must not press the button again.
  bar.addEventListener("click", ({ detail }) => detail > 0 && bar.focus());
  document.body.append(bar);
  return bar;
}

/**
 * @param {HTMLElement} button
 * @param {string} key
 */
function withKey(button, key) {
  button.title = `${button.title || button.textContent} (${key})`;
  return button;
}

export class SlideBar {
  /**
   * @param {Slides} slides
   * @param {() => void} toggleFullScreen
   */
  constructor(slides, toggleFullScreen) {
    this.help = element("p", {}, phrase("slide_keys"));
    this.count = element("span", { role: "status" });
    this.hint = withKey(
      textButton("slide_hint", () => slides.toggleHints()),
      "H",
    );
    this.answer = textButton("slide_answer", () => slides.toggleAnswer());
    this.notes = withKey(
      textButton("slide_notes", () => slides.toggleNotes()),
      "N",
    );
    const fullScreen = withKey(
      lineIconButton("full_screen", ICONS.fullScreen, toggleFullScreen),
      "F",
    );
    fullScreen.hidden = !document.fullscreenEnabled;
    this.node = stageBar(
      "slides",
      () => slides.close(),
      this.help,
      this.hint,
      this.answer,
      this.notes,
      lineIconButton("slide_previous", ICONS.previous, () => slides.turn(-1)),
      this.count,
      lineIconButton("slide_next", ICONS.next, () => slides.turn(1)),
      fullScreen,
    );
  }

  /** @param {Slides} slides */
  update({ index, slides, slide, hints, showsNotes, ownAnswers, nextAnswer }) {
    const count = `${index + 1} / ${slides.length}`;
    if (this.count.textContent !== count) this.count.textContent = count;
    this.help.hidden = index > 0;
    this.hint.hidden = showsNotes || hints.length === 0;
    const hasOpenHint = hints.some((hint) => hint.hasAttribute("open"));
    this.hint.setAttribute("aria-pressed", String(hasOpenHint));
    this.answer.hidden = showsNotes || ownAnswers.length === 0;
    this.answer.textContent = phrase(
      nextAnswer ? "slide_answer" : "slide_hide_answer",
    );
    this.notes.hidden = slide.notes.length === 0;
    this.notes.setAttribute("aria-pressed", String(showsNotes));
  }
}
