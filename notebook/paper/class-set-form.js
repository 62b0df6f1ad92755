// The questions about a class set, to be printed or sent out as web pages.

import { element, field, tickBox } from "../controls.js";
import { prefer, preference } from "../preferences.js";
import { say } from "../words.js";
import { ClassListField } from "./class-list.js";
import { question } from "./question.js";

/** As in the compiler. */
const MAX_SHEETS = 500;
const USUAL_CLASS_SIZE = "30";

/**
 * @param {import("../context.js").App} app
 * @param {boolean} varies Whether the sheets would differ.
 * @param {() => void} onChange
 * @param {"paper" | "web"} [medium]
 */
export function classSetForm(app, varies, onChange, medium = "paper") {
  const words = medium === "web" ? "share" : "print";
  const marking = question(
    "marking",
    ["numbers", "names"],
    "numbers",
    onChange,
    say(`${words}.marking`),
  );
  const size = element("input", {
    class: "nb-input",
    type: "number",
    inputmode: "numeric",
    min: "1",
    max: String(MAX_SHEETS),
    required: "",
    // A key that is printed later matches only if it has as many sheets.
    value: preference("class-size") ?? USUAL_CLASS_SIZE,
  });
  const sizeRow = field(say("print.class-size"), size);
  const names = new ClassListField(app, onChange, {
    note: say(`${words}.names.private`),
  });
  const key = question("key-form", ["full", "compact"], "full", onChange);
  const duplex = tickBox(say("print.duplex"), preference("duplex") === "true");
  duplex.node.hidden = medium === "web";
  const note = element(
    "p",
    { class: varies ? "nb-print-note" : "nb-print-note nb-print-caution" },
    say(varies ? `${words}.varies` : "print.never-varies"),
  );
  const rows = [note, marking.row, sizeRow, names.node, key.row, duplex.node];
  const node = element("div", { class: "nb-form" }, ...rows);

  return {
    node,
    /** Whether the list says which level each student gets. */
    givesLevels: () => marking.value === "names" && names.hasLevels,
    /**
     * @param {boolean} isWanted
     * @param {import("../protocol.js").Edition} edition
     */
    arrange(isWanted, edition) {
      const isNamed = marking.value === "names";
      node.hidden = !isWanted;
      sizeRow.hidden = size.disabled = !isWanted || isNamed;
      names.node.hidden = !isNamed;
      key.row.hidden = edition !== "teacher";
    },
    /** @param {File} file A class list. */
    takeFile(file) {
      marking.choose("names");
      names.takeFile(file);
    },
    /** @returns {Promise<import("./replies.js").ClassSet | undefined>} None if the names have an error. */
    async read() {
      prefer("duplex", String(duplex.box.checked));
      const set = {
        kind: /** @type {const} */ ("classSet"),
        duplex: duplex.box.checked,
        compactKey: key.value === "compact",
      };
      if (marking.value === "numbers") {
        prefer("class-size", size.value);
        return { ...set, sheets: size.valueAsNumber };
      }
      const list = await names.list();
      return list && { ...set, sheets: list.names.length, names: list.text };
    },
  };
}
