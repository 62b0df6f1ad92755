// Choosing a fact: first a pattern, then one of its facts, each with its present value.

import { button, element, field } from "../controls.js";
import { Refusal } from "../protocol.js";
import { latest } from "../timing.js";
import { say } from "../words.js";
import { editCalculation, isCalculation } from "./forms/calculation.js";
import { askInDialog, textInput } from "./forms/form-dialog.js";
import { namingOf, nearestFirst, targetButton } from "./forms/targets.js";

/** @import { App } from "../context.js" */
/** @import { LessonText, Splice } from "../protocol.js" */
/** @import { Fact, Target } from "./replies.js" */

/** @typedef {{source: string, value: string, naming?: Splice}} Choice `naming` is still to be done. */

/**
 * Gives the fact's block an id if it has none.
 * @param {App} app
 * @param {number} [at] The place in the lesson, whose nearest patterns come first.
 * @returns {Promise<string | undefined>} The fact as it is written.
 */
export async function pickFact(app, at = 0) {
  const choice = await chooseFact(app, at);
  if (choice?.naming) app.change(choice.naming);
  return choice?.source;
}

/**
 * @param {App} app
 * @param {number} at
 * @param {string} [old] The source of the fact that it replaces.
 * @returns {Promise<Choice | undefined>}
 */
export async function chooseFact(app, at, old = "") {
  const lesson = app.lesson();
  if (!lesson) return undefined;
  if (isCalculation(old)) return editCalculation(old);
  const choice = await askInDialog(
    say("text.fact"),
    (/** @type {(choice: Choice | "calculate") => void} */ finish) => {
      const facts = factList(app, lesson, old, finish);
      const subject = /^\{\{\s*(.*)\./.exec(old)?.[1];
      const patterns = patternList(app, lesson, { at, subject }, facts.show);
      const calculate = button(say("text.fact.calculate"), () =>
        finish("calculate"),
      );
      return [
        element("p", { class: "nb-text-help" }, say("text.fact.help")),
        element("div", { class: "nb-fact-picker" }, patterns, facts.node),
        ...(old ? [element("div", { class: "nb-actions" }, calculate)] : []),
      ];
    },
  );
  if (choice === "calculate") return editCalculation(old);
  // Its place is known only in the text that the list was made from.
  if (choice?.naming && app.lesson()?.text !== lesson.text) {
    return chooseFact(app, at, old);
  }
  return choice;
}

/**
 * @param {App} app
 * @param {LessonText} lesson
 * @param {{at: number, subject?: string}} wanted
 * @param {(target?: Target) => void} onChoose
 */
function patternList(app, lesson, { at, subject }, onChoose) {
  const search = textInput("");
  search.type = "search";
  search.placeholder = say("text.fact.search");
  search.setAttribute("aria-label", search.placeholder);
  const list = element("div", { class: "nb-targets" });
  const own = app.ask("targets", { lesson, among: "blocks" });

  /** @type {(heading: string, targets: Target[]) => HTMLElement[]} */
  const group = (heading, targets) => {
    const buttons = targets.map((target) =>
      targetButton(target, (pressed) => {
        for (const other of list.querySelectorAll("button")) {
          other.setAttribute("aria-pressed", String(other === pressed));
        }
        onChoose(target);
      }),
    );
    const title = element("h3", { class: "nb-heading" }, say(heading));
    return buttons.length ? [title, ...buttons] : [];
  };
  const show = latest(async () => {
    const words = search.value.trim().toLowerCase();
    const blocks = nearestFirst(await own, at).filter(
      ({ hasFacts, name, label, caption }) =>
        hasFacts && `${name} ${label} ${caption}`.toLowerCase().includes(words),
    );
    const present = blocks.filter(({ name }) => name === subject);
    const others = blocks.filter(({ name }) => name !== subject);
    const name = words || (present.length ? "" : (subject ?? ""));
    const found = await app.ask("targets", {
      lesson,
      among: "catalogue",
      search: name || "glider",
    });
    const groups = [
      group("text.fact.own", [...present, ...others]),
      group("text.fact.catalogue", found),
    ];
    if (name && !words) groups.reverse();
    list.replaceChildren(...groups.flat());
    list.querySelector("button")?.click();
    if (list.firstChild) return;
    list.append(
      element("p", { class: "nb-text-help" }, say("text.fact.no-pattern")),
    );
    onChoose();
  });
  search.addEventListener("input", () => show().catch(app.report));
  show().catch(app.report);
  return element("div", {}, search, list);
}

/**
 * @param {App} app
 * @param {LessonText} lesson
 * @param {string} old
 * @param {(choice: Choice) => void} onChoose
 */
function factList(app, lesson, old, onChoose) {
  const value = /[(,]\s*(\d+)\)/.exec(old)?.[1] ?? "0";
  const generation = element("input", {
    class: "nb-input",
    type: "number",
    min: "0",
    value,
  });
  const list = element("div", { class: "nb-facts" });
  const note = element("p", { class: "nb-text-fault", role: "status" });
  /** @type {Target | undefined} */
  let chosen;

  /** @type {(fact: Fact, naming?: Splice) => HTMLElement} */
  const row = ({ name, argument, source, value }, naming) => {
    const key = argument && name !== "count" ? `${name}-at` : name;
    const label = say(`text.facts.${key}`, { what: argument ?? "" });
    const node = button(
      label,
      () => onChoose({ source, value, naming }),
      "nb-quiet",
    );
    node.append(element("span", { class: "nb-atom-fact" }, value));
    if (old) node.setAttribute("aria-pressed", String(source === old));
    return node;
  };
  const ask = latest(async () => {
    const target = chosen;
    if (!target) return list.replaceChildren();
    // An id is also a seed, so the values are those that the block will have with it.
    const naming = namingOf(target);
    const cut = naming?.start ?? 0;
    const text =
      lesson.text.slice(0, cut) + (naming?.text ?? "") + lesson.text.slice(cut);
    const number = Math.floor(Math.abs(generation.valueAsNumber || 0));
    try {
      const facts = await app.ask("facts", {
        lesson: { path: lesson.path, text },
        subject: target.name,
        generation: Math.min(number, Number.MAX_SAFE_INTEGER),
      });
      if (target !== chosen) return;
      list.replaceChildren(...facts.map((fact) => row(fact, naming)));
      note.textContent =
        naming && target.isRandom ? say("text.dealt-anew") : "";
    } catch (error) {
      if (!(error instanceof Refusal)) return app.report(error);
      note.textContent = error.message;
    }
  });
  generation.addEventListener("input", ask);
  return {
    node: element(
      "div",
      {},
      field(say("text.fact.generation"), generation),
      note,
      list,
    ),
    /** @param {Target} [target] */
    show(target) {
      if (target?.name === chosen?.name) return;
      chosen = target;
      list.replaceChildren(
        element("p", { class: "nb-text-help" }, say("text.fact.working")),
      );
      ask();
    },
  };
}
