// STUB. Says whether the work is saved.

export class SavingStatus {
  /** @param {import("../context.js").App} app */
  constructor(app) {
    /** Short, for the top bar. */
    this.label = document.createElement("span");
    /** Hidden unless something is wrong. It stands under the top bar. */
    this.banner = document.createElement("div");
  }
  /** @param {import("./open-file.js").OpenFile | undefined} file */
  show(file) {}
  /** @param {boolean} isReachable */
  setReachable(isReachable) {}
}
