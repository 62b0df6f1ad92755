// Hands the reader a file that the page has made.

import { element } from "./dom.js";

/** Safari reads a file only once the reader has agreed to the download. */
const DOWNLOAD_MILLISECONDS = 600_000;

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
