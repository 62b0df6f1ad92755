// The fields for a cell and for a size, of which several controls are made.

import { say } from "../words.js";
import { numberControl } from "./plain-controls.js";

export const CORNER = String.raw`(-?\d+)\s*,\s*(-?\d+)`;
export const SIZE = String.raw`(\d+)\s*[x×]\s*(\d+)`;

/** @param {string} pattern */
export function groupsOf(pattern) {
  const whole = new RegExp(`^${pattern}$`, "i");
  return (/** @type {string} */ value) => whole.exec(value)?.slice(1);
}

export function cornerParts(word = say("block.at")) {
  const number = (/** @type {string} */ key) =>
    numberControl(say(key), { placeholder: "0" });
  return [word, number("block.column"), ",", number("block.row")];
}

export function sizeParts(placeholder = say("block.auto")) {
  const side = (/** @type {string} */ key) =>
    numberControl(say(key), { min: "1", placeholder });
  return [side("block.width"), "×", side("block.height")];
}
