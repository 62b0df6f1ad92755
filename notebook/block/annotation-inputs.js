// The form's controls for values that have a colour and a label: marks and tints,
// lines and arrows, and placed parts.

import { say } from "../words.js";
import {
  CORNER,
  cornerParts,
  groupsOf,
  SIZE,
  sizeParts,
} from "./cell-fields.js";
import { hueControl } from "./hues.js";
import {
  compoundControl,
  numberControl,
  selectControl,
  textControl,
} from "./plain-controls.js";

/** @import { Wanted } from "./inputs.js" */
/** @import { Control } from "./plain-controls.js" */
/** @import { Hue } from "./replies.js" */

const ONLY_AT = String.raw`(?:\s+at\s+(\d+))?`;

export function labelControl() {
  const name = say("block.label");
  return textControl(name, { placeholder: name, maxlength: "80" });
}

/**
 * A colour and a label. The label runs to the last quote, so it may hold others.
 * @param {Hue[]} hues
 */
function stylePattern(hues) {
  const names = hues.map(({ name }) => name).join("|");
  return String.raw`(?:\s+(${names}))?(?:\s*["“„«](.*)["“”»])?`;
}

/**
 * @param {string} hue
 * @param {string} words
 */
function styleText(hue, words) {
  return `${hue && ` ${hue}`}${words && ` "${words}"`}`;
}

/**
 * @param {Wanted} wanted
 * @param {object} place
 * @param {(Control | string)[]} place.parts With four numbers among them.
 * @param {string} place.pattern
 * @param {(numbers: string[]) => string | undefined} place.join
 */
function shape({ label, choices: { hues } }, { parts, pattern, join }) {
  const onlyAt = numberControl(say("block.only-at"), {
    min: "0",
    placeholder: say("block.every"),
  });
  const groups = groupsOf(pattern + stylePattern(hues) + ONLY_AT);
  return compoundControl({
    label,
    parts: [
      labelControl(),
      ...parts,
      "",
      hueControl(hues),
      say("block.generation"),
      onlyAt,
    ],
    split(value) {
      const found = groups(value);
      return found && [found[5], ...found.slice(0, 5), found[6]];
    },
    join(values) {
      if (values.every((value) => value === "")) return "";
      const [words, , , , , hue, generation] = values;
      const where = join(values.slice(1, 5));
      const when = generation && ` at ${generation}`;
      return where && where + styleText(hue, words) + when;
    },
  });
}

/** @param {Wanted} wanted */
export function markControl(wanted) {
  return shape(wanted, {
    parts: [...cornerParts(), ...sizeParts("1")],
    pattern: String.raw`${CORNER}(?:\s+${SIZE})?`,
    join([x, y, width, height]) {
      const size = width || height ? ` ${width || 1}x${height || 1}` : "";
      return `${x || 0},${y || 0}${size}`;
    },
  });
}

/** @param {Wanted} wanted */
export function lineControl(wanted) {
  return shape(wanted, {
    parts: [...cornerParts(), ...cornerParts("→")],
    pattern: String.raw`${CORNER}\s+${CORNER}`,
    join([x0, y0, x1, y1]) {
      if (!x1 && !y1) return undefined;
      return `${x0 || 0},${y0 || 0} ${x1 || 0},${y1 || 0}`;
    },
  });
}

/**
 * @param {Wanted} wanted
 * @param {Control} pattern Chooses the part.
 */
export function placementControl({ label, choices: { hues } }, pattern) {
  /** @type {[string, string][]} */
  const angles = ["", "90", "180", "270"].map((it) => [it, `${it || 0}°`]);
  const flips = selectControl(say("block.flip"), [
    ["", "–"],
    ["x", "↔"],
    ["y", "↕"],
  ]);
  const after = numberControl(say("block.after"), {
    min: "0",
    placeholder: "0",
  });
  const steps = String.raw`(?:\s+rotate\s+(90|180|270))?(?:\s+flip\s+(x|y))?(?:\s+after\s+(\d+))?`;
  const groups = groupsOf(
    String.raw`([^"“„«]+?)(?:\s+at\s+${CORNER})?${steps}${stylePattern(hues)}`,
  );
  return compoundControl({
    label,
    parts: [
      pattern,
      ...cornerParts(),
      say("block.generation"),
      after,
      "",
      selectControl(say("block.turn"), angles),
      flips,
      "",
      hueControl(hues),
      labelControl(),
    ],
    split(value) {
      const found = groups(value);
      const hasMore = / (at|rotate|flip|after) /i.test(found?.[0] ?? "");
      const words = found?.[0]?.toLowerCase().split(" ") ?? [];
      const hasHue = hues.some(({ name }) => words.includes(name));
      if (!found || hasMore || hasHue) return undefined;
      const [name, x, y, angle, flip, generation, ...style] = found;
      return [name, x, y, generation, angle, flip, ...style];
    },
    join([name, x, y, generation, angle, flip, hue, words]) {
      if (name === "") return "";
      const turned = `${angle && ` rotate ${angle}`}${flip && ` flip ${flip}`}`;
      const run = generation && ` after ${generation}`;
      return `${name} at ${x || 0},${y || 0}${turned}${run}${styleText(hue, words)}`;
    },
  });
}
