// STUB. The list of lessons.

export class Sidebar {
  /** @param {import("../context.js").App} app */
  constructor(app) {
    this.app = app;
    this.node = document.createElement("nav");
    /** @type {{title: string, lessons: {path: string, title: string}[]}} */
    this.course = { title: "", lessons: [] };
  }
  /** Reads the course again, and marks the open lesson. */
  async refresh() {}
  /** @param {string} title The open lesson's, as it is typed. */
  showTitle(title) {}
}
