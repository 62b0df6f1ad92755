// Takes the place of an animation's GIF, and lets students edit its pattern.

import { viewShift } from "./animation.js";
import { keepInPlace } from "./dom.js";
import { Engine } from "./engine.js";
import { highlightsOf } from "./highlights.js";
import { populationOf, readStates } from "./pattern.js";
import { Playback } from "./playback.js";
import { PlayerEditor } from "./player-editor.js";
import { Simulation } from "./simulation.js";
import { Viewport } from "./viewport.js";

/** @import { AnimationData } from "./animation.js" */

/** @typedef {Playback & {magnify: (factor: number) => void}} AnyPlayer */

/** @type {WeakMap<Element, AnyPlayer>} */
const players = new WeakMap();

/** @param {Element} container */
export function playerOf(container) {
  return players.get(container);
}

/**
 * Lets the slides find it.
 * @param {AnyPlayer} player
 */
export function registerPlayer(player) {
  players.set(player.container, player);
}

export class Player extends Playback {
  /**
   * @param {HTMLElement} container Holds the GIF.
   * @param {AnimationData} animation
   * @param {{editable?: boolean}} [options] If not, it only plays, steps and seeks.
   */
  constructor(container, animation, { editable = true } = {}) {
    super(container, animation, editable, {
      toggleCounts: () => this.setCounts(!this.showsCounts),
      toggleEditing: () => this.setEditing(!this.isEditing),
    });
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
    this.showsCounts = animation.show.counts;

    this.viewport = new Viewport(animation, container);
    container.append(this.viewport.node, ...this.controls.nodes);
    registerPlayer(this);
    this.controls.showModes(this);
    this.start(this.viewport.node);
  }

  /** @returns {Simulation} */
  get simulation() {
    return this.isEditing && this.editor
      ? this.editor.simulation
      : this.lessonSimulation;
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
