// The names for a class set: typed, pasted or from a file, and read by the compiler.
//
// They are kept only in this field, and never stored.

import { button, element, field } from "../controls.js";
import { chooseFiles, toBase64 } from "../files.js";
import { latest } from "../timing.js";
import { say } from "../words.js";
import { problemOf, showProblem } from "./problems.js";

/** @import { ClassList, Problem } from "./replies.js" */

/** Far more than any class, and still quick to send. */
const MAX_BYTES = 2 ** 20;

export class ClassListField {
  #app;
  #onChange;
  #isOptional;
  // A browser's spelling check may send the text away, and its form history keeps it.
  #area = element("textarea", {
    class: "nb-input",
    placeholder: say("print.names.placeholder"),
    spellcheck: "false",
    autocomplete: "off",
    wrap: "off",
  });
  #status = element("div", { class: "nb-class-list", role: "status" });
  /** @type {ClassList | undefined} If the text has no error. */
  #sound;
  #check = latest(async () => {
    const text = this.#area.value;
    if (this.#isOptional && !text.trim()) {
      this.#sound = undefined;
      this.#area.removeAttribute("aria-invalid");
      this.#status.replaceChildren();
      return this.#onChange();
    }
    const list = await this.#read(new Blob([text]));
    this.#sound = list.error ? undefined : { ...list, text };
    this.#show(list);
    this.#onChange();
  });

  /**
   * @param {import("../context.js").App} app
   * @param {() => void} onChange
   * @param {{note: string, isOptional?: boolean}} terms The note says what becomes of the names.
   */
  constructor(app, onChange, { note, isOptional = false }) {
    this.#isOptional = isOptional;
    this.#onChange = onChange;
    this.#app = app;
    const open = button(say("print.names.file"), () =>
      chooseFiles({}, ([file]) => this.takeFile(file)),
    );
    const foot = element(
      "div",
      { class: "nb-class-list nb-class-list-foot" },
      open,
      note,
    );
    this.node = field(say("print.names"), this.#area);
    this.node.append(this.#status, foot);
    this.#area.addEventListener("input", this.#check);
  }

  /**
   * Its text takes the field's place, where a fault can be mended.
   * @param {File} file
   */
  async takeFile(file) {
    const list = await this.#read(file);
    if (!list.text) return this.#show(list);
    this.#area.value = list.text;
    await this.#check();
  }

  /** None if the list has an error. */
  get text() {
    return this.#sound?.text;
  }

  get hasLevels() {
    return this.#sound?.hasLevels ?? false;
  }

  /** Gives nothing, and takes the focus, if the list has an error. */
  async list() {
    await this.#check();
    if (!this.#sound) this.#area.focus();
    return this.#sound;
  }

  /**
   * @param {Blob} content
   * @returns {Promise<ClassList>}
   */
  async #read(content) {
    /** @param {Problem} error */
    const failed = (error) => ({
      text: "",
      names: [],
      hasLevels: false,
      error,
    });
    if (content.size > MAX_BYTES) {
      return failed({ message: say("print.names.too-large"), hints: [] });
    }
    try {
      return await this.#app.ask("classList", {
        bytes: await toBase64(content),
      });
    } catch (error) {
      return failed(problemOf(error));
    }
  }

  /** @param {ClassList} list */
  #show({ names, hasLevels, error }) {
    this.#area.setAttribute("aria-invalid", String(error !== null));
    if (error) return this.#status.replaceChildren(this.#problem(error));
    const count = element(
      "b",
      {},
      say("print.names.count", { n: names.length }),
    );
    this.#status.replaceChildren(
      element(
        "p",
        { class: "nb-class-names" },
        count,
        ` · ${names.join(" · ")}`,
      ),
      hasLevels ? say("print.names.levels") : "",
    );
  }

  /** @param {Problem} problem */
  #problem(problem) {
    const line = problem.place?.line ?? null;
    const place = { path: say("print.names"), line, lesson: null };
    const node = showProblem({ ...problem, place }, "error");
    if (line)
      node.append(button(say("problem.show"), () => this.#select(line)));
    return node;
  }

  /** @param {number} line From 1. */
  #select(line) {
    const area = this.#area;
    const lines = area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
    area.scrollTop = ((line - 2) / lines.length) * area.scrollHeight;
  }
}
