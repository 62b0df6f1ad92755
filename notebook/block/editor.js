// The panel under a figure: a grid to draw its pattern on, and a form for its options.

import { element } from "../controls.js";
import { pause } from "../timing.js";
import { say } from "../words.js";
import { takeData } from "./chart-data.js";
import { BlockForm } from "./form.js";
import { BlockGrid } from "./grid.js";
import { ModelPanel } from "./model/panel.js";
import { saveButtons } from "./save-buttons.js";
import { BlockWriter } from "./writer.js";

/** @import { App, Editor, Part } from "../context.js" */
/** @import { Choices } from "./replies.js" */

/** As a share of the window's height. */
const LONG_FORM = 0.7;

/** @type {Choices | undefined} They never change. */
let choices;

/**
 * @param {App} app
 * @param {Part} part
 * @returns {Promise<Editor>}
 */
export async function openBlockEditor(app, part) {
  const lang = document.documentElement.lang;
  choices ??= await app.ask("blockChoices", { lang });
  const node = element("div", {
    class: "nb-block",
    role: "group",
    "aria-label": say("block.panel"),
  });
  const writer = new BlockWriter(app, part, (state, topics) => {
    node.classList.toggle("nb-has-grid", state.hasGrid);
    form.show(state, topics.has("read"));
    model.show(state, topics.has("read"));
    saving.show(state);
    grid.show(state, topics.size === 1 && topics.has("cells"));
  });
  const grid = new BlockGrid(writer, choices, (rule) =>
    form.showUsualRule(rule),
  );
  const form = new BlockForm(writer, choices, grid);
  const model = new ModelPanel(writer, choices);
  const saving = saveButtons(writer);
  form.node.append(saving.node);
  node.append(grid.node, model.node, form.node);
  await writer.read();
  // A search that the block names may take long, and the form need not wait for it.
  await Promise.race([grid.loading, pause(300)]);

  return {
    node,
    // Bringing all of a long form into view would push the figure out.
    mainPart() {
      if (!model.node.hidden) return model.states.node;
      const isLong = node.offsetHeight > LONG_FORM * innerHeight;
      return isLong && !grid.node.hidden ? grid.node : node;
    },
    focus() {
      if (!model.node.hidden) model.focus();
      else if (writer.form?.hasGrid) grid.focus();
      else form.focus();
    },
    reload: () => void writer.read(),
    viewChanged: () => grid.refreshIfNamed(),
    takeFiles([file]) {
      if (writer.form?.kind === "chart") takeData(writer, file);
      else if (model.node.hidden) grid.patterns.takeFile(file);
    },
    destroy() {
      writer.close();
      grid.destroy();
    },
  };
}
