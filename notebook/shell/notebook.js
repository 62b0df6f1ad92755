// Joins the parts of the notebook, and holds the open lesson's text.

import { LessonPage } from "../cells/lesson-page.js";
import { sentence } from "../cells/problems.js";
import { firstScreen } from "../course/first-screen.js";
import { Sidebar } from "../course/sidebar.js";
import { openMarkDialog } from "../marking/dialog.js";
import { latest } from "../timing.js";
import { PaperPane } from "../paper/pane.js";
import { openPrintDialog } from "../paper/print-dialog.js";
import { Refusal, Unreachable } from "../protocol.js";
import { OpenFile } from "../saving/open-file.js";
import { SavingStatus } from "../saving/status.js";
import { watchCourse } from "../saving/watch.js";
import { openShareDialog } from "../sharing/dialog.js";
import { apply, difference } from "../splices.js";
import { say } from "../words.js";
import { Columns } from "./columns.js";
import { History } from "./history.js";
import { MarkdownView } from "./markdown-view.js";
import { Notices } from "./notices.js";
import { prefer, preference } from "../preferences.js";
import { listenForShortcuts } from "./shortcuts.js";
import { TopBar } from "./top-bar.js";

/** @import { App, Extras } from "../context.js" */
/** @import { Ask, Edition, Splice } from "../protocol.js" */
/** @import { Started } from "./replies.js" */
/** @import { Mode } from "./top-bar.js" */

export class Notebook {
  /**
   * @param {Ask} ask
   * @param {Started} started
   * @param {Extras} extras
   */
  constructor(ask, { courseId, isStudentsCopy }, extras) {
    /** @type {OpenFile | undefined} */
    this.file = undefined;
    /** @type {LessonPage | undefined} */
    this.page = undefined;
    /** The text as the page last showed it. */
    this.knownText = "";
    /** @type {Edition} */
    this.edition = "student";
    /** @type {string | undefined} */
    this.level = undefined;
    /** @type {Mode} */
    this.mode = "notebook";
    /** Lessons are opened one after another. */
    this.opening = Promise.resolve();
    this.notices = new Notices();
    this.history = new History(
      (path, from, to) => this.replay(path, from, to),
      () => this.showBar(),
    );
    /** @type {App} */
    this.app = {
      ask,
      courseId,
      isStudentsCopy,
      extras,
      lesson: () => this.file && { path: this.file.path, text: this.file.text },
      lessonKey: () => this.file,
      edition: () => this.edition,
      levels: () => this.page?.view?.levels ?? [],
      level: () => this.level,
      setLevel: (level) => this.setLevel(level),
      change: (splice, run) => this.change(splice, run),
      openLesson: (path) => this.openLesson(path),
      moveLesson: (to, move) => this.moveLesson(to, move),
      saveNow: () => this.saveNow(),
      refresh: latest(() => this.refresh()),
      record: (step) => this.history.record(step),
      undo: () => this.travel("undo"),
      notify: (text, ...actions) => this.notices.show(text, actions),
      report: (error) => this.report(error),
    };
    this.status = new SavingStatus(this.app);
    this.sidebar = new Sidebar(this.app);
    this.paper = new PaperPane(this.app);
    this.markdown = new MarkdownView(this.app);
    const sides = { lessons: this.sidebar.node, paper: this.paper.node };
    this.columns = new Columns(sides, () => this.show());
    const actions = {
      toggleLessons: () => this.columns.toggle("lessons"),
      undo: () => this.travel("undo"),
      redo: () => this.travel("redo"),
      setEdition: this.setEdition.bind(this),
      setMode: this.setMode.bind(this),
      togglePaper: () => this.columns.toggle("paper"),
      share: () => openShareDialog(this.app),
      mark: () => openMarkDialog(this.app),
      print: () => this.file && openPrintDialog(this.app),
    };
    this.bar = new TopBar(actions, this.status.label);
    this.bar.editions.node.hidden = this.bar.mark.hidden = isStudentsCopy;
    listenForShortcuts({ ...actions, save: () => this.saveNow() });
  }

  async start() {
    const { bar, status, columns, notices } = this;
    const banners = [this.app.extras.banner ?? "", status.banner];
    document.body.replaceChildren(
      bar.node,
      ...banners,
      columns.node,
      notices.node,
    );
    await this.sidebar.refresh();
    const last = preference(`lesson.${this.app.courseId}`);
    const paths = this.lessonPaths();
    const usual = paths.find((path) => path === last) ?? paths[0];
    await this.openLesson(lessonInAddress() ?? usual).catch((error) => {
      this.report(error);
      return this.openLesson(undefined);
    });
    addEventListener("hashchange", () => {
      const path = lessonInAddress();
      if (path) this.openLesson(path).catch(this.app.report);
    });
    watchCourse(this.app, (isReachable) => status.setReachable(isReachable));
  }

  lessonPaths() {
    return this.sidebar.course.lessons.map((lesson) => lesson.path);
  }

  /** @param {string | undefined} path */
  openLesson(path) {
    const opened = this.opening.then(() => this.switchTo(path));
    this.opening = opened.catch(() => {});
    return opened;
  }

  /**
   * The open lesson stays if the next cannot be read.
   * @param {string | undefined} path
   */
  async switchTo(path) {
    this.columns.uncover();
    if (path !== undefined && path === this.file?.path) return;
    const next = path === undefined ? undefined : await this.read(path);
    this.page?.destroy();
    const last = this.file;
    this.file = next;
    this.level = undefined;
    this.page = next && this.pageOf(next);
    this.knownText = next?.text ?? "";
    this.status.show(next);
    this.rememberLesson();
    this.showMain();
    this.columns.main.scrollTop = 0;
    await last?.close();
    await this.sidebar.refresh();
    this.show();
  }

  /**
   * @template T
   * @param {string} to
   * @param {() => Promise<T>} move
   */
  async moveLesson(to, move) {
    const result = await (this.file ? this.file.moveTo(to, move) : move());
    this.rememberLesson();
    return result;
  }

  rememberLesson() {
    const path = this.file?.path;
    const address = new URLSearchParams(path ? { lesson: path } : {});
    window.history.replaceState(window.history.state, "", `#${address}`);
    if (path) prefer(`lesson.${this.app.courseId}`, path);
  }

  /** @param {string} path */
  async read(path) {
    /** @type {OpenFile | undefined} */
    let file = undefined;
    file = await OpenFile.open(
      this.app,
      path,
      (text) => file && file === this.file && this.takeIn(file.path, text),
      () => file && file === this.file && this.status.show(file),
    );
    return file;
  }

  /** @param {OpenFile} file */
  pageOf(file) {
    const page = new LessonPage(this.app, file, this.columns.main, (view) => {
      document.title = `${view.header.title} · lifedoc`;
      this.sidebar.showTitle(view.header.title);
      if (this.level && !view.levels.includes(this.level)) {
        this.setLevel(undefined);
      }
      if (this.mode === "markdown") {
        this.markdown.showProblems(view.problems, view.text);
      }
    });
    page.update();
    return page;
  }

  async saveNow() {
    return (await this.file?.flush()) ?? true;
  }

  async refresh() {
    const path = this.file?.path ?? "";
    const wasListed = this.lessonPaths().includes(path);
    await this.sidebar.refresh();
    await this.opening;
    await this.file?.check();
    const paths = this.lessonPaths();
    const isGone = wasListed && !paths.includes(path);
    if (isGone && this.file?.path === path && (await this.file.flush())) {
      await this.openLesson(paths[0]);
    }
    this.page?.update();
    this.show();
  }

  /**
   * @param {Splice} splice
   * @param {string} [run]
   */
  change(splice, run) {
    if (!this.file) return;
    const { path, text } = this.file;
    const changed = apply(text, splice);
    if (changed === text) return;
    this.history.recordText(path, text, changed, run);
    this.file.setText(changed);
    this.follow(splice, false);
  }

  /**
   * A change from another editor is a step too, so that undo never skips it.
   * @param {string} path
   * @param {string} text
   */
  takeIn(path, text) {
    if (text === this.knownText) return;
    this.history.recordText(path, this.knownText, text);
    this.follow(difference(this.knownText, text), true);
  }

  /**
   * A move or a deletion that still waits for its outline came first.
   * @param {"undo" | "redo"} way
   */
  async travel(way) {
    await this.page?.turn;
    await this.history[way]().catch(this.app.report);
  }

  /**
   * @param {string} path
   * @param {string} from
   * @param {string} to
   */
  async replay(path, from, to) {
    await this.openLesson(path);
    if (this.file?.text !== from) {
      throw new Refusal({ message: say("history.changed"), hints: [] });
    }
    this.file.setText(to);
    const splice = difference(from, to);
    this.follow(splice, true);
    await this.page?.reveal(splice.start);
  }

  /**
   * @param {Splice} splice Already made.
   * @param {boolean} isForeign No editor in the page knows of it.
   */
  follow(splice, isForeign) {
    this.page?.follow(splice, this.knownText, isForeign);
    this.knownText = this.file?.text ?? "";
    if (this.mode === "markdown") this.markdown.reload();
    this.show();
  }

  /** @param {Edition} edition */
  setEdition(edition) {
    this.edition = edition;
    this.page?.update();
    this.show();
  }

  /** @param {string | undefined} level */
  setLevel(level) {
    this.level = level;
    this.page?.update();
    this.show();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const place = this.page?.placeInView();
    this.page?.closeEditor();
    this.mode = mode;
    this.showMain();
    this.page?.update();
    this.show();
    if (mode === "markdown") {
      this.markdown.select({ start: place ?? 0, end: place ?? 0 });
    } else {
      this.page?.reveal(this.markdown.area.selectionStart);
    }
  }

  showMain() {
    this.columns.node.classList.toggle("nb-no-lesson", !this.page);
    if (!this.page) {
      document.title = "lifedoc";
      this.columns.main.replaceChildren(firstScreen(this.app));
    } else if (this.mode === "markdown") {
      this.markdown.reload();
      this.columns.main.replaceChildren(this.markdown.node);
    } else {
      this.columns.main.replaceChildren(this.page.node);
    }
  }

  show() {
    this.showBar();
    if (this.columns.shows("paper")) this.paper.update();
  }

  showBar() {
    this.bar.show({
      course: this.sidebar.course.title,
      hasLesson: this.file !== undefined,
      canUndo: this.history.done.length > 0,
      canRedo: this.history.undone.length > 0,
      edition: this.edition,
      mode: this.mode,
      showsLessons: this.columns.shows("lessons"),
      showsPaper: this.columns.shows("paper"),
    });
  }

  /** @param {unknown} error */
  report(error) {
    if (error instanceof Unreachable) {
      this.status.setReachable(false);
    } else if (error instanceof Refusal) {
      const sentences = [error.message, ...error.hints].map(sentence);
      this.notices.show(sentences.join(" ").replaceAll("`", ""), []);
    } else {
      console.error(error);
      this.notices.show(String(error), []);
    }
  }
}

function lessonInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return fields.get("lesson") ?? undefined;
}
