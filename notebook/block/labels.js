// What the form calls the table's kinds, tasks, options and choices. One that has
// no phrase yet goes by its name and help in the table.

import { hasPhrase, say } from "../words.js";

/** @import { Option } from "./replies.js" */

/**
 * @param {"kind" | "task" | "option" | "choice" | "hue" | "named"} group
 * @param {string} name
 */
export function labelOf(group, name) {
  const key = `block.${group}.${name.replaceAll(" ", "-") || "automatic"}`;
  if (hasPhrase(key)) return say(key);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** @param {string} name Of a model that every lesson has. */
export function modelLabel(name) {
  return labelOf("named", name.toLowerCase());
}

/** @param {Option} option */
export function optionLabel({ name, phrase = name }) {
  return labelOf("option", phrase);
}

/** @param {Option} option */
export function helpOf({ name, phrase = name, help }) {
  const key = `block.help.${phrase}`;
  return hasPhrase(key) ? say(key) : help;
}
