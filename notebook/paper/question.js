// A row of a dialog's form that is answered by pressing one of its buttons.

import { field, switcher } from "../controls.js";
import { say } from "../words.js";

/**
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} first
 * @param {() => void} onChange
 * @param {string} [help]
 */
function ask(label, choices, first, onChange, help) {
  /** @param {Value} value */
  const choose = (value) => {
    answer.value = value;
    buttons.show(value);
    onChange();
  };
  const buttons = switcher(label, choices, choose);
  buttons.show(first);
  const answer = {
    value: first,
    choose,
    row: field(label, buttons.node, help),
  };
  return answer;
}

/**
 * Its phrases are `print.NAME` and `print.NAME.VALUE`.
 * @template {string} Value
 * @param {string} name
 * @param {Value[]} values
 * @param {Value} first
 * @param {() => void} onChange
 * @param {string} [label]
 */
export function question(name, values, first, onChange, label) {
  /** @type {[Value, string][]} */
  const choices = values.map((it) => [it, say(`print.${name}.${it}`)]);
  return ask(label ?? say(`print.${name}`), choices, first, onChange);
}

/**
 * For a lesson without levels it is hidden, and its value is empty.
 * @param {string[]} levels
 * @param {string | undefined} shown The level that the notebook shows.
 * @param {() => void} onChange
 * @param {string} [help]
 */
export function levelQuestion(levels, shown, onChange, help) {
  const first = levels.find((it) => it === shown) ?? levels[0] ?? "";
  /** @type {[string, string][]} */
  const choices = levels.map((level) => [level, level]);
  const answer = ask(say("level.shown"), choices, first, onChange, help);
  answer.row.hidden = levels.length === 0;
  return answer;
}
