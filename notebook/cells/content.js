// A piece of the lesson's page: the compiler's HTML, with its players.

import { ModelPlayer } from "../../templates/modules/model-player.js";
import { Player } from "../../templates/modules/player.js";
import { element } from "../controls.js";

/** @import { Html } from "./replies.js" */

export class Content {
  constructor() {
    this.node = element("div", { class: "nb-content" });
    this.digest = "";
    /** @type {(Player | ModelPlayer)[]} */
    this.players = [];
  }

  /** @param {Html} content Its HTML is escaped by the compiler. */
  show({ digest, html }) {
    if (digest === this.digest || html === null) return;
    this.clear();
    this.digest = digest;
    this.node.innerHTML = html;
    // A click edits the cell, so the students' own controls are only a picture.
    for (const control of this.node.querySelectorAll("a, input, textarea")) {
      control.setAttribute("tabindex", "-1");
      if (control.tagName !== "A") control.setAttribute("disabled", "");
      if (control.tagName === "INPUT")
        control.setAttribute("aria-hidden", "true");
    }
    for (const film of this.node.querySelectorAll("[data-player]")) {
      if (!(film instanceof HTMLElement)) continue;
      const data = JSON.parse(film.dataset.player ?? "");
      this.players.push(new Player(film, data, { editable: false }));
    }
    for (const film of this.node.querySelectorAll("[data-model]")) {
      if (!(film instanceof HTMLElement)) continue;
      const data = JSON.parse(film.dataset.model ?? "");
      this.players.push(new ModelPlayer(film, data, { editable: false }));
    }
  }

  /**
   * Stands in for what the page does not show, or not yet.
   * @param {string} label
   * @param {string} [source]
   */
  showStandIn(label, source = "") {
    const text = element("span", {}, source);
    const name = element("b", {}, label);
    const standIn = element("p", { class: "nb-stand-in" }, name, text);
    if (standIn.isEqualNode(this.node.firstChild)) return;
    this.clear();
    this.node.append(standIn);
  }

  clear() {
    for (const player of this.players.splice(0)) player.destroy();
    this.digest = "";
    this.node.replaceChildren();
  }
}
