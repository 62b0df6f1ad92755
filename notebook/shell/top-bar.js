// The bar across the top of the window.

import { button, element, iconButton, switcher } from "../controls.js";
import { say } from "../words.js";

/** @import { Edition } from "../protocol.js" */

/** @typedef {"notebook" | "markdown"} Mode */

/**
 * @typedef {object} BarActions
 * @property {() => void} toggleLessons
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(edition: Edition) => void} setEdition
 * @property {(mode: Mode) => void} setMode
 * @property {() => void} togglePaper
 * @property {() => void} share
 * @property {() => void} mark
 * @property {() => void} print
 */

/**
 * @typedef {object} BarState
 * @property {string} course
 * @property {boolean} hasLesson
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Edition} edition
 * @property {Mode} mode
 * @property {boolean} showsLessons
 * @property {boolean} showsPaper
 */

const LESSONS = "M3 5h14M3 10h14M3 15h14";
const UNDO = "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9";
const REDO = "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3";

export class TopBar {
  /**
   * @param {BarActions} actions
   * @param {HTMLElement} status Says whether the work is saved.
   */
  constructor(actions, status) {
    this.lessons = iconButton(
      say("bar.lessons"),
      LESSONS,
      actions.toggleLessons,
    );
    this.course = element("span", { class: "nb-course-name" });
    this.undo = iconButton(say("bar.undo"), UNDO, actions.undo);
    this.redo = iconButton(say("bar.redo"), REDO, actions.redo);
    /** @type {[Edition, string][]} */
    const editions = [
      ["student", say("bar.student")],
      ["teacher", say("bar.teacher")],
    ];
    this.editions = switcher(say("bar.edition"), editions, actions.setEdition);
    /** @type {[Mode, string][]} */
    const modes = [
      ["notebook", say("bar.notebook")],
      ["markdown", say("bar.markdown")],
    ];
    this.modes = switcher(say("bar.view"), modes, actions.setMode);
    this.paper = button(say("bar.paper"), actions.togglePaper);
    this.mark = button(say("bar.mark"), actions.mark);
    this.forLesson = element(
      "div",
      { class: "nb-for-lesson" },
      this.editions.node,
      this.modes.node,
      this.paper,
      button(say("bar.share"), actions.share),
      this.mark,
      button(say("bar.print"), actions.print, "nb-primary"),
    );
    this.node = element(
      "header",
      { class: "nb-bar" },
      this.lessons,
      element("b", { class: "nb-brand" }, "lifedoc"),
      this.course,
      this.undo,
      this.redo,
      status,
      this.forLesson,
    );
  }

  /** @param {BarState} state */
  show(state) {
    this.course.textContent = state.course;
    this.undo.disabled = !state.canUndo;
    this.redo.disabled = !state.canRedo;
    this.forLesson.hidden = !state.hasLesson;
    this.editions.show(state.edition);
    this.modes.show(state.mode);
    this.lessons.setAttribute("aria-expanded", String(state.showsLessons));
    this.paper.setAttribute("aria-pressed", String(state.showsPaper));
  }
}
