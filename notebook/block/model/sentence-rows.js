// A model's sentences, each as text with its faults. The one in use has its drop-down lists too.

import { problemNode } from "../../cells/problems.js";
import { button, element, iconButton } from "../../controls.js";
import { say } from "../../words.js";
import { CROSS, faultLine } from "./rows.js";
import { showBuilder } from "./sentence.js";

/** @import { Definition } from "../replies.js" */
/** @import { Send } from "./rows.js" */
/** @import { Vocabulary } from "./sentence.js" */

/** @typedef {{node: HTMLElement, input: HTMLTextAreaElement, problems: HTMLElement, moves: HTMLButtonElement[]}} Row */

export class SentenceRows {
  /**
   * @param {Send} send
   * @param {() => Promise<void> | undefined} settled The press of a button may have ended a renaming, which changes the sentences.
   */
  constructor(send, settled) {
    this.send = send;
    this.settled = settled;
    /** @type {Row[]} One that is empty is not in the block. */
    this.rows = [];
    /** @type {Row | undefined} */
    this.current = undefined;
    /** @type {Vocabulary} */
    this.vocabulary = { states: [], chances: [], counts: [], neighbours: 8 };
    this.builder = element("div", { class: "nb-builder" });
    /** What the builder was made from. Making it again would close an open list. */
    this.built = "";
    this.list = element("div", { class: "nb-items" });
    this.fault = faultLine();
    this.add = button(
      say("block.model.add-sentence"),
      () => this.addSentence(),
      "nb-chip",
    );
    const title = say("block.model.sentences");
    this.node = element("div", {
      class: "nb-items",
      role: "group",
      "aria-label": title,
    });
    this.node.append(
      element("p", { class: "nb-heading" }, title),
      element("small", {}, say("block.model.order")),
      this.list,
      this.fault,
      this.add,
    );
    new ResizeObserver(() =>
      requestAnimationFrame(() => this.fitHeights()),
    ).observe(this.list);
  }

  /**
   * @param {Definition["sentences"]} sentences
   * @param {Vocabulary} vocabulary
   * @param {boolean} isReloaded
   */
  show(sentences, vocabulary, isReloaded) {
    this.vocabulary = vocabulary;
    if (isReloaded) this.fault.textContent = "";
    // What was refused stays to be mended.
    if (this.fault.textContent) return;
    let rows = this.rows.filter((row) => row.input.value.trim());
    if (rows.length !== sentences.length) {
      while (this.rows.length > sentences.length)
        this.drop(this.rows[this.rows.length - 1]);
      while (this.rows.length < sentences.length) this.append("");
      rows = this.rows;
    }
    sentences.forEach(({ text, problems }, index) => {
      const row = rows[index];
      if (row.input.value.trim() !== text) row.input.value = text;
      const nowhere = { range: null, file: null, fix: null };
      const nodes = problems.map((it) =>
        problemNode({ ...it, ...nowhere }, {}),
      );
      row.problems.replaceChildren(...nodes);
      row.input.setAttribute(
        "aria-invalid",
        String(problems.some((it) => it.isError)),
      );
    });
    this.refresh();
  }

  /** @param {string} text */
  append(text) {
    const input = element("textarea", {
      class: "nb-input",
      rows: "1",
      lang: "en",
      autocapitalize: "off",
      spellcheck: "false",
    });
    input.value = text;
    const moves = [
      iconButton(say("cell.up"), "M10 15V5M6 9l4-4 4 4", () =>
        this.move(row, -1),
      ),
      iconButton(say("cell.down"), "M10 5v10M6 11l4 4 4-4", () =>
        this.move(row, 1),
      ),
    ];
    const remove = iconButton(say("block.remove"), CROSS, async () => {
      await this.settled();
      this.drop(row);
      this.write();
    });
    const problems = element("div", { role: "status" });
    const line = element("div", { class: "nb-item" }, input, ...moves, remove);
    const node = element("div", { class: "nb-sentence" }, line, problems);
    /** @type {Row} */
    const row = { node, input, problems, moves };
    input.addEventListener("input", () => {
      if (input.value.includes("\n")) this.split(row);
      problems.hidden = input.value.trim() === "";
      this.write();
    });
    // A press that moved the rows would end on something else, so a pointer must click.
    for (const type of ["click", "keyup"]) {
      input.addEventListener(type, () => this.choose(row));
    }
    this.rows.push(row);
    this.list.append(node);
    return row;
  }

  /**
   * Each typed or pasted line gets a row.
   * @param {Row} row
   */
  split(row) {
    const texts = this.rows.flatMap(({ input }) => input.value.split("\n"));
    const last =
      this.rows.indexOf(row) + row.input.value.split("\n").length - 1;
    texts.forEach((text, index) => {
      (this.rows[index] ?? this.append("")).input.value = text;
    });
    this.rows[last].input.focus();
  }

  /** @param {Row} row */
  drop(row) {
    if (row.node.contains(document.activeElement)) this.add.focus();
    if (this.current === row) this.current = undefined;
    this.rows = this.rows.filter((other) => other !== row);
    row.node.remove();
  }

  async addSentence() {
    await this.settled();
    const { states } = this.vocabulary;
    const text =
      states.length > 1
        ? `${states.at(-1)} becomes ${states[0]} with chance 10%`
        : "";
    const row = this.append(text);
    row.input.focus();
    this.choose(row);
    this.write();
  }

  /**
   * @param {Row} row
   * @param {-1 | 1} step
   */
  async move(row, step) {
    await this.settled();
    const other = this.rows[this.rows.indexOf(row) + step];
    if (!other) return;
    [row.input.value, other.input.value] = [other.input.value, row.input.value];
    if (this.current === row) this.current = other;
    const again = other.moves[step < 0 ? 0 : 1];
    (again.disabled ? other.input : again).focus();
    this.write();
  }

  /** @param {Row} row */
  choose(row) {
    this.current = row;
    this.refresh();
  }

  write() {
    this.refresh();
    const texts = this.rows.map((row) => row.input.value);
    this.send({ action: "sentences", texts }, this.fault);
  }

  refresh() {
    const { rows, current, builder, vocabulary } = this;
    rows.forEach(({ input, moves }, index) => {
      input.setAttribute(
        "aria-label",
        say("block.model.sentence", { n: index + 1 }),
      );
      moves[0].disabled = index === 0;
      moves[1].disabled = index === rows.length - 1;
    });
    this.fitHeights();
    if (!current) return;
    if (builder.parentElement !== current.node)
      current.problems.before(builder);
    const wanted = JSON.stringify([current.input.value, vocabulary]);
    if (wanted === this.built) return;
    this.built = wanted;
    showBuilder(builder, current.input.value, vocabulary, (text) => {
      if (this.current) this.current.input.value = text;
      this.write();
    });
  }

  /** A long sentence wraps, so that all of it can be read on a phone. */
  fitHeights() {
    for (const { input } of this.rows) {
      input.style.height = "";
      if (input.scrollHeight > input.clientHeight)
        input.style.height = `${input.scrollHeight + 2}px`;
    }
  }
}
