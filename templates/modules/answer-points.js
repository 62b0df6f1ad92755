// An answer that is a point for each generation on a pair of axes.

import { element, isShortcut } from "./dom.js";
import { asList, asText, reportInput } from "./field.js";
import { markNumbers } from "./marking.js";
import { clamp } from "./numbers.js";
import { Overlay, lineSvg } from "./overlay.js";
import { phrase } from "./words.js";

/** @import { Mark, Question } from "./marking.js" */
/** @import { Point, Points } from "./overlay.js" */

/** Nobody can set a point more exactly than one part in this many of the height. */
const FINEST = 50;

export class AnswerPoints {
  /**
   * @param {HTMLElement} panel
   * @param {Question} question
   * @param {Points} axes
   * @param {() => void} onChange
   */
  constructor(panel, question, { spots, highest }, onChange) {
    this.element = panel;
    this.question = question;
    this.spots = spots;
    this.highest = highest;
    this.onChange = onChange;
    this.tolerance = Math.floor(highest / FINEST);
    /** @type {(number | undefined)[]} */
    this.values = spots.map(() => undefined);
    /** @type {number[]} */
    this.wrongPlaces = [];
    this.cursor = 0;

    this.overlay = new Overlay(panel);
    this.voice = element("span", { class: "voice", "aria-live": "polite" });
    const { surface } = this.overlay;
    surface.after(this.voice);
    surface.tabIndex = 0;
    surface.setAttribute("role", "application");
    surface.setAttribute("aria-label", phrase("axes"));
    surface.addEventListener("click", (event) => this.onClick(event));
    surface.addEventListener("keydown", (event) => this.onKeyDown(event));
    this.draw();
  }

  get isTried() {
    return this.values.some((value) => value !== undefined);
  }

  get texts() {
    return this.values.map((value) => String(value ?? ""));
  }

  get value() {
    return this.isTried ? this.texts : undefined;
  }

  /** @param {unknown} value */
  restore(value) {
    this.values = this.spots.map((_, index) => {
      const height = parseInt(asText(asList(value)[index]));
      return height >= 0 && height <= this.highest ? height : undefined;
    });
    this.onChange();
    this.draw();
  }

  /**
   * Sets the nearest generation's point, or takes it away if it is there already.
   * @param {MouseEvent} event
   */
  onClick(event) {
    const [x, y] = this.overlay.pointOf(event);
    const distances = this.spots.map(({ corner }) => Math.abs(corner[0] - x));
    this.cursor = distances.indexOf(Math.min(...distances));
    const { corner, size } = this.spots[this.cursor];
    const share = clamp(1 - (y - corner[1]) / size[1], 0, 1);
    const value = Math.round(share * this.highest);
    this.set(value === this.values[this.cursor] ? undefined : value);
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    if (isShortcut(event)) return;
    switch (event.key) {
      case "ArrowLeft":
        this.moveCursor(-1);
        break;
      case "ArrowRight":
        this.moveCursor(1);
        break;
      case "ArrowUp":
        this.movePoint(1);
        break;
      case "ArrowDown":
        this.movePoint(-1);
        break;
      case "Backspace":
      case "Delete":
        this.set(undefined);
        break;
      default:
        return;
    }
    event.preventDefault();
  }

  /** @param {number} step */
  moveCursor(step) {
    this.cursor = clamp(this.cursor + step, 0, this.spots.length - 1);
    this.announce();
    this.draw();
  }

  /** @param {number} direction */
  movePoint(direction) {
    const step = direction * Math.max(this.tolerance, 1);
    this.set(clamp((this.values[this.cursor] ?? 0) + step, 0, this.highest));
  }

  /** @param {number | undefined} value */
  set(value) {
    this.values[this.cursor] = value;
    this.announce();
    this.onChange();
    this.draw();
    reportInput(this.element);
  }

  announce() {
    const value = this.values[this.cursor] ?? phrase("no_point");
    this.voice.textContent = `${this.spots[this.cursor].label}: ${value}`;
  }

  /**
   * @param {number} index
   * @returns {Point} On the axis, if it is not set.
   */
  pointAt(index) {
    const { corner, size } = this.spots[index];
    const share = (this.values[index] ?? 0) / this.highest;
    return [corner[0], corner[1] + size[1] * (1 - share)];
  }

  draw() {
    /** @type {(index: number, name: string, radius: number) => string} */
    const circle = (index, name, radius) => {
      const [x, y] = this.pointAt(index);
      return `<circle class="${name}" cx="${x}" cy="${y}" r="${radius}"/>`;
    };
    const plotted = [...this.values.keys()].filter(
      (index) => this.values[index] !== undefined,
    );
    this.overlay.layer.innerHTML = [
      lineSvg(plotted.map((index) => this.pointAt(index))),
      ...plotted.map((index) => circle(index, "point", 3)),
      ...this.wrongPlaces.map((index) => circle(index, "sign wrong", 6)),
      circle(this.cursor, "sign cursor", 8),
    ].join("");
  }

  /** @returns {Mark} */
  mark() {
    return markNumbers(this.question, this.texts, this.tolerance);
  }

  /** @param {Mark | undefined} mark Undefined takes the last one away. */
  showMark(mark) {
    this.wrongPlaces = mark?.wrongPlaces ?? [];
    this.draw();
  }
}
