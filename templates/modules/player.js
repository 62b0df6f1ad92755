// Takes the place of an animation's GIF, and lets students edit its pattern. It
// plays only while in view, and never unasked for readers who want less motion.

import {
  editingFrameMilliseconds,
  frameMilliseconds,
  viewShift,
} from "./animation.js";
import { isShortcut, keepInPlace } from "./dom.js";
import { Engine } from "./engine.js";
import { highlightsOf } from "./highlights.js";
import { clamp } from "./numbers.js";
import { populationOf, readStates } from "./pattern.js";
import { PlayerControls } from "./player-controls.js";
import { PlayerEditor } from "./player-editor.js";
import { MAX_GENERATION, Simulation } from "./simulation.js";
import { Viewport } from "./viewport.js";
import { phrase } from "./words.js";

/** @import { AnimationData } from "./animation.js" */

/** A drawing has no last generation, so its slider starts here and grows. */
const MIN_EDITING_SLIDER_END = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

/** @param {Element} container */
export function playerOf(container) {
  return players.get(container);
}

export class Player {
  /**
   * @param {HTMLElement} container Holds the GIF.
   * @param {AnimationData} animation
   * @param {{editable?: boolean}} [options] If not, it only plays, steps and seeks.
   */
  constructor(container, animation, { editable = true } = {}) {
    this.isEditable = editable;
    this.listeners = new AbortController();
    this.container = container;
    this.animation = animation;
    this.engine = new Engine(animation.rule);
    this.lessonSimulation = new Simulation(
      this.engine,
      readStates(animation.cells),
      animation.show,
      highlightsOf(animation),
    );
    /** @type {PlayerEditor | undefined} Made when it is first wanted. */
    this.editor = undefined;
    /** The frame that is wanted. In edit mode, every generation is a frame. */
    this.frame = 0;
    this.isEditing = false;
    this.isPlaying = false;
    this.isInView = false;
    this.showsCounts = animation.show.counts;
    this.timer = 0;

    this.viewport = new Viewport(animation, container);
    this.controls = this.createControls();
    container.append(this.viewport.node, ...this.controls.nodes);
    container.classList.add("player");
    players.set(container, this);
    const description =
      container.querySelector("img")?.alt ?? container.dataset.description;
    this.viewport.node.tabIndex = 0;
    this.viewport.node.setAttribute("role", "img");
    this.viewport.node.setAttribute("aria-label", description ?? "");
    this.listen();
    this.controls.showModes(this);
    this.setPlaying(!reducedMotion.matches);
  }

  /** @returns {PlayerControls} */
  createControls() {
    return new PlayerControls(
      {
        togglePlaying: () => this.setPlaying(!this.isPlaying),
        step: (frames) => this.step(frames),
        seek: (frame) => this.pauseAt(frame),
        changeSpeed: () => this.update(),
        toggleCounts: () => this.setCounts(!this.showsCounts),
        toggleEditing: () => this.setEditing(!this.isEditing),
      },
      this.isEditable,
    );
  }

  listen() {
    const picture = this.viewport.node;
    picture.addEventListener("click", () => {
      if (this.isEditable) this.setPlaying(!this.isPlaying);
    });
    picture.addEventListener("keydown", (event) => this.onKeyDown(event));
    reducedMotion.addEventListener(
      "change",
      () => {
        if (reducedMotion.matches) this.setPlaying(false);
      },
      { signal: this.listeners.signal },
    );
    const observer = new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      this.update();
    });
    observer.observe(this.container);
    this.listeners.signal.addEventListener("abort", () =>
      observer.disconnect(),
    );
  }

  destroy() {
    this.isInView = false;
    clearTimeout(this.timer);
    this.listeners.abort();
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    if (event.defaultPrevented || isShortcut(event)) return;
    switch (event.key) {
      case " ":
        this.setPlaying(!this.isPlaying);
        break;
      case "ArrowLeft":
        this.step(-1);
        break;
      case "ArrowRight":
        this.step(1);
        break;
      case "Home":
        this.pauseAt(0);
        break;
      case "End":
        this.pauseAt(this.controls.sliderEnd);
        break;
      default:
        return;
    }
    event.preventDefault();
  }

  /** @returns {Simulation} */
  get simulation() {
    return this.isEditing && this.editor
      ? this.editor.simulation
      : this.lessonSimulation;
  }

  get lastFrame() {
    return this.isEditing
      ? MAX_GENERATION
      : this.animation.generations.length - 1;
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    this.controls.showPlaying(isPlaying);
    this.update();
  }

  /** @param {number} frame */
  pauseAt(frame) {
    this.frame = frame;
    this.setPlaying(false);
  }

  /** A lesson's animation that is playing starts again. */
  rewind() {
    if (this.isEditing || !this.isPlaying) return;
    this.frame = 0;
    this.update();
  }

  /**
   * Draws for the size that the style's `--magnified` has given the picture.
   * @param {number} factor
   */
  magnify(factor) {
    const { viewport, editor } = this;
    const growth = factor / viewport.magnification;
    if (growth === 1) return;
    viewport.magnification = factor;
    viewport.showWhole();
    if (editor) {
      const { camera } = editor.tool;
      camera.magnification = factor;
      camera.zoom *= growth;
      if (editor.viewBeforeRun) editor.viewBeforeRun.zoom *= growth;
    }
    this.update();
  }

  /** @param {number} frames Negative to go back. */
  step(frames) {
    const frame = this.frame + frames;
    if (this.animation.seamless && !this.isEditing) {
      const frameCount = this.lastFrame + 1;
      this.pauseAt((frame + frameCount) % frameCount);
    } else {
      this.pauseAt(clamp(frame, 0, this.lastFrame));
    }
  }

  /** Works towards the wanted frame, draws it once reached, and plans the next. */
  update() {
    clearTimeout(this.timer);
    const { simulation, controls, frame, isEditing } = this;
    const startTime = performance.now();
    const isReached = simulation.seek(
      isEditing ? frame : this.animation.generations[frame],
    );
    const isBusy = !isReached && !simulation.isAtLimit;
    this.container.setAttribute("aria-busy", String(isBusy));
    const sliderEnd = isEditing
      ? Math.max(simulation.furthestGeneration, frame, MIN_EDITING_SLIDER_END)
      : this.lastFrame;
    controls.showPosition(frame, sliderEnd);
    // While it is busy the last picture stays, but there has to be a first one.
    if (!isBusy || !controls.hasStatus) this.draw();

    if (isBusy) {
      if (this.isInView) this.timer = setTimeout(() => this.update());
    } else if (isReached) {
      if (!isEditing) controls.showMessage("");
      if (this.isPlaying && this.isInView) this.scheduleNextFrame(startTime);
    } else {
      this.stopAtLimit();
    }
  }

  /** @param {number} startTime When the work on this frame began. */
  scheduleNextFrame(startTime) {
    const { animation, frame, isEditing } = this;
    const { speed } = this.controls;
    const duration = isEditing
      ? editingFrameMilliseconds(animation, speed)
      : frameMilliseconds(animation, frame, speed);
    const elapsed = performance.now() - startTime;
    this.timer = setTimeout(() => {
      const startsAgain = !isEditing && frame >= this.lastFrame;
      this.frame = startsAgain ? 0 : frame + 1;
      this.update();
    }, duration - elapsed);
  }

  stopAtLimit() {
    this.controls.showMessage(phrase("too_large"));
    if (this.isEditing) this.frame = this.simulation.generation;
    if (this.isPlaying) this.setPlaying(false);
  }

  draw() {
    const { animation, simulation, frame } = this;
    if (this.isEditing) this.editor?.draw();
    else
      this.viewport.draw(
        simulation,
        viewShift(animation, frame),
        this.showsCounts,
      );
    this.controls.showStatus(
      simulation.generation,
      animation.hidesPopulation ? null : populationOf(simulation.pattern),
    );
  }

  /**
   * Where cells are too small for digits, the view zooms in while they show.
   * @param {boolean} showsCounts
   */
  setCounts(showsCounts) {
    this.showsCounts = showsCounts;
    this.controls.showModes(this);
    if (showsCounts && this.isEditing) this.editor?.zoomForCounts();
    keepInPlace(this.controls.countsButton, () => this.update());
  }

  /** @param {boolean} isEditing */
  setEditing(isEditing) {
    const { viewport, controls, container } = this;
    const editor = (this.editor ??= new PlayerEditor(this));
    this.isEditing = isEditing;
    this.frame = 0;
    controls.showModes(this);
    keepInPlace(controls.editButton, () => {
      container.classList.toggle("editing", isEditing);
      if (isEditing) {
        // Safari gives a clicked button no focus, and Ctrl+Z must still arrive.
        container.tabIndex = -1;
        viewport.sizeGrid(editor.picture);
        viewport.node.replaceWith(editor.picture);
        controls.message.before(editor.toolbar);
        editor.open();
      } else {
        editor.picture.replaceWith(viewport.node);
        editor.toolbar.remove();
      }
      this.setPlaying(false);
    });
  }
}
