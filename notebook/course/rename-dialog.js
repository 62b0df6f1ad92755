// Asks for a lesson's new title, after which its file is named too.

import { button, element, field, openDialog } from "../controls.js";
import { say } from "../words.js";
import { arrange } from "./operations.js";

/**
 * @param {import("../context.js").App} app
 * @param {import("./replies.js").Listed} lesson
 */
export function openRename(app, { path, title }) {
  const input = element("input", { class: "nb-input", value: title });
  input.required = true;
  input.pattern = ".*\\S.*";
  const rename = button(say("course.rename"), () => {}, "nb-primary");
  rename.type = "submit";
  const cancel = button(say("cancel"), () => dialog.close());
  const form = element(
    "form",
    { class: "nb-form nb-rename" },
    field(say("settings.title"), input),
    element("div", { class: "nb-actions" }, cancel, rename),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    arrange(app, { action: "rename", path, title: input.value });
  });
  const dialog = openDialog(say("course.rename"), form);
  input.select();
}
