// Draws cells into an SVG as src/figure/drawing does, and turns clicks, taps and keys into cells.
/* exported say, make, button, Board, Pen, dyingInk, stateName */

/** @type {Record<string, string>} */
const WORDS = JSON.parse(document.querySelector("script[data-words]")?.getAttribute("data-words") ?? "{}");

/** @param {string} key @param {Record<string, string | number>} [places] */
function say(key, places = {}) {
  const written = (/** @type {string | number} */ value) =>
    typeof value === "number" && value > 9999 ? String(value).replace(/\B(?=(\d{3})+$)/g, WORDS.thousands) : String(value);
  return (WORDS[key] ?? key).replace(/\{(\w+)\}/g, (place, name) => written(places[name] ?? place));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} [attributes] @param {...(Node | string)} content
 */
function make(tag, attributes = {}, ...content) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...content);
  return node;
}

/** Shows its word, or an icon: a path in a square of 16. @param {string} key @param {() => void} act @param {string} [icon] */
function button(key, act, icon) {
  const node = make("button", { type: "button", class: key, ...(icon && { title: say(key), "aria-label": say(key) }) }, say(key));
  if (icon) node.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"/></svg>`;
  node.addEventListener("click", act);
  return node;
}

/** Dying cells fade as they go through their states. @param {number} state @param {number} states */
const dyingInk = (state, states) => `shade${2 + (Math.floor((((state - 2) * 2 + 1) * 3) / (2 * (states - 2))) % 3)}`;

/** @typedef {{area: Area, hexagonal: boolean, origin: [number, number], cell: number, row: number}} Geometry `origin` is the centre of the top-left cell. */
/** @typedef {{ink?: string, count?: number, sign?: "ring" | "cross" | "circled" | "wrong" | "cursor"}} Face */

/** Where cells lie in a picture, and their shapes. */
class Board {
  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.area = geometry.area;
    this.geometry = geometry;
  }

  /** Each row of hexagons lies half a cell left of the one above. @param {number} at */
  centre(at) {
    const { origin, cell, row, hexagonal } = this.geometry;
    const [x, y] = [xOf(at) - this.area[0], yOf(at) - this.area[1]];
    return [origin[0] + (x - (hexagonal ? y / 2 : 0)) * cell, origin[1] + y * row].map((length) => Math.round(length * 100) / 100);
  }

  /** The cell whose centre is nearest, if it is on the board. @param {DOMPoint} point */
  cellUnder(point) {
    const { origin, cell, row, hexagonal } = this.geometry;
    const down = (point.y - origin[1]) / row;
    const [first, second] = [Math.floor(down), Math.ceil(down)].map((y) =>
      cellAt(this.area[0] + Math.round((point.x - origin[0]) / cell + (hexagonal ? y / 2 : 0)), this.area[1] + y));
    const distance = (/** @type {number} */ at) => Math.hypot(this.centre(at)[0] - point.x, this.centre(at)[1] - point.y);
    const nearest = distance(first) <= distance(second) ? first : second;
    return holds(this.area, nearest) ? nearest : undefined;
  }

  /** The path of a cell of this width, from its centre. @param {number} width */
  shape(width) {
    const { cell, row, hexagonal } = this.geometry;
    const [half, third] = [width / 2, (row * width) / cell / 3].map((length) => Math.round(length * 100) / 100);
    return hexagonal
      ? `m0 ${-2 * third}l${half} ${third}v${2 * third}l${-half} ${third}l${-half} ${-third}v${-2 * third}z`
      : `m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`;
  }

  /** The lines between cells, which fade where they would crowd them. @param {number} cellOnScreen */
  lines(cellOnScreen) {
    if (cellOnScreen < 4.5) return "";
    const { origin, cell, hexagonal } = this.geometry;
    const [, , width, height] = this.area;
    const [left, top] = [origin[0] - cell / 2, origin[1] - cell / 2];
    const path = hexagonal
      ? cellsIn(this.area).map((at) => `M${this.centre(at)}${this.shape(cell)}`)
      : [
          ...Array.from({ length: width + 1 }, (_, x) => `M${left + x * cell} ${top}v${height * cell}`),
          ...Array.from({ length: height + 1 }, (_, y) => `M${left} ${top + y * cell}h${width * cell}`),
        ];
    return `<path class="rules${hexagonal ? "" : " square"}" stroke-opacity="${Math.min(cellOnScreen / 16, 1)}" d="${path.join("")}"/>`;
  }

  /** SVG for these faces, one path to an ink or a sign. @param {Iterable<[number, Face]>} faces @param {boolean} [rounded] */
  paint(faces, rounded = true) {
    const { cell } = this.geometry;
    const radius = rounded ? cell * 0.13 : 0;
    const body = this.shape(rounded ? cell * 0.86 - 2 * radius : cell < 5 ? cell : cell - 1);
    const circle = (/** @type {number} */ r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
    const cross = (/** @type {number} */ arm) => `m${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    const corner = `m${cell * 0.2} ${-cell * 0.2}`;
    /** Each sign alone, and beside a count. */
    const signs = {
      ring: [circle(cell * 0.23), circle(cell * 0.38)],
      cross: [cross(cell * 0.19), corner + cross(cell * 0.1)],
      circled: [circle(cell * 0.56)],
      wrong: [this.shape(cell * 0.9)],
      cursor: [this.shape(cell)],
    };
    /** @type {Record<string, string>[]} */
    const [inks, strokes] = [{}, {}];
    let digits = "";
    for (const [at, { ink, count, sign }] of faces) {
      if (!holds(this.area, at)) continue;
      const [x, y] = this.centre(at);
      const ground = ink ? (["text", "shade1", "shade2"].includes(ink) ? "on-dark" : "on-pale") : "";
      if (ink) inks[ink] = `${inks[ink] ?? ""}M${x} ${y}${body}`;
      if (sign) {
        const kind = sign === "cross" ? `cross ${ground}` : sign;
        strokes[kind] = `${strokes[kind] ?? ""}M${x} ${y}${signs[sign][count === undefined ? 0 : 1] ?? signs[sign][0]}`;
      }
      if (count !== undefined) {
        const [right, down] = sign === "cross" ? [-0.12, 0.28] : [0, 0.2];
        digits += `<text class="${ground || (sign === "ring" ? "on-pale" : "")}" x="${x + right * cell}" y="${y + down * cell}">${count}</text>`;
      }
    }
    return [
      ...Object.entries(inks).map(([ink, d]) => `<path class="cells ${ink}" style="color:var(--${ink})" stroke-width="${2 * radius}" d="${d}"/>`),
      ...Object.entries(strokes).map(([kind, d]) => `<path class="sign ${kind}" stroke-width="${cell * 0.088}" d="${d}"/>`),
      `<g class="digits" font-size="${cell * (cell > 20 ? 0.52 : 0.6)}">${digits}</g>`,
    ].join("");
  }
}

/**
 * @typedef {object} Paper What a pen writes on.
 * @property {() => Board | undefined} board None while it takes no input.
 * @property {(cell: number) => number} read
 * @property {(cell: number, value: number) => void} write
 * @property {(value: number) => number} after What a click turns a value into.
 * @property {(value: number) => string} describe
 * @property {() => void} redraw
 * @property {boolean} [drags] Dragging the mouse writes the same in every cell.
 */

/** Changes cells by mouse, touch or keyboard. A finger only taps, so that the page can still be scrolled. */
class Pen {
  /** @param {HTMLElement} surface It holds the SVG. @param {Paper} paper */
  constructor(surface, paper) {
    this.surface = surface;
    this.paper = paper;
    /** @type {number | undefined} */
    this.cursor = undefined;
    this.voice = make("span", { class: "voice", "aria-live": "polite" });
    surface.after(this.voice);
    surface.tabIndex = 0;
    let byMouse = false;
    /** @type {number | undefined} */
    let stroke;
    surface.addEventListener("pointerdown", (event) => {
      byMouse = event.pointerType === "mouse";
      stroke = byMouse && event.button === 0 ? this.press(this.cellUnder(event)) : undefined;
      if (stroke !== undefined) surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener("pointermove", (event) => {
      const cell = stroke !== undefined && paper.drags && event.buttons === 1 ? this.cellUnder(event) : undefined;
      if (cell !== undefined && stroke !== undefined) this.drag(cell, stroke);
    });
    surface.addEventListener("lostpointercapture", () => (stroke = undefined));
    surface.addEventListener("click", (event) => byMouse || this.press(this.cellUnder(event)));
    surface.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey) && this.type(event.key)) event.preventDefault();
    });
  }

  /** @param {MouseEvent} event */
  cellUnder(event) {
    const toPicture = this.surface.querySelector("svg")?.getScreenCTM()?.inverse();
    return this.paper.board()?.cellUnder(new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture));
  }

  /** @param {number | undefined} cell @param {number} [value] */
  press(cell, value) {
    if (cell === undefined) return undefined;
    value ??= this.paper.after(this.paper.read(cell));
    this.paper.write(cell, value);
    this.moveTo(cell);
    return value;
  }

  /** A quick mouse passes over cells between its events. @param {number} to @param {number} value */
  drag(to, value) {
    const from = this.cursor ?? to;
    const [across, down] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
    const steps = Math.max(Math.abs(across), Math.abs(down));
    for (let i = 1; i <= steps; i++) this.paper.write(from + Math.round((down * i) / steps) * ROW + Math.round((across * i) / steps), value);
    if (steps) this.moveTo(to);
  }

  /** Whether the key meant something. @param {string} key */
  type(key) {
    const area = this.paper.board()?.area;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW }[key];
    if (!area || !(move || key === " " || key === "Enter")) return false;
    const cell = this.place(area);
    if (move) this.moveTo(holds(area, cell + move) ? cell + move : cell);
    else this.press(cell);
    return true;
  }

  /** The cursor starts in the top-left cell. @param {Area} area */
  place(area) {
    return this.cursor !== undefined && holds(area, this.cursor) ? this.cursor : cellAt(area[0], area[1]);
  }

  /** @param {number} cell */
  moveTo(cell) {
    const [left, top] = this.paper.board()?.area ?? [0, 0];
    this.cursor = cell;
    this.voice.textContent = say("cell", { row: yOf(cell) - top + 1, column: xOf(cell) - left + 1, state: this.paper.describe(this.paper.read(cell)) });
    this.paper.redraw();
  }

  /** SVG for the cursor, which the style sheet shows to those who use the keyboard. */
  paint() {
    const board = this.paper.board();
    return board ? board.paint([[this.place(board.area), { sign: "cursor" }]]) : "";
  }
}

/** @param {number} state */
const stateName = (state) => say(["dead", "alive"][state] ?? "dying");
