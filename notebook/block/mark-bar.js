// The controls of the tool Mark: what the next drag makes, and the label and
// colour of what is chosen. The swatches never change what is drawn already.

import { element, iconButton, switcher } from "../controls.js";
import { isComposing } from "../text/editing/composing.js";
import { say } from "../words.js";
import { labelControl } from "./annotation-inputs.js";
import { hueControl, swatches } from "./hues.js";

/** @import { Drawn } from "./annotation-places.js" */
/** @import { Hue } from "./replies.js" */

/**
 * @typedef {object} Listeners
 * @property {() => void} onPen
 * @property {(style: {hue: string, label: string}) => void} onRestyle
 * @property {() => void} onRemove
 * @property {() => void} onDone
 */

const OPTIONS = ["mark", "tint", "arrow", "line", "place"];

export class MarkBar {
  /**
   * @param {Hue[]} hues
   * @param {Listeners} listeners
   */
  constructor(hues, { onPen, onRestyle, onRemove, onDone }) {
    this.pen = { option: OPTIONS[0], hue: "" };
    this.shapes = switcher(
      say("block.next-shape"),
      OPTIONS.map((option) => [option, say(`block.shape.${option}`)]),
      (option) => {
        this.pen.option = option;
        // Without a colour, the drag would seem to do nothing.
        if (option === "place") this.pen.hue ||= hues[0].name;
        onPen();
      },
    );
    this.swatches = swatches(hues, (hue) => {
      this.pen.hue = hue;
      onPen();
    });
    this.penNode = element("div", {}, this.shapes.node, this.swatches.node);

    this.label = labelControl();
    this.hue = hueControl(hues);
    const bin = "M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5L6 17h8l1-11.5";
    this.chosen = element("div", { class: "nb-chosen", role: "group" });
    this.chosen.append(this.label.node, this.hue.node);
    this.chosen.append(iconButton(say("block.remove"), bin, onRemove));
    this.chosen.addEventListener("input", () =>
      onRestyle({ hue: this.hue.read() ?? "", label: this.label.read() ?? "" }),
    );
    this.label.node.addEventListener("keydown", (event) => {
      if (isComposing(event) || !["Enter", "Escape"].includes(event.key))
        return;
      event.preventDefault();
      onDone();
    });
    this.hint = element("p", { class: "nb-block-hint" });
    this.node = element("div", { class: "nb-marker", hidden: "" });
    const slot = element("div", { class: "nb-marker-slot" });
    slot.append(this.chosen, this.hint);
    this.node.append(slot, this.penNode);
  }

  /** @param {string[]} names The options that the block's kind takes. */
  offer(names) {
    this.shapes.node.querySelectorAll("button").forEach((button, index) => {
      button.disabled = !names.includes(OPTIONS[index]);
    });
    if (names.includes(this.pen.option)) return;
    this.pen.option = OPTIONS.find((it) => names.includes(it)) ?? "place";
  }

  /** @param {Drawn | undefined} chosen */
  show(chosen) {
    this.shapes.show(this.pen.option);
    this.swatches.show(this.pen.hue);
    this.hint.textContent = say(`block.drag.${this.pen.option}`);
    this.hint.hidden = chosen !== undefined;
    this.chosen.hidden = chosen === undefined;
    if (!chosen) return;
    this.chosen.setAttribute("aria-label", say(`block.shape.${chosen.option}`));
    this.label.show(chosen.label);
    if (this.hue.read() !== chosen.hue) this.hue.show(chosen.hue);
  }
}
