// Writes one setting into the open lesson.

/**
 * It asks again if the text has changed while it waited.
 * @param {import("../context.js").App} app
 * @param {string} path Nothing is written once another lesson is open.
 * @param {Omit<import("./replies.js").Setting, "lesson">} setting
 * @param {string} [run] As for `app.change`.
 */
export async function setInLesson(app, path, setting, run) {
  while (app.lesson()?.path === path) {
    const text = app.lesson()?.text ?? "";
    const lesson = { path, text };
    const { splice } = await app.ask("setSetting", { ...setting, lesson });
    const now = app.lesson();
    if (now?.path === path && now.text === text) {
      if (splice) app.change(splice, run);
      return;
    }
  }
}
