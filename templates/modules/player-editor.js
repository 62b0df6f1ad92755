// A player's edit mode: the drawing tool, with a history that outlasts the page
// and a view that follows the run. Only generation 0 can be drawn on.

import { styleCells } from "./cell-styles.js";
import { CELL_FOR_COUNTS, MIN_CELL_FOR_COUNTS } from "./cell-svg.js";
import { boundsOf } from "./cells.js";
import { element, lineIconButton, textButton } from "./dom.js";
import { DrawingHistory } from "./drawing-history.js";
import { DrawingStore } from "./drawing-store.js";
import { DrawingTool } from "./drawing-tool.js";
import { returnFocus } from "./drawing-toolbar.js";
import { highlightsOf } from "./highlights.js";
import { lifeBlock } from "./life-block.js";
import { isSameStates, statesOf } from "./pattern.js";
import { Simulation } from "./simulation.js";
import { phrase } from "./words.js";

/** @import { Point } from "./camera.js" */
/** @import { Area } from "./cells.js" */
/** @import { Owners } from "./colouring.js" */
/** @import { States } from "./pattern.js" */
/** @import { Player } from "./player.js" */

const ICONS = {
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
};

// The width of a cell, in pixels.
const MIN_CELL_TO_CLICK = 12;
/** A pattern that outgrows the view at this size is left to spill over. */
const MIN_CELL_TO_FOLLOW = 3;

export class PlayerEditor {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.lessonStart = player.lessonSimulation.start;
    this.store = new DrawingStore(player.container, player.animation);
    const kept = this.store.load();
    this.history = kept?.history ?? new DrawingHistory([this.lessonStart], 0);
    if (kept?.isOutdated) this.history.add(this.lessonStart);
    /** The key of the phrase that stands under the controls. */
    this.notice = "edit_help";
    if (kept?.isOutdated && this.history.canGo(-1)) this.notice = "set_aside";
    else if (this.isChanged) this.notice = "restored";
    this.simulation = this.newSimulation();
    /** @type {Area | null} Of the generation that was drawn last. */
    this.bounds = null;
    /** @type {{centre: Point, zoom: number} | undefined} */
    this.viewBeforeRun = undefined;

    this.undoButton = lineIconButton("undo", ICONS.undo, () => this.go(-1));
    this.redoButton = lineIconButton("redo", ICONS.redo, () => this.go(1));
    this.startButton = textButton("start_here", () =>
      this.replace(
        statesOf(this.simulation.pattern),
        this.simulation.pattern.owners,
      ),
    );
    this.startButton.title = phrase("start_here_help");
    this.tool = this.createTool();
    this.tool.camera.magnification = player.viewport.magnification;
    this.picture = this.tool.picture.node;
    this.toolbar = this.createToolbar();
    player.container.addEventListener(
      "keydown",
      (event) => this.onKeyDown(event),
      { capture: true, signal: player.listeners.signal },
    );
  }

  /** @returns {DrawingTool} */
  createTool() {
    return new DrawingTool({
      onChange: (states, isSameDrag) => {
        this.history.add(states, isSameDrag);
        this.keepOwners(this.tool.drawing.owners);
        this.restart();
      },
      buttons: [this.undoButton, this.redoButton],
      run: {
        stylesIn: (area) =>
          styleCells(this.simulation, area, {
            ...this.player.animation.show,
            counts: this.player.showsCounts && this.fitsCounts,
          }),
        simulation: () => this.simulation,
        bounds: () => this.bounds,
        isUnderWay: () => this.player.frame > 0,
        onRefuse: () => {
          this.notice = "running";
          this.player.setPlaying(false);
        },
        onDraw: () => this.showNotice(),
      },
    });
  }

  /** @returns {HTMLElement} */
  createToolbar() {
    const { controls, animation } = this.player;
    const { toolbar, voice } = this.tool;
    const resetButton = textButton("reset", () => this.reset());
    const { undoButton, redoButton, startButton } = this;
    for (const button of [undoButton, redoButton, resetButton, startButton]) {
      returnFocus(button, this.tool);
    }
    const actions = element(
      "div",
      { class: "bar drawing-bar actions" },
      resetButton,
      startButton,
      textButton("copy", () =>
        controls.copy(lifeBlock(animation.rule, this.history.current)),
      ),
    );
    const rows = [toolbar.tools, toolbar.commands, actions, voice];
    return element("div", { class: "tools" }, ...rows);
  }

  get isChanged() {
    return !isSameStates(this.history.current, this.lessonStart);
  }

  get fitsCounts() {
    return this.tool.camera.cellWidth >= MIN_CELL_FOR_COUNTS;
  }

  /** @returns {Simulation} */
  newSimulation() {
    const { engine, animation } = this.player;
    const { current, owners } = this.history;
    const highlights = highlightsOf(animation, this.isChanged);
    return new Simulation(
      engine,
      current,
      animation.show,
      highlights,
      owners?.get(current),
    );
  }

  /** @param {Owners} [owners] Of the current version. Without them, it has the lesson's. */
  keepOwners(owners) {
    const { history, player } = this;
    if (!player.animation.highlights) return;
    if (owners) history.owners?.set(history.current, owners);
    else history.owners?.delete(history.current);
  }

  /** Call it when the picture is in the page, and has its size. */
  open() {
    const { tool } = this;
    const { board, rule } = this.player.animation;
    if (!tool.hasView) {
      this.showDrawing(rule.area || this.isChanged ? undefined : board.area);
      const bounds = boundsOf(this.history.current.keys());
      if (bounds && tool.camera.cellWidth < MIN_CELL_TO_CLICK) {
        tool.camera.fit(bounds, 2);
      }
    }
    if (this.player.showsCounts) this.zoomForCounts();
    tool.focus();
  }

  zoomForCounts() {
    const { camera } = this.tool;
    if (this.fitsCounts) return;
    camera.zoom = CELL_FOR_COUNTS * Math.max(camera.magnification, 1);
    const { live } = this.simulation.pattern;
    const bounds = boundsOf(live);
    if (bounds) camera.reveal(bounds, camera.zoom);
    camera.seek(live);
  }

  /** @param {Area} [area] */
  showDrawing(area) {
    const { board, rule } = this.player.animation;
    const { hexagonal } = board;
    const states = this.history.current;
    const { tool } = this;
    tool.show({ states, grid: rule.area, hexagonal, area });
    const { owners } = this.simulation.checkpoints[0];
    if (!owners || tool.isDragging) return;
    tool.drawing.replace(states, owners);
    tool.draw();
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    const { player } = this;
    if (!player.isEditing || event.altKey) return;
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && key === "z") this.go(event.shiftKey ? 1 : -1);
    else if (isCommand && key === "y") this.go(1);
    else if (isCommand || event.target !== this.picture) return;
    else if (key === " ") player.setPlaying(!player.isPlaying);
    else if (key === "home") player.pauseAt(0);
    else return;
    event.preventDefault();
  }

  /** Goes back to the student's drawing, and from there to the lesson's pattern. */
  reset() {
    if (this.player.frame > 0) this.player.pauseAt(0);
    else this.replace(this.lessonStart);
  }

  /**
   * @param {States} states
   * @param {Owners} [owners]
   */
  replace(states, owners) {
    this.history.add(states);
    this.keepOwners(owners);
    this.viewBeforeRun = undefined;
    this.restart();
    this.showDrawing();
  }

  /** @param {number} steps Negative to undo. */
  go(steps) {
    if (!this.history.canGo(steps)) return;
    this.history.go(steps);
    this.restart();
    this.showDrawing();
  }

  /** Keeps the current version, and shows it as generation 0. */
  restart() {
    this.notice = this.store.save(this.history) ? "edit_help" : "not_kept";
    this.simulation = this.newSimulation();
    this.player.controls.clearCopy();
    this.player.pauseAt(0);
  }

  draw() {
    const { history } = this;
    const isRunning = this.player.frame > 0;
    if (!isRunning && this.notice === "running") this.notice = "edit_help";
    this.follow(isRunning);
    // A button that is really disabled would drop the keyboard's focus.
    this.undoButton.setAttribute("aria-disabled", String(!history.canGo(-1)));
    this.redoButton.setAttribute("aria-disabled", String(!history.canGo(1)));
    this.startButton.setAttribute("aria-disabled", String(!isRunning));
    this.tool.draw();
  }

  /**
   * A pattern that was wholly in view stays so. One that was not has been
   * panned or zoomed on purpose, and the view is left alone.
   * @param {boolean} isRunning
   */
  follow(isRunning) {
    const { camera } = this.tool;
    const { live, dying } = this.simulation.pattern;
    const before = this.bounds;
    this.bounds = boundsOf([...live, ...dying.keys()]);
    if (!isRunning) {
      Object.assign(camera, this.viewBeforeRun);
      this.viewBeforeRun = undefined;
      return;
    }
    this.viewBeforeRun ??= { centre: camera.centre, zoom: camera.zoom };
    if (!this.bounds || (before && !camera.shows(before))) return;
    const keepsCounts = this.player.showsCounts && this.fitsCounts;
    const minCell = keepsCounts ? MIN_CELL_FOR_COUNTS : MIN_CELL_TO_FOLLOW;
    camera.reveal(this.bounds, minCell);
  }

  showNotice() {
    const { controls, showsCounts, isEditing } = this.player;
    if (!isEditing) return;
    let key = this.notice;
    if (key === "edit_help" && showsCounts && !this.fitsCounts) {
      key = "counts_hidden";
    }
    controls.showMessage(phrase(this.simulation.isAtLimit ? "too_large" : key));
  }
}
