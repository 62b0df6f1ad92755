// The files of one class. They are kept only in this page's memory.

import { toBase64 } from "../files.js";
import { Refusal } from "../protocol.js";
import { say } from "../words.js";
import { MAX_FILES, isZip, unpack } from "./dropping.js";

/** @import { App } from "../context.js" */
/** @import { Found } from "./dropping.js" */
/** @import { SentFile } from "./replies.js" */

/** These two are as in the compiler. All files travel in one message. */
const MAX_FILE_BYTES = 1 << 20;
const MAX_BYTES = 32 << 20;
/** One pupil's, or what is left of it. */
const COPIED = /BEGIN LIFEDOC ANSWERS(?:(?!BEGIN LIFEDOC ANSWERS)[^])*/g;

export class HandedFiles {
  #app;
  /** @type {Map<string, SentFile>} */
  #byName = new Map();
  #pasted = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get all() {
    return [...this.#byName.values()];
  }

  /** @param {string} name */
  remove(name) {
    this.#byName.delete(name);
  }

  /** @param {Found[]} found */
  async add(found) {
    if (found.length > MAX_FILES) throw tooMany();
    // If not all fit, the small ones do: they are the ones with answers.
    const size = (/** @type {Found} */ { file }) => file?.size ?? 0;
    for (const { name, file } of [...found].sort((a, b) => size(a) - size(b))) {
      for (const sent of await this.#read(name, file)) this.#put(sent);
    }
  }

  /**
   * Each pupil's becomes a file, so that it can be removed by itself.
   * @param {string} text
   * @returns {Found[]}
   */
  fromText(text) {
    return (text.match(COPIED) ?? [text]).map((piece) => {
      const name = say("mark.pasted", { n: ++this.#pasted });
      return { name, file: new File([piece], name) };
    });
  }

  /**
   * @param {string} name
   * @param {File | undefined} file
   * @returns {Promise<SentFile[]>}
   */
  async #read(name, file) {
    if (!file) return [{ name, unread: "unreadable" }];
    if (isZip(file)) {
      const files = (await unpack(this.#app, file))?.files;
      return files ?? [{ name, unread: "badZip" }];
    }
    if (file.size > MAX_FILE_BYTES) return [{ name, unread: "tooLarge" }];
    try {
      return [{ name, bytes: file.size ? await toBase64(file) : "" }];
    } catch {
      return [{ name, unread: "unreadable" }];
    }
  }

  /**
   * A folder may be dropped again with a late file in it, so a file that is here already is passed over.
   * @param {SentFile} file
   */
  #put(file) {
    let { name } = file;
    for (let n = 2; this.#byName.get(name)?.bytes !== undefined; n++) {
      if (this.#byName.get(name)?.bytes === file.bytes) return;
      name = `${file.name} (${n})`;
    }
    if (!this.#byName.has(name) && this.#byName.size >= MAX_FILES) {
      throw tooMany();
    }
    const lengths = [...this.all, file].map((it) => it.bytes?.length ?? 0);
    const fits = (3 / 4) * lengths.reduce((a, b) => a + b) <= MAX_BYTES;
    const kept = fits ? file : { unread: /** @type {const} */ ("noRoom") };
    this.#byName.set(name, { ...kept, name });
  }
}

function tooMany() {
  const message = say("mark.too-many", { n: MAX_FILES });
  return new Refusal({ message, hints: [] });
}
