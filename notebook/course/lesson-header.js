// The lesson's title and summary, which are edited where they stand.

/** @import { App } from "../context.js" */
import { element } from "../controls.js";
import { say } from "../words.js";
import { InPlaceSetting } from "./in-place.js";
import { arrange } from "./operations.js";

/** @type {LessonHeader | undefined} */
let newest;

/** Selects the open lesson's title, to be typed over. */
export function offerTitle() {
  newest?.select("title");
}

export class LessonHeader {
  #kicker = element("p", { class: "kicker" });
  #particulars = element("p", { class: "particulars" });
  /** @type {"title" | "summary" | undefined} Waits for the first `show`. */
  #wanted;
  #isShown = false;
  #hasNewTitle = false;

  /** @param {App} app */
  constructor(app) {
    newest = this;
    this.app = app;
    const [title, summary] = [say("settings.title"), say("settings.summary")];
    this.title = new InPlaceSetting(app, "title", title, title);
    const invitation = say("course.add-summary");
    this.summary = new InPlaceSetting(app, "summary", summary, invitation);
    this.node = element(
      "div",
      { class: "nb-lesson-header", hidden: "" },
      element("header", {}, this.#kicker, element("h1", {}, this.title.node)),
      element("p", { class: "summary" }, this.summary.node),
      this.#particulars,
    );
    this.title.node.addEventListener("input", () => (this.#hasNewTitle = true));
    this.title.node.addEventListener("blur", () => this.#nameFile());
    this.node.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {{title: string, rank: string, summary: string, particulars: string[]}} header */
  show({ title, rank, summary, particulars }) {
    showText(this.#kicker, rank);
    showText(this.#particulars, particulars.join(" · "));
    this.title.show(title);
    this.summary.show(summary);
    this.node.hidden = false;
    this.#isShown = true;
    if (this.#wanted) this.select(this.#wanted);
  }

  /** @param {"title" | "summary"} name */
  select(name) {
    this.#wanted = this.#isShown ? undefined : name;
    if (this.#isShown) this[name].select();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter" && event.target === this.title.node) {
      this.summary.select();
    } else if (event.target instanceof HTMLElement) {
      event.target.blur();
    }
  }

  /** A lesson that still has its starter's file name gets one that fits its title. */
  async #nameFile() {
    const path = this.app.lesson()?.path;
    const isOpen = this.app.lessonKey() === this.title.lessonKey;
    if (!this.#hasNewTitle || !isOpen || !path) return;
    this.#hasNewTitle = false;
    await this.title.write();
    await arrange(this.app, { action: "fitName", path });
  }
}

/**
 * @param {HTMLElement} node
 * @param {string} text
 */
function showText(node, text) {
  node.hidden = !text;
  if (node.textContent !== text) node.textContent = text;
}
