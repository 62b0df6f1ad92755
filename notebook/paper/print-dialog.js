// STUB. Asks what to print, and gives the PDF.

/** @param {import("../context.js").App} app */
export function openPrintDialog(app) {}
