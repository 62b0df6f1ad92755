// Takes the place of an animation's GIF, and lets students edit its pattern. It
// plays only while in view, and never unasked for readers who want less motion.

import {
  editingFrameMilliseconds,
  frameMilliseconds,
  viewShift,
} from "./animation.js";
import { CellEditor } from "./cell-editor.js";
import { styleCells } from "./cell-styles.js";
import { boundsOf, contains, xOf, yOf } from "./cells.js";
import { isShortcut } from "./dom.js";
import { Engine } from "./engine.js";
import { lifeBlock } from "./life-block.js";
import { clamp } from "./numbers.js";
import {
  ALIVE,
  DEAD,
  populationOf,
  readStates,
  stateAt,
  statesOf,
} from "./pattern.js";
import { PlayerControls } from "./player-controls.js";
import { MAX_GENERATION, Simulation } from "./simulation.js";
import { Viewport } from "./viewport.js";
import { phrase, stateName } from "./words.js";

/** @import { AnimationData } from "./animation.js" */
/** @import { Area, Cell } from "./cells.js" */
/** @import { States } from "./pattern.js" */

const ZOOM_FACTOR = 1.5;
/** A drawing has no last generation, so its slider starts here and grows. */
const MIN_EDITING_SLIDER_END = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  /**
   * @param {HTMLElement} container Holds the GIF.
   * @param {AnimationData} animation
   * @param {{editable?: boolean}} [options]
   */
  constructor(container, animation, { editable = true } = {}) {
    this.isEditable = editable;
    this.listeners = new AbortController();
    this.container = container;
    this.animation = animation;
    this.description =
      container.querySelector("img")?.alt ??
      container.dataset.description ??
      "";
    this.engine = new Engine(animation.rule);
    /** The student's pattern, which is kept when edit mode is turned off. */
    this.drawing = readStates(animation.cells);
    this.lessonSimulation = new Simulation(
      this.engine,
      this.drawing,
      animation.show,
    );
    this.simulation = this.lessonSimulation;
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
    // The editor listens first, so that in edit mode the keys are its own.
    this.editor = this.createEditor();
    this.listen();
    this.setEditing(false);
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
        zoomOut: () => this.zoom(this.viewport.area, ZOOM_FACTOR),
        zoomIn: () => this.zoom(this.zoomInFocus(), 1 / ZOOM_FACTOR),
        reset: () => this.reset(),
        clear: () => this.restartFrom(new Map()),
        copy: () =>
          this.controls.copy(lifeBlock(this.animation.rule, this.drawing)),
      },
      this.isEditable,
    );
  }

  /** @returns {CellEditor} */
  createEditor() {
    return new CellEditor(this.viewport.node, {
      layout: () => (this.isEditing ? this.viewport.layout : undefined),
      read: (cell) => stateAt(this.simulation.pattern, cell),
      write: (cell, state) => this.setCell(cell, state),
      nextValue: (state) => (state === DEAD ? ALIVE : DEAD),
      describe: (cell) => stateName(stateAt(this.simulation.pattern, cell)),
      redraw: () => this.setPlaying(false),
      allowsDragging: true,
    });
  }

  listen() {
    const picture = this.viewport.node;
    picture.addEventListener("click", () => {
      if (this.isEditable && !this.isEditing) this.setPlaying(!this.isPlaying);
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
    this.container.ariaBusy = String(isBusy);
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
    const { animation, simulation, viewport } = this;
    if (this.isEditing) viewport.setShift(0, 0);
    else viewport.setShift(...viewShift(animation, this.frame));
    const styles = styleCells(simulation, viewport.layout.area, {
      ...animation.show,
      counts: this.showsCounts && viewport.fitsDigits,
    });
    viewport.draw(styles, this.editor.cursorSvg());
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
    const { viewport } = this;
    this.showsCounts = showsCounts;
    this.controls.showModes(this);
    if (showsCounts && !viewport.isLegible) {
      viewport.zoomForCounts(viewport.focusOf(this.simulation.pattern.live));
    } else if (!showsCounts && !this.isEditing) {
      viewport.reset();
    }
    this.update();
  }

  /** @returns {Area} The last cell touched if it is in view, or else the pattern. */
  zoomInFocus() {
    const { cursor } = this.editor;
    if (cursor !== undefined && contains(this.viewport.area, cursor)) {
      return [xOf(cursor), yOf(cursor), 1, 1];
    }
    return this.viewport.focusOf(this.simulation.pattern.live);
  }

  /**
   * @param {Area} focus
   * @param {number} factor Multiplies the number of cells along each side.
   */
  zoom(focus, factor) {
    const [, , columns, rows] = this.viewport.area;
    this.viewport.centreOn(focus, columns * factor, rows * factor);
    this.update();
  }

  /** @param {boolean} isEditing */
  setEditing(isEditing) {
    const { viewport } = this;
    this.isEditing = isEditing;
    this.controls.showModes(this);
    this.container.classList.toggle("editing", isEditing);
    viewport.node.setAttribute("role", isEditing ? "application" : "img");
    viewport.node.ariaLabel = isEditing ? phrase("grid") : this.description;
    if (isEditing) {
      const bounds = boundsOf(this.drawing.keys()) ?? this.animation.board.area;
      viewport.zoomForEditing(bounds);
      this.restartFrom(this.drawing);
    } else {
      viewport.reset();
      this.simulation = this.lessonSimulation;
      this.pauseAt(0);
    }
  }

  /** Goes back to the student's drawing, and from there to the lesson's pattern. */
  reset() {
    this.restartFrom(
      this.frame > 0 ? this.drawing : this.lessonSimulation.start,
    );
  }

  /** @param {States} drawing */
  restartFrom(drawing) {
    this.setDrawing(drawing);
    this.pauseAt(0);
  }

  /**
   * Does not redraw, since one move of the mouse may change many cells.
   * @param {States} drawing
   */
  setDrawing(drawing) {
    this.drawing = drawing;
    this.simulation = new Simulation(this.engine, drawing, this.animation.show);
    this.frame = 0;
    this.controls.showMessage(phrase("edit_help"));
  }

  /**
   * The generation on show, with this change, becomes the new generation 0.
   * @param {Cell} cell
   * @param {number} state
   */
  setCell(cell, state) {
    const grid = this.animation.rule.area;
    if (grid && !contains(grid, cell)) return;
    const drawing = statesOf(this.simulation.pattern);
    if (state === DEAD) drawing.delete(cell);
    else drawing.set(cell, state);
    this.setDrawing(drawing);
  }
}
