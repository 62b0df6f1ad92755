// Lets students fill in exercises on the page, and check them where the lesson allows it.

/**
 * @typedef {object} Form As `Form` in src/exercise/mod.rs describes it.
 * @property {{type: "cells" | "counts" | "pick" | "choice" | "number", choices?: string[]}} input
 * @property {Geometry} board
 * @property {number[]} given
 * @property {number} states
 * @property {Rule} [rule]
 * @property {CellCheck | {type: "text", text: string}} [check]
 */

/** A line to write a number on, or a list to choose from. */
class Blank {
  /** @param {HTMLElement} panel @param {Form} form @param {() => void} changed */
  constructor(panel, form, changed) {
    this.panel = panel;
    this.form = form;
    const label = { "aria-label": `${say("answer")} ${panel.querySelector(".heading")?.textContent ?? ""}`.trim(), autocomplete: "off" };
    const choices = form.input.choices?.map((choice) => new Option(choice));
    this.field = choices ? make("select", label, new Option(""), ...choices) : make("input", { ...label, inputmode: "numeric", size: "4" });
    this.field.addEventListener("input", changed);
    (panel.querySelector(".blank") ?? panel).append(this.field);
  }

  get empty() {
    return this.field.value.trim() === "";
  }

  /** @returns {Mark} */
  mark() {
    const { check } = this.form;
    const written = this.field.value.normalize("NFKC").trim().replace(/^0+(?=\d)/, "");
    return { verdict: check?.type === "text" && written === check.text.normalize("NFKC") ? "right" : "wrong" };
  }

  /** @param {Mark} [mark] */
  show(mark) {
    this.field.ariaInvalid = String(mark !== undefined && mark.verdict !== "right");
  }
}

/** A cell of a pad that has nothing written in it. */
const UNWRITTEN = -1;

/** A grid to draw cells in, write counts in, or point at. */
class Pad {
  /** @param {HTMLElement} panel @param {Form} form @param {() => void} changed */
  constructor(panel, form, changed) {
    const { type } = form.input;
    this.panel = panel;
    this.form = form;
    this.board = new Board(form.board);
    this.given = statesOf(form.given);
    /** @type {States} */
    this.written = new Map();
    /** @type {number[]} */
    this.wrong = [];
    const surface = /** @type {HTMLElement} */ (panel.querySelector(".board"));
    surface.setAttribute("role", "application");
    surface.ariaLabel = `${panel.querySelector(".label")?.textContent ?? ""} ${say("grid")}`.trim();
    surface.querySelector("svg")?.insertAdjacentHTML("beforeend", `<g class="written"></g>`);
    this.layer = /** @type {Element} */ (surface.querySelector(".written"));
    // Each click goes on to the next value. Counts start at 1, since a blank is taken for 0.
    const counts = form.board.hexagonal ? [1, 2, 3, 4, 5, 6, 0] : [1, 2, 3, 4, 5, 6, 7, 8, 0];
    const values = type === "counts" ? counts : Array.from({ length: type === "pick" ? 1 : form.states - 1 }, (_, i) => i + 1);
    this.pen = new Pen(surface, {
      board: () => this.board,
      read: (cell) => this.written.get(cell) ?? UNWRITTEN,
      write: (cell, value) => {
        if (type === "pick") this.written.clear();
        if (value === UNWRITTEN) this.written.delete(cell);
        else if (type !== "cells" || !this.given.has(cell)) this.written.set(cell, value);
        changed();
      },
      after: (value) => values[values.indexOf(value) + 1] ?? UNWRITTEN,
      describe: (value) => {
        const given = this.given.get(this.pen.place(this.board.area));
        if (type === "cells" || value === UNWRITTEN) return stateName(given ?? Math.max(value, 0));
        return `${stateName(given ?? 0)}, ${type === "pick" ? say("circled") : value}`;
      },
      redraw: () => this.draw(),
      drags: type === "cells",
    });
    surface.addEventListener("keydown", (event) => {
      const value = ["Backspace", "Delete"].includes(event.key) ? UNWRITTEN : values.find((value) => String(value) === event.key);
      if (value === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.pen.press(this.pen.place(this.board.area), value);
    });
    this.draw();
  }

  get empty() {
    return this.written.size === 0;
  }

  draw() {
    const { input, states } = this.form;
    /** @param {number} value @returns {Face} */
    const face = (value) => {
      if (input.type === "cells") return value > 1 ? { ink: dyingInk(value, states), count: value } : { ink: "accent" };
      return input.type === "pick" ? { sign: "circled" } : { count: value };
    };
    const written = this.board.paint([...this.written].map(([cell, value]) => [cell, face(value)]));
    this.layer.innerHTML = written + this.board.paint(this.wrong.map((cell) => [cell, { sign: "wrong" }])) + this.pen.paint();
  }

  /** @returns {Mark} */
  mark() {
    const { check, rule, input } = this.form;
    if (!check || !rule || check.type === "text") return { verdict: "undecided" };
    if (input.type === "cells" || check.type === "class") return markCells(new Map([...this.given, ...this.written]), check, rule, this.board.area);
    const key = statesOf(check.cells);
    // A wrong guess does not show where the mistake is.
    if (input.type === "pick") return differences(this.written, key).length ? { verdict: "wrong", cells: [...this.written.keys()] } : { verdict: "right" };
    const cells = [...key].filter(([cell, count]) => (this.written.get(cell) ?? 0) !== count).map(([cell]) => cell);
    return { verdict: cells.length ? "wrong_cells" : "right", cells };
  }

  /** @param {Mark} [mark] */
  show(mark) {
    if (this.wrong.length === 0 && !mark) return;
    this.wrong = mark?.cells ?? [];
    this.draw();
  }
}

/** @param {Element} figure */
function setUpExercise(figure) {
  const message = make("span", { class: "verdict", role: "status" });
  /** @param {Pad | Blank} part @param {Mark} [mark] */
  const show = (part, mark) => {
    part.show(mark);
    part.panel.dataset.mark = !mark || mark.verdict === "undecided" ? "" : mark.verdict === "right" ? "right" : "wrong";
  };
  /** @type {(Pad | Blank)[]} */
  const parts = [...figure.querySelectorAll("[data-pad]")].map((node, index) => {
    const panel = /** @type {HTMLElement} */ (node);
    /** @type {Form} */
    const form = JSON.parse(panel.dataset.pad ?? "");
    const changed = () => {
      show(parts[index]);
      message.textContent = "";
    };
    return ["choice", "number"].includes(form.input.type) ? new Blank(panel, form, changed) : new Pad(panel, form, changed);
  });
  const checked = parts.filter((part) => part.form.check);
  if (checked.length === 0) return;

  // Grids for rough work, and further grids to design in, may stay empty. Elsewhere an empty grid is an answer.
  const hasBlank = checked.some((part) => part instanceof Blank);
  const isSpare = (/** @type {Pad | Blank} */ part) => part instanceof Pad && part.empty && (hasBlank || part.form.check?.type === "class");
  const check = () => {
    const attempted = checked.filter((part) => !isSpare(part));
    const marks = attempted.map((part) => part.mark());
    const faults = marks.filter((mark) => mark.verdict !== "right");
    // Marking a blank sheet would only show the answer.
    const isBlank = checked.every((part) => part.empty) && (faults.length > 0 || marks.length === 0);
    if (!isBlank) attempted.forEach((part, index) => show(part, marks[index]));
    const { verdict, period = 0 } = isBlank ? { verdict: "unanswered" } : (faults[0] ?? marks[0]);
    message.dataset.verdict = verdict;
    message.textContent = say(verdict, { period, n: faults.reduce((sum, mark) => sum + (mark.cells?.length ?? 0), 0) });
  };
  figure.append(make("div", { class: "bar marking" }, button("check", check), message));
}

document.querySelectorAll("figure:has([data-pad])").forEach(setUpExercise);
