// Fills the window with some of the page's own elements, as large as they fit.
// Nothing is moved or copied: classes hide the rest, and only on screen.

import { playerOf } from "./player.js";

/**
 * @typedef {object} Fit
 * @property {number} text The size of the text, in units.
 * @property {number} scale The size of figures: at 1, a point is a tenth of a unit.
 * @property {string} layout `rows`, `wrapped` or `beside`, as in slides.css.
 */

/** The window's side in units, were it square. A unit is 40 pixels at 1920×1080. */
const UNITS = 36;
const MIN_UNIT_PIXELS = 16;
/** What does not fit at this size is divided, if it can be. */
const READABLE_TEXT = 0.9;
const LARGE_TEXTS = [1.25, 1.1, 1];
const TEXT_BY_FIGURE = 1.1;
const SMALL_TEXTS = [0.8, 0.7, 0.6];
const MIN_SCALE = 0.1;
const MAX_SCALE = 2.6;
/** Text gets smaller before a figure falls below this. */
const SMALL_SCALE = 0.3;
/** How much larger these layouts must make a figure than a plainer one does. */
const GAIN_BESIDE = 1.2;
const GAIN_WRAPPED = 1.35;
/** `--pt` on the page, at which a player has its own size. */
const PAGE_POINT_PIXELS = 1.42;

const root = document.documentElement;

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function findAll(selector, within = document) {
  return [
    .../** @type {NodeListOf<HTMLElement>} */ (
      within.querySelectorAll(selector)
    ),
  ];
}

/**
 * Those of `parts` and of their descendants that match, and are not hidden.
 * @param {string} selector
 * @param {Element[]} parts
 */
export function shownIn(selector, parts) {
  return findAll(selector).filter(
    (node) => overlaps(node, parts) && node.getClientRects().length > 0,
  );
}

/**
 * Whether it lies in one of `parts`, or holds one.
 * @param {Element} node
 * @param {Element[]} parts
 */
export function overlaps(node, parts) {
  return parts.some((part) => part.contains(node) || node.contains(part));
}

/**
 * Leaves no empty attribute behind.
 * @param {Element} node
 * @param {string[]} classes
 */
export function removeClasses(node, ...classes) {
  node.classList.remove(...classes);
  if (node.classList.length === 0) node.removeAttribute("class");
}

export class Stage {
  /** @param {"presenting" | "enlarged"} mode */
  constructor(mode) {
    this.mode = mode;
    this.pageStyle = root.getAttribute("style");
    /** @type {Element[]} */
    this.parts = [];
    /** @type {HTMLElement[]} */
    this.figures = [];
    root.classList.add("staged", mode);
  }

  close() {
    this.clear();
    removeClasses(root, "staged", "large-text", this.mode);
    delete root.dataset.layout;
    root.setAttribute("style", this.pageStyle ?? "");
    if (this.pageStyle === null) root.removeAttribute("style");
    magnifyPlayers([document.body], 1);
  }

  clear() {
    for (const node of findAll(".on-stage, .to-stage, .main-figure")) {
      removeClasses(node, "on-stage", "to-stage", "main-figure");
    }
  }

  /** @param {Element[]} parts */
  show(parts) {
    this.clear();
    this.parts = [];
    parts.forEach((part) => this.add(part));
    // A footnote goes with its mark, so that one to an answer stays hidden with it.
    if (this.mode === "presenting") {
      for (const mark of shownIn('sup > a[href^="#note:"]', parts)) {
        const note = document.getElementById(
          mark.getAttribute("href")?.slice(1) ?? "",
        );
        if (note) this.add(note);
      }
    }
    this.figures = shownIn("figure", parts);
    if (this.figures.length === 1) this.figures[0].classList.add("main-figure");
  }

  /** @param {Element} part */
  add(part) {
    this.parts.push(part);
    part.classList.add("on-stage");
    for (let up = part.parentElement; up && up !== root; up = up.parentElement)
      up.classList.add("to-stage");
    const above = part.closest(".sheet")?.previousElementSibling;
    if (above?.matches(".heading")) above.classList.add("on-stage");
    // Each piece of a diagram keeps the key.
    for (const key of findAll(".signs", part.closest(".sheets") ?? part))
      key.classList.add("on-stage");
  }

  get unit() {
    const side = Math.sqrt(innerWidth * innerHeight);
    return Math.max(side / UNITS, MIN_UNIT_PIXELS);
  }

  /** The plainest comes first. */
  get layouts() {
    const [figure, second] = this.figures;
    const canStandBeside =
      this.mode === "presenting" &&
      innerWidth > innerHeight &&
      !second &&
      figure &&
      !figure.closest("li, .choice, .side-by-side.on-stage") &&
      shownIn("p, li", this.parts).some(
        (text) => !text.closest("figure, .title"),
      );
    return canStandBeside ? ["rows", "beside", "wrapped"] : ["rows", "wrapped"];
  }

  /**
   * @param {Fit} fit
   * @returns {boolean} Whether it fits, but for tables and formulas that are too wide.
   */
  attempt({ text, scale, layout }) {
    const point = (scale * this.unit) / 10;
    root.dataset.layout = layout;
    root.classList.toggle("large-text", text > READABLE_TEXT);
    root.style.setProperty("--unit", `${this.unit}px`);
    root.style.setProperty("--stage-text", String(text));
    root.style.setProperty("--stage-pt", `${point}px`);
    root.style.setProperty("--magnified", String(point / PAGE_POINT_PIXELS));
    const { body } = document;
    const columns = layout === "beside" ? [body, ...this.figures] : [body];
    return (
      columns.every((box) => box.scrollHeight <= box.clientHeight + 1) &&
      !this.figures.some(isTooWide)
    );
  }

  /**
   * Whether what is shown can be read, with figures of this size.
   * @param {number} scale
   * @param {number} [text]
   */
  holds(scale, text = READABLE_TEXT) {
    return this.layouts.some((layout) => this.attempt({ text, scale, layout }));
  }

  /**
   * @param {number} [text]
   * @returns {Fit} With the largest figures.
   */
  largest(text = READABLE_TEXT) {
    let best = { text, scale: 0, layout: "wrapped" };
    for (const layout of this.layouts) {
      // Beside its exercise, a figure stays where it is when the answer comes.
      const gainBeside = root.matches(".asks") ? 1 : GAIN_BESIDE;
      const gain = layout === "beside" ? gainBeside : GAIN_WRAPPED;
      let low = Math.max(best.scale * gain, MIN_SCALE);
      let high = MAX_SCALE;
      if (low > high || !this.attempt({ text, scale: low, layout })) continue;
      while (high / low > 1.03) {
        const scale = Math.sqrt(low * high);
        if (this.attempt({ text, scale, layout })) low = scale;
        else high = scale;
      }
      best = { text, scale: low, layout };
    }
    return best;
  }

  /** What fits at no size is left to scroll. */
  fit() {
    const hasFigures = this.figures.length > 0;
    const larger = hasFigures ? [] : LARGE_TEXTS;
    const texts = [...larger, READABLE_TEXT, ...SMALL_TEXTS];
    const scrollers = shownIn(".scroll, pre, math.long", this.parts);
    let scale = 1;
    for (const text of texts) {
      const fit = hasFigures
        ? this.largest(text)
        : { text, scale, layout: "wrapped" };
      scale = fit.scale || SMALL_SCALE;
      const fits = this.attempt({ ...fit, scale });
      if (!fits || scale < SMALL_SCALE || scrollers.some(isTooWide)) continue;
      if (hasFigures && this.mode === "presenting") {
        // Room that the figure cannot use goes to the text.
        const isRoomy = this.attempt({ ...fit, text: TEXT_BY_FIGURE });
        if (!isRoomy || scrollers.some(isTooWide)) this.attempt(fit);
      }
      break;
    }
    magnifyPlayers(this.parts, (scale * this.unit) / 10 / PAGE_POINT_PIXELS);
  }

  /**
   * Fits again when a click or a key has changed what is shown.
   * @param {Event} event
   */
  refitAfter({ target }) {
    const { body } = document;
    const isMode = target instanceof Element && target.matches(".edit");
    if (isMode || body.scrollHeight > body.clientHeight + 1) this.fit();
  }
}

/** @param {Element} box */
function isTooWide(box) {
  return box.scrollWidth > box.clientWidth + 1;
}

/**
 * @param {Element[]} parts
 * @param {number} factor
 */
function magnifyPlayers(parts, factor) {
  for (const node of shownIn(".player", parts)) playerOf(node)?.magnify(factor);
}
