// The pictures from which a new cell is chosen.

import { labelOf } from "../block/labels.js";
import { element, icon, openDialog } from "../controls.js";
import { PICTURE_TYPES, chooseFiles } from "../files.js";
import { writeBlank } from "../text/markdown/blank.js";
import { say } from "../words.js";
import { withFreeIds } from "./arrange.js";

/** @import { App } from "../context.js" */
/** @import { CopiedCell } from "./arrange.js" */
/** @import { CellKind, NewBlock } from "./replies.js" */

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} label
 * @property {CellKind} kind
 * @property {string} source
 * @property {() => Node} picture
 * @property {File[]} [files] For its editor to take.
 * @property {CopiedCell} [copy]
 */

/** @type {Record<string, string>} */
const ICONS = {
  text: "M3 5h14M3 8.5h14M3 12h14M3 15.5h8",
  heading: "M5 4v12M15 4v12M5 10h10",
  list: "M4 5h.1M4 10h.1M4 15h.1M8 5h9M8 10h9M8 15h9",
  table: "M3 4h14v12H3zM3 8h14M3 12h14M10 4v12",
  picture: "M3 4h14v12H3zM3 14l4.5-5 4 4.5 2-2L17 15M13 7.5h.1",
  equation: "M2 11l2-1 3 6 3-12h8M12 9l5 6M17 9l-5 6",
  note: "M4 3v14M8 6h9M8 10h9M8 14h5",
  goals:
    "M10 3a7 7 0 100 14 7 7 0 000-14M10 6.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M10 10h.1",
  example: "M7.5 14.5v-2a5 5 0 115 0v2zM8.5 17h3",
  definition: "M3 8h.1M3 12h.1M7 8h10M7 12h10",
  theorem: "M3 8h11M3 12h11M12 5l5 5-5 5",
  proof: "M3 5h14M3 9h14M3 13h6M13 13h4v4h-4z",
  attachment:
    "M15.5 9.5l-6 6a3.5 3.5 0 01-5-5l6.5-6.5a2.3 2.3 0 013.3 3.3L8 13.5A1.1 1.1 0 016.5 12L12 6.5",
  blanks: "M3 5h14M3 10h3M8 11.5h9M3 15h9",
  teacher: "M5 9h10v8H5zM7 9V6a3 3 0 0 1 6 0v3",
  question: "M6.5 7a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.3-2 2.8M10 16.3v.1",
  choices: "M3 3.5h4.5V8H3zM3 12h4.5v4.5H3zM11 6h6M11 14h6",
  "page-break": "M5 2v5h10V2M5 18v-5h10v5M2 10h3M8.5 10h3M15 10h3",
  paste: "M7 4H4v14h12V4h-3M7 2h6v4H7z",
  more: "M4 10h.1M10 10h.1M16 10h.1",
  define: "M3 3h7l7 7-7 7-7-7zM7 7h.1",
};

/** @type {Record<string, {accept?: string, multiple?: boolean} | undefined>} The choices that start from files. */
const PICKED = {
  picture: { accept: PICTURE_TYPES },
  attachment: { multiple: true },
};

/** @returns {Record<string, [CellKind, string]>} */
function proseSources() {
  const [question, answer] = [say("new.question"), say("new.answer")];
  const [first, second] = [1, 2].map((n) => say("new.item", { n }));
  const [left, right] = [1, 2].map((n) => say("new.column", { n }));
  const blank = writeBlank(say("new.blank"));
  const wrong = ["new.wrong", "new.other-wrong"].map(
    (it) => `\n> - [ ] ${say(it)}`,
  );
  /** @type {(marker: string) => [CellKind, string]} */
  const statement = (marker) => [
    "text",
    `> [!${marker}]\n> ${say("new.statement")}`,
  ];
  return {
    text: ["text", ""],
    heading: ["text", `## ${say("add.heading")}`],
    list: ["text", `- ${first}\n- ${second}`],
    table: ["text", `| ${left} | ${right} |\n|---|---|\n|  |  |\n|  |  |`],
    picture: ["text", ""],
    attachment: ["text", ""],
    equation: ["text", "$$a^2 + b^2 = c^2$$"],
    note: ["text", `> [!NOTE]\n> ${say("new.note")}`],
    goals: ["text", `> [!GOALS]\n> - ${say("new.goal")}`],
    example: statement("EXAMPLE"),
    definition: statement("DEFINITION"),
    theorem: statement("THEOREM"),
    proof: statement("PROOF"),
    teacher: ["secret", `> [!TEACHER]\n> ${say("new.teacher")}`],
    "page-break": ["pageBreak", "<!-- pagebreak -->"],
    question: [
      "question",
      `> [!QUESTION] lines: 2\n> ${question}\n\n> [!ANSWER]\n> ${answer}`,
    ],
    choices: [
      "question",
      `> [!QUESTION]\n> ${question}\n>\n> - [x] ${say("new.right")}${wrong.join("")}`,
    ],
    blanks: [
      "question",
      `> [!QUESTION] lines: 0\n> ${say("new.blanks", { blank })}`,
    ],
  };
}

/** @param {NewBlock} block */
function blockChoice({ kind, task, source, pictures }) {
  /** @type {Record<string, CellKind>} */
  const special = { exercise: "exercise", define: "definition" };
  const picture = () => {
    if (pictures.length === 0) return icon(ICONS.define);
    const holder = element("span", { class: "nb-panels" });
    holder.innerHTML = pictures.join("");
    return holder;
  };
  const label = task ? labelOf("task", task) : labelOf("kind", kind);
  return {
    // A task may have the name of a kind.
    name: task ? `task ${task}` : kind,
    label,
    kind: special[kind] ?? "figure",
    source,
    picture,
  };
}

/** @param {string} text */
function idsIn(text) {
  return [...text.matchAll(/^[> \t]*id\s*:[ \t]*(\S+)/gim)].map((it) => it[1]);
}

/** @type {Promise<NewBlock[]> | undefined} */
let blocks;
/** @type {CopiedCell | undefined} Outlives a lesson, to be pasted into another. */
let copied;

/** @param {CopiedCell} copy */
export function offerPaste(copy) {
  copied = copy;
}

export class AddMenu {
  /**
   * @param {App} app
   * @param {(choice: Choice) => void} onChoose
   */
  constructor(app, onChoose) {
    this.app = app;
    this.onChoose = onChoose;
    const attributes = { role: "group", "aria-label": say("add.title") };
    this.node = element("div", { class: "nb-add", ...attributes });
    /** @type {Choice[]} */
    this.choices = Object.entries(proseSources()).map(
      ([name, [kind, source]]) => ({
        name,
        label: say(`add.${name}`),
        kind,
        source,
        picture: () => icon(ICONS[name]),
      }),
    );
    blocks ??= app.ask("newBlocks", {});
    this.ready = blocks.then(
      (found) => {
        this.choices.push(...found.map(blockChoice));
        this.show();
      },
      () => void (blocks = undefined),
    );
  }

  /** @param {string[]} names */
  tiles(...names) {
    const named = names.map((name) =>
      this.choices.find((it) => it.name === name),
    );
    return named.flatMap((choice) => (choice ? this.tile(choice) : []));
  }

  show() {
    const common = ["text", "animation", "filmstrip", "plot"];
    const exercise = this.choices.find((it) => it.name === "task next");
    const more = tile(say("add.more"), icon(ICONS.more), () => this.showAll());
    const paste = copied && {
      name: "paste",
      label: say("add.paste"),
      kind: /** @type {const} */ ("text"),
      source: copied.source,
      copy: copied,
      picture: () => icon(ICONS.paste),
    };
    this.node.replaceChildren(
      ...this.tiles(...common),
      ...(exercise
        ? [this.tile({ ...exercise, label: say("add.exercise") })]
        : []),
      ...this.tiles("question"),
      ...(paste ? [this.tile(paste)] : []),
      more,
    );
  }

  showAll() {
    /** @param {Choice} choice */
    const groupOf = ({ kind }) => {
      if (kind === "exercise" || kind === "question") return "exercises";
      return kind === "figure" || kind === "definition" ? "figures" : "words";
    };
    const groups = ["words", "figures", "exercises"].flatMap((group) => {
      const choices = this.choices.filter((it) => groupOf(it) === group);
      const tiles = choices.map((choice) => this.tile(choice));
      return [
        element("h3", { class: "nb-heading" }, say(`add.${group}`)),
        element("div", { class: "nb-tiles" }, ...tiles),
      ];
    });
    openDialog(say("add.title"), ...groups).classList.add("nb-wide");
  }

  /** @param {Choice} choice */
  tile(choice) {
    const { name, label } = choice;
    const node = tile(label, choice.picture(), () => {
      node.closest("dialog")?.close();
      const wanted = PICKED[name];
      if (name === "model") {
        const text = this.app.lesson()?.text ?? "";
        const copy = { source: choice.source, ids: idsIn(choice.source) };
        return this.onChoose({
          ...choice,
          source: withFreeIds(copy, idsIn(text)),
        });
      }
      if (!wanted) return this.onChoose(choice);
      chooseFiles(wanted, (files) => this.onChoose({ ...choice, files }));
    });
    return node;
  }
}

/**
 * @param {string} label
 * @param {Node} picture
 * @param {() => void} onClick
 */
function tile(label, picture, onClick) {
  const frame = element("span", { "aria-hidden": "true" }, picture);
  const node = element(
    "button",
    { type: "button", class: "nb-tile" },
    frame,
    label,
  );
  node.addEventListener("click", onClick);
  return node;
}
