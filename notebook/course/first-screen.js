// The ways to start: shown while no lesson is open, and for each new lesson.

/** @import { App } from "../context.js" */
import { element, openDialog } from "../controls.js";
import { say } from "../words.js";
import { offerTitle } from "./lesson-header.js";
import { arrange, locale } from "./operations.js";
import { picture } from "./pictures.js";

const BUNDLED = "bundled";
const CHOICES = ["blank", "worksheet", "quiz", "forest-fire", BUNDLED];

/** @param {App} app */
export function firstScreen(app) {
  return element(
    "section",
    { class: "nb-first-screen" },
    element("h1", {}, say("course.welcome")),
    element("p", {}, say("course.invitation")),
    app.extras.welcome ?? "",
    cards(app, () => {}),
  );
}

/** @param {App} app */
export function openNewLesson(app) {
  const dialog = openDialog(
    say("course.new"),
    cards(app, () => dialog.close()),
  );
}

/**
 * @param {App} app
 * @param {() => void} onChoose
 */
function cards(app, onChoose) {
  let isBusy = false;
  /** @param {string} choice */
  const card = (choice) => {
    const node = element(
      "button",
      { type: "button", class: "nb-starter" },
      picture(choice),
      element("strong", {}, say(`course.${choice}`)),
      element("span", {}, say(`course.${choice}.about`)),
    );
    node.addEventListener("click", async () => {
      if (isBusy) return;
      isBusy = true;
      onChoose();
      await start(app, choice);
      isBusy = false;
    });
    return node;
  };
  return element("div", { class: "nb-starters" }, ...CHOICES.map(card));
}

/**
 * A new lesson joins the folder of the open one.
 * @param {App} app
 * @param {string} starter
 */
async function start(app, starter) {
  if (starter === BUNDLED) {
    await arrange(app, { action: "bundled", locale: locale() });
    return;
  }
  const folder = (app.lesson()?.path ?? "").split("/").slice(0, -1).join("/");
  const wish = { starter, folder, locale: locale() };
  if (await arrange(app, { action: "make", ...wish })) offerTitle();
}
