// Writes one setting into the open lesson.

/**
 * It asks again if the text has changed while it waited.
 * @param {import("../context.js").App} app
 * @param {object | undefined} key Of the lesson. Nothing is written once another is open.
 * @param {Omit<import("./replies.js").Setting, "lesson">} setting
 * @param {string} [run] As for `app.change`.
 */
export async function setInLesson(app, key, setting, run) {
  for (let lesson; app.lessonKey() === key && (lesson = app.lesson());) {
    const { splice } = await app.ask("setSetting", { ...setting, lesson });
    if (app.lessonKey() === key && app.lesson()?.text === lesson.text) {
      if (splice) app.change(splice, run);
      return;
    }
  }
}
