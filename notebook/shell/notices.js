// Passing messages at the foot of the window.

import { button, element } from "../controls.js";

/** @import { Action } from "../context.js" */

const MILLISECONDS_SHOWN = 10_000;

export class Notices {
  constructor() {
    this.node = element("div", { class: "nb-notices", role: "status" });
    this.timer = 0;
  }

  /**
   * @param {string} text
   * @param {Action[]} actions
   */
  show(text, actions) {
    const buttons = actions.map(({ label, run }) =>
      button(label, () => {
        this.hide();
        run();
      }),
    );
    this.node.replaceChildren(
      element("div", {}, element("span", {}, text), ...buttons),
    );
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.hide(), MILLISECONDS_SHOWN);
  }

  hide() {
    this.node.replaceChildren();
  }
}
