// The picture in a player: the GIF's view or another, and how each cell looks in it.
/* exported Stage */

/**
 * @typedef {object} Film As `Film::player` in src/figure/player.rs writes it.
 * @property {Rule} rule
 * @property {number[]} cells
 * @property {number[]} generations
 * @property {Geometry} board
 * @property {[number, number][] | null} corners Of each generation's view, if that moves.
 * @property {string} decor
 * @property {[number, number]} size
 * @property {{counts: boolean, changes: boolean, age: boolean, trail: boolean}} show
 * @property {number} fps
 * @property {boolean} seamless
 */

/** The sides of a view, in cells. */
const [NARROWEST, WIDEST] = [5, 400];
/** On the screen, in pixels: the least that a digit or a click needs, and the most that a cell gets. */
const [LEGIBLE_CELL, LARGEST_CELL] = [9, 28];

class Stage {
  /** @param {Film} film @param {HTMLElement} holder */
  constructor(film, holder) {
    this.film = film;
    this.holder = holder;
    this.node = make("div", { class: "stage" });
    this.board = new Board(film.board);
    this.area = film.board.area;
    this.width = film.size[0];
    /** @type {Element | null} */
    this.layer = null;
  }

  get room() {
    return Math.min(this.holder.clientWidth || 700, 700);
  }

  get cellOnScreen() {
    return this.board.geometry.cell * Math.min(1, this.room / this.width);
  }

  /** Looks at an area. The GIF's own comes with its marks, edges and coordinates. @param {Area} area */
  view(area) {
    let { board: geometry, size, decor } = this.film;
    if (String(area) !== String(geometry.area)) {
      const { hexagonal } = geometry;
      const [slant, rise] = hexagonal ? [(area[3] - 1) / 2, 0.866] : [0, 1];
      const [across, down] = [area[2] + slant, area[3] * rise + (hexagonal ? 0.29 : 0)];
      const cell = Math.min((this.room - 2) / across, 480 / down, 2 * LARGEST_CELL);
      size = [across * cell + 2, down * cell + 2];
      geometry = { area, hexagonal, cell, row: cell * rise, origin: [1 + (slant + 0.5) * cell, 1 + cell * (hexagonal ? 0.577 : 0.5)] };
      decor = `<svg aria-hidden="true" viewBox="0 0 ${size}" stroke-linejoin="round" stroke-linecap="round">`;
      decor += hexagonal && cell >= 5 ? "</svg>" : `<rect class="frame" x="1" y="1" width="${size[0] - 2}" height="${size[1] - 2}"/></svg>`;
    }
    [this.area, this.board, this.width] = [area, new Board(geometry), size[0]];
    this.node.style.width = `${size[0]}px`;
    this.node.innerHTML = decor;
    this.node.firstElementChild?.insertAdjacentHTML("afterbegin", `${this.board.lines(this.cellOnScreen)}<g></g>`);
    this.layer = this.node.querySelector("g");
  }

  /** Looks at so many cells about the middle of `focus`, within the grid. @param {Area} focus @param {number} width @param {number} height */
  frame(focus, width, height) {
    const grid = this.film.rule.area;
    const [[x, across], [y, down]] = [width, height].map((wanted, axis) => {
      const length = Math.min(Math.max(Math.round(wanted), NARROWEST), grid?.[axis + 2] ?? WIDEST, WIDEST);
      const start = focus[axis] + Math.trunc((focus[axis + 2] - length) / 2);
      return [grid ? Math.min(Math.max(start, grid[axis]), grid[axis] + grid[axis + 2] - length) : start, length];
    });
    this.view([x, y, across, down]);
  }

  /** Fills the room with cells of this size. @param {Area} focus @param {number} cell */
  fill(focus, cell) {
    const rows = Math.floor(Math.min(440, this.room * (this.film.board.hexagonal ? 0.6 : 1)) / cell);
    this.frame(focus, Math.floor((this.room - 2) / cell - (this.film.board.hexagonal ? rows / 2 : 0)), rows);
  }

  /** Chooses a view with room around a pattern, in cells that can be hit. @param {Area} pattern */
  viewToEdit(pattern) {
    const { board, rule, corners } = this.film;
    this.view(board.area);
    const isRoomy = rule.area ? String(rule.area) === String(board.area) : !corners && board.area[2] >= 20 && board.area[3] >= 12;
    if (isRoomy && this.cellOnScreen >= LEGIBLE_CELL) return;
    const fitting = Math.min(this.room / (pattern[2] + 4), Math.min(440, this.room) / (pattern[3] + 4));
    this.fill(pattern, Math.min(Math.max(fitting, LEGIBLE_CELL), 22));
  }

  /**
   * @param {Run} run
   * @param {boolean} counts
   * @param {number[]} shift How far a moving view has come.
   * @param {() => string} over SVG to go on top.
   */
  draw(run, counts, shift, over) {
    const { universe, frame, generation } = run;
    const { show, rule } = this.film;
    const area = (this.board.area = [this.area[0] + shift[0], this.area[1] + shift[1], this.area[2], this.area[3]]);
    /** @type {Map<number, Face>} */
    const faces = new Map();
    const add = (/** @type {number} */ cell, /** @type {Face} */ face) => holds(area, cell) && faces.set(cell, { ...faces.get(cell), ...face });
    for (const [cell, first] of run.trail) if (first < generation) add(cell, { ink: "shade4" });
    for (const [cell, state] of frame.dying) add(cell, { ink: dyingInk(state, rule.states) });
    for (const cell of frame.live) {
      const age = show.age ? (frame.ages?.get(cell) ?? 0) : Infinity;
      add(cell, { ink: age < 1 ? "shade3" : age < 3 ? "shade2" : age < 10 ? "shade1" : "text" });
    }
    if (show.changes) {
      const [now, next] = [new Set(frame.live), new Set(universe.step(frame).live)];
      for (const cell of now) if (!next.has(cell)) add(cell, { sign: "cross" });
      for (const cell of next) if (!now.has(cell)) add(cell, { sign: "ring" });
    }
    if (counts && this.cellOnScreen >= LEGIBLE_CELL / 2) {
      const states = statesOf(frame);
      for (const cell of cellsIn(area)) {
        const count = universe.neighbours(states, cell);
        if ((count || states.get(cell) === 1) && (!rule.area || holds(rule.area, cell))) add(cell, { count });
      }
    }
    if (this.layer) this.layer.innerHTML = this.board.paint(faces, this.board.geometry.cell >= 14) + over();
  }
}
