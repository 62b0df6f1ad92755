// A finished PDF or report, and the ways to hand it over. None needs a pop-up: links are
// followed by a click, and printing goes through a frame.

import { button, element } from "../controls.js";
import { asFileName, fromBase64 } from "../files.js";
import { say } from "../words.js";

/** @import { Choices, PrintJob } from "./replies.js" */

/** A tab that shows the PDF reads its address again to save it. */
const ADDRESS_LIFETIME = 30 * 60_000;

/**
 * @param {PrintJob} job
 * @param {Choices} choices
 */
export function fileName(
  { what, edition, level },
  { lessonTitle, courseTitle },
) {
  const title = what.kind === "book" ? courseTitle : lessonTitle;
  const parts = [
    asFileName(title) ||
      say(`print.file.${what.kind === "book" ? "book" : "lesson"}`),
  ];
  if (level) parts.push(level);
  if (what.kind === "classSet") {
    parts.push(say("print.file.sheets", { n: what.sheets }));
  }
  if (edition === "teacher") {
    const isCompact = what.kind === "classSet" && what.compactKey;
    parts.push(say(isCompact ? "print.file.compact-key" : "print.file.key"));
  }
  return `${parts.join(" - ")}.pdf`;
}

/** Without a viewer a frame would download the file, and a tablet prints only its first page. */
function canPrintFrames() {
  const isTablet = matchMedia("(pointer: coarse)").matches;
  return navigator.pdfViewerEnabled && !isTablet;
}

export class PdfFile {
  #address;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;

  /**
   * @param {string} name
   * @param {string} base64
   * @param {boolean} [isPage] It is a web page instead. Opened, it is under this page's policy, and runs no script.
   */
  constructor(name, base64, isPage = false) {
    const type = isPage ? "text/html;charset=utf-8" : "application/pdf";
    const href = URL.createObjectURL(fromBase64(base64, type));
    this.#address = href;
    const link = { class: "nb-button", href };
    const actions = element(
      "div",
      { class: "nb-row" },
      canPrintFrames() && !isPage
        ? button(say("print.again"), () => this.print())
        : "",
      element("a", { ...link, target: "_blank" }, say("print.open")),
      element("a", { ...link, download: name }, say("print.download")),
    );
    this.node = element(
      "div",
      { class: "nb-pdf", role: "group", "aria-label": name },
      element("strong", {}, name),
      actions,
    );
  }

  /** Opens the browser's print dialog, where that works. `node` must be in the page. */
  print() {
    if (!canPrintFrames()) return;
    const frame = element("iframe", {
      src: this.#address,
      class: "nb-unseen",
      tabindex: "-1",
      "aria-hidden": "true",
    });
    frame.addEventListener("load", () => {
      try {
        frame.contentWindow?.print();
      } catch {
        // Some viewers are closed to the page. The links remain.
      }
    });
    this.#frame?.remove();
    this.#frame = this.node.appendChild(frame);
  }

  release() {
    const address = this.#address;
    setTimeout(() => URL.revokeObjectURL(address), ADDRESS_LIFETIME);
  }
}
