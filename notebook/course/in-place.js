// One line of plain text that is edited where it stands, and written as it is typed.

/** @import { App } from "../context.js" */
import { element } from "../controls.js";
import { latest } from "../timing.js";
import { setInLesson } from "./lesson-setting.js";

export class InPlaceSetting {
  /** What the lesson has, as far as this knows. */
  #value = "";
  #writes = 0;
  /** @type {string | undefined} The lesson's text after the last write. */
  #ownText;

  /**
   * @param {App} app
   * @param {"title" | "summary"} name
   * @param {string} label
   * @param {string} placeholder
   */
  constructor(app, name, label, placeholder) {
    this.app = app;
    this.name = name;
    this.lessonKey = app.lessonKey();
    this.node = element("span", {
      class: "nb-in-place",
      role: "textbox",
      "aria-label": label,
      "aria-placeholder": placeholder,
    });
    /** Resolves once all that was typed is in the lesson. */
    this.write = latest(() => this.#write());
    this.node.addEventListener("input", () => {
      // A browser leaves a line break in an emptied element.
      if (!this.node.textContent) this.node.replaceChildren();
      this.write();
    });
    this.node.addEventListener("blur", async () => {
      await this.write();
      if (!this.#typed()) this.node.textContent = this.#value;
    });
    this.node.addEventListener("beforeinput", (event) => {
      const isRich = /^(format|insert(Paragraph|LineBreak|FromDrop))/;
      if (isRich.test(event.inputType)) event.preventDefault();
    });
    this.node.addEventListener("paste", (event) => {
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain") ?? "";
      document.execCommand("insertText", false, text.replace(/\s+/g, " "));
    });
  }

  /**
   * A view may be older than the typing, so it counts only once something else has changed.
   * @param {string} value
   */
  show(value) {
    const lesson = this.app.lesson();
    this.node.contentEditable = "true";
    if (this.#writes > 0 || lesson?.text === this.#ownText) return;
    this.#ownText = undefined;
    if (value === this.#value) return;
    this.node.textContent = this.#value = value;
    if (this.node === document.activeElement) {
      getSelection()?.collapse(this.node, this.node.childNodes.length);
    }
  }

  select() {
    this.node.focus();
    getSelection()?.selectAllChildren(this.node);
  }

  #typed() {
    return (this.node.textContent ?? "").replace(/\s+/g, " ").trim();
  }

  async #write() {
    const { app, name, lessonKey } = this;
    const value = this.#typed();
    if (value === this.#value || (name === "title" && !value)) return;
    this.#writes++;
    try {
      await setInLesson(
        app,
        lessonKey,
        { name, value, shown: this.#value },
        name,
      );
      this.#value = value;
      this.#ownText = app.lesson()?.text;
    } catch (error) {
      app.report(error);
    } finally {
      this.#writes--;
    }
  }
}
