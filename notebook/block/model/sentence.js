// A model's sentence as drop-down lists. They know its plainest wording; any other is left as text.

import { button, element, iconButton } from "../../controls.js";
import { say } from "../../words.js";
import { selectControl } from "../plain-controls.js";
import { CROSS } from "./rows.js";

/** @typedef {{test: string, count: string, state: string}} Condition A direction has no count. */
/** @typedef {{state: string, verb: string, target: string, conditions: Condition[], chance: string}} Parts */
/** @typedef {{states: string[], chances: string[], counts: string[], neighbours: number}} Vocabulary */

const VERBS = ["becomes", "moves to", "moves anywhere to", "stays"];
const TESTS = ["at least", "at most", "exactly", "fewer than", "more than"];
const CHANCES = [1, 2, 5, 10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90, 95];
const CORNERS = ["north-east", "south-east", "south-west", "north-west"];
/** @type {Record<number, string[]>} By the number of neighbours. */
const DIRECTIONS = {
  4: ["north", "east", "south", "west"],
  6: ["east", "west", ...CORNERS],
  8: ["north", "east", "south", "west", ...CORNERS],
};
const SENTENCE = new RegExp(
  `^(\\S+) (?:stays|(${VERBS.join("|")}) (\\S+))(?: if (.+?))?(?: with chance ([^\\s#]+))?$`,
);
const CONDITION = new RegExp(
  `^(?:(${TESTS.join("|")}) (\\S+)|(no|\\d to \\d|[a-z-]+ is(?: not)?)) (\\S+)$`,
);

/**
 * @param {string} text
 * @returns {Parts | undefined}
 */
function read(text) {
  const found = SENTENCE.exec(
    text.trim().replace(/\s+/g, " ").replace(/\.$/, ""),
  );
  if (!found) return undefined;
  const [, state, verb = "stays", target = "", clauses, chance = ""] = found;
  const conditions = [];
  for (const clause of clauses?.split(" and ") ?? []) {
    const words = CONDITION.exec(clause);
    if (!words) return undefined;
    const [, test, count = "", other, state] = words;
    conditions.push({ test: test ?? other, count, state });
  }
  return { state, verb, target, conditions, chance };
}

/** @param {Parts} parts */
function write({ state, verb, target, conditions, chance }) {
  const clauses = conditions.map(({ test, count, state }) =>
    TESTS.includes(test)
      ? `${test} ${count || 1} ${state}`
      : `${test} ${state}`,
  );
  const words = [state, verb];
  if (verb !== "stays") words.push(target);
  if (clauses.length > 0) words.push("if", clauses.join(" and "));
  if (chance) words.push("with chance", chance);
  return words.join(" ");
}

/**
 * Fills `node` with the lists for a sentence, and keeps the focus on the same one.
 * @param {HTMLElement} node
 * @param {string} text
 * @param {Vocabulary} vocabulary
 * @param {(text: string) => void} onChange
 */
export function showBuilder(node, text, vocabulary, onChange) {
  const { states, chances, counts, neighbours } = vocabulary;
  const parts = read(text);
  if (!parts) {
    const [first, second = first] = states;
    const example = `${first} becomes ${second} if at least 1 ${second} with chance 50%`;
    const hint = say("block.model.as-text", { example });
    return node.replaceChildren(element("small", {}, hint));
  }
  parts.target ||= states.find((it) => it !== parts.state) ?? "";
  const changed = () => onChange(write(parts));
  /** @type {(key: string, holder: any, name: string, values: string[]) => HTMLElement} */
  const list = (key, holder, name, values) => {
    const select = selectControl(
      say(`block.model.${key}`),
      values.map((it) => [it, it || say("block.model.always")]),
    );
    select.show(holder[name]);
    select.node.addEventListener("input", () => {
      holder[name] = select.node.value;
      changed();
    });
    return select.node;
  };
  /** @type {(word: string, ...nodes: (Node | string)[]) => HTMLElement} */
  const line = (word, ...nodes) =>
    element("div", {}, word && element("span", { lang: "en" }, word), ...nodes);

  const looks = DIRECTIONS[neighbours].map((it) => `${it} is`);
  const numbers = Array.from({ length: neighbours + 1 }, (_, n) => String(n));
  const conditions = parts.conditions.map((condition, index) => {
    condition.count ||= "1";
    return line(
      index === 0 ? "if" : "and",
      list("test", condition, "test", [...TESTS, "no", ...looks]),
      TESTS.includes(condition.test)
        ? list("count", condition, "count", [...numbers, ...counts])
        : "",
      list("neighbour", condition, "state", states),
      iconButton(say("block.model.remove-condition"), CROSS, () => {
        parts.conditions.splice(index, 1);
        changed();
      }),
    );
  });
  const addCondition = () => {
    parts.conditions.push({ test: TESTS[0], count: "1", state: parts.target });
    changed();
  };
  const controls = () => [...node.querySelectorAll("select, button")];
  const focused = controls().findIndex((it) => it === document.activeElement);
  node.replaceChildren(
    line(
      "",
      list("subject", parts, "state", states),
      list("verb", parts, "verb", VERBS),
      parts.verb === "stays" ? "" : list("target", parts, "target", states),
    ),
    ...conditions,
    line("", button(say("block.model.add-condition"), addCondition, "nb-chip")),
    line(
      "with chance",
      list("chance", parts, "chance", [
        "",
        ...chances,
        ...CHANCES.map((it) => `${it}%`),
      ]),
    ),
  );
  const again = controls()[Math.min(focused, controls().length - 1)];
  if (again instanceof HTMLElement) again.focus();
}
