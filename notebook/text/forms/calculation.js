// Arithmetic on facts, which is edited as it is written.

import { field } from "../../controls.js";
import { say } from "../../words.js";
import { askInDialog, form, textInput } from "./form-dialog.js";

/** @param {string} fact As it is written. */
export function isCalculation(fact) {
  return /\s\\?[-−–—+*×x·⋅/÷:]\s/.test(fact);
}

/**
 * @param {string} old A fact or a calculation, as it is written.
 * @returns {Promise<import("../fact-picker.js").Choice | undefined>} The lesson's next view gives its value.
 */
export async function editCalculation(old) {
  const input = textInput(old.slice(2, -2).trim());
  input.spellcheck = false;
  const title = say("text.calculation");
  /** @type {Promise<string | undefined>} */
  const asked = askInDialog(title, (finish) => [
    form([field(title, input, say("text.calculation.help"))], () =>
      finish(input.value.replace(/[{}]/g, "").trim()),
    ),
  ]);
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
  const written = await asked;
  return written ? { source: `{{ ${written} }}`, value: "…" } : undefined;
}
