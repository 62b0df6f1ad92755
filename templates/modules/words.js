// Phrases in the lesson's language. The page gives the translation's `player.`
// phrases, without that prefix and with `_` for `-` in their keys.

import { ALIVE, DEAD } from "./pattern.js";

/** @type {Record<string, string>} */
let phrases = JSON.parse(
  document.querySelector("script[data-words]")?.getAttribute("data-words") ??
    "{}",
);

/** Four digits are easy to read without a separator. */
const MAX_UNGROUPED = 9999;
const BETWEEN_THOUSANDS = /\B(?=(\d{3})+$)/g;

/**
 * For a page that gets its phrases later.
 * @param {Record<string, string>} translation
 */
export function setPhrases(translation) {
  phrases = translation;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] For the names in braces.
 * @returns {string}
 */
export function phrase(key, values = {}) {
  const template = phrases[key] ?? key;
  return template.replace(/\{(\w+)\}/g, (placeholder, name) =>
    format(values[name] ?? placeholder),
  );
}

/** @param {number} state */
export function stateName(state) {
  if (state === DEAD) return phrase("dead");
  return phrase(state === ALIVE ? "alive" : "dying");
}

/** @param {string | number} value */
export function format(value) {
  if (typeof value === "number" && value > MAX_UNGROUPED) {
    return String(value).replace(BETWEEN_THOUSANDS, phrases.thousands);
  }
  return String(value);
}
