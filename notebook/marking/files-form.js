// Where files are added and removed, and the class list is given.

import { button, element, field } from "../controls.js";
import { chooseFiles } from "../files.js";
import { ClassListField } from "../paper/class-list.js";
import { say } from "../words.js";
import { removeButton } from "./class-table.js";
import { chosenFiles } from "./dropping.js";

/** @import { Found } from "./dropping.js" */
/** @import { ClassMarks, SentFile } from "./replies.js" */

/**
 * @typedef {object} FileActions
 * @property {(found: Found[]) => void} add
 * @property {(text: string) => void} addText
 * @property {(name: string) => void} remove
 * @property {() => void} listChanged
 * @property {() => void} startAgain
 * @property {() => void} forget
 */

export class FilesForm {
  #actions;
  #list = element("ul", { class: "nb-mark-list" });
  #added;

  /**
   * @param {import("../context.js").App} app
   * @param {FileActions} actions
   */
  constructor(app, actions) {
    this.#actions = actions;
    /** @param {{multiple?: boolean, webkitdirectory?: boolean}} wanted */
    const choose = (wanted) =>
      chooseFiles(wanted, (files) => actions.add(chosenFiles(files)));
    const zone = element(
      "div",
      { class: "nb-mark-zone" },
      element("p", {}, say("mark.drop")),
      element(
        "div",
        { class: "nb-row" },
        button(
          say("mark.choose"),
          () => choose({ multiple: true }),
          "nb-primary",
        ),
        button(say("mark.folder"), () => choose({ webkitdirectory: true })),
      ),
    );
    this.names = new ClassListField(app, actions.listChanged, {
      note: say("mark.names"),
      isOptional: true,
    });
    const form = element(
      "div",
      { class: "nb-form" },
      pasteField(actions.addText),
      this.names.node,
    );
    this.#added = element(
      "div",
      {},
      button(say("mark.start-again"), actions.startAgain),
      this.#list,
    );
    this.node = element(
      "div",
      { class: "nb-mark-scroll nb-mark-files" },
      element("div", {}, zone, form, forgetting(actions.forget)),
      this.#added,
    );
  }

  /**
   * @param {SentFile[]} files
   * @param {ClassMarks | null | undefined} marks
   */
  show(files, marks) {
    this.#added.hidden = files.length === 0;
    const names = files.map(({ name }) => name);
    names.sort(new Intl.Collator(undefined, { numeric: true }).compare);
    const items = names.map((name) => {
      const own = marks?.pupils.filter((it) => it.source === name) ?? [];
      const who =
        own.map((it) => it.name).join(" · ") || say("mark.not-marked");
      return element(
        "li",
        {},
        element("div", {}, element("bdi", {}, name), element("small", {}, who)),
        removeButton(name, this.#actions.remove),
      );
    });
    this.#list.replaceChildren(...items);
  }
}

/** @param {(text: string) => void} addText */
function pasteField(addText) {
  const area = element("textarea", {
    class: "nb-input",
    rows: "2",
    placeholder: say("mark.paste.placeholder"),
    spellcheck: "false",
    autocomplete: "off",
  });
  area.addEventListener("input", (event) => {
    const isPasted =
      event instanceof InputEvent && event.inputType.startsWith("insertFrom");
    if (!isPasted && !area.value.includes("END LIFEDOC ANSWERS")) return;
    addText(area.value);
    area.value = "";
  });
  return field(say("mark.paste"), area);
}

/** @param {() => void} forget */
function forgetting(forget) {
  const node = element("div", { class: "nb-mark-forget" });
  const offer = () => {
    const ask = button(say("mark.forget"), confirm);
    node.replaceChildren(element("p", {}, say("mark.kept")), ask);
    return ask;
  };
  const confirm = () => {
    const no = button(say("cancel"), () => offer().focus());
    const yes = button(say("mark.forget.yes"), () => {
      offer().focus();
      forget();
    });
    const question = element("p", { role: "alert" }, say("mark.forget.sure"));
    node.replaceChildren(question, no, yes);
    no.focus();
  };
  offer();
  return node;
}
