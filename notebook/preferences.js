// What the user last chose. A browser that refuses storage just forgets it.

/** @param {string} name */
export function preference(name) {
  try {
    return localStorage.getItem(`lifedoc.notebook.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function prefer(name, value) {
  try {
    localStorage.setItem(`lifedoc.notebook.${name}`, value);
  } catch {
    // The choice still holds for this visit.
  }
}
