// A block's options as a form, made from the compiler's table: its kind and task,
// the common options and those that are set, and the rest under "More options".

import { button, element, field } from "../controls.js";
import { say } from "../words.js";
import { dataButton } from "./chart-data.js";
import {
  applies,
  fitted,
  FROM_MODEL,
  IN_MODEL_PANEL,
  ONLY_UNDER_MODEL,
  suitsRule,
} from "./fitting.js";
import { labelOf } from "./labels.js";
import { OptionField } from "./option-field.js";
import { selectControl } from "./plain-controls.js";
import { RandomChoice } from "./random-choice.js";

/** @import { BlockGrid } from "./grid.js" */
/** @import { Choices, Form, Kind, Named, Option } from "./replies.js" */
/** @import { BlockWriter } from "./writer.js" */

/** Among the common options, these types come last, in this order. */
const LAST_TYPES = ["text", "any-of", "rule"];
/** The grid shows and changes these, and their rows would make the form very long. */
const SHAPES = ["mark", "tint", "arrow", "line"];

export class BlockForm {
  /**
   * @param {BlockWriter} writer
   * @param {Choices} choices
   * @param {BlockGrid} grid
   */
  constructor(writer, choices, grid) {
    this.writer = writer;
    this.choices = choices;
    /** @type {Map<string, OptionField>} */
    this.fields = new Map();
    /** The kind, task and levels that the fields were made for. */
    this.madeFor = "";
    /** The model that they were made for. */
    this.fittedTo = "";
    this.usualRule = "";

    this.kind = namedSelect(say("block.show-as"), "kind", choices.kinds);
    const tasks = choices.kinds.flatMap((kind) => kind.tasks);
    this.task = namedSelect(labelOf("option", "task"), "task", tasks);
    this.kind.node.addEventListener("input", () =>
      writer.setKind(this.kind.node.value),
    );
    this.task.node.addEventListener("input", () =>
      writer.setKind(this.kind.node.value, this.task.node.value),
    );
    this.taskRow = field(labelOf("option", "task"), this.task.node);
    this.random = new RandomChoice(writer, grid);
    this.first = element("div", { class: "nb-form nb-block-first" });
    this.unused = element("div", { class: "nb-form" });
    this.rest = element("div", { class: "nb-form", hidden: "" });
    this.more = button("", () => this.showRest(this.rest.hidden), "nb-quiet");
    this.more.classList.add("nb-block-more");
    this.showRest(false);
    this.node = element("div", { class: "nb-form nb-block-form" });
    this.kindRow = field(say("block.show-as"), this.kind.node);
    this.node.append(this.kindRow, this.taskRow);
    this.node.append(this.random.node, this.first, this.unused);
    this.node.append(this.more, this.rest);
  }

  /** @param {boolean} isOpen */
  showRest(isOpen) {
    this.rest.hidden = !isOpen;
    this.more.textContent = say(isOpen ? "block.fewer" : "block.more");
    this.more.setAttribute("aria-expanded", String(isOpen));
    if (this.writer.form) this.arrange(this.writer.form);
  }

  /**
   * @param {Form} form
   * @param {boolean} isReloaded
   */
  show(form, isReloaded) {
    const { kinds } = this.choices;
    const kind = kinds.find(({ name }) => name === form.kind) ?? kinds[0];
    this.kind.show(form.kind);
    this.task.show(this.writer.values("task")[0] ?? form.task);
    this.taskRow.hidden = kind.tasks.length === 0;
    const madeFor = `${kind.name} ${form.task} ${form.levels}`;
    if (madeFor !== this.madeFor) this.makeFields(kind, form);
    else if (JSON.stringify(form.model) !== this.fittedTo)
      this.refit(kind, form);
    this.madeFor = madeFor;
    this.fittedTo = JSON.stringify(form.model);
    this.offerKinds(form);
    for (const [name, row] of this.fields) {
      row.show(this.writer.values(name), isReloaded);
    }
    const random = this.fields.get("random");
    this.random.node.hidden = !random;
    if (random) this.random.show(form.task, random.option.example);
    this.arrange(form);
    this.showUnused(form);
  }

  /**
   * A model cannot become a figure, nor a figure a model, and not every figure can show one.
   * @param {Form} form
   */
  offerKinds({ model, definition }) {
    this.kindRow.hidden = definition !== null;
    const hasStates = this.writer.values("states").length > 0;
    for (const it of this.kind.node.options) {
      const suits =
        it.value === "model"
          ? hasStates
          : (model?.kinds.includes(it.value) ?? true);
      it.hidden = it.disabled = !suits && !it.selected;
    }
    for (const it of this.task.node.options) {
      it.hidden = it.disabled =
        !!model && !model.tasks.includes(it.value) && !it.selected;
    }
  }

  /**
   * The other fields stay, since the rule's has the focus.
   * @param {Kind} kind
   * @param {Form} form
   */
  refit(kind, form) {
    for (const option of kind.options) {
      const old = this.fields.get(option.name);
      if (!old || !FROM_MODEL.includes(option.name) || !applies(option, form))
        continue;
      const row = new OptionField(
        this.writer,
        fitted(option, kind.tasks.length > 0, form),
        this.choices,
      );
      old.node.replaceWith(row.node);
      this.fields.set(option.name, row);
    }
  }

  /**
   * @param {Kind} kind
   * @param {Form} form
   */
  makeFields(kind, form) {
    const isExercise = kind.tasks.length > 0;
    const isChart = kind.name === "chart";
    const rank = (/** @type {Option} */ { name, common, input }) => {
      if (name === "random") return -2;
      if (isChart && common && name !== "caption") return -1;
      if (ONLY_UNDER_MODEL.includes(name) || name === "grid")
        return LAST_TYPES.length - 0.5;
      if (!common && name !== "rule") return LAST_TYPES.length;
      return LAST_TYPES.indexOf(input.type);
    };
    this.fields.clear();
    const options = kind.options.filter((it) => applies(it, form));
    for (const option of options.sort((a, b) => rank(a) - rank(b))) {
      const fit =
        isChart && option.name === "file"
          ? { ...option, phrase: "data-file" }
          : fitted(option, isExercise, form);
      const row = new OptionField(this.writer, fit, this.choices);
      this.fields.set(option.name, row);
    }
    this.fields.get("random")?.control.node.append(this.random.shuffleButton);
    if (isChart) this.fitToChart();
    this.first.replaceChildren();
    this.rest.replaceChildren();
    this.showUsualRule(this.usualRule);
  }

  fitToChart() {
    this.fields.get("file")?.control.node.after(dataButton(this.writer));
    for (const name of ["x", "y"]) {
      const input = this.fields.get(name)?.control.node;
      input?.setAttribute("placeholder", say("block.automatic"));
    }
  }

  /**
   * @param {Option} option
   * @param {Form} form
   */
  comesFirst({ name, common }, form) {
    const { isRandom } = this.random;
    // Shuffle stands for the seed.
    if (name === "seed" && isRandom) return false;
    if (form.hasGrid && SHAPES.includes(name)) return false;
    if (this.writer.values(name).length > 0) return true;
    if (form.model && ONLY_UNDER_MODEL.includes(name)) return true;
    switch (name) {
      case "grid":
        return form.model !== null;
      case "rule":
        return form.hasGrid || !this.fields.has("patterns");
      case "pattern":
        return false;
      case "generation":
        return !this.fields.has("generations");
      case "class":
        return isRandom || form.task === "design";
      case "patterns":
        return form.task !== "design" && !isRandom;
      case "caption":
        return !this.fields.has("prompt");
      case "width":
      case "level":
        return true;
      default:
        return common;
    }
  }

  /**
   * Moving the field that has the focus would lose it, so that one waits.
   * @param {Form} form
   */
  arrange(form) {
    /** @type {Map<Element, Element>} The last field so far in each group. */
    const last = new Map();
    for (const [name, { node, option }] of this.fields) {
      const wanted = this.comesFirst(option, form) ? this.first : this.rest;
      const isInUse = node.contains(document.activeElement);
      const group = (isInUse && node.parentElement) || wanted;
      if (node.parentElement !== group) {
        const before = last.get(group);
        if (before) before.after(node);
        else group.prepend(node);
      }
      last.set(group, node);
      node.hidden = !this.isOffered(name, form) && !isInUse;
    }
  }

  /**
   * @param {string} name
   * @param {Form} form
   */
  isOffered(name, form) {
    if (name === "random") return this.random.isRandom;
    if (this.writer.values(name).length > 0) return true;
    if (name === "level") return form.levels.length > 0;
    return suitsRule(name, form);
  }

  /**
   * Lines that are misspelt or belong to another kind can only be removed.
   * @param {Form} form
   */
  showUnused({ options, definition }) {
    const isUsed = (/** @type {string} */ name) =>
      (definition && IN_MODEL_PANEL.includes(name)) ||
      this.fields.has(name) ||
      (name === "task" && !this.taskRow.hidden);
    const unused = options.filter(([name]) => !isUsed(name));
    const rows = unused.map(([name, value]) => {
      const remove = () => this.writer.set([name, []]).then(() => this.focus());
      const row = element("div", { class: "nb-row", role: "group" }, value);
      row.append(button(say("block.remove"), remove, "nb-chip"));
      return field(name, row, say("block.unused"));
    });
    this.unused.replaceChildren(...rows);
    this.unused.hidden = rows.length === 0;
  }

  /** @param {string} rule The one in force. */
  showUsualRule(rule) {
    const isSet = this.writer.values("rule").length > 0;
    this.usualRule = isSet ? (this.writer.form?.lessonRule ?? "") : rule;
    const usual = this.fields.get("rule")?.node.querySelector("option");
    if (!usual || this.usualRule === "") return;
    usual.textContent = say("block.usual", { name: this.usualRule });
  }

  focus() {
    this.kind.node.focus({ preventScroll: true });
  }
}

/**
 * @param {string} label
 * @param {"kind" | "task"} group
 * @param {Named[]} choices
 */
function namedSelect(label, group, choices) {
  return selectControl(
    label,
    choices.map(({ name }) => [name, labelOf(group, name)]),
  );
}
