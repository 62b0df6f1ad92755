// Writes a figure as one SVG that stands alone. Its pictures and words are
// where the page has put them, in the colours of the light theme.

import { findAll, removeClasses } from "./slides-stage.js";

const MARGIN = 8;
/** How far under the middle of a line of text its baseline lies, in ems. */
const BASELINE = 0.35;
const PAINT =
  "fill stroke fill-opacity stroke-opacity stroke-dasharray opacity".split(" ");
const FONT = ["font-size", "font-weight", "text-anchor"];

/** @type {WeakMap<Element, {draw: () => void, undo: () => void}>} */
const vectorDrawers = new WeakMap();

/**
 * For a figure that paints on a canvas, which a saved file cannot hold.
 * @param {Element} figure
 * @param {() => void} draw Adds the same as shapes.
 * @param {() => void} undo
 */
export function drawWhenSaved(figure, draw, undo) {
  vectorDrawers.set(figure, { draw, undo });
}

/**
 * @param {HTMLElement} figure
 * @param {string} [picture] The address of its image, if it is a picture.
 */
export function figureSvg(figure, picture = "") {
  figure.classList.add("being-saved");
  const style = figure.getAttribute("style");
  for (const [name, value] of lightColours())
    figure.style.setProperty(name, value);
  vectorDrawers.get(figure)?.draw();
  try {
    return new Drawing(figure, picture).text();
  } finally {
    vectorDrawers.get(figure)?.undo();
    removeClasses(figure, "being-saved");
    figure.setAttribute("style", style ?? "");
    if (style === null) figure.removeAttribute("style");
  }
}

/** Those of dark mode are within a media rule, and so are not found. */
function lightColours() {
  const rules = [...document.querySelectorAll("style")].flatMap((style) => [
    ...(style.sheet?.cssRules ?? []),
  ]);
  return rules.flatMap((rule) =>
    rule instanceof CSSStyleRule && rule.selectorText === ":root"
      ? [...rule.style]
          .filter((name) => name.startsWith("--"))
          .map((name) => [name, rule.style.getPropertyValue(name)])
      : [],
  );
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    const short = typeof value === "number" ? +value.toFixed(2) : value;
    node.setAttribute(name, String(short));
  }
  node.append(...children);
  return node;
}

class Drawing {
  /**
   * @param {HTMLElement} figure
   * @param {string} picture
   */
  constructor(figure, picture) {
    this.figure = figure;
    /** @type {Element[]} */
    this.shapes = [];
    /** @type {DOMRect[]} */
    this.boxes = [];
    /** @param {string} selector */
    const shown = (selector) =>
      findAll(selector, figure).filter(
        (node) =>
          node.getClientRects().length > 0 && !node.closest(".bar, figcaption"),
      );
    shown(".cards > .panel").forEach((card) => this.addFrame(card));
    shown("svg").forEach((svg) => this.addSvg(svg));
    shown(".heading, .label, .blank, .status, th, td").forEach((it) =>
      this.addWords(it),
    );
    shown(".arrows > .panel + .panel").forEach((it) => this.addArrow(it));
    shown(".panel input, .panel select").forEach((it) => this.addValue(it));
    shown(".blank, th, td").forEach((blank) => this.addLine(blank));
    for (const image of picture ? shown("img") : [])
      this.shapes.push(shape("image", { ...this.place(image), href: picture }));
  }

  text() {
    const { boxes, figure } = this;
    const x = Math.min(...boxes.map((box) => box.left)) - MARGIN;
    const y = Math.min(...boxes.map((box) => box.top)) - MARGIN;
    const right = Math.max(...boxes.map((box) => box.right)) + MARGIN;
    const bottom = Math.max(...boxes.map((box) => box.bottom)) + MARGIN;
    const size = { width: Math.ceil(right - x), height: Math.ceil(bottom - y) };
    const description =
      figure.querySelector(".sheets, table")?.getAttribute("aria-label") ??
      figure.querySelector("img")?.alt;
    const svg = shape(
      "svg",
      {
        ...size,
        viewBox: `0 0 ${size.width} ${size.height}`,
        role: "img",
        "font-family": getComputedStyle(figure).fontFamily,
      },
      shape("title", {}, description ?? ""),
      shape("rect", { ...size, fill: "white" }),
      shape("g", { transform: `translate(${-x} ${-y})` }, ...this.shapes),
    );
    return `${new XMLSerializer().serializeToString(svg)}\n`;
  }

  /**
   * Makes room for it in the drawing.
   * @param {Element} node
   */
  place(node) {
    const box = node.getBoundingClientRect();
    this.boxes.push(box);
    return { x: box.left, y: box.top, width: box.width, height: box.height };
  }

  /** @param {Element} card */
  addFrame(card) {
    const stroke = getComputedStyle(card).borderTopColor;
    const look = { rx: 8, fill: "none", stroke };
    this.shapes.push(shape("rect", { ...this.place(card), ...look }));
  }

  /** @param {Element} blank */
  addLine(blank) {
    const { x, y, width, height } = this.place(blank);
    const stroke = getComputedStyle(blank).borderBottomColor;
    this.shapes.push(
      shape("path", { d: `M${x} ${y + height}h${width}`, stroke }),
    );
  }

  /** @param {Element} svg */
  addSvg(svg) {
    const place = this.place(svg);
    const viewWidth = svg.getAttribute("viewBox")?.split(" ")[2];
    const scale = place.width / Number(viewWidth ?? place.width);
    const copy = /** @type {Element} */ (svg.cloneNode(true));
    const copies = findAll("*", copy);
    findAll("*", svg).forEach((node, index) =>
      resolveStyle(node, copies[index], scale),
    );
    const { overflow, fontFamily } = getComputedStyle(svg);
    const look = { overflow, "font-family": fontFamily };
    const frame = shape("svg", { ...place, ...look }, ...copy.childNodes);
    for (const name of ["viewBox", "stroke-linejoin", "stroke-linecap"]) {
      const value = svg.getAttribute(name);
      if (value) frame.setAttribute(name, value);
    }
    this.shapes.push(frame);
  }

  /**
   * Line by line, as the browser has broken them.
   * @param {Element} paragraph
   */
  addWords(paragraph) {
    const style = getComputedStyle(paragraph);
    for (const node of paragraph.childNodes) {
      if (!(node instanceof Text)) continue;
      const line = document.createRange();
      line.setStart(node, 0);
      for (let end = 1; end <= node.length; end++) {
        line.setEnd(node, end);
        const rows = [...line.getClientRects()].filter((box) => box.width > 0);
        if (!rows.some((box) => box.top > rows[0].top + box.height / 2))
          continue;
        line.setEnd(node, end - 1);
        this.addText(String(line), line.getBoundingClientRect(), style);
        line.setStart(node, end - 1);
      }
      line.setEnd(node, node.length);
      this.addText(String(line), line.getBoundingClientRect(), style);
    }
  }

  /** @param {HTMLElement} field */
  addValue(field) {
    const { type, checked, value } = /** @type {HTMLInputElement} */ (field);
    if (type === "radio" && checked) this.addFrame(field);
    if (type === "radio" || type === "checkbox") return;
    this.addText(value, field.getBoundingClientRect(), getComputedStyle(field));
  }

  /** @param {HTMLElement} panel The one that it points to. */
  addArrow(panel) {
    const style = getComputedStyle(panel, "::before");
    const { left, top } = panel.getBoundingClientRect();
    const [x, y, width] = [style.left, style.top, style.width].map(parseFloat);
    const rows = [document.dir === "rtl" ? "←" : "→", panel.dataset.step ?? ""];
    const rise = parseFloat(style.lineHeight);
    rows.forEach((text, row) => {
      const box = new DOMRect(left + x, top + y - row * rise, width, 0);
      this.addText(text, box, style);
    });
  }

  /**
   * @param {string} text
   * @param {DOMRect} box
   * @param {CSSStyleDeclaration} style
   */
  addText(text, box, { fontSize, fontWeight, color, textAlign, direction }) {
    if (!text.trim()) return;
    this.boxes.push(box);
    // Where the file is opened in another font, the line keeps its alignment.
    const isCentred = textAlign === "center" || direction === "rtl";
    const attributes = {
      x: box.left + (isCentred ? box.width / 2 : 0),
      y: box.top + box.height / 2 + BASELINE * parseFloat(fontSize),
      "text-anchor": isCentred ? "middle" : "start",
      "font-size": fontSize,
      "font-weight": fontWeight,
      fill: color,
    };
    this.shapes.push(shape("text", attributes, text.trim()));
  }
}

/**
 * Gives `copy` as attributes what the page's style gives `node`.
 * @param {Element} node
 * @param {Element} copy
 * @param {number} scale Pixels for each of the picture's units.
 */
function resolveStyle(node, copy, scale) {
  const style = getComputedStyle(node);
  if (style.display === "none" || node.matches(".cursor")) return copy.remove();
  copy.removeAttribute("style");
  copy.removeAttribute("class");
  for (const name of node.matches("text") ? [...PAINT, ...FONT] : PAINT) {
    const value = style.getPropertyValue(name);
    copy.setAttribute(name, value.replace(/currentcolor/i, style.color));
  }
  const isHairline = style.getPropertyValue("vector-effect") !== "none";
  const width = parseFloat(style.strokeWidth) / (isHairline ? scale : 1);
  copy.setAttribute("stroke-width", String(width));
}
