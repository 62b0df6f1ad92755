// Saves a block's picture as a file.

import { button, element, field } from "../controls.js";
import { download, fromBase64 } from "../files.js";
import { say } from "../words.js";

/** @import { Form } from "./replies.js" */
/** @import { BlockWriter } from "./writer.js" */

const TYPES = { gif: "image/gif", png: "image/png", svg: "image/svg+xml" };

/** @param {BlockWriter} writer */
export function saveButtons(writer) {
  const gif = saveButton(writer, "gif", say("block.save-gif"));
  const png = saveButton(writer, "png", "PNG");
  const svg = saveButton(writer, "svg", "SVG");
  const row = element("div", { class: "nb-row", role: "group" }, gif, png, svg);
  const node = field(say("block.save"), row);
  return {
    node,
    /** @param {Form} form */
    show({ hasGrid, kind }) {
      gif.hidden = !hasGrid;
      node.hidden = kind === "define";
    },
  };
}

/**
 * @param {BlockWriter} writer
 * @param {keyof TYPES} format
 * @param {string} label
 */
function saveButton(writer, format, label) {
  const { app } = writer;
  const node = button(label, () => save().catch(app.report), "nb-chip");
  node.title = say("block.save-as", { format: format.toUpperCase() });

  async function save() {
    if (node.hasAttribute("aria-busy")) return;
    node.setAttribute("aria-busy", "true");
    try {
      await writer.working;
      const at = writer.locate();
      if (!at) return;
      const edition = app.edition();
      const file = await app.ask("saveFigure", { ...at, edition, format });
      download(file.name, fromBase64(file.bytes, TYPES[format]));
    } finally {
      node.removeAttribute("aria-busy");
    }
  }
  return node;
}
