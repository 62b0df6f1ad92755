// Brings patterns to a block's grid from the catalogue, a file or the clipboard,
// and copies them from it.

import { boundsOf } from "../../templates/modules/cells.js";
import { readStates } from "../../templates/modules/pattern.js";
import { say } from "../words.js";
import { openCatalogue } from "./catalogue.js";
import { clipboardText, importPattern } from "./pattern-files.js";

/** @import { BlockGrid } from "./grid.js" */
/** @import { Entry, Setting } from "./replies.js" */

/** @type {Setting[]} Setting one of these afresh drops the old pattern with its parts. */
const NO_NAME = [
  ["pattern", []],
  ["file", []],
];
/** Of a drawing in a model's symbols on the clipboard. */
const MAX_SYMBOLS = 250_000;

export class PatternSources {
  /**
   * @param {BlockGrid} grid
   * @param {Entry[]} catalogue
   */
  constructor(grid, catalogue) {
    this.grid = grid;
    this.writer = grid.writer;
    this.catalogue = catalogue;
    this.listening = new AbortController();
    // Browsers differ in where they send these while no text has the focus.
    const options = { signal: this.listening.signal, capture: true };
    addEventListener("paste", (event) => this.onPaste(event), options);
    addEventListener("copy", (event) => this.onCopy(event), options);
  }

  get hasFocus() {
    return this.grid.tool.node.contains(document.activeElement);
  }

  /** Under a model, a pattern only ever adds cells, and brings no rule. */
  get hasModel() {
    return Boolean(this.writer.form?.model) && this.grid.isEditable;
  }

  /** Whether a new pattern can be added to the present one. */
  get canStamp() {
    const { isEditable, states, node } = this.grid;
    const isRandom = this.writer.values("random").length > 0;
    return isEditable && states.size > 0 && !node.hidden && !isRandom;
  }

  choose() {
    openCatalogue(this.catalogue, {
      canStamp: this.canStamp && !this.hasModel,
      onFile: (file, replaces) => this.takeFile(file, replaces),
      onChoose: async ({ name, rule, cells }, replaces) => {
        if (!replaces || this.hasModel) return this.stamp(cells, rule);
        /** @type {Setting[]} A named pattern brings its rule, unless the block has one. */
        const ownRule = rule ? [["rule", []]] : [];
        await this.replace(...NO_NAME, ...ownRule, ["pattern", [name]]);
      },
    });
  }

  /** @param {...Setting} settings */
  async replace(...settings) {
    await this.writer.set(...settings);
    await this.showWhole();
  }

  async showWhole() {
    await this.grid.loading;
    this.grid.tool.fit();
    this.grid.focus();
  }

  /**
   * @param {number[]} cells
   * @param {string | null} rule
   */
  async stamp(cells, rule) {
    let states = readStates(cells);
    if (this.hasModel) {
      states = this.grid.brushes.inked(states);
    } else if (rule && rule !== this.grid.content.rule) {
      await this.writer.set(["rule", [rule]]);
      await this.grid.loading;
      this.writer.app.notify(say("block.rule-brought", { rule }));
    }
    this.grid.tool.stamp(states);
    this.grid.focus();
  }

  /**
   * @param {Blob} file
   * @param {boolean} [replaces]
   */
  async takeFile(file, replaces = !this.canStamp) {
    const { app } = this.writer;
    const own =
      this.hasModel &&
      file.size < MAX_SYMBOLS &&
      this.grid.brushes.read(await file.text());
    if (own) {
      this.grid.tool.stamp(readStates(own));
      return this.grid.focus();
    }
    const imported = await importPattern(app, file).catch(app.report);
    if (!imported) return;
    if (imported.file) {
      /** @type {Setting[]} */
      const ownRule = imported.rule && !this.hasModel ? [["rule", []]] : [];
      await this.replace(...NO_NAME, ...ownRule, ["file", [imported.file]]);
    } else if (replaces && !this.hasModel) {
      const edit = () =>
        /** @type {const} */ ({ type: "pattern", from: imported.source });
      await this.writer.add({ topic: "pattern", edit });
      await this.showWhole();
    } else {
      await this.stamp(imported.cells, imported.rule);
    }
  }

  /** @param {ClipboardEvent} event */
  onPaste(event) {
    const text = event.clipboardData?.getData("text/plain");
    const file = text ? new Blob([text]) : event.clipboardData?.files[0];
    if (!this.hasFocus || !file) return;
    event.preventDefault();
    this.takeFile(file);
  }

  /** @param {ClipboardEvent} event */
  onCopy(event) {
    const { tool, content } = this.grid;
    const states = tool.selectedStates() ?? this.grid.states;
    if (!this.hasFocus || states.size === 0) return;
    event.preventDefault();
    const [, , width, height] = boundsOf(states.keys()) ?? [0, 0, 0, 0];
    const text =
      this.hasModel && width * height < MAX_SYMBOLS
        ? this.grid.brushes.write(states)
        : clipboardText(states, content.rule);
    event.clipboardData?.setData("text/plain", text);
    this.writer.app.notify(say("block.copied"));
  }

  destroy() {
    this.listening.abort();
  }
}
