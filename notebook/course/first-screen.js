// STUB. Shown in place of a lesson while none is open.

/** @param {import("../context.js").App} app */
export function firstScreen(app) {
  return document.createElement("div");
}
