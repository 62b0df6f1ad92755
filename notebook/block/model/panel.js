// What a model block has in place of a grid: its name, states, numbers and sentences.

import { button, element, field, openMenu } from "../../controls.js";
import { Refusal } from "../../protocol.js";
import { sentence } from "../../cells/problems.js";
import { say } from "../../words.js";
import { labelOf, modelLabel } from "../labels.js";
import { selectControl } from "../plain-controls.js";
import { faultLine, numberRows, stateRows, wordField } from "./rows.js";
import { SentenceRows } from "./sentence-rows.js";

/** @import { Choices, Form, ModelChange } from "../replies.js" */
/** @import { BlockWriter } from "../writer.js" */

const NEIGHBOURS = ["4", "6", "8"];

/** Numbers the changes, each of which is undone as one with all that it carries along. */
let changes = 0;

export class ModelPanel {
  /**
   * @param {BlockWriter} writer
   * @param {Choices} choices
   */
  constructor(writer, { hues, models }) {
    this.writer = writer;
    const send = this.send.bind(this);
    this.fault = faultLine();
    this.id = wordField(labelOf("option", "id"), (name) =>
      send({ action: "id", name }, this.fault),
    );
    this.neighbours = selectControl(
      labelOf("option", "neighbours"),
      NEIGHBOURS.map((count) => [count, labelOf("choice", count)]),
    );
    this.neighbours.node.addEventListener("input", () =>
      writer.set(["neighbours", [this.neighbours.node.value]]),
    );
    this.states = stateRows(hues, send);
    this.numbers = numberRows(send);
    this.sentences = new SentenceRows(send, () => writer.working);
    const copies = models.map((name) => ({
      label: modelLabel(name),
      run: () => this.copy(name),
    }));
    const copy = button(say("block.model.copy"), () => openMenu(copy, copies));
    const run = button(say("block.model.run"), () => this.run(), "nb-primary");
    const head = element("div", { class: "nb-form" });
    head.append(
      element("div", { class: "nb-row" }, run, copy),
      field(labelOf("option", "id"), this.id.node),
      this.fault,
      field(labelOf("option", "neighbours"), this.neighbours.node),
    );
    this.node = element("div", { class: "nb-model", hidden: "" });
    this.node.append(
      head,
      this.states.node,
      this.sentences.node,
      this.numbers.node,
    );
  }

  /**
   * @param {Form} form
   * @param {boolean} isReloaded
   */
  show({ definition }, isReloaded) {
    this.node.hidden = !definition;
    if (!definition) return;
    const { states, numbers, sentences } = definition;
    const [neighbours = "8"] = this.writer.values("neighbours");
    this.id.show(this.writer.values("id")[0] ?? "");
    this.neighbours.show(neighbours);
    this.states.show(states);
    this.numbers.show(numbers);
    /** @param {boolean} isCount */
    const named = (isCount) =>
      numbers
        .filter(([, value]) => /^\d$/.test(value) === isCount)
        .map(([name]) => name);
    const vocabulary = {
      states: states.map(({ name }) => name),
      chances: named(false),
      counts: named(true),
      neighbours: NEIGHBOURS.includes(neighbours) ? Number(neighbours) : 8,
    };
    this.sentences.show(sentences, vocabulary, isReloaded);
  }

  /**
   * @param {ModelChange} change
   * @param {HTMLElement} fault Where a refusal is shown.
   */
  send(change, fault) {
    const topic =
      change.action === "sentences" ? "sentences" : `model ${++changes}`;
    return this.writer.add({
      topic,
      run: topic,
      edit: () => ({ type: "model", change }),
      done: (error) => {
        const said =
          error instanceof Refusal ? [error.message, ...error.hints] : [];
        fault.textContent = said.map(sentence).join(" ").replaceAll("`", "");
        if (error && said.length === 0) this.writer.app.report(error);
      },
    });
  }

  /** @param {string} name */
  async copy(name) {
    this.sentences.fault.textContent = "";
    await this.send({ action: "copy", name }, this.fault);
    this.writer.offerUndo(
      say("block.model.copied", { name: modelLabel(name) }),
    );
  }

  async run() {
    const { app, part } = this.writer;
    await this.send({ action: "run" }, this.fault);
    const start =
      app.lesson()?.text.indexOf("```life animation", part.range().end) ?? -1;
    if (start >= 0 && !this.writer.isClosed)
      part.openBlock({ start, end: start });
  }

  focus() {
    this.node.querySelector("button")?.focus({ preventScroll: true });
  }
}
