// The bar that says whether work is kept, and offers to start again.

import { element, textButton } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Work } from "./work.js" */

/**
 * @param {Work} work
 * @param {HTMLElement} [link] The bar at the top has one. Only that bar speaks to
 *   screen readers, and tells of an earlier visit.
 */
export function workBar(work, link) {
  const status = element("p", link ? { "aria-live": "polite" } : {});
  const start = textButton("start_again", () => ask(true));
  const actions = element("span", {}, start, link ?? "");
  const keep = textButton("start_again_no", () => ask(false));
  const clear = textButton("start_again_yes", () => {
    ask(false);
    work.startAgain();
  });
  const words = phrase("start_again_question");
  const question = element(
    "div",
    { class: "confirmation", role: "group", "aria-label": words },
    element("p", {}, words),
    element("span", {}, clear, keep),
  );
  const bar = element("div", { class: "work" }, status, actions);
  question.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") ask(false);
  });

  /** @param {boolean} isAsking */
  function ask(isAsking) {
    if (isAsking) bar.append(question);
    else question.remove();
    (isAsking ? keep : start).focus();
  }

  work.watch(() => {
    const arrival = link ? work.arrival : undefined;
    const keeping = phrase(work.isKept ? "work_kept" : "work_not_kept");
    const text = arrival ? `${greeting(arrival)} ${keeping}` : keeping;
    // Writing the same again would have it read out at every key.
    if (status.textContent !== text) status.textContent = text;
    bar.dataset.state = work.isKept ? (arrival?.state ?? "kept") : "not-kept";
  });
  return bar;
}

/** @param {{state: string, name: string}} arrival */
function greeting({ state, name }) {
  return phrase(name ? "work_found_of" : `work_${state}`, { name });
}
