// The control for each type of input in the compiler's table. They spare the
// author a value's syntax, and the host checks whatever they write.

import { element, iconButton } from "../controls.js";
import { say } from "../words.js";
import {
  lineControl,
  markControl,
  placementControl,
} from "./annotation-inputs.js";
import { folded, openCatalogue, thumbnail } from "./catalogue.js";
import {
  CORNER,
  cornerParts,
  groupsOf,
  SIZE,
  sizeParts,
} from "./cell-fields.js";
import { labelOf, modelLabel } from "./labels.js";
import {
  announce,
  chipsControl,
  compoundControl,
  numberControl,
  selectControl,
  textControl,
} from "./plain-controls.js";
import { levelsControl, widthControl } from "./sheet-controls.js";

/** @import { Control } from "./plain-controls.js" */
/** @import { Choices, Input } from "./replies.js" */

/** @typedef {{label: string, example: string, input: Input, choices: Choices}} Wanted */

const USUAL_SIDE = "20";
/** No model can have it as its id. */
const OTHER_RULE = "another rule";

/**
 * @param {string[]} names
 * @returns {[string, string][]}
 */
function orAutomatic(names) {
  /** @type {[string, string][]} */
  const named = names.map((name) => [name, labelOf("choice", name)]);
  return [["", say("block.automatic")], ...named];
}

/**
 * @param {string} label
 * @param {string} unit
 */
function measure(label, unit) {
  return compoundControl({
    label,
    parts: [numberControl(label, { min: "0", step: "any" }), unit],
    split: groupsOf(String.raw`(\d+(?:\.\d+)?)\s*${unit}`),
    join: ([number]) => number && number + unit,
  });
}

/** @param {Wanted} wanted */
function generations({ label, example }) {
  if (example.includes(",")) return plainText(label);
  const number = (/** @type {string} */ key, placeholder = "") =>
    numberControl(say(key), { min: "0", placeholder });
  const to = numberControl(say("block.to"), { min: "0" });
  return compoundControl({
    label,
    parts: [
      number("block.from", "0"),
      say("block.to"),
      to,
      say("block.step"),
      number("block.step", "1"),
    ],
    split: groupsOf(
      String.raw`(?:(\d+)\s*(?:\.\.|to)\s*)?(\d+)(?:\s*by\s*(\d+))?`,
    ),
    join([first, last, step]) {
      if (last === "") return "";
      const range = first || step ? `${first || 0}..${last}` : last;
      return step ? `${range} by ${step}` : range;
    },
  });
}

/** @param {Wanted} wanted */
function view({ label }) {
  const way = selectControl(label, orAutomatic(["all", "follow", "window"]));
  const area = groupsOf(String.raw`(?:${CORNER}\s+)?${SIZE}`);
  return compoundControl({
    label,
    parts: [way, ...cornerParts(), ...sizeParts(USUAL_SIDE)],
    split(value) {
      const found = area(value);
      if (found) return ["window", ...found];
      return value === "auto" ? [] : groupsOf("(all|follow)")(value);
    },
    join([name, x, y, width, height]) {
      if (name !== "window") return name;
      return `${x || 0},${y || 0} ${width || USUAL_SIDE}x${height || USUAL_SIDE}`;
    },
    shown: ([name]) => (name === "window" ? Infinity : 1),
  });
}

/** @param {Wanted} wanted */
function grid({ label }) {
  const shapes = orAutomatic(["plane", "torus", "box", "klein"]);
  const isBounded = (/** @type {string} */ it) => it !== "" && it !== "plane";
  return compoundControl({
    label,
    parts: [selectControl(label, shapes), ...sizeParts(USUAL_SIDE)],
    split: (value) =>
      groupsOf("(plane)")(value) ??
      groupsOf(String.raw`(torus|box|klein)\s+${SIZE}`)(value),
    join([shape, width, height]) {
      const size = `${width || USUAL_SIDE}x${height || USUAL_SIDE}`;
      return isBounded(shape) ? `${shape} ${size}` : shape;
    },
    shown: ([shape]) => (isBounded(shape) ? Infinity : 1),
  });
}

/** @param {Wanted} wanted */
function rule({ label, input, choices }) {
  const { models, elementary } = choices;
  const own = input.choices ?? [];
  const rules = [
    ...[...own, ...models, ...elementary].map((name) => [name]),
    ...choices.rules,
  ];
  /** @type {[heading: string, names: string[]][]} */
  const groups = [
    ["own", own],
    ["named", models],
    ["life", choices.rules.map(([name]) => name)],
    ["elementary", elementary],
  ];
  const select = selectControl(label, [
    ["", say("block.automatic")],
    [OTHER_RULE, say("block.other")],
    ...groups.flatMap(([heading, names]) =>
      names.map((name) => {
        const text = heading === "named" ? modelLabel(name) : name;
        return /** @type {[string, string, string]} */ ([
          name,
          text,
          say(`block.rules.${heading}`),
        ]);
      }),
    ),
  ]);
  const notation = say("block.notation");
  return compoundControl({
    label,
    parts: [select, textControl(notation, { placeholder: notation })],
    split(value) {
      const isIt = (/** @type {string} */ it) =>
        it.toLowerCase() === value.toLowerCase();
      const known = rules.find((spellings) => spellings.some(isIt));
      return known ? [known[0]] : [OTHER_RULE, value];
    },
    join: ([name, typed]) => (name === OTHER_RULE ? typed || undefined : name),
    shown: ([name]) => (name === OTHER_RULE ? 2 : 1),
  });
}

/**
 * @param {Wanted} wanted
 * @returns {Control}
 */
function pattern({ label, choices: { catalogue } }) {
  const text = textControl(label, { spellcheck: "false" });
  const path = "M3 3h6v6H3zM11 3h6v6h-6zM3 11h6v6H3zM11 11h6v6h-6z";
  const choose = iconButton(say("block.choose"), path, () =>
    openCatalogue(catalogue, {
      onChoose({ name }) {
        text.show(name);
        announce(text.node);
      },
    }),
  );
  choose.classList.remove("nb-quiet");
  const [icon] = choose.children;
  const showPicture = () => {
    const name = folded(text.node.value.replace(/["“].*/, ""));
    const entry = catalogue.find((it) =>
      [it.name, ...it.aliases].map(folded).includes(name),
    );
    choose.replaceChildren(entry ? thumbnail(entry.cells) : icon);
  };
  text.node.addEventListener("input", showPicture);
  const attributes = { class: "nb-item", role: "group" };
  return {
    node: element("div", attributes, choose, text.node),
    read: text.read,
    show(value) {
      text.show(value);
      showPicture();
    },
  };
}

/** @param {string} label */
function plainText(label) {
  return textControl(label);
}

/**
 * @param {string} label
 * @param {Record<string, string>} limits
 */
function whole(label, limits) {
  return compoundControl({
    label,
    parts: [numberControl(label, limits)],
    split: groupsOf(String.raw`(\d+)`),
    join: ([number]) => number,
  });
}

/** @type {Record<string, (wanted: Wanted) => Control>} */
const CONTROLS = {
  switch: ({ label }) =>
    selectControl(label, [
      ["", say("block.automatic")],
      ["true", say("block.yes")],
      ["false", say("block.no")],
    ]),
  whole: ({ label, input }) =>
    whole(label, { min: String(input.least), max: String(input.most) }),
  "one-of": ({ label, input }) =>
    selectControl(label, orAutomatic(input.choices ?? [])),
  "any-of": ({ input }) => chipsControl(input.choices ?? []),
  share: ({ label }) => measure(label, "%"),
  width: ({ label }) => widthControl(label),
  levels: ({ label, input }) => levelsControl(label, input.choices ?? []),
  length: ({ label }) => measure(label, "mm"),
  size: ({ label }) =>
    compoundControl({
      label,
      parts: sizeParts(""),
      split: groupsOf(SIZE),
      join([width, height]) {
        if (width && height) return `${width}x${height}`;
        return width || height ? undefined : "";
      },
    }),
  generation: ({ label }) => whole(label, { min: "0" }),
  generations,
  view,
  mark: markControl,
  line: lineControl,
  placement: (wanted) => placementControl(wanted, pattern(wanted)),
  pattern,
  rule,
  grid,
};

/**
 * A type that has no control of its own is edited as text.
 * @param {Wanted} wanted
 * @returns {Control}
 */
export function controlFor(wanted) {
  return CONTROLS[wanted.input.type]?.(wanted) ?? plainText(wanted.label);
}
