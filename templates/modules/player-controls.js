// The buttons, slider and lines of text under a player's picture. They report
// what the reader does, and show what they are told.

import { element, iconButton, keepInPlace, textButton } from "./dom.js";
import { phrase } from "./words.js";

/**
 * @typedef {object} PlayerActions
 * @property {() => void} togglePlaying
 * @property {(frames: number) => void} step
 * @property {(frame: number) => void} seek
 * @property {() => void} changeSpeed
 */

/**
 * @typedef {object} PlayerModes
 * @property {() => void} toggleCounts
 * @property {() => void} toggleEditing
 */

const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M4 3h2v10H4zM10 3h2v10h-2z",
  back: "M3.5 3.5v9M12.5 3.5v9L6 8z",
  forward: "M12.5 3.5v9M3.5 3.5v9L10 8z",
};

const SPEEDS = [
  { speed: 0.1, label: "⅒×" },
  { speed: 0.25, label: "¼×" },
  { speed: 0.5, label: "½×" },
  { speed: 1, label: "1×" },
  { speed: 2, label: "2×" },
  { speed: 4, label: "4×" },
];

const MAX_COPY_ROWS = 12;

export class PlayerControls {
  /**
   * @param {PlayerActions & Partial<PlayerModes>} actions
   * @param {boolean} isEditable If not, it only plays, steps and seeks.
   */
  constructor(actions, isEditable) {
    this.status = element("p", { class: "status" });
    this.message = element("p", { class: "message", role: "status" });
    this.lastMessage = "";
    this.slider = element("input", {
      type: "range",
      min: "0",
      "aria-label": phrase("generation"),
    });
    this.slider.addEventListener("input", () =>
      actions.seek(this.slider.valueAsNumber),
    );
    this.speedMenu = speedMenu();
    this.speedMenu.addEventListener("change", actions.changeSpeed);
    this.playButton = iconButton("play", ICONS.play, actions.togglePlaying);
    this.countsButton = textButton("counts", () => actions.toggleCounts?.());
    this.countsButton.title = phrase("counts_help");
    this.editButton = textButton("edit", () => actions.toggleEditing?.());

    const playback = element(
      "span",
      { class: "transport" },
      iconButton("back", ICONS.back, () => actions.step(-1)),
      this.playButton,
      iconButton("forward", ICONS.forward, () => actions.step(1)),
      this.slider,
    );
    const settings = element(
      "span",
      {},
      this.speedMenu,
      this.countsButton,
      this.editButton,
    );
    this.nodes = [
      this.status,
      element("div", { class: "bar" }, playback, isEditable ? settings : ""),
      this.message,
    ];
  }

  get speed() {
    return Number(this.speedMenu.value);
  }

  get sliderEnd() {
    return Number(this.slider.max);
  }

  get hasStatus() {
    return this.status.textContent !== "";
  }

  /** @param {boolean} isPlaying */
  showPlaying(isPlaying) {
    const action = isPlaying ? "pause" : "play";
    this.playButton.title = phrase(action);
    this.playButton.setAttribute("aria-label", phrase(action));
    this.playButton.querySelector("path")?.setAttribute("d", ICONS[action]);
    // A screen reader should announce single steps, but not every frame.
    this.status.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /** @param {{isEditing: boolean, showsCounts: boolean}} modes */
  showModes({ isEditing, showsCounts }) {
    this.editButton.setAttribute("aria-pressed", String(isEditing));
    this.countsButton.setAttribute("aria-pressed", String(showsCounts));
  }

  /**
   * @param {number} frame
   * @param {number} end
   */
  showPosition(frame, end) {
    this.slider.max = String(end);
    this.slider.value = String(frame);
    this.slider.style.setProperty("--done", String(frame / Math.max(end, 1)));
  }

  /**
   * @param {number} generation
   * @param {number | null} population
   */
  showStatus(generation, population) {
    const text =
      population === null
        ? phrase("status_in_question", { generation })
        : phrase("status", { generation, population });
    // A screen reader would announce the same text again.
    if (this.status.textContent === text) return;
    this.status.textContent = text;
    this.slider.setAttribute("aria-valuetext", text);
  }

  /** @param {string} text */
  showMessage(text) {
    // Repeating it would be announced again, and would remove a copied block.
    if (this.lastMessage !== text) this.replaceMessage(text);
  }

  /** Removes a copied block, which no longer matches the drawing. */
  clearCopy() {
    if (this.message.childElementCount > 0)
      this.replaceMessage(this.lastMessage);
  }

  /**
   * A page that is scrolled to its end would slide down as the message shrinks.
   * @param {string} text
   */
  replaceMessage(text) {
    this.lastMessage = text;
    keepInPlace(this.slider, () => (this.message.textContent = text));
  }

  /**
   * Shows the text too: a page that is not served securely has no clipboard.
   * @param {string} text Lines that each end in a line break.
   */
  async copy(text) {
    const rows = Math.min(text.split("\n").length - 1, MAX_COPY_ROWS);
    const box = element(
      "textarea",
      { readonly: "", rows: String(rows), "aria-label": phrase("copy") },
      text,
    );
    try {
      await navigator.clipboard.writeText(text);
      this.message.replaceChildren(phrase("copied"), box);
    } catch {
      this.message.replaceChildren(phrase("copy_by_hand"), box);
      box.select();
    }
  }
}

function speedMenu() {
  const options = SPEEDS.map(({ speed, label }) => {
    const isSelected = speed === 1;
    return new Option(label, String(speed), false, isSelected);
  });
  const name = phrase("speed");
  return element("select", { "aria-label": name, title: name }, ...options);
}
