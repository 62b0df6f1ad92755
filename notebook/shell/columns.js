// The three columns: the lessons, the open lesson and its paper. Where the window
// is too narrow for a side column, it lies over the lesson until it is closed.

import { element } from "../controls.js";
import { prefer, preference } from "../preferences.js";

/** These match shell.css. */
const ROOM_FOR = {
  lessons: matchMedia("(min-width: 1200px)"),
  paper: matchMedia("(min-width: 760px)"),
};

/** @typedef {keyof typeof ROOM_FOR} Side */

export class Columns {
  /**
   * @param {Record<Side, HTMLElement>} sides
   * @param {() => void} onChange
   */
  constructor(sides, onChange) {
    this.onChange = onChange;
    this.sides = {
      lessons: element("div", { class: "nb-lessons-column" }, sides.lessons),
      paper: element("div", { class: "nb-paper-column" }, sides.paper),
    };
    this.main = element("main", { class: "nb-main" });
    const { lessons, paper } = this.sides;
    this.node = element("div", { class: "nb-columns" }, lessons, this.main);
    this.node.append(paper);
    for (const side of /** @type {Side[]} */ (["lessons", "paper"])) {
      const fit = () => {
        const isWanted = preference(side) !== "hidden";
        this.sides[side].hidden = !(ROOM_FOR[side].matches && isWanted);
      };
      fit();
      ROOM_FOR[side].addEventListener("change", () => {
        fit();
        onChange();
      });
    }
    this.main.addEventListener("pointerdown", () => this.uncover());
  }

  /** @param {Side} side */
  shows(side) {
    return !this.sides[side].hidden;
  }

  /** @param {Side} side */
  toggle(side) {
    this.sides[side].hidden = this.shows(side);
    if (ROOM_FOR[side].matches) {
      prefer(side, this.shows(side) ? "shown" : "hidden");
    }
    this.onChange();
  }

  /** Closes the list of lessons if it lies over the lesson. */
  uncover() {
    if (!ROOM_FOR.lessons.matches && this.shows("lessons")) {
      this.toggle("lessons");
    }
  }
}
