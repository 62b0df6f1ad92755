// STUB. Edits a cell of prose.

/**
 * @param {import("../context.js").App} app
 * @param {import("../context.js").Part} part
 * @returns {Promise<import("../context.js").Editor>}
 */
export async function openTextEditor(app, part) {
  const node = document.createElement("textarea");
  node.value = part.source();
  node.oninput = () => part.write(node.value, "typing");
  const reload = () => (node.value = part.source());
  return { node, focus: () => node.focus(), reload, viewChanged() {}, takeFiles() {}, destroy() {} };
}
