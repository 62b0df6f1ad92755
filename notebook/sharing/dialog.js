// Hands out the open lesson as homework or as the students' copy, or all that the course makes.

import {
  button,
  closing,
  element,
  openDialog,
  progress,
  tickBox,
} from "../controls.js";
import { asFileName, downloadZip } from "../files.js";
import { listProblems, problemOf } from "../paper/problems.js";
import { levelQuestion } from "../paper/question.js";
import { Refusal } from "../protocol.js";
import { say } from "../words.js";
import { HomeworkForm } from "./homework.js";

/** @import { App } from "../context.js" */
/** @import { Problem } from "../paper/replies.js" */

/** @param {App} app */
export function openShareDialog(app) {
  new ShareDialog(app).makeCopy();
}

/**
 * @param {string} key Of its heading, and with `.about` of its first words.
 * @param {...Node} content
 */
export function section(key, ...content) {
  return element(
    "section",
    { class: "nb-section" },
    element("h3", {}, say(key)),
    element("p", {}, say(`${key}.about`)),
    ...content,
  );
}

class ShareDialog {
  #app;
  /** @type {HTMLDialogElement} */
  #dialog;
  #level;
  #copy = element("div", { "aria-live": "polite" });
  #exported = element("div", { role: "status" });
  #keys = tickBox(say("share.keys"), false);
  #exportButton = button(say("share.export"), () => this.#export());

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#keys.node.hidden = app.isStudentsCopy;
    const row = element(
      "div",
      { class: "nb-row" },
      this.#exportButton,
      this.#keys.node,
    );
    this.#level = levelQuestion(
      app.levels(),
      app.level(),
      () => this.makeCopy(),
      say("share.level.help"),
    );
    const homework = new HomeworkForm(app, () => this.#dialog);
    const forHomework = section("share.homework", homework.node);
    forHomework.hidden = app.isStudentsCopy;
    this.#dialog = openDialog(
      say("share.title"),
      forHomework,
      section("share.copy", this.#level.row, this.#copy),
      section("share.course", row, this.#exported),
    );
    this.#dialog.classList.add("nb-share");
  }

  async makeCopy() {
    const open = this.#app.lesson();
    if (!open) return;
    this.#copy.replaceChildren(progress(say("share.making")));
    const level = this.#level.value;
    try {
      const signal = closing(this.#dialog);
      const { title, zip, errors } = await this.#app.ask(
        "share",
        { lesson: open, level: level || undefined },
        signal,
      );
      // The copy of the level that is now chosen is on its way.
      if (level !== this.#level.value) return;
      if (zip)
        this.#offerCopy(asFileName(title) || say("print.file.lesson"), zip);
      else this.#showErrors(this.#copy, errors);
    } catch (error) {
      this.#showErrors(this.#copy, [problemOf(error)]);
    }
  }

  /**
   * @param {string} name
   * @param {string} zip
   */
  #offerCopy(name, zip) {
    const { linkTo } = this.#app.extras;
    const link = linkTo?.(zip);
    const save = button(say("share.file"), () => downloadZip(name, zip));
    const row = element(
      "div",
      { class: "nb-row" },
      ...(link ? linkControls(link) : []),
      save,
    );
    const help = [say(link ? "share.link-help" : "share.file-help")];
    if (linkTo && !link) help.unshift(say("share.too-large"));
    this.#copy.replaceChildren(row, element("small", {}, help.join(" ")));
  }

  async #export() {
    const app = this.#app;
    const withKeys = this.#keys.box.checked;
    this.#exportButton.disabled = true;
    this.#exported.replaceChildren(progress(say("share.exporting")));
    try {
      const signal = closing(this.#dialog);
      // A build reads the stored lessons.
      if (!(await app.saveNow())) {
        throw new Refusal({ message: say("share.unsaved"), hints: [] });
      }
      const { title } = await app.ask("course", {});
      const name = asFileName(title) || say("print.file.book");
      const folder = `${name} - ${say(withKeys ? "share.for-teacher" : "share.for-students")}`;
      const { zip, errors, warnings } = await app.ask(
        "export",
        { withKeys, folder },
        signal,
      );
      if (signal.aborted) return;
      if (!zip) return this.#showErrors(this.#exported, errors);
      downloadZip(folder, zip);
      this.#exported.replaceChildren(
        element("p", {}, say("share.exported", { name: `${folder}.zip` })),
        ...listProblems(warnings, "warning", app, this.#dialog),
      );
    } catch (error) {
      this.#showErrors(this.#exported, [problemOf(error)]);
    } finally {
      this.#exportButton.disabled = false;
    }
  }

  /**
   * @param {HTMLElement} holder
   * @param {Problem[]} errors
   */
  #showErrors(holder, errors) {
    holder.replaceChildren(
      element("p", {}, say("share.stopped")),
      ...listProblems(errors, "error", this.#app, this.#dialog),
    );
  }
}

/** @param {string} link */
function linkControls(link) {
  const input = element("input", {
    class: "nb-input nb-link",
    value: link,
    readonly: "",
    "aria-label": say("share.link"),
  });
  input.addEventListener("focus", () => input.select());
  const copyLink = () => {
    input.focus();
    input.select();
    // Unlike the clipboard's newer interface, this works on a school's server without HTTPS.
    if (document.execCommand("copy")) copy.textContent = say("share.copied");
  };
  const copy = button(say("share.copy-link"), copyLink, "nb-primary");
  return [input, copy];
}
