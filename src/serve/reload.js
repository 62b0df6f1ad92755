// Added to each page by `lifedoc serve`: shows the page's problems over it, and
// reloads it in place when it changes.

/** @typedef {{page: string, stamp: string, problems: {error: boolean, text: string}[]}} News */

const STYLE = `
details { position: fixed; z-index: 99; inset: auto 0 12px;
  width: min(900px, 100vw - 24px); max-height: 60vh; margin: auto; overflow: auto;
  border-left: 5px solid var(--tone); border-radius: 8px; background: #1b2430; color: #e6eaf0;
  box-shadow: 0 4px 28px #0007, 0 0 0 1px #6b7686;
  box-sizing: border-box; font: 15px/1.45 system-ui, sans-serif; direction: ltr; }
summary { position: sticky; top: 0; padding: 10px 16px;
  background: #1b2430; color: var(--tone); font-weight: 600; cursor: pointer; }
pre { margin: 0; padding: 4px 16px 14px; white-space: pre-wrap;
  font: 13.5px/1.45 ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
@media print { details { display: none; } }`;
const POSITION_KEY = `lifedoc-place ${location.pathname}`;
const RETRY_MILLISECONDS = 500;

/** @type {News} */
let news = JSON.parse(
  document.querySelector("script[data-news]")?.getAttribute("data-news") ?? "",
);
const overlay = document.createElement("aside");
overlay.id = "lifedoc-problems";
// A shadow root keeps the lesson's styles and these apart.
const shadow = overlay.attachShadow({ mode: "open" });

/**
 * @param {string} tag
 * @param {...(string | Node)} content
 */
function element(tag, ...content) {
  const node = document.createElement(tag);
  node.append(...content);
  return node;
}

function showProblems() {
  const { problems } = news;
  if (problems.length === 0) return overlay.remove();
  const errors = problems.filter((problem) => problem.error).length;
  const [count, noun] = errors
    ? [errors, "error"]
    : [problems.length, "warning"];
  const advice = errors
    ? ". The page will be updated when you save a correction."
    : "";
  const title = `${count} ${noun}${count === 1 ? "" : "s"}${advice}`;
  const quoted = problems.map(({ text }) => {
    const [cause, ...rest] = text.split("\n");
    return element("pre", element("b", cause), "\n", rest.join("\n"));
  });
  const details = element("details", element("summary", title), ...quoted);
  details.toggleAttribute("open", errors > 0);
  details.style.setProperty("--tone", errors ? "#ff9b8a" : "#f5cd6b");
  overlay.setAttribute("role", errors ? "alert" : "status");
  shadow.replaceChildren(element("style", STYLE), details);
  document.body.append(overlay);
}

/**
 * Where storage is forbidden, the browser restores the scroll position itself.
 * @param {() => void} use
 */
function withStorage(use) {
  try {
    use();
  } catch {
    history.scrollRestoration = "auto";
  }
}

function reload() {
  withStorage(() => {
    const unfolded = [...document.querySelectorAll("details")].map(
      (details) => details.open,
    );
    sessionStorage.setItem(
      POSITION_KEY,
      JSON.stringify([scrollX, scrollY, unfolded]),
    );
    history.scrollRestoration = "manual";
  });
  location.reload();
}

function restorePosition() {
  const position = sessionStorage.getItem(POSITION_KEY);
  if (!position) return;
  sessionStorage.removeItem(POSITION_KEY);
  const [x, y, unfolded] = JSON.parse(position);
  document
    .querySelectorAll("details")
    .forEach((details, index) => (details.open = unfolded[index] ?? false));
  scrollTo(x, y);
  addEventListener("load", () => {
    scrollTo(x, y);
    history.scrollRestoration = "auto";
  });
}

/** A browser allows a server few connections, so only pages in view hold one. */
async function listen() {
  if (document.hidden) return;
  const stop = new AbortController();
  document.addEventListener("visibilitychange", () => stop.abort(), {
    once: true,
  });
  while (!stop.signal.aborted) {
    try {
      /** @type {News} */
      const latest = await (
        await fetch(`?news-since=${news.stamp}`, { signal: stop.signal })
      ).json();
      if (latest.page !== news.page) return reload();
      if (latest.stamp === news.stamp) continue;
      news = latest;
      showProblems();
    } catch {
      // The preview has stopped, and may be started again.
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }
}

withStorage(restorePosition);
showProblems();
document.addEventListener("visibilitychange", listen);
listen();

export {};
