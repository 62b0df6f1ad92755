// A class's own results, on their way from a CSV file into a chart.

import { button } from "../controls.js";
import { chooseFiles } from "../files.js";
import { Refusal } from "../protocol.js";
import { storeFile } from "../store-file.js";
import { say } from "../words.js";
import { importPattern } from "./pattern-files.js";

/** @import { App } from "../context.js" */
/** @import { BlockWriter } from "./writer.js" */

/**
 * A block that shows a dropped file. A CSV that is no pattern becomes a chart.
 * @param {App} app
 * @param {File} file
 */
export async function blockForFile(app, file) {
  try {
    return (await importPattern(app, file)).source;
  } catch (error) {
    if (!(error instanceof Refusal && /\.csv$/i.test(file.name))) throw error;
    const path = await storeFile(app, "addAttachment", file);
    return ["```life chart", `file: ${path}`, "```"].join("\n");
  }
}

/**
 * @param {BlockWriter} writer A chart's.
 * @param {File} file
 */
export async function takeData(writer, file) {
  const { app } = writer;
  const path = await storeFile(app, "addAttachment", file).catch(app.report);
  if (path) await writer.set(["file", [path]]);
}

/** @param {BlockWriter} writer */
export function dataButton(writer) {
  const accept = ".csv,.tsv,.txt";
  const take = (/** @type {File[]} */ [file]) => takeData(writer, file);
  const choose = () => chooseFiles({ accept }, take);
  const node = button(say("block.choose-data"), choose, "nb-chip");
  node.classList.add("nb-block-data");
  return node;
}
