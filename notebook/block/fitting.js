// Which of the table's options a block's form has, and how it asks for them.

/** @import { Form, Option } from "./replies.js" */

/** An exercise's key has all the other signs already. */
const EXERCISE_SIGNS = ["coordinates", "edges"];
const MODEL_SIGNS = ["counts", "changes", ...EXERCISE_SIGNS];
/** Every kind takes these, but a chart runs no pattern. */
const NOT_OF_CHART = ["rule", "grid", "update", "expect"];
export const IN_MODEL_PANEL = ["id", "states", "neighbours", "set"];
const NOT_OF_MODEL = [...IN_MODEL_PANEL, "rule", "update", "expect"];
export const ONLY_UNDER_MODEL = ["set", "mix", "fill", "vary"];
const NOT_UNDER_MODEL = [
  ...["soup", "density", "densities", "size", "family", "class", "deal"],
  ...["update", "updates", "toggle", "place", "patterns"],
];
/** Their controls are made from the model. */
export const FROM_MODEL = [...ONLY_UNDER_MODEL, "of"];

/**
 * @param {Option} option One that the block's kind takes.
 * @param {Form} form
 */
export function applies({ name, tasks }, { kind, task, definition }) {
  return (
    name !== "task" &&
    !(definition && NOT_OF_MODEL.includes(name)) &&
    !(kind === "chart" && NOT_OF_CHART.includes(name)) &&
    (name !== "random" || task !== "design") &&
    (tasks.length === 0 || tasks.includes(task))
  );
}

/**
 * @param {string} name
 * @param {Form} form
 */
export function suitsRule(name, { model, kind, task }) {
  const countsStates =
    kind === "sweep" || (kind === "exercise" && task === "count");
  if (name === "of" && countsStates) return model !== null;
  if (!model) return !ONLY_UNDER_MODEL.includes(name);
  if (name === "set") return model.numbers.length > 0;
  return !NOT_UNDER_MODEL.includes(name);
}

/**
 * The option as the form asks for it, where the table knows too little.
 * @param {Option} option
 * @param {boolean} isExercise
 * @param {Form} form
 * @returns {Option}
 */
export function fitted(option, isExercise, { levels, model, modelIds }) {
  const { name } = option;
  if (name === "rule" || name === "rules") {
    const rule = { type: "rule", choices: modelIds };
    return {
      ...option,
      input: name === "rule" ? rule : { ...option.input, of: rule },
    };
  }
  if (name === "of" && model) {
    const choices = model.states.map((state) => state.name.toLowerCase());
    const input = { type: isExercise ? "one-of" : "any-of", choices };
    const phrase = isExercise ? "counted" : "of-states";
    return { ...option, input, phrase, common: true };
  }
  if (name === "show" && model && !isExercise) {
    return { ...option, input: { ...option.input, choices: MODEL_SIGNS } };
  }
  if (name === "width") return { ...option, input: { type: "width" } };
  if (name === "level") {
    return { ...option, input: { type: "levels", choices: levels } };
  }
  if (isExercise && name === "of") {
    const phrase = option.tasks.includes("count") ? "counted" : "asked";
    return { ...option, phrase };
  }
  if (isExercise && name === "show") {
    const input = { ...option.input, choices: EXERCISE_SIGNS };
    return { ...option, input, common: false };
  }
  return option;
}
