// A grid to draw a pattern on, with its toolbar, for the player and the
// notebook. It reports every change, and keeps no history: its owner does.

import { cellsSvg, dyingInk } from "./cell-svg.js";
import { areaBetween, boundsOf, cellsIn, contains, xOf, yOf } from "./cells.js";
import { element } from "./dom.js";
import { startDrag } from "./drawing-drags.js";
import { DrawingKeys } from "./drawing-keys.js";
import { DrawingToolbar } from "./drawing-toolbar.js";
import { Drawing } from "./drawing.js";
import { Gestures } from "./gestures.js";
import { GridPicture } from "./grid-picture.js";
import { ALIVE, DEAD, FIRST_DYING, isSameStates } from "./pattern.js";
import { phrase } from "./words.js";

/** @import { Point } from "./camera.js" */
/** @import { CellStyle } from "./cell-svg.js" */
/** @import { Area, Cell } from "./cells.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { States } from "./pattern.js" */
/** @import { Simulation } from "./simulation.js" */

/** @typedef {"draw" | "select" | "move" | "mark"} Mode */

/**
 * A player shows the generations that follow from the drawing in its place.
 * @typedef {object} Run
 * @property {(area: Area) => Map<Cell, CellStyle>} stylesIn
 * @property {() => Simulation} [simulation] For its grounds and labels.
 * @property {() => Area | null} bounds Of the generation on show.
 * @property {() => boolean} isUnderWay If so, the grid takes no changes.
 * @property {() => void} onRefuse Somebody tried to make one.
 * @property {() => void} onDraw The view may have changed.
 */

/**
 * What the tool Mark does, and what it has drawn.
 * @typedef {object} Marker
 * @property {(start: Point) => Drag} startDrag
 * @property {(event: KeyboardEvent) => boolean} handleKey Says whether it took the key.
 * @property {boolean} hasChosen
 * @property {() => void} removeChosen
 * @property {Cell[]} corners Of all that it shows.
 * @property {() => void} draw
 */

/**
 * @typedef {object} DrawingOptions
 * @property {(states: States, isSameDrag: boolean) => void} onChange
 * @property {Marker} [marker] Adds the tool Mark.
 * @property {HTMLElement[]} [buttons] For the end of the toolbar.
 * @property {Run} [run]
 */

/**
 * @typedef {object} Content
 * @property {States} states
 * @property {Area | null} grid Null on the plane.
 * @property {boolean} hexagonal
 * @property {number} [stateCount] How many states the rule has.
 * @property {Area} [area] To show at first.
 */

const ZOOM_STEP = 1.5;
const MAX_BACKGROUND = 50_000;
// Cells to leave around what is fitted into the view.
const PATTERN_MARGIN = 2;
const AREA_MARGIN = 0.25;

export class DrawingTool {
  /** @param {DrawingOptions} options */
  constructor(options) {
    this.options = options;
    this.drawing = new Drawing();
    this.picture = new GridPicture();
    this.camera = this.picture.camera;
    /** @type {Mode} */
    this.mode = "draw";
    this.stateCount = FIRST_DYING;
    /** @type {{styles: CellStyle[], names: string[], brush: number} | undefined} By state, if they have names. */
    this.palette = undefined;
    /** @type {Cell | undefined} */
    this.cursor = undefined;
    /** @type {Point | undefined} */
    this.hoverPoint = undefined;
    this.isDragging = false;
    this.hasDragChanged = false;
    /** @type {Area | undefined} */
    this.firstArea = undefined;
    this.isShown = false;
    /** The first view has to wait until the picture is in the page. */
    this.hasView = false;

    this.toolbar = new DrawingToolbar(this);
    this.voice = element("span", { class: "voice", "aria-live": "polite" });
    const { tools, commands } = this.toolbar;
    const surface = this.picture.node;
    this.node = element("div", { class: "drawing-tool" });
    this.node.append(tools, surface, commands, this.voice);
    surface.tabIndex = 0;
    surface.setAttribute("role", "application");
    surface.setAttribute("aria-label", phrase("drawing_grid"));
    this.listen();
  }

  listen() {
    new DrawingKeys(this);
    new Gestures(this.picture, {
      startDrag: (point) => {
        this.isDragging = true;
        const drag = startDrag(this, point);
        const end = (/** @type {boolean} */ isClick) => {
          this.isDragging = this.hasDragChanged = false;
          drag.end?.(isClick);
        };
        return { move: drag.move, end };
      },
      hover: (point) => {
        this.hoverPoint = point;
        this.drawOnTop();
      },
      redraw: () => this.draw(),
    });
    new ResizeObserver(() => this.measure()).observe(this.picture.node);
  }

  get isLocked() {
    return this.options.run?.isUnderWay() ?? false;
  }

  /** The cursor goes to the middle when the view has left it behind. */
  get visibleCursor() {
    const { cursor, camera } = this;
    const isSeen =
      cursor !== undefined && camera.shows(areaBetween(cursor, cursor));
    return isSeen ? cursor : camera.gridCellAt(camera.middle);
  }

  /**
   * A drag that is under way knows better than `states`, and wins.
   * @param {Content} content
   */
  show({ states, grid, hexagonal, stateCount, area }) {
    const { drawing, camera } = this;
    const isNew = !isSameStates(states, drawing.states);
    drawing.grid = camera.grid = grid;
    drawing.hexagonal = camera.hexagonal = hexagonal;
    this.stateCount = stateCount ?? FIRST_DYING;
    if (!this.hasView) this.firstArea = area;
    if (isNew && !this.isDragging) {
      drawing.replace(states);
      const seen = camera.geometry.area;
      const isSeen = [...states.keys()].some((cell) => contains(seen, cell));
      if (!isSeen && states.size > 0) this.fit();
    }
    camera.moveTo(camera.centre);
    this.isShown = true;
    this.measure();
  }

  measure() {
    if (this.picture.measure() && this.isShown && !this.hasView) {
      this.hasView = true;
      if (this.firstArea) this.camera.fit(this.firstArea, AREA_MARGIN);
      else this.fit();
    }
    this.draw();
  }

  /** @param {States} states */
  stamp(states) {
    const { drawing, camera } = this;
    if (this.mode === "mark") this.mode = "draw";
    this.edit(() => drawing.stamp(states, camera.gridCellAt(camera.middle)));
    if (drawing.selection) camera.reveal(drawing.selection.area);
    this.draw();
  }

  /** @returns {States | undefined} */
  selectedStates() {
    const { selection } = this.drawing;
    return selection && new Map(selection.states);
  }

  focus() {
    this.picture.node.focus({ preventScroll: true });
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    if (mode === "draw" || mode === "mark") this.drawing.putDown();
    this.draw();
  }

  /**
   * Makes a change to the drawing, and reports it if any cell differs.
   * @param {() => void} change
   */
  edit(change) {
    const before = this.drawing.states;
    change();
    const after = this.drawing.states;
    if (!isSameStates(before, after)) {
      const isSameDrag = this.hasDragChanged;
      this.hasDragChanged = this.isDragging;
      this.options.onChange(after, isSameDrag);
      // A player has drawn its new generation 0 by now.
      if (this.options.run) return;
    }
    this.draw();
  }

  /** @param {Cell} cell Where a stroke starts. */
  stateToPaint(cell) {
    if (this.palette) return this.palette.brush;
    return this.drawing.stateAt(cell) === DEAD ? ALIVE : DEAD;
  }

  turn() {
    this.edit(() => this.drawing.turn());
    this.say(phrase("turned"));
  }

  flip() {
    this.edit(() => this.drawing.flip());
    this.say(phrase("flipped"));
  }

  erase() {
    const { marker } = this.options;
    if (marker?.hasChosen) marker.removeChosen();
    else this.edit(() => this.drawing.erase());
    this.say(phrase("deleted"));
  }

  /** Closes in on the last cell touched, if that is in view. */
  zoomIn() {
    const cell = this.visibleCursor;
    this.camera.zoomBy(ZOOM_STEP, this.camera.pointOf(xOf(cell), yOf(cell)));
    this.draw();
  }

  zoomOut() {
    this.camera.zoomBy(1 / ZOOM_STEP, this.camera.middle);
    this.draw();
  }

  /** Shows all of a bounded grid, or else all cells. */
  fit() {
    const { grid, states } = this.drawing;
    const bounds = this.isLocked
      ? this.options.run?.bounds()
      : boundsOf([...states.keys(), ...(this.options.marker?.corners ?? [])]);
    if (grid) this.camera.fit(grid, AREA_MARGIN);
    else this.camera.fit(bounds ?? [0, 0, 3, 3], PATTERN_MARGIN);
    this.draw();
  }

  /** @param {string} text For screen readers. */
  say(text) {
    this.voice.replaceChildren(text);
  }

  draw() {
    this.picture.draw(
      (area) => this.stylesIn(area),
      this.options.run?.simulation?.(),
    );
    this.drawOnTop();
    const { marker } = this.options;
    marker?.draw();
    const isSelected = this.drawing.selection !== undefined;
    this.toolbar.show(this.mode, isSelected || Boolean(marker?.hasChosen));
    this.options.run?.onDraw();
  }

  /** @param {Area} area */
  stylesIn(area) {
    const { fixed, selection } = this.drawing;
    const styles = this.options.run?.stylesIn(area) ?? new Map();
    const background = this.palette?.styles[DEAD];
    // The plane may be seen from so far that there would be millions.
    if (background?.ink && area[2] * area[3] <= MAX_BACKGROUND) {
      for (const cell of cellsIn(area)) {
        if (this.drawing.allows(cell)) styles.set(cell, background);
      }
    }
    if (!this.options.run) {
      for (const [cell, state] of fixed) {
        const states = Math.max(this.stateCount, state + 1);
        const ink = state === ALIVE ? "text" : dyingInk(state, states);
        styles.set(cell, this.palette?.styles[state] ?? { ink });
      }
    }
    if (!selection || this.isLocked) return styles;
    for (const cell of selection.states.keys()) {
      styles.set(cell, { ink: "accent" });
    }
    return styles;
  }

  /** Draws the selection, the cursor and the cell under the mouse. */
  drawOnTop() {
    const { picture, drawing, mode, hoverPoint, isLocked } = this;
    const hovered = hoverPoint && this.camera.cellAt(hoverPoint);
    let svg = "";
    let pointer = mode === "move" || isLocked ? "grab" : "crosshair";
    if (!isLocked) {
      const { layout } = picture;
      svg += cellsSvg(layout, [[this.visibleCursor, { sign: "cursor" }]]);
      if (drawing.selection) {
        svg += picture.outlineSvg(drawing.selection.area, "selection");
        if (hovered && drawing.isSelected(hovered)) pointer = "move";
      } else if (hovered && mode !== "move") {
        const ink = mode === "mark" ? "warm" : "accent";
        svg += `<g opacity="0.25">${cellsSvg(layout, [[hovered, { ink }]])}</g>`;
      }
    }
    picture.drawOnTop(svg);
    if (!this.isDragging) picture.node.style.cursor = pointer;
  }
}
