// The students' web page of the open lesson as a file, or one for each student as a zip.

import { closing, element, progress } from "../controls.js";
import { asFileName, download, downloadZip, fromBase64 } from "../files.js";
import { classSetForm } from "../paper/class-set-form.js";
import { listProblems, problemOf } from "../paper/problems.js";
import { levelQuestion, question } from "../paper/question.js";
import { say } from "../words.js";

/** @import { App } from "../context.js" */
/** @import { Homework } from "./replies.js" */

export class HomeworkForm {
  #app;
  #dialog;
  #level;
  #sheets = question("sheets", ["same", "different"], "same", () =>
    this.#arrange(),
  );
  /** @type {ReturnType<typeof classSetForm> | undefined} */
  #classSet;
  #title = "";
  #form = element("div", { class: "nb-form" });
  #result = element("div", { role: "status" });
  #go = element("button", { type: "submit", class: "nb-button nb-primary" });
  node = element("form", { class: "nb-homework" });

  /**
   * @param {App} app
   * @param {() => HTMLDialogElement} dialog
   */
  constructor(app, dialog) {
    this.#app = app;
    this.#dialog = dialog;
    this.#level = levelQuestion(app.levels(), app.level(), () =>
      this.#arrange(),
    );
    this.#form.append(this.#level.row, this.#sheets.row);
    this.node.append(this.#form, this.#go, this.#result);
    this.node.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#make();
    });
    this.node.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#sheets.choose("different");
      this.#classSet?.takeFile(file);
    });
    this.#arrange();
  }

  /** A lesson's fault is shown when its page is asked for. */
  #ready = Promise.resolve().then(async () => {
    const lesson = this.#app.lesson();
    const choices = await this.#app
      .ask("printChoices", { lesson })
      .catch(() => ({ lessonTitle: "", varies: true }));
    this.#title = asFileName(choices.lessonTitle) || say("print.file.lesson");
    const arrange = () => this.#arrange();
    this.#classSet = classSetForm(this.#app, choices.varies, arrange, "web");
    this.#form.append(this.#classSet.node);
    arrange();
  });

  #arrange() {
    const isSet = this.#sheets.value === "different";
    this.#classSet?.arrange(isSet, "student");
    const isGiven = isSet && this.#classSet?.givesLevels();
    this.#level.row.hidden = isGiven || !this.#level.value;
    this.#result.replaceChildren();
    this.#go.textContent = say(isSet ? "share.pages" : "share.page");
  }

  async #make() {
    await this.#ready;
    const [app, dialog] = [this.#app, this.#dialog()];
    const isSet = this.#sheets.value === "different";
    const sheets = isSet ? await this.#classSet?.read() : undefined;
    const lesson = app.lesson();
    if (!lesson || (isSet && !sheets)) return;
    const level = this.#level.row.hidden ? undefined : this.#level.value;
    const size = sheets && say("print.file.sheets", { n: sheets.sheets });
    const name = [this.#title, level, size].filter(Boolean).join(" - ");
    const listName = `${say("share.list-name")}.txt`;
    const set = sheets && { ...sheets, folder: name, listName };
    this.#go.disabled = true;
    this.#result.replaceChildren(progress(say("share.exporting")));
    try {
      const signal = closing(dialog);
      const made = await app.ask("homework", { lesson, level, set }, signal);
      if (signal.aborted) return;
      this.#result.replaceChildren(
        ...this.#save(made, name, set),
        ...listProblems(made.errors, "error", app, dialog),
        ...listProblems(made.warnings, "warning", app, dialog),
      );
    } catch (error) {
      const problems = listProblems([problemOf(error)], "error", app, dialog);
      this.#result.replaceChildren(...problems);
    } finally {
      this.#go.disabled = false;
    }
  }

  /**
   * @param {Homework} made
   * @param {string} name
   * @param {{names?: string, listName: string} | undefined} set
   * @returns {Node[]} What to say of it.
   */
  #save({ bytes, attachments, checksItself }, name, set) {
    if (!bytes) return [element("p", {}, say("share.stopped"))];
    if (set) downloadZip(name, bytes);
    else download(`${name}.html`, fromBase64(bytes, "text/html"));
    const said = [
      say("share.exported", { name: `${name}.${set ? "zip" : "html"}` }),
      set?.names ? say("share.list", { name: set.listName }) : "",
      attachments.length > 0
        ? say("share.attachments", { names: attachments.join(", ") })
        : "",
      checksItself ? say("share.self-check") : "",
    ];
    return said.filter(Boolean).map((text) => element("p", {}, text));
  }
}
