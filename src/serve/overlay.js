// Added to each page by `lifedoc serve`: links to the other edition, and shows
// the state that reload.js announces.

/** @import { Problem, State } from "./reload.js" */

/**
 * @type {{
 *   lang: string,
 *   words: Record<string, string | Record<string, string>>,
 *   style: string,
 *   otherEdition: string | null,
 * }}
 */
const { lang, words, style, otherEdition } = JSON.parse(
  document
    .querySelector("script[data-overlay]")
    ?.getAttribute("data-overlay") ?? "",
);

/**
 * @param {string} key
 * @param {number} [n]
 */
function say(key, n = 0) {
  const phrase = words[key];
  if (typeof phrase === "string") return phrase.replace("{n}", String(n));
  const form = phrase[new Intl.PluralRules(lang).select(n)] ?? phrase.other;
  return form.replace("{n}", String(n));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(string | Node)} content
 */
function element(tag, attributes, ...content) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...content);
  return node;
}

/**
 * A shadow root keeps the lesson's styles and these apart.
 * @param {Record<string, string>} attributes
 * @param {Node} content
 */
function isolated(attributes, content) {
  const host = element("div", { lang, ...attributes });
  host
    .attachShadow({ mode: "open" })
    .append(element("style", {}, style), content);
  return host;
}

/** @param {string} href Of the edition that is not shown. */
function editionLinks(href) {
  const isTeachers = !href.startsWith("/teacher/");
  /**
   * @param {string} key
   * @param {boolean} isShown
   */
  const edition = (key, isShown) =>
    isShown
      ? element("span", { "aria-current": "page" }, say(key))
      : element("a", { href }, say(key));
  return element(
    "nav",
    { "aria-label": say("preview.editions") },
    edition("preview.student", !isTeachers),
    edition("page.teacher", isTeachers),
  );
}

/** @param {Problem[]} problems */
function problemList(problems) {
  const errors = problems.filter((problem) => problem.error).length;
  const title = errors
    ? `${say("preview.errors", errors)}. ${say("preview.correct")}`
    : say("preview.warnings", problems.length);
  const quoted = problems.map(({ text }) => {
    const [cause, ...rest] = text.split("\n");
    const heading = element("b", {}, cause);
    return element("pre", { lang: "en" }, heading, "\n", rest.join("\n"));
  });
  return element(
    "details",
    errors ? { class: "errors", open: "" } : {},
    element("summary", {}, title),
    ...quoted,
  );
}

/** @param {...(string | Node)} content */
function notice(...content) {
  const text = element("p", { class: "notice" }, ...content);
  return isolated({ id: "lifedoc-notice", role: "alert" }, text);
}

/** @param {State} state */
function overlayFor({ isStopped, isRemoved, problems }) {
  if (isStopped) return notice(say("preview.stopped"));
  if (isRemoved) {
    const home = element("a", { href: "/" }, say("preview.home"));
    return notice(say("preview.removed"), " ", home);
  }
  if (problems.length === 0) return undefined;
  const role = problems.some((problem) => problem.error) ? "alert" : "status";
  return isolated({ id: "lifedoc-problems", role }, problemList(problems));
}

/** @type {HTMLElement | undefined} */
let overlay;

addEventListener("lifedoc-state", (event) => {
  overlay?.remove();
  overlay = overlayFor(/** @type {CustomEvent<State>} */ (event).detail);
  if (overlay) document.body.append(overlay);
});
if (otherEdition) {
  const links = editionLinks(otherEdition);
  document.body.prepend(isolated({ id: "lifedoc-editions" }, links));
}

export {};
