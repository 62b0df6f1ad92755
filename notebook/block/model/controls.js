// The controls for `set`, `mix`, `fill` and `vary`, made from the model that a block runs.
// Each starts from what the model has itself, and a value that it cannot show is edited as text.

import { button, element } from "../../controls.js";
import { say } from "../../words.js";
import {
  CORNER,
  cornerParts,
  groupsOf,
  SIZE,
  sizeParts,
} from "../cell-fields.js";
import {
  announce,
  compoundControl,
  numberControl,
  rowsControl,
  selectControl,
  textControl,
} from "../plain-controls.js";

/** @import { Values } from "../option-field.js" */
/** @import { Model } from "../replies.js" */

const PLACES = ["centre", "left", "right", "top", "bottom"];
/** Painting adds fills at cells, and more of those than this are only counted. */
const SHOWN_FILLS = 3;
const AMOUNT = String.raw`(\d+(?:\.\d+)?)\s*`;

/**
 * @param {string} name
 * @param {string} usual It ends in `%` if it is a share.
 * @param {number} neighbours
 */
function slider(name, usual, neighbours) {
  const unit = usual.endsWith("%") ? "%" : "";
  const limits = { min: "0", max: unit ? "100" : String(neighbours) };
  const range = element("input", {
    type: "range",
    "aria-label": name,
    ...limits,
  });
  const number = numberControl(name, {
    ...limits,
    step: unit ? "any" : "1",
    placeholder: "",
  });
  range.addEventListener("input", () => number.show(range.value));
  number.node.addEventListener(
    "input",
    () => (range.value = number.node.value),
  );
  const node = element("div", { class: "nb-slider" });
  node.append(
    element("span", {}, name),
    range,
    number.node,
    element("span", {}, unit),
  );
  return {
    node,
    name,
    unit,
    usual,
    get amount() {
      return number.node.valueAsNumber;
    },
    read: () =>
      number.node.value && number.node.validity.valid
        ? number.node.value + unit
        : undefined,
    /** @param {string} value */
    show(value) {
      number.show(String(parseFloat(value)));
      range.value = number.node.value;
    },
  };
}

/**
 * @param {string} label
 * @param {ReturnType<typeof slider>[]} sliders
 * @param {boolean} isMix A mix replaces the model's whole, where `set` names only what differs.
 * @returns {Values}
 */
function slidersControl(label, sliders, isMix) {
  const text = textControl(label);
  const node = element("div", { class: "nb-items", role: "group" });
  node.append(...sliders.map((it) => it.node), text.node);
  /** @type {Map<string, string>} What the block names, in its order, on which a mix's cells depend. */
  let named = new Map();
  for (const own of isMix ? sliders : []) {
    own.node.addEventListener("input", () => {
      const others = sliders.reduce(
        (sum, it) => sum + (it === own ? 0 : it.amount || 0),
        0,
      );
      if (own.amount > 100 - others) own.show((100 - others).toFixed(6));
    });
  }
  return {
    node,
    show(values) {
      const items = values.flatMap((line) => line.split(/[,;]/));
      const found = items.map(
        (item) =>
          groupsOf(String.raw`([^\s=]+)[\s=]+${AMOUNT}(%?)`)(item.trim()) ?? [],
      );
      const isKnown = (/** @type {string[]} */ [name, , unit]) =>
        sliders.some((it) => it.name === name && it.unit === unit);
      text.node.hidden = found.every(isKnown);
      text.show(values.join(", "));
      named = new Map(found.map(([name, amount]) => [name, amount]));
      for (const it of sliders) {
        it.node.hidden = !text.node.hidden;
        it.show(
          named.get(it.name) ?? (isMix && named.size > 0 ? "0" : it.usual),
        );
      }
    },
    read() {
      if (!text.node.hidden)
        return text.node.value.trim() ? [text.node.value] : [];
      if (sliders.some((it) => it.read() === undefined)) return undefined;
      for (const it of sliders) {
        if (it.read() !== it.usual || (isMix && it.amount > 0))
          named.set(it.name, "");
      }
      const items = [...named.keys()].map((name) => {
        const value = sliders.find((it) => it.name === name)?.read();
        return isMix ? `${name} ${value}` : `${name} = ${value}`;
      });
      return items.length > 0 ? [items.join(", ")] : [];
    },
  };
}

/** @type {(label: string, model: Model) => Values} */
function numbers(label, { numbers, neighbours }) {
  const sliders = numbers.map(([name, value]) =>
    slider(name, value, neighbours),
  );
  return slidersControl(label, sliders, false);
}

/** @type {(label: string, model: Model) => Values} */
function mix(label, model) {
  const usual = new Map(model.mix);
  const names = new Set([
    ...usual.keys(),
    ...model.states.slice(1).map((it) => it.name),
  ]);
  const sliders = [...names].map((name) =>
    slider(name, usual.get(name) ?? "0%", 0),
  );
  return slidersControl(label, sliders, true);
}

/** @type {(label: string, model: Model) => import("../plain-controls.js").Control} */
function oneFill(label, { states }) {
  const state = selectControl(say("block.model.state"), [
    ["", "…"],
    ...states.map(({ name }) => /** @type {[string, string]} */ ([name, name])),
  ]);
  const place = selectControl(
    say("block.model.place"),
    [...PLACES, "cell"].map((it) => [
      it === "centre" ? "" : it,
      say(`block.model.at.${it}`),
    ]),
  );
  const corner = cornerParts();
  const parts = groupsOf(
    String.raw`(\S+) at (?:(${PLACES.join("|")})|${CORNER})(?:\s+${SIZE})?`,
  );
  const control = compoundControl({
    label,
    parts: [state, place, "", ...sizeParts(""), ...corner],
    split(value) {
      const [name, side, x, y, width, height] = parts(value) ?? [];
      return name
        ? [name, side?.replace("centre", "") ?? "cell", width, height, x, y]
        : undefined;
    },
    join([name, side, width, height, x, y]) {
      const at = side === "cell" ? `${x || 0},${y || 0}` : side || "centre";
      const size = width || height ? ` ${width || 1}x${height || 1}` : "";
      return name && `${name} at ${at}${size}`;
    },
    shown: ([, side]) => (side === "cell" ? Infinity : 6),
  });
  control.node.classList.add("nb-fill");
  return control;
}

/** @type {(label: string, model: Model) => Values} */
function fills(label, model) {
  const rows = rowsControl(label, () => oneFill(label, model));
  /** @type {string[]} */
  let later = [];
  const forget = button(
    "",
    () => {
      later = [];
      forget.hidden = true;
      announce(node);
    },
    "nb-chip",
  );
  const node = element(
    "div",
    { class: "nb-items", role: "group" },
    rows.node,
    forget,
  );
  return {
    node,
    show(values) {
      const lines = values.length > 0 ? values : model.fills;
      const items = lines
        .flatMap((line) => line.split(";"))
        .map((it) => it.trim())
        .filter(Boolean);
      let first = items.length;
      while (first > 0 && /\d,-?\d/.test(items[first - 1])) first--;
      later = items.length - first > SHOWN_FILLS ? items.splice(first) : [];
      rows.show(items);
      forget.hidden = later.length === 0;
      forget.textContent = say("block.model.later-fills", { n: later.length });
    },
    read() {
      const items = rows.read();
      return items && later.length > 0 ? [...items, later.join("; ")] : items;
    },
  };
}

/** @type {(label: string, model: Model) => Values} */
function vary(label, { states, numbers, neighbours }) {
  const names = [
    ...numbers.map(([name]) => name),
    ...states.slice(1).map(({ name }) => name),
  ];
  const isCount = (/** @type {string} */ name) =>
    numbers.some(([own, value]) => own === name && !value.endsWith("%"));
  const what = selectControl(label, [
    ["", say("block.model.nothing")],
    ...names.map((name) => /** @type {[string, string]} */ ([name, name])),
  ]);
  const number = (/** @type {string} */ key) =>
    numberControl(say(key), { min: "0", step: "any" });
  const range = groupsOf(
    String.raw`(\S+)\s+${AMOUNT}(%?)\s*\.\.\s*${AMOUNT}(%?)(?:\s*by\s*${AMOUNT}%?)?`,
  );
  const control = compoundControl({
    label,
    parts: [
      what,
      number("block.from"),
      say("block.to"),
      number("block.to"),
      say("block.step"),
      number("block.step"),
    ],
    split(value) {
      const [name, first, , last, unit, step] = range(value) ?? [];
      return name && isCount(name) === !unit
        ? [name, first, last, step]
        : undefined;
    },
    join([name, first, last, step]) {
      if (!name) return "";
      const [unit, most] = isCount(name) ? ["", neighbours] : ["%", 100];
      return `${name} ${first || 0}${unit}..${last || most}${unit}${step && ` by ${step}${unit}`}`;
    },
    shown: ([name]) => (name ? Infinity : 1),
  });
  return {
    node: control.node,
    show: (values) => control.show(values[0] ?? ""),
    read() {
      const value = control.read();
      return value === undefined ? undefined : [value].filter(Boolean);
    },
  };
}

/** @type {Record<string, typeof mix | undefined>} By the option's name. */
export const MODEL_CONTROLS = { set: numbers, mix, fill: fills, vary };
