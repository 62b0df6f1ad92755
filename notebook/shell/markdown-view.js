// The lesson's whole source, with its problems underneath.

import { problemNode } from "../cells/problems.js";
import { element } from "../controls.js";
import { difference } from "../splices.js";
import { say } from "../words.js";

/** @import { Problem } from "../cells/replies.js" */
/** @import { App } from "../context.js" */
/** @import { Range } from "../protocol.js" */

export class MarkdownView {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.area = element("textarea", {
      "aria-label": say("bar.markdown"),
      spellcheck: "false",
      autocapitalize: "off",
    });
    this.problems = element("div", { class: "nb-problems" });
    const heading = element("h1", { class: "nb-unseen" }, say("bar.markdown"));
    this.node = element("div", { class: "nb-markdown" }, heading, this.area);
    this.node.append(this.problems);
    this.area.addEventListener("input", () =>
      app.change(difference(this.text, this.area.value), "markdown"),
    );
  }

  get text() {
    return this.app.lesson()?.text ?? "";
  }

  /** Follows a change that was made elsewhere. */
  reload() {
    const { area } = this;
    if (area.value === this.text) return;
    const { start, end, text } = difference(area.value, this.text);
    area.setRangeText(text, start, end, "preserve");
  }

  /**
   * @param {Problem[]} problems
   * @param {string} text What they were found in.
   */
  showProblems(problems, text) {
    const nodes = problems.map((problem) =>
      problemNode(problem, {
        line: problem.range
          ? text.slice(0, problem.range.start).split("\n").length
          : undefined,
        show: (range) => this.select(range),
        fix: (splice) => {
          if (this.text === text) this.app.change(splice);
        },
      }),
    );
    this.problems.replaceChildren(...nodes);
  }

  /** @param {Range} range */
  select({ start, end }) {
    const { area } = this;
    // A browser scrolls to the caret when a field gets the focus, but not to a selection.
    area.blur();
    area.setSelectionRange(start, start);
    area.focus();
    area.setSelectionRange(start, end);
  }
}
