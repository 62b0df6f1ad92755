// The end of a student's page: their name, what is left to do, and three ways to
// hand the work in. Nothing is sent anywhere.

import { element, textButton } from "./dom.js";
import { download } from "./download.js";
import {
  MAX_FILE_BYTES,
  answersFile,
  answersText,
  fileName,
} from "./hand-in-file.js";
import { fillNameLine, printAnswers } from "./print-answers.js";
import { phrase } from "./words.js";
import { workBar } from "./work-bar.js";
import { MAX_NAME, Work } from "./work.js";

/** @import { Field } from "./field.js" */
/** @import { Part } from "./work.js" */

/**
 * Keeps the work and offers to hand it in, if the page is a student's sheet.
 * @param {Field[]} fields
 */
export function setUpHomework(fields) {
  const holder = document.querySelector("[data-sheet]");
  if (!holder) return;
  const sheet = JSON.parse(holder.getAttribute("data-sheet") ?? "");
  const work = new Work(sheet, fields);
  const main = holder.closest("main");
  const lesson = main ?? holder.parentElement ?? document.body;
  const handIn = new HandIn(work, lesson);
  const link = linkTo(handIn.nameInput, phrase("hand_in"), "#lifedoc-hand-in");
  if (main) main.before(workBar(work, link));
  else lesson.prepend(workBar(work, link));
  (main ?? holder).after(handIn.section);
  fillNameLine(work, lesson);
}

class HandIn {
  /**
   * @param {Work} work
   * @param {Element} lesson
   */
  constructor(work, lesson) {
    this.work = work;
    this.lesson = lesson;
    this.nameInput = element("input", {
      maxlength: String(MAX_NAME),
      required: "",
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: "false",
    });
    this.nameInput.addEventListener("input", () => {
      this.nameInput.removeAttribute("aria-invalid");
      work.setName(this.nameInput.value);
    });
    this.progress = element("p", { class: "progress" });
    /** @type {string | undefined} The questions that `progress` lists. */
    this.listed = undefined;
    this.message = element("p", { class: "outcome", "aria-live": "polite" });
    this.textBox = element("textarea", {
      readonly: "",
      rows: "6",
      "aria-label": phrase("answers_as_text"),
    });
    this.section = element(
      "section",
      {
        class: "hand-in",
        id: "lifedoc-hand-in",
        "aria-label": phrase("hand_in"),
      },
      element("h2", {}, phrase("hand_in")),
      this.progress,
      element("label", {}, phrase("your_name"), this.nameInput),
      element(
        "div",
        { class: "bar" },
        textButton("save_file", () => this.saveFile()),
        textButton("copy_as_text", () => this.copyAsText()),
        textButton("print_answers", () => this.print()),
      ),
      this.message,
      workBar(work),
    );
    work.watch(() => this.update());
  }

  update() {
    const { name, parts } = this.work;
    if (this.nameInput.value !== name) this.nameInput.value = name;
    // What was saved or copied is now out of date.
    this.say("");

    const asked = parts.filter((part) => askedIn(part).length > 0);
    const open = asked.filter(
      (part) => !askedIn(part).some((it) => it.isTried),
    );
    const listed = open.map((part) => part.question).join();
    if (listed === this.listed || asked.length === 0) return;
    this.listed = listed;
    const counts = { n: asked.length - open.length, total: asked.length };
    const links = open.flatMap((part, index) => [
      index === 0 ? ` ${phrase("not_answered")} ` : ", ",
      linkTo(askedIn(part)[0].element, part.label),
    ]);
    this.progress.replaceChildren(phrase("answered", counts), ...links);
  }

  /**
   * @param {string} text
   * @param {boolean} [isProblem]
   */
  say(text, isProblem = false) {
    this.message.textContent = text;
    this.message.classList.toggle("problem", isProblem);
    this.textBox.remove();
  }

  /** Asks for the name if it is missing. */
  hasName() {
    if (this.work.name.trim() !== "") return true;
    this.say(phrase("name_first"), true);
    this.nameInput.setAttribute("aria-invalid", "true");
    this.nameInput.focus();
    return false;
  }

  /** Undefined, with the reason on the page, if it cannot be made. */
  createFile() {
    if (!this.hasName()) return undefined;
    const file = answersFile(this.work);
    if (file.length <= MAX_FILE_BYTES) return file;
    this.say(phrase("answers_too_long"), true);
    return undefined;
  }

  saveFile() {
    const file = this.createFile();
    if (!file) return;
    const name = fileName(this.work);
    download(new Blob([file], { type: "application/json" }), name);
    this.say(phrase("file_saved", { file: name }));
  }

  async copyAsText() {
    const file = this.createFile();
    if (!file) return;
    const text = answersText(this.work, file);
    try {
      await navigator.clipboard.writeText(text);
      this.say(phrase("answers_copied"));
    } catch {
      this.say(phrase("answers_copy_by_hand"));
      this.textBox.value = text;
      this.message.after(this.textBox);
      this.textBox.focus();
      this.textBox.setSelectionRange(0, text.length);
    }
  }

  print() {
    if (this.hasName()) printAnswers(this.lesson);
  }
}

/**
 * @param {Part} part
 * @returns {Field[]} Those of its fields that are for answers.
 */
function askedIn({ fields }) {
  const asked = [...fields.values()].filter(({ kind }) => kind !== "checklist");
  const answers = asked.filter(({ kind }) => kind !== "notes");
  return answers.length > 0 ? answers : asked;
}

/**
 * A link that also moves the keyboard's focus, and adds no step for Back.
 * @param {HTMLElement} target
 * @param {string} text
 * @param {string} [href]
 */
function linkTo(target, text, href = "#") {
  const link = element("a", { href }, text);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const control = target.querySelector("input, textarea, select, [tabindex]");
    (control instanceof HTMLElement ? control : target).focus();
    target.scrollIntoView({ block: "center" });
  });
  return link;
}
