// Marks a class: takes the pupils' files, and shows the marks and what is left for the teacher.

import { sentence } from "../cells/problems.js";
import { element, openDialog, progress, switcher } from "../controls.js";
import { listProblems, problemOf } from "../paper/problems.js";
import { latest } from "../timing.js";
import { say } from "../words.js";
import { Answers } from "./answers.js";
import { classTable } from "./class-table.js";
import { droppedFiles, hasAnswers } from "./dropping.js";
import { FilesForm } from "./files-form.js";
import { HandedFiles } from "./handed-files.js";
import { Outputs } from "./outputs.js";
import { Scores, isUnscored } from "./scores.js";

/** @import { App } from "../context.js" */
/** @import { Problem } from "../paper/replies.js" */
/** @import { Found } from "./dropping.js" */
/** @import { MarkJob, Marked, Part } from "./replies.js" */

/** @typedef {"class" | "answers" | "files"} Tab */

/** @type {Tab[]} */
const TABS = ["class", "answers", "files"];

/** @type {Scores | undefined} */
let scores;
/** @type {MarkDialog | undefined} It keeps its files when it is closed, perhaps by mistake. */
let last;

/** @param {App} app */
export function openMarkDialog(app) {
  if (!last?.isAbout(app.lesson()?.path)) last = new MarkDialog(app);
  last.open();
}

/**
 * Takes a drop that is for the open dialog, or that has pupils' answers in it.
 * @param {App} app
 * @param {DataTransfer} data
 * @param {EventTarget | null} target
 * @returns {Promise<boolean>} Whether it did.
 */
export async function takeAnswers(app, data, target) {
  if (last?.isOpen) {
    last.take(await droppedFiles(data), target);
    return true;
  }
  const isFree = () => !document.querySelector("dialog");
  if (app.isStudentsCopy || !app.lesson() || !isFree()) return false;
  const found = await droppedFiles(data);
  if (!(await hasAnswers(app, found))) return false;
  if (isFree()) {
    last = new MarkDialog(app);
    last.open();
    last.take(found, null);
  }
  return true;
}

class MarkDialog {
  #app;
  #scores;
  #files;
  #form;
  #outputs;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {Marked | undefined} */
  #marked;
  /** @type {Answers | undefined} */
  #answers;
  /** @type {string | undefined} The path of the lesson that the teacher chose. */
  #against;
  /** @type {string | undefined} That of the lesson that was open. */
  #openedAt;
  /** @type {Tab} */
  #tab = "files";
  #tabs = switcher(
    say("bar.view"),
    TABS.map((tab) => [tab, say(`mark.tab.${tab}`)]),
    (tab) => (tab === "answers" ? this.#openAnswers() : this.#showTab(tab)),
  );
  #subject = element("div", { class: "nb-mark-subject" });
  #counts = element("span", { role: "status" });
  #status = element("div", { class: "nb-mark-status", role: "status" });
  #body = element("div", { class: "nb-mark-body" });
  #saved = element("p", { class: "nb-mark-saved" });
  #unsaved = element("p", { class: "nb-mark-unsaved", role: "alert" });

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#scores = scores ??= new Scores(app);
    this.#files = new HandedFiles(app);
    this.#form = new FilesForm(app, {
      add: (found) => this.#add(found, "class"),
      addText: (text) => this.#add(this.#files.fromText(text), "files"),
      remove: (name) => this.#remove(name),
      listChanged: () => this.#mark(),
      startAgain: () => {
        this.#dialog?.close();
        (last = new MarkDialog(app)).open();
      },
      forget: () => this.#change(() => this.#scores.forget()),
    });
    this.#outputs = new Outputs(app, () => {
      const [lesson] = this.#marked?.lessons ?? [];
      const job = lesson && this.#job(lesson.path);
      return job && { job, title: lesson.title };
    });
  }

  get isOpen() {
    return this.#dialog?.open ?? false;
  }

  /** @param {string | undefined} path */
  isAbout(path) {
    return [this.#openedAt, this.#marked?.lessons[0].path].includes(path);
  }

  open() {
    const { result, buttons } = this.#outputs;
    this.#openedAt = this.#app.lesson()?.path;
    let { revision } = this.#scores;
    this.#scores.onChange = () => {
      if (revision !== this.#scores.revision) this.#outputs.clear();
      ({ revision } = this.#scores);
      this.#showScores();
    };
    this.#show();
    this.#dialog = openDialog(
      say("mark.title"),
      this.#subject,
      element("div", { class: "nb-mark-bar" }, this.#tabs.node, this.#counts),
      this.#status,
      this.#body,
      this.#unsaved,
      result,
      element("div", { class: "nb-mark-bar" }, this.#saved, buttons),
    );
    this.#dialog.classList.add("nb-mark");
    this.#dialog.addEventListener("close", async () => {
      this.#outputs.clear();
      await this.#scores.save();
      if (this.#scores.fault) this.#app.notify(say("mark.unsaved"));
    });
    // The lesson may have been changed meanwhile.
    this.#mark();
  }

  /**
   * @param {Found[]} found
   * @param {EventTarget | null} target
   */
  take(found, target) {
    const { names } = this.#form;
    const file = found.length === 1 ? found[0].file : undefined;
    const isOnList = target instanceof Node && names.node.contains(target);
    if (file && (isOnList || /\.(csv|tsv|xlsx?|ods)$/i.test(file.name))) {
      this.#showTab("files");
      names.takeFile(file);
    } else {
      this.#add(found, "class");
    }
  }

  /**
   * @param {Found[]} found
   * @param {Tab} tab
   */
  #add(found, tab) {
    this.#tab = tab;
    this.#change(() => this.#files.add(found));
  }

  /** @param {string} name */
  #remove(name) {
    this.#files.remove(name);
    this.#mark();
  }

  /** @param {() => Promise<void>} change */
  async #change(change) {
    this.#status.replaceChildren(progress(say("mark.marking")));
    const faults = await change().then(
      () => [],
      (error) => [problemOf(error)],
    );
    await this.#mark();
    this.#status.append(...this.#errors(faults));
  }

  /**
   * @param {string | undefined} against
   * @returns {MarkJob | undefined}
   */
  #job(against) {
    const [lesson, files] = [this.#app.lesson(), this.#files.all];
    const { unsaved } = this.#scores;
    if (!lesson || files.length === 0) return undefined;
    return { lesson, against, files, names: this.#form.names.text, unsaved };
  }

  #mark = latest(async () => {
    this.#outputs.clear();
    const job = this.#job(this.#against);
    if (job) this.#status.replaceChildren(progress(say("mark.marking")));
    this.#scores.noteMarking();
    try {
      this.#marked = job && (await this.#app.ask("mark", job));
      this.#status.replaceChildren(...this.#errors(this.#marked?.errors ?? []));
    } catch (error) {
      this.#marked = undefined;
      this.#status.replaceChildren(...this.#errors([problemOf(error)]));
    }
    this.#show();
  });

  /** @param {Problem[]} errors */
  #errors(errors) {
    const dialog = this.#dialog;
    return dialog ? listProblems(errors, "error", this.#app, dialog) : [];
  }

  #show() {
    const marks = this.#marked?.class;
    if (marks) this.#scores.addTo(marks);
    this.#answers = marks?.pupils.length
      ? new Answers(marks, this.#scores, this.#answers?.column)
      : undefined;
    this.#form.show(this.#files.all, marks);
    this.#subject.replaceChildren(...this.#lessonChoice());
    this.#tabs.node.hidden = !marks;
    this.#outputs.buttons.hidden = this.#saved.hidden = !this.#answers;
    this.#showTab(marks ? this.#tab : "files");
    this.#showScores();
    // What had the focus may have gone.
    if (this.isOpen && !this.#dialog?.contains(document.activeElement)) {
      const pressed = this.#tabs.node.querySelector("[aria-pressed=true]");
      if (pressed instanceof HTMLElement) pressed.focus();
    }
  }

  #lessonChoice() {
    const lessons = this.#marked?.lessons ?? [];
    if (lessons.length === 0) return [];
    const isOther = lessons[0].path !== this.#openedAt;
    const note = isOther ? element("span", {}, say("mark.other-lesson")) : "";
    if (lessons.length === 1) return [element("b", {}, lessons[0].title), note];
    const options = lessons.map(({ path, title, files: n }) =>
      element("option", { value: path }, say("mark.lesson-of", { title, n })),
    );
    const attributes = { class: "nb-input", "aria-label": say("mark.lesson") };
    const choice = element("select", attributes, ...options);
    choice.addEventListener("change", () => {
      this.#against = choice.value;
      this.#mark();
    });
    return [choice, note];
  }

  /** @param {Tab} wanted */
  #showTab(wanted) {
    const [marks, answers] = [this.#marked?.class, this.#answers];
    const tab = wanted === "answers" && !answers ? "class" : wanted;
    /** @type {HTMLElement} */
    let node = this.#form.node;
    if (tab === "answers" && answers) {
      answers.show(answers.column);
      node = answers.node;
    } else if (tab === "class" && marks) {
      node = classTable(marks, {
        open: (column, part) => this.#openAnswers(column, part),
        remove: (name) => this.#remove(name),
      });
    }
    if (marks) this.#tab = tab;
    this.#tabs.show(tab);
    if (node.parentNode !== this.#body) this.#body.replaceChildren(node);
  }

  /**
   * @param {number} [column]
   * @param {Part} [part]
   */
  #openAnswers(column, part) {
    this.#showTab("answers");
    this.#answers?.open(column ?? this.#answers.column, part);
  }

  #showScores() {
    const pupils = this.#marked?.class?.pupils ?? [];
    const n = pupils.flatMap((it) => it.parts).filter(isUnscored).length;
    const left = say(n > 0 ? "mark.to-score" : "mark.all-scored", { n });
    const counts = `${say("print.names.count", { n: pupils.length })} · ${left}`;
    setText(this.#counts, pupils.length > 0 ? counts : "");
    this.#answers?.update();
    const { unsaved } = this.#scores;
    const fault = this.#scores.fault || this.#marked?.scoresFault;
    const why = fault && `${say("mark.unsaved")} ${sentence(fault)}`;
    setText(this.#unsaved, why ? why.replaceAll("`", "") : "");
    const state = unsaved.length > 0 ? "mark.saving" : "mark.saved";
    setText(this.#saved, fault ? "" : say(state));
  }
}

/**
 * A screen reader would say the same text again.
 * @param {HTMLElement} node
 * @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
