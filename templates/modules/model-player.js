// Takes the place of a model's GIF. It repeats the lesson's frames until the
// reader changes something, and from then on runs without an end.

import { MIN_CELL_FOR_COUNTS } from "./cell-svg.js";
import { element, keepInPlace, textButton } from "./dom.js";
import { ModelBrush } from "./model-brush.js";
import { BACKGROUND, layOut } from "./model-cells.js";
import { ModelLegend } from "./model-legend.js";
import { ModelPlot, roundUp } from "./model-plot.js";
import { ModelRun } from "./model-run.js";
import { ModelSettings } from "./model-settings.js";
import { generationSvg } from "./model-shapes.js";
import { ModelView } from "./model-view.js";
import { Playback } from "./playback.js";
import { registerPlayer } from "./player.js";
import { phrase } from "./words.js";

/** @import { Film } from "./animation.js" */
/** @import { Cell } from "./cells.js" */
/** @import { Start } from "./model-cells.js" */
/** @import { Seed } from "./model-dice.js" */
/** @import { Model } from "./model-lines.js" */
/** @import { States } from "./pattern.js" */

/** @typedef {Film & {rule: Model, start: Start, seed: Seed, hidesStates: boolean}} ModelData The `data-model` attribute. */

const darkMode = matchMedia("(prefers-color-scheme: dark)");

export class ModelPlayer extends Playback {
  /**
   * @param {HTMLElement} container Holds the GIF.
   * @param {ModelData} data
   * @param {{editable?: boolean}} [options] If not, it only plays, steps and seeks.
   */
  constructor(container, data, { editable = true } = {}) {
    super(container, data, editable);
    this.animation = data;
    /** @type {ModelSettings} */
    this.settings = new ModelSettings(data, {
      changeNumbers: () => this.change(() => this.followSliders()),
      startAgain: () => this.startAgain(this.firstPaint),
      restore: () => this.restore(),
    });
    this.run = this.newRun();
    /** @type {ModelBrush | undefined} Made when it is first wanted. */
    this.brush = undefined;
    /** @type {number | undefined} The state that it paints. */
    this.chosen = undefined;
    /** Whether a timer will show the next frame. */
    this.isWaiting = false;

    this.main = element("div", { class: "model-main" });
    this.main.style.setProperty("--picture", `${data.size[0]}px`);
    this.main.style.setProperty(
      "--background",
      `var(--${data.rule.states[BACKGROUND].ink})`,
    );
    container.classList.add("model");
    container.append(this.main);
    this.view = new ModelView(data, this.main);
    this.legend = new ModelLegend(
      data,
      editable ? (state) => this.choose(state) : undefined,
    );
    this.plot = data.hidesPopulation
      ? undefined
      : new ModelPlot(data.rule.states);
    this.arrange();
    this.followLooks();
    registerPlayer(this);
    this.start(this.view.node);
  }

  arrange() {
    const { controls, plot, settings, isEditable } = this;
    const [status, bar, message] = controls.nodes;
    const legend = this.animation.hidesStates ? "" : this.legend.node;
    this.main.append(this.view.node, status, legend, bar);
    if (isEditable) {
      const reset = textButton("reset", () => this.reset());
      bar.append(element("span", {}, controls.speedMenu, reset));
    }
    this.main.append(message);
    if (isEditable && legend) message.dataset.hint = phrase("brush_hint");
    const side = element("div", { class: "model-side" });
    side.append(plot?.node ?? "", isEditable ? settings.node : "");
    if (plot) this.container.append(side);
    else this.main.append(side);
  }

  /** A canvas does not follow the page's colours and size by itself. */
  followLooks() {
    const { signal } = this.listeners;
    const recolour = () => {
      this.view.canvas.forgetStamps();
      this.brush?.canvas.forgetStamps();
      this.draw();
    };
    darkMode.addEventListener("change", recolour, { signal });
    const observer = new ResizeObserver(() => requestAnimationFrame(recolour));
    observer.observe(this.main);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get simulation() {
    return this.run;
  }

  /** What the reader has painted in generation 0. */
  get firstPaint() {
    return this.run.changes.get(0)?.paint;
  }

  /** The brush, while it stands in for the picture. */
  get heldBrush() {
    return this.chosen === undefined ? undefined : this.brush;
  }

  /** @returns {ModelRun} */
  newRun() {
    const { rule, start } = this.animation;
    const { values, shares, seed } = this.settings;
    return new ModelRun(
      rule,
      layOut(start, rule.area, shares, seed),
      values,
      seed,
    );
  }

  /** @param {() => void} change Acts on the generation that has been reached. */
  change(change) {
    change();
    // Waiting for the next frame afresh would halt a run for as long as a drag lasts.
    const runsOn = this.isEditing && this.isWaiting;
    this.isEditing = true;
    this.frame = this.run.generation;
    if (runsOn) this.draw();
    else this.update();
  }

  /** After going back, the sliders hold from there, and not from where they were moved. */
  followSliders() {
    this.run.setValues(this.settings.values);
  }

  /** @param {States} [paint] */
  startAgain(paint) {
    this.run = this.newRun();
    if (paint) this.run.paint(paint);
    this.isEditing = true;
    this.frame = 0;
    this.update();
  }

  /** Goes to the start, and from there removes the paint. */
  reset() {
    if (this.isEditing)
      this.startAgain(this.frame > 0 ? this.firstPaint : undefined);
    this.pauseAt(0);
  }

  restore() {
    if (!this.isEditing) return;
    if (this.chosen !== undefined)
      this.choose(this.chosen, this.settings.restoreButton);
    this.settings.restore();
    this.run = this.newRun();
    this.isEditing = false;
    this.frame = 0;
    this.update();
  }

  /** @param {Cell[]} cells */
  paint(cells) {
    const state = this.chosen ?? BACKGROUND;
    this.change(() =>
      this.run.paint(new Map(cells.map((cell) => [cell, state]))),
    );
  }

  /**
   * Takes up a state's brush, or puts it down if it is held already.
   * @param {number} state
   * @param {HTMLElement} [control] It stays where it is on the screen.
   */
  choose(state, control = this.legend.entries[state]) {
    const { view, container } = this;
    const brush = (this.brush ??= new ModelBrush(this));
    const wasHeld = this.chosen !== undefined;
    this.chosen = state === this.chosen ? undefined : state;
    this.legend.showChosen(this.chosen);
    brush.setPanning(false);
    keepInPlace(control, () => {
      container.classList.toggle("editing", this.chosen !== undefined);
      if (this.chosen === undefined) {
        brush.node.replaceWith(view.node);
        brush.toolbar.remove();
      } else if (!wasHeld) {
        view.viewport.sizeGrid(brush.node);
        view.node.replaceWith(brush.node);
        this.controls.message.before(brush.toolbar);
        this.fitBrush();
      }
      this.change(() => {});
    });
  }

  putBrushDown() {
    const { chosen } = this;
    if (chosen === undefined) return;
    this.choose(chosen);
    this.legend.entries[chosen].focus();
  }

  fitBrush() {
    const { heldBrush: brush, view } = this;
    if (!brush) return;
    brush.picture.measure();
    brush.camera.magnification = view.viewport.magnification;
    brush.camera.fit(view.layout.area, 0);
  }

  /** @param {number} factor */
  magnify(factor) {
    if (factor === this.view.viewport.magnification) return;
    this.view.magnify(factor);
    this.fitBrush();
    this.draw();
  }

  /** @param {number} frames */
  step(frames) {
    if (frames > 0) this.followSliders();
    super.step(frames);
  }

  /** A question does not tell when its model has come to rest. */
  get isAtRest() {
    return (
      this.isEditing && !this.animation.hidesPopulation && this.run.isAtRest
    );
  }

  update() {
    this.isWaiting = false;
    super.update();
  }

  /** @param {number} startTime */
  scheduleNextFrame(startTime) {
    this.followSliders();
    if (this.isAtRest) return;
    this.isWaiting = true;
    super.scheduleNextFrame(startTime);
  }

  stopAtLimit() {
    if (this.isEditing) this.pauseAt(this.run.generation);
    else super.stopAtLimit();
  }

  draw() {
    const { run, animation, controls, isEditing } = this;
    const { generation } = run;
    this.drawCells();
    const counts = run.counts[generation];
    const population = run.now.cells.states.length - counts[BACKGROUND];
    controls.showStatus(
      generation,
      animation.hidesPopulation ? null : population,
    );
    this.legend.showCounts(counts);
    const last = animation.generations[animation.generations.length - 1];
    this.plot?.draw(
      run.counts,
      generation,
      generation > last ? roundUp(generation) : last,
    );
    this.settings.restoreButton.setAttribute(
      "aria-disabled",
      String(!isEditing),
    );
    if (isEditing) controls.showMessage(this.notice);
  }

  drawCells() {
    const { run, heldBrush, view } = this;
    view.follow(run.generation);
    heldBrush?.follow();
    const picture = heldBrush ?? view;
    const { counts, changes } = this.signs;
    picture.cellLayer.textContent = "";
    picture.canvas.node.hidden = counts || changes;
    if (counts || changes) this.drawShapes();
    else picture.paintCanvas(run.now.cells);
  }

  /** Those that the lesson asks for, as far as the cells have room for them. */
  get signs() {
    const { counts, changes } = this.animation.show;
    const zoom = this.heldBrush?.camera.cellWidth ?? Infinity;
    const least = Math.min(MIN_CELL_FOR_COUNTS, this.view.layout.cellWidth);
    return { counts: counts && zoom >= least, changes };
  }

  get notice() {
    const { run, chosen } = this;
    if (run.fillsPlane) return phrase("fills_plane");
    if (run.isAtLimit) return phrase("too_large");
    if (this.isAtRest) return phrase("at_rest");
    if (chosen === undefined) return "";
    return phrase("brush_help", {
      state: this.animation.rule.states[chosen].name,
    });
  }

  /** Adds its cells as shapes, which signs and saved files need. */
  drawShapes() {
    const { layout, cellLayer } = this.heldBrush ?? this.view;
    cellLayer.innerHTML = generationSvg(this.run, layout, this.signs);
  }
}
