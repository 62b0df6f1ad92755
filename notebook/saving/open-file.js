// STUB. A file that the page has open, and its saving.

/** @import { App } from "../context.js" */

export class OpenFile {
  /**
   * @param {App} app
   * @param {string} path
   * @param {(text: string) => void} onReplace Its text was changed from elsewhere.
   * @param {() => void} onStatus
   */
  static async open(app, path, onReplace, onStatus) {
    const { text } = await app.ask("read", { path });
    return new OpenFile(app, path, text, onReplace, onStatus);
  }
  constructor(app, path, text) {
    Object.assign(this, { app, path, text });
  }
  /** @param {string} text Saved soon. */
  setText(text) {
    this.text = text;
  }
  /** @returns {Promise<boolean>} Whether all is saved. */
  async flush() {
    return true;
  }
  /** Takes in a change on the disk, if there is one. */
  async check() {}
  /** Saves, or else keeps the text in the browser. */
  async close() {}
}
