// The grid that stands in for a model's picture while a brush is chosen. It pans
// and zooms, and is painted on with a mouse, a finger or the keys.

import { cellsSvg } from "./cell-svg.js";
import {
  ARROW_OFFSETS,
  areaBetween,
  cellsIn,
  contains,
  lineBetween,
  offsetOf,
  xOf,
  yOf,
} from "./cells.js";
import { element, isShortcut, lineIconButton, textButton } from "./dom.js";
import { ICONS } from "./drawing-toolbar.js";
import { Gestures } from "./gestures.js";
import { GridPicture } from "./grid-picture.js";
import { ModelCanvas } from "./model-canvas.js";
import { occupied, stateAt } from "./model-cells.js";
import { phrase } from "./words.js";

/** @import { Point } from "./camera.js" */
/** @import { Cell } from "./cells.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { ModelCells } from "./model-cells.js" */
/** @import { ModelPlayer } from "./model-player.js" */

/** Cells across. */
const SIZES = [1, 3, 5, 9, 15, 25];
/** At first, the brush is the largest that fits so many times across the view. */
const BRUSHES_ACROSS = 25;
const ZOOM_STEP = 1.5;
/** Smaller cells would take more pixels of canvas than the screen has. */
const MIN_ZOOM = 0.5;

export class ModelBrush {
  /** @param {ModelPlayer} player */
  constructor(player) {
    const { rule, board } = player.animation;
    this.player = player;
    this.picture = new GridPicture();
    this.camera = this.picture.camera;
    this.camera.grid = rule.area;
    this.camera.hexagonal = board.hexagonal;
    this.canvas = new ModelCanvas(rule.states);
    /** @type {Cell | undefined} */
    this.cursor = undefined;
    /** @type {Point | undefined} */
    this.hoverPoint = undefined;
    this.isPanning = false;

    this.node = this.picture.node;
    const signs = /** @type {Element} */ (
      this.node.firstElementChild?.cloneNode()
    );
    signs.append(this.picture.topLayer);
    this.node.append(this.canvas.node, signs);
    this.node.tabIndex = 0;
    this.node.setAttribute("role", "application");
    this.node.setAttribute("aria-label", phrase("brush_grid"));
    this.sizeMenu = sizeMenu(Math.max(board.area[2], board.area[3]));
    this.moveButton = textButton("move", () =>
      this.setPanning(!this.isPanning),
    );
    this.moveButton.title = phrase("move_help");
    this.voice = element("span", { class: "voice", "aria-live": "polite" });
    this.toolbar = element(
      "div",
      { class: "bar drawing-bar" },
      element("label", {}, phrase("brush_size"), " ", this.sizeMenu),
      element(
        "span",
        {},
        this.moveButton,
        lineIconButton("zoom_out", ICONS.zoomOut, () =>
          this.zoom(1 / ZOOM_STEP),
        ),
        lineIconButton("zoom_in", ICONS.zoomIn, () => this.zoom(ZOOM_STEP)),
        lineIconButton("fit", ICONS.fit, () => this.fit()),
      ),
      this.voice,
    );
    this.listen();
  }

  listen() {
    const { node, player } = this;
    new Gestures(this.picture, {
      startDrag: (point) => this.startDrag(point),
      hover: (point) => {
        this.hoverPoint = point;
        this.drawSigns();
      },
      redraw: () => player.draw(),
    });
    // The cursor and the focus ring show only while the keyboard is in use.
    node.addEventListener("pointerdown", () => node.classList.add("pointed"));
    node.addEventListener("keyup", () => node.classList.remove("pointed"));
    node.addEventListener("keydown", (event) => {
      if (event.defaultPrevented || isShortcut(event) || !this.handleKey(event))
        return;
      event.preventDefault();
      player.draw();
    });
  }

  get size() {
    return Number(this.sizeMenu.value);
  }

  get layout() {
    return this.picture.layout;
  }

  get cellLayer() {
    return this.picture.cellLayer;
  }

  /** The cursor goes to the middle when the view has left it behind. */
  get visibleCursor() {
    const { cursor, camera } = this;
    if (cursor !== undefined && camera.shows(areaBetween(cursor, cursor)))
      return cursor;
    return camera.gridCellAt(camera.middle);
  }

  /** @param {boolean} isPanning */
  setPanning(isPanning) {
    this.isPanning = isPanning;
    this.moveButton.setAttribute("aria-pressed", String(isPanning));
    this.node.style.cursor = isPanning ? "grab" : "crosshair";
  }

  /** @param {number} factor */
  zoom(factor) {
    const cell = this.visibleCursor;
    this.camera.zoomBy(factor, this.camera.pointOf(xOf(cell), yOf(cell)));
    this.player.draw();
  }

  /** Shows all of a bounded grid, or else all cells. */
  fit() {
    const { camera, player } = this;
    const cells = occupied(player.run.now.cells) ?? player.view.layout.area;
    camera.fit(camera.grid ?? cells, camera.grid ? 0 : 2);
    player.draw();
  }

  /**
   * @param {Point} start
   * @returns {Drag}
   */
  startDrag(start) {
    const { camera } = this;
    let last = start;
    if (!this.isPanning) this.paint([camera.cellAt(start)]);
    return {
      move: (point) => {
        if (this.isPanning) {
          camera.pan(point[0] - last[0], point[1] - last[1]);
          this.player.draw();
        } else {
          this.paint(lineBetween(camera.cellAt(last), camera.cellAt(point)));
        }
        last = point;
      },
    };
  }

  /** @param {Cell[]} centres Of a round brush. */
  paint(centres) {
    const { camera, size } = this;
    if (centres.length === 0) return;
    const around = cellsIn([-size, -size, 2 * size + 1, 2 * size + 1]);
    const offsets = around
      .filter(
        (cell) =>
          Math.hypot(...camera.placeOf(xOf(cell), yOf(cell))) < size / 2,
      )
      .map((cell) => offsetOf(xOf(cell), yOf(cell)));
    /** @param {Cell} cell */
    const isOnGrid = (cell) => !camera.grid || contains(camera.grid, cell);
    const cells = centres.flatMap((centre) => offsets.map((it) => centre + it));
    this.cursor = centres.filter(isOnGrid).pop() ?? this.cursor;
    this.player.paint(cells.filter(isOnGrid));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is the brush's.
   */
  handleKey({ key, shiftKey }) {
    const offset = ARROW_OFFSETS.get(key);
    if (offset !== undefined) this.moveCursor(offset, shiftKey);
    else if (key === "Enter" || key === " ") this.paint([this.visibleCursor]);
    else if (key === "+" || key === "=") this.zoom(ZOOM_STEP);
    else if (key === "-") this.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else if (key === "Escape") this.player.putBrushDown();
    else return false;
    const { animation, run } = this.player;
    const cell = this.visibleCursor;
    const state = animation.rule.states[stateAt(run.now.cells, cell)].name;
    this.voice.textContent = phrase("cell", {
      row: yOf(cell),
      column: xOf(cell),
      state,
    });
    return true;
  }

  /**
   * A larger brush takes larger steps.
   * @param {number} offset
   * @param {boolean} paints
   */
  moveCursor(offset, paints) {
    const { camera, visibleCursor: from } = this;
    const wanted = from + offset * Math.ceil(this.size / 2);
    const to = camera.gridCellAt(camera.pointOf(xOf(wanted), yOf(wanted)));
    if (paints) this.paint([from, ...lineBetween(from, to)]);
    this.cursor = to;
    if (!camera.shows(areaBetween(to, to))) camera.panTo(to);
  }

  /** Draws all but the cells. */
  follow() {
    const { picture, camera } = this;
    picture.measure();
    camera.zoom = Math.max(camera.zoom, MIN_ZOOM);
    picture.draw(() => []);
    this.drawSigns();
  }

  /** @param {ModelCells} cells */
  paintCanvas(cells) {
    const { width, height } = this.camera;
    this.canvas.draw(cells, this.layout, [width, height], 1);
  }

  /** Outlines the brush at the cursor, and under the mouse. */
  drawSigns() {
    const { camera, size, hoverPoint } = this;
    /**
     * @param {Cell} cell
     * @param {string} kind
     */
    const outline = (cell, kind) => {
      const [x, y] = camera.pointOf(xOf(cell), yOf(cell));
      const radius = Math.max((size * camera.cellWidth) / 2, 3);
      return `<circle class="sign ${kind}" cx="${x}" cy="${y}" r="${radius}"/>`;
    };
    const cursor = this.visibleCursor;
    let svg =
      size > 1
        ? outline(cursor, "cursor")
        : cellsSvg(this.layout, [[cursor, { sign: "cursor" }]]);
    if (hoverPoint && !this.isPanning)
      svg += outline(camera.cellAt(hoverPoint), "tip");
    this.picture.drawOnTop(svg);
  }
}

/** @param {number} side Of the view, in cells. */
function sizeMenu(side) {
  const first =
    SIZES.filter((size) => size * BRUSHES_ACROSS <= side).pop() ?? 1;
  const options = SIZES.map(
    (size) => new Option(String(size), String(size), false, size === first),
  );
  return element("select", {}, ...options);
}
