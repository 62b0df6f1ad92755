// The dialog in which a well-known pattern is chosen by its picture.

import { boundsOf, xOf, yOf } from "../../templates/modules/cells.js";
import { readStates } from "../../templates/modules/pattern.js";
import { button, element, openDialog, switcher } from "../controls.js";
import { say } from "../words.js";

/** @import { Entry } from "./replies.js" */

/**
 * @typedef {object} Listeners
 * @property {boolean} [canStamp] Whether there is a pattern to add to.
 * @property {(entry: Entry, replaces: boolean) => void} onChoose
 * @property {(file: File, replaces: boolean) => void} [onFile]
 */

/** Small patterns share one scale. */
const LEAST_SIDE = 6;

/** @param {number[]} list Cells as x, y and state. */
export function thumbnail(list) {
  const cells = [...readStates(list).keys()];
  const [x, y, width, height] = boundsOf(cells) ?? [0, 0, 1, 1];
  const side = Math.max(width, height, LEAST_SIDE);
  const box = [x + (width - side) / 2, y + (height - side) / 2, side, side];
  const size = side > 20 ? 1 : 0.88;
  const square = (/** @type {number} */ cell) =>
    `M${xOf(cell)} ${yOf(cell)}h${size}v${size}h-${size}z`;
  const node = element("span", { class: "nb-thumb", "aria-hidden": "true" });
  const path = cells.map(square).join("");
  node.innerHTML = `<svg viewBox="${box.join(" ")}"><path d="${path}"/></svg>`;
  return node;
}

/**
 * Without case, accents, spaces and punctuation.
 * @param {string} text
 */
export function folded(text) {
  const plain = text.normalize("NFD").toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {Entry} entry */
function details({ class: kind, period, rule }) {
  const parts = [kind, period && say("block.period", { n: period }), rule];
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {Entry} entry
 * @param {string} query
 * @returns {number} 2 for its very name, 1 for a match and 0 for none.
 */
function fit(entry, query) {
  const names = [entry.label, entry.name, ...entry.aliases].map(folded);
  if (names.includes(folded(query))) return 2;
  const all = [...names, folded(details(entry))].join(" ");
  const words = query.split(" ").map((word) => folded(word).replace(/s$/, ""));
  return Number(words.every((word) => all.includes(word)));
}

/**
 * @param {Entry[]} entries
 * @param {Listeners} listeners
 */
export function openCatalogue(entries, { canStamp, onChoose, onFile }) {
  let replaces = !canStamp;
  let chosenClass = "";
  const cards = entries.map((entry) => {
    const node = button("", () => (dialog.close(), onChoose(entry, replaces)));
    node.classList.add("nb-pattern-card");
    node.append(
      thumbnail(entry.cells),
      element("b", {}, entry.label),
      element("small", {}, details(entry)),
    );
    return { entry, node };
  });
  const list = element("div", { class: "nb-pattern-list" });
  const search = element("input", {
    class: "nb-input",
    type: "search",
    placeholder: say("block.search"),
    "aria-label": say("block.search"),
  });
  const classes = ["", ...new Set(entries.map((entry) => entry.class))];
  const chips = classes.map((name) =>
    button(name || say("block.all"), () => filter(name), "nb-chip"),
  );

  function filter(name = chosenClass) {
    chosenClass = name;
    chips.forEach((chip, index) =>
      chip.setAttribute("aria-pressed", String(classes[index] === name)),
    );
    const found = cards
      .filter(({ entry }) => name === "" || entry.class === name)
      .map(({ entry, node }) => ({ node, fit: fit(entry, search.value) }))
      .filter((card) => card.fit > 0)
      .sort((a, b) => b.fit - a.fit);
    list.replaceChildren(...found.map((card) => card.node));
    if (found.length === 0) {
      list.append(element("p", { role: "status" }, say("block.none-found")));
    }
    list.scrollTop = 0;
  }
  search.addEventListener("input", () => filter());
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  });

  const foot = element("div", { class: "nb-row nb-pattern-foot" });
  if (canStamp) {
    const how = switcher(
      say("block.how"),
      [
        ["stamp", say("block.stamp")],
        ["replace", say("block.replace")],
      ],
      (way) => {
        replaces = way === "replace";
        how.show(way);
      },
    );
    how.show("stamp");
    foot.append(how.node);
  }
  if (onFile) {
    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      dialog.close();
      if (picker.files?.[0]) onFile(picker.files[0], replaces);
    });
    const open = button(say("block.open-file"), () => picker.click());
    foot.append(picker, open);
  }
  filter();
  const filters = element("div", { class: "nb-row" }, ...chips);
  const title = say("block.catalogue");
  const dialog = openDialog(title, search, filters, list, foot);
  dialog.classList.add("nb-catalogue");
}
