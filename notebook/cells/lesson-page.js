// The open lesson as a page of cells, kept in step with its text.
//
// Each change asks for a view. If a slow figure holds that up, it also asks for an
// outline, which is quick. Neither is waited for by typing or drawing.

import { element } from "../controls.js";
import { LessonHeader } from "../course/lesson-header.js";
import { latest } from "../timing.js";
import { Refusal } from "../protocol.js";
import { CellList } from "./cell-list.js";
import { Content } from "./content.js";
import { Editing } from "./editing.js";
import { listenToCells } from "./input.js";
import { LevelSwitch } from "./level-switch.js";
import { Press } from "./press.js";
import { problemNode } from "./problems.js";

/** @import { App } from "../context.js" */
/** @import { LessonText, Splice } from "../protocol.js" */
/** @import { Cell } from "./cell.js" */
/** @import { CellPlace, Html, Problem, View } from "./replies.js" */

/** A view has an outline in it, and a second request would slow it down. */
const MILLISECONDS_BEFORE_OUTLINE = 60;
/** After this long without a view, the cells that wait for it say so. */
const MILLISECONDS_UNNOTICED = 400;

export class LessonPage {
  /**
   * @param {App} app
   * @param {LessonText} file Its text follows the changes.
   * @param {HTMLElement} scroller
   * @param {(view: View & {text: string}) => void} onView
   */
  constructor(app, file, scroller, onView) {
    this.app = app;
    this.file = file;
    this.scroller = scroller;
    this.onView = onView;
    this.isDestroyed = false;
    /** @type {{text: string, places: CellPlace[]} | undefined} */
    this.outline = undefined;
    /** Whether the cells' places are those of the text. */
    this.isArranged = false;
    /** @type {Promise<unknown>} Resolves when all that waits for an outline has run. */
    this.turn = Promise.resolve();
    /** @type {View & {text: string} | undefined} */
    this.view = undefined;
    /** @type {Map<string, string>} The last view's HTML, by digest. */
    this.known = new Map();
    this.waitingTimer = 0;
    /** Aborted once the view that is on its way is of an earlier text. */
    this.viewing = new AbortController();
    this.askOutline = latest(() => this.fetchOutline());
    this.askView = latest(() => this.fetchView());

    /** @type {CellList} */
    this.list = new CellList({
      addBelow: (cell) => this.editing.offerCells(cell),
      showMenu: (cell, opener) => this.editing.showMenu(cell, opener),
    });
    this.editing = new Editing(this);
    this.header = new LessonHeader(app);
    this.levelSwitch = new LevelSwitch(app);
    this.style = element("style");
    this.problems = element("div", { class: "nb-problems" });
    this.footnotes = new Content();
    this.node = element(
      "article",
      { class: "nb-page" },
      this.style,
      this.header.node,
      this.levelSwitch.node,
      this.problems,
      this.list.node,
      this.editing.lastMenu.node,
      this.footnotes.node,
    );
    this.listening = listenToCells(this);
    // The figure follows a stroke on the grid while it is drawn.
    const mayBeClick = (/** @type {Element} */ target) =>
      !this.editing.open?.editor?.node.contains(target) ||
      target.closest("button") !== null;
    this.press = new Press(this.node, mayBeClick, this.listening.signal);
  }

  update() {
    this.askView();
    setTimeout(this.askOutline, MILLISECONDS_BEFORE_OUTLINE);
  }

  /**
   * @param {Splice} splice Already made.
   * @param {string} before
   * @param {boolean} isForeign
   */
  follow(splice, before, isForeign) {
    this.isArranged = false;
    this.list.follow(splice);
    this.editing.follow(splice, before, isForeign);
    this.viewing.abort();
    this.update();
  }

  /**
   * Runs actions in the order asked, each at a moment when the cells' places are those
   * of the text. They hold only until its first `await`, and the next waits no longer.
   * @param {() => unknown} action Left out if the page has gone, or the host gives no outline.
   */
  async whenOutlined(action) {
    const started = this.turn.then(async () => {
      if (!this.isArranged) await this.askOutline();
      return this.isArranged && !this.isDestroyed ? [action()] : [];
    });
    this.turn = started.catch(() => {});
    await Promise.all(await started);
  }

  /** A reply to an earlier edit may change the text meanwhile, and then it asks again. */
  async fetchOutline() {
    while (this.outline?.text !== this.file.text && !this.isDestroyed) {
      const { path, text } = this.file;
      const places = await this.app
        .ask("outline", { path, text })
        .catch(() => {});
      await this.press.over;
      if (text !== this.file.text) continue;
      // The view reports a failure.
      if (!places) return;
      this.outline = { text, places };
    }
    this.arrange();
  }

  async fetchView() {
    if (this.isDestroyed) return;
    const { path, text } = this.file;
    const edition = this.app.edition();
    const asked = new Map(this.list.cells.map((it) => [it.range?.start, it]));
    const { open } = this.editing;
    const isExercise = open?.isBlock && open.cell.kind === "exercise";
    const wantsKey = edition === "student" && !this.app.isStudentsCopy;
    const keyAt = isExercise && wantsKey ? open.range.start : undefined;
    this.viewing = new AbortController();
    const { signal } = this.viewing;
    const known = [...this.known.keys()];
    this.waitingTimer = setInterval(() => {
      if (this.press.over) return;
      this.keepStill(() => this.list.cells.forEach((it) => it.showWaiting()));
    }, MILLISECONDS_UNNOTICED);
    try {
      const level = this.app.level();
      const fields = { path, text, edition, level, known, keyAt };
      const view = await this.app.ask("view", fields, signal);
      await this.press.over;
      if (!this.isDestroyed) this.takeView({ ...view, text }, asked);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal) this.showRefusal(error);
      else this.app.report(error);
    } finally {
      clearInterval(this.waitingTimer);
    }
  }

  /**
   * @param {View & {text: string}} view
   * @param {Map<number | undefined, Cell>} asked The cells by where they started in its text.
   */
  takeView(view, asked) {
    const known = new Map();
    const contents = view.cells.map((cell) => cell.content);
    for (const content of [...contents, view.footnotes, view.key]) {
      if (!content) continue;
      content.html ??= this.known.get(content.digest) ?? "";
      known.set(content.digest, content.html);
    }
    this.known = known;
    this.view = view;
    this.keepStill(() => {
      if (this.style.textContent !== view.style) {
        this.style.textContent = view.style;
      }
      this.header.show(view.header);
      this.levelSwitch.show(view.levels);
      this.footnotes.show(view.footnotes);
      this.editing.open?.showKey(view.key);
      if (view.text === this.file.text) {
        this.outline = { text: view.text, places: view.cells };
        this.arrange();
        this.editing.open?.editor?.viewChanged();
      } else {
        this.showCells(view, asked);
      }
    });
    this.onView(view);
  }

  /** Makes the cells those of the outline, if that is up to date. */
  arrange() {
    const { outline, view, list, editing } = this;
    if (outline?.text !== this.file.text || this.isDestroyed) return;
    this.keepStill(() => {
      editing.findOpenBlock(outline.places);
      const whole = editing.open?.isBlock ? undefined : editing.open?.cell;
      list.arrange(outline.places, outline.text, whole);
      this.isArranged = true;
      if (view?.text !== outline.text) return;
      this.showCells(
        view,
        new Map(list.cells.map((it) => [it.range?.start, it])),
      );
    });
  }

  /**
   * @param {View & {text: string}} view
   * @param {Map<number | undefined, Cell>} cells By where they start in its text.
   */
  showCells(view, cells) {
    const isForStudents = this.app.edition() === "student";
    const homeless = new Set(view.problems);
    /** @type {Map<Cell, Problem[]>} */
    const byCell = new Map();
    for (const place of view.cells) {
      const own = view.problems.filter(
        ({ range }) =>
          range && place.start <= range.start && range.start <= place.end,
      );
      own.forEach((problem) => homeless.delete(problem));
      const first = cells.get(place.start);
      // The open cell may hold several places.
      const cell = first ?? this.editing.open?.cell;
      if (!cell || !this.list.cells.includes(cell)) continue;
      byCell.set(cell, [...(byCell.get(cell) ?? []), ...own]);
      if (!first) continue;
      const source = view.text.slice(place.start, place.end);
      cell.show(
        place,
        source,
        own.some((it) => it.isError),
        isForStudents,
      );
      cell.setPlace(place.row, place.isInOtherLevel && own.length === 0);
      const { node } = cell.content;
      if (node.lang !== view.lang) node.lang = view.lang;
    }
    for (const [cell, problems] of byCell) {
      this.showProblems(cell.problems, problems, view.text, cell);
    }
    this.showProblems(this.problems, [...homeless], view.text);
    this.editing.open?.holdHeight();
  }

  /**
   * @param {HTMLElement} holder
   * @param {Problem[]} problems
   * @param {string} text What they were found in.
   * @param {Cell} [cell]
   */
  showProblems(holder, problems, text, cell) {
    const isOpen = cell === this.editing.open?.cell;
    const shown = JSON.stringify([problems, isOpen]);
    if (holder.dataset.shown === shown) return;
    holder.dataset.shown = shown;
    const nodes = problems.map((problem) =>
      problemNode(problem, {
        show:
          cell && !isOpen
            ? (at) => this.editing.edit(cell, { at: at.start })
            : undefined,
        fix: (splice) => {
          const { start, end } = splice;
          if (this.file.text.slice(start, end) !== text.slice(start, end))
            return;
          this.app.change(splice);
          this.editing.open?.editor?.reload();
        },
      }),
    );
    holder.replaceChildren(...nodes);
  }

  /** @param {Refusal} refusal */
  showRefusal({ message, hints }) {
    const nowhere = { range: null, file: null, fix: null };
    const problem = { isError: true, message, hints, ...nowhere };
    this.showProblems(this.problems, [problem], "");
  }

  /**
   * Scrolls so that what the user is looking at stays where it is.
   * @param {() => void} change
   * @param {Element} [anchor]
   */
  keepStill(change, anchor = this.anchor()) {
    const top = anchor?.getBoundingClientRect().top;
    change();
    if (top === undefined || !anchor?.isConnected) return;
    this.scroller.scrollTop += anchor.getBoundingClientRect().top - top;
  }

  anchor() {
    const editor = this.editing.open?.editor?.node;
    if (editor && this.isInView(editor)) return editor;
    return this.scroller.scrollTop > 0 ? this.firstInView()?.node : undefined;
  }

  /** @param {Element} node */
  isInView(node) {
    const { top, bottom } = node.getBoundingClientRect();
    const frame = this.scroller.getBoundingClientRect();
    return bottom > frame.top && top < frame.bottom;
  }

  firstInView() {
    return this.list.cells.find((cell) => this.isInView(cell.node));
  }

  /** The offset of what is being edited or read. */
  placeInView() {
    if (this.editing.open) return this.editing.open.range.start;
    return this.scroller.scrollTop > 0 ? this.firstInView()?.range?.start : 0;
  }

  /** @param {number} offset Scrolls to the cell at or below it. */
  reveal(offset) {
    return this.whenOutlined(() => {
      const { cells } = this.list;
      const cell =
        cells.find(({ range }) => range && range.end >= offset) ?? cells.at(-1);
      if (cell && !this.isInView(cell.node)) {
        cell.node.scrollIntoView({ block: "center" });
      }
    });
  }

  closeEditor() {
    this.editing.close();
  }

  destroy() {
    this.editing.close();
    this.isDestroyed = true;
    this.listening.abort();
    this.viewing.abort();
    this.list.destroy();
  }
}
