// What every player does: it plays, steps and seeks. It plays only while in view,
// and never unasked for readers who want less motion.

import { editingFrameMilliseconds, frameMilliseconds } from "./animation.js";
import { isShortcut } from "./dom.js";
import { clamp } from "./numbers.js";
import { PlayerControls } from "./player-controls.js";
import { MAX_GENERATION } from "./simulation.js";
import { phrase } from "./words.js";

/** @import { Film } from "./animation.js" */
/** @import { PlayerModes } from "./player-controls.js" */
/** @import { Simulation } from "./simulation.js" */

/** @typedef {Pick<Simulation, "seek" | "isAtLimit" | "generation" | "furthestGeneration">} Seekable */

/** A drawing has no last generation, so its slider starts here and grows. */
const MIN_EDITING_SLIDER_END = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A subclass gives it a `simulation`, draws that, and calls `start`. */
export class Playback {
  /**
   * @param {HTMLElement} container Holds the GIF.
   * @param {Film} animation
   * @param {boolean} isEditable If not, it only plays, steps and seeks.
   * @param {PlayerModes} [modes] For the buttons Counts and Edit.
   */
  constructor(container, animation, isEditable, modes) {
    this.isEditable = isEditable;
    this.listeners = new AbortController();
    this.container = container;
    this.animation = animation;
    /** The frame that is wanted. In edit mode, every generation is a frame. */
    this.frame = 0;
    this.isEditing = false;
    this.isPlaying = false;
    this.isInView = false;
    this.timer = 0;
    this.controls = new PlayerControls(
      {
        togglePlaying: () => this.setPlaying(!this.isPlaying),
        step: (frames) => this.step(frames),
        seek: (frame) => this.pauseAt(frame),
        changeSpeed: () => this.update(),
        ...modes,
      },
      isEditable && modes !== undefined,
    );
  }

  /**
   * @abstract
   * @returns {Seekable}
   */
  get simulation() {
    throw new TypeError("abstract");
  }

  /** @abstract */
  draw() {}

  /** @param {HTMLElement} picture */
  start(picture) {
    const { container } = this;
    container.classList.add("player");
    const description =
      container.querySelector("img")?.alt ?? container.dataset.description;
    picture.tabIndex = 0;
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", description ?? "");
    this.listen(picture);
    this.setPlaying(!reducedMotion.matches);
  }

  /** @param {HTMLElement} picture */
  listen(picture) {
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
}
