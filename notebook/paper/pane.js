// STUB. The printed pages, beside the lesson.

export class PaperPane {
  /** @param {import("../context.js").App} app */
  constructor(app) {
    this.node = document.createElement("aside");
  }
  /** The lesson, the edition or the course has changed. Called on every key, and only while it shows. */
  update() {}
}
