// The buttons that make the mark book, the report and the feedback, and what they give.

import { button, element, progress } from "../controls.js";
import { asFileName, download, fromBase64 } from "../files.js";
import { PdfFile } from "../paper/pdf-file.js";
import { problemOf, showProblem } from "../paper/problems.js";
import { say } from "../words.js";

/** @import { App } from "../context.js" */
/** @import { Made, MarkJob } from "./replies.js" */

/** @typedef {"book" | "report" | "feedback"} Output */

const EXTENSIONS = { book: "csv", report: "html", feedback: "pdf" };

export class Outputs {
  #app;
  #job;
  #making = new AbortController();
  #release = () => {};
  result = element("div", { class: "nb-mark-result", role: "status" });

  /**
   * @param {App} app
   * @param {() => {job: MarkJob, title: string} | undefined} job
   */
  constructor(app, job) {
    this.#app = app;
    this.#job = job;
    /** @type {Output[]} */
    const outputs = ["book", "report", "feedback"];
    const buttons = outputs.map((what) =>
      button(say(`mark.make.${what}`), () => this.#make(what)),
    );
    this.buttons = element("div", { class: "nb-row" }, ...buttons);
  }

  /** What was made, or is being made, is out of date. */
  clear() {
    this.#making.abort();
    this.#release();
    this.#release = () => {};
    this.result.replaceChildren();
  }

  /** @param {Output} what */
  async #make(what) {
    const wanted = this.#job();
    if (!wanted) return;
    this.clear();
    const { signal } = (this.#making = new AbortController());
    this.result.replaceChildren(progress(say("mark.making")));
    const asked =
      what === "feedback"
        ? this.#app.ask("feedback", { class: wanted.job }, signal)
        : this.#app.ask("marksFile", { class: wanted.job, what }, signal);
    /** @type {Made} */
    const { bytes, errors, warnings } = await asked.catch((error) => ({
      bytes: null,
      errors: [problemOf(error)],
      warnings: [],
    }));
    if (signal.aborted) return;
    this.result.replaceChildren(
      ...errors.map((it) => showProblem(it, "error")),
      ...warnings.map((it) => showProblem(it, "warning")),
    );
    if (bytes === null) return;
    const title = asFileName(wanted.title) || say("print.file.lesson");
    const name = `${title} - ${say(`mark.file.${what}`)}.${EXTENSIONS[what]}`;
    if (what === "book") {
      download(name, fromBase64(bytes, "text/csv"));
      this.result.prepend(element("p", {}, say("share.exported", { name })));
      return;
    }
    const file = new PdfFile(name, bytes, what === "report");
    this.#release = () => file.release();
    this.result.prepend(file.node);
    file.node.querySelector("a")?.focus();
  }
}
