// STUB. Calls `app.refresh()` when the course's files have changed.

/**
 * @param {import("../context.js").App} app
 * @param {(isReachable: boolean) => void} onReachable
 */
export function watchCourse(app, onReachable) {}
