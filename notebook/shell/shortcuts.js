// The keys that work everywhere in the page.

/** @param {Record<"undo" | "redo" | "save" | "print", () => void>} actions */
export function listenForShortcuts(actions) {
  /** @type {Record<string, () => void>} */
  const byKey = {
    z: actions.undo,
    Z: actions.redo,
    y: actions.redo,
    s: actions.save,
    p: actions.print,
  };
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.defaultPrevented || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    const action = byKey[event.shiftKey ? key.toUpperCase() : key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
