// Finds the files of a drop, also in its folders, and tells pupils' answers from other files.

import { toBase64 } from "../files.js";

/** @import { App } from "../context.js" */
/** @import { Unpacked } from "./replies.js" */

/** @typedef {{name: string, file?: File}} Found A file that cannot be opened has only its name. */

/** As in the compiler. */
export const MAX_FILES = 1000;
/** In base64, it must fit into a message. */
const MAX_ZIP_BYTES = 64 << 20;
const SEARCHED_BYTES = 1 << 16;
const LITTER = /(^|\/)(\.|(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))/;
const MAY_HOLD_ANSWERS = /(^|\/)[^./]*$|\.(json|txt|html?|eml)$/i;
/** A lesson's page has these words too, but neither at its start nor before encoded JSON. */
const ANSWERS =
  /^[^{<]{0,4}\{[^]*"lifedoc-answers"|BEGIN LIFEDOC ANSWERS[^]{0,200}eyJ/;

/** @type {WeakMap<File, Promise<Unpacked | undefined>>} */
const unpacked = new WeakMap();

/**
 * @param {Iterable<File>} files
 * @returns {Found[]}
 */
export function chosenFiles(files) {
  return [...files]
    .map((file) => ({ name: file.webkitRelativePath || file.name, file }))
    .filter(({ name }) => !LITTER.test(name));
}

/**
 * It must be called during the drop's event. It stops at one file more than can be marked.
 * @param {DataTransfer} data
 */
export async function droppedFiles(data) {
  const items = [...(data.items ?? [])];
  const entries = items.flatMap((item) => item.webkitGetAsEntry?.() ?? []);
  if (!entries.some((it) => it.isDirectory)) return chosenFiles(data.files);
  /** @type {Found[]} */
  const found = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 */
async function walk(entry, found) {
  const name = entry.fullPath.slice(1);
  if (found.length > MAX_FILES || LITTER.test(name)) return;
  try {
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      return void found.push({ name, file });
    }
    const folder = /** @type {FileSystemDirectoryEntry} */ (entry);
    const reader = folder.createReader();
    while (found.length <= MAX_FILES) {
      /** @type {FileSystemEntry[]} A browser gives a hundred at a time. */
      const some = await new Promise((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (some.length === 0) return;
      for (const inner of some) await walk(inner, found);
    }
  } catch {
    found.push({ name });
  }
}

/** @param {File} file */
export function isZip({ name }) {
  return /\.zip$/i.test(name);
}

/**
 * Gives nothing if it cannot be unpacked.
 * @param {App} app
 * @param {File} zip
 */
export async function unpack(app, zip) {
  if (zip.size > MAX_ZIP_BYTES) return undefined;
  if (!unpacked.has(zip)) {
    const asked = toBase64(zip).then((zip) =>
      app.ask("unpackAnswers", { zip }),
    );
    unpacked.set(
      zip,
      asked.catch(() => undefined),
    );
  }
  return unpacked.get(zip);
}

/**
 * @param {App} app
 * @param {Found[]} found
 */
export async function hasAnswers(app, found) {
  for (const { name, file } of found) {
    if (file && isZip(file)) {
      if ((await unpack(app, file))?.isClass) return true;
    } else if (file && MAY_HOLD_ANSWERS.test(name)) {
      const start = file.slice(0, SEARCHED_BYTES).text();
      // UTF-16 has a zero beside each of these letters.
      const text = (await start.catch(() => "")).replaceAll("\0", "");
      if (ANSWERS.test(text)) return true;
    }
  }
  return false;
}
