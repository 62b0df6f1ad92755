// STUB. The lesson's title and summary, which are edited where they stand.

export class LessonHeader {
  /** @param {import("../context.js").App} app */
  constructor(app) {
    this.node = document.createElement("header");
    this.node.append(document.createElement("h1"));
  }
  /** @param {{title: string, rank: string, summary: string, particulars: string[]}} header */
  show(header) {
    this.node.firstChild.textContent = header.title;
  }
}
