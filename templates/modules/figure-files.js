// Saves a figure as a file, from nothing but what the page holds.

import { element } from "./dom.js";
import { download } from "./download.js";
import { figureSvg } from "./figure-svg.js";
import { findAll } from "./slides-stage.js";

/** @typedef {"svg" | "png" | "gif"} Format */

/** In pixels, of a PNG's longer side. */
const PNG_SIDE = 2400;

/**
 * @param {HTMLElement} figure
 * @returns {Format[]}
 */
export function formatsOf(figure) {
  const hasGif = imageAddress(figure).startsWith("data:image/gif");
  return hasGif ? ["svg", "png", "gif"] : ["svg", "png"];
}

/**
 * @param {HTMLElement} figure
 * @param {Format} format
 */
export async function saveFigure(figure, format) {
  download(await fileOf(figure, format), `${nameOf(figure)}.${format}`);
}

/** @param {HTMLElement} figure */
function nameOf(figure) {
  const page = decodeURIComponent(location.pathname.split("/").pop() ?? "");
  const lesson = page.replace(/\.html?$/, "") || "lesson";
  const exercise = figure.closest(".exercise");
  if (figure.id || !exercise) {
    const number = findAll("figure").indexOf(figure) + 1;
    return `${lesson}-${figure.id || `picture-${number}`}`;
  }
  const index = findAll("figure:not([id])", exercise).indexOf(figure);
  return `${lesson}-${exercise.id}${index > 0 ? `-${index + 1}` : ""}`;
}

/**
 * Of a picture or a GIF. One that the page shows often is in its style.
 * @param {HTMLElement} figure
 */
function imageAddress(figure) {
  const image = figure.querySelector(":scope > img, .film > img");
  if (!(image instanceof HTMLImageElement)) return "";
  const shared = /^url\("?(.*?)"?\)$/.exec(getComputedStyle(image).content);
  return shared?.[1] ?? image.src;
}

/**
 * @param {HTMLElement} figure
 * @param {Format} format
 * @returns {Promise<Blob>}
 */
async function fileOf(figure, format) {
  const address = imageAddress(figure);
  const isPicture = figure.matches(".picture");
  const isOriginal = address.startsWith(`data:image/${format}`);
  if (isOriginal && (format === "gif" || (isPicture && format === "svg"))) {
    const bytes = atob(address.slice(address.indexOf(",") + 1));
    const type = address.slice("data:".length, address.indexOf(";"));
    return new Blob([Uint8Array.from(bytes, (it) => it.charCodeAt(0))], {
      type,
    });
  }
  if (format === "svg") {
    const svg = figureSvg(figure, isPicture ? address : "");
    return new Blob([svg], { type: "image/svg+xml" });
  }
  if (isPicture) return pngOf(address);
  return pngOf(`data:image/svg+xml,${encodeURIComponent(figureSvg(figure))}`);
}

/**
 * @param {string} src
 * @returns {Promise<Blob>}
 */
async function pngOf(src) {
  const image = element("img", { src });
  await image.decode();
  // An SVG may have no size of its own.
  const [width, height] = [image.width || 300, image.height || 150];
  const isDrawing = src.startsWith("data:image/svg");
  const scale = isDrawing ? PNG_SIDE / Math.max(width, height) : 1;
  const canvas = element("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject())),
  );
}
