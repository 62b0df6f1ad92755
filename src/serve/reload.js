// Added to each page by `lifedoc serve`: reloads it in place when it changes, and
// announces its state to overlay.js.
//
// A browser allows a server six connections. So of all its pages in view, only
// one waits for changes. It tells the others, and each then asks for its own
// news, which is answered at once.

/** @typedef {{error: boolean, text: string}} Problem */
/** @typedef {{page: string, has_lesson: boolean, problems: Problem[]}} News */
/** @typedef {{isStopped: boolean, isRemoved: boolean, problems: Problem[]}} State */

const RELOAD_KEY = `lifedoc-place ${location.pathname}`;
/** Of the lock that the waiting page holds, and of the channel to the others. */
const SHARED_NAME = "lifedoc-changes";
const RETRY_MILLISECONDS = 500;

/** @type {News} */
const loaded = JSON.parse(
  document.querySelector("script[data-news]")?.getAttribute("data-news") ?? "",
);
const channel =
  "BroadcastChannel" in window ? new BroadcastChannel(SHARED_NAME) : undefined;
/** Kept over a reload, since the lesson may be removed just then and its page remain. */
let hadLesson = loaded.has_lesson;
let announced = "";
let isReloading = false;

/** @param {Partial<State>} changes From a page with nothing to say. */
function announce(changes) {
  const state = {
    isStopped: false,
    isRemoved: false,
    problems: [],
    ...changes,
  };
  if (JSON.stringify(state) === announced) return;
  announced = JSON.stringify(state);
  dispatchEvent(new CustomEvent("lifedoc-state", { detail: state }));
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
  isReloading = true;
  withStorage(() => {
    const unfolded = [...document.querySelectorAll("details")].map(
      (details) => details.open,
    );
    sessionStorage.setItem(
      RELOAD_KEY,
      JSON.stringify([scrollX, scrollY, unfolded, hadLesson]),
    );
    history.scrollRestoration = "manual";
  });
  location.reload();
}

function restoreAfterReload() {
  const kept = sessionStorage.getItem(RELOAD_KEY);
  if (!kept) return;
  sessionStorage.removeItem(RELOAD_KEY);
  const [x, y, unfolded, hadLessonBefore] = JSON.parse(kept);
  hadLesson ||= hadLessonBefore;
  document
    .querySelectorAll("details")
    .forEach((details, index) => (details.open = unfolded[index] ?? false));
  scrollTo(x, y);
  addEventListener("load", () => {
    scrollTo(x, y);
    history.scrollRestoration = "auto";
  });
}

async function readNews() {
  /** @type {News | undefined} */
  const news = await fetch("?news-since=")
    .then((response) => response.json())
    .catch(() => undefined);
  if (isReloading) return;
  if (!news) announce({ isStopped: true });
  else if (hadLesson && !news.has_lesson) announce({ isRemoved: true });
  else if (news.page !== loaded.page) reload();
  else announce({ problems: news.problems });
}

let lastReading = Promise.resolve();
let isReadingQueued = false;

/** Readings take turns, so that old news never follows new. */
function refresh() {
  if (document.hidden || isReadingQueued) return;
  isReadingQueued = true;
  lastReading = lastReading.then(() => {
    isReadingQueued = false;
    return readNews();
  });
}

/** @param {AbortSignal} signal */
async function waitForChanges(signal) {
  // Without a version, the answer comes at once.
  let version = "";
  while (!signal.aborted) {
    version = await fetch(`/.changes?since=${version}`, { signal })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    channel?.postMessage("changed");
    refresh();
    // The preview has stopped, and may be started again.
    if (!version && !signal.aborted) {
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }
}

/** A page out of view may be put to sleep, so it leaves the waiting to others. */
function listen() {
  if (document.hidden) return;
  const stop = new AbortController();
  const { signal } = stop;
  document.addEventListener("visibilitychange", () => stop.abort(), {
    once: true,
  });
  refresh();
  if (!channel || !navigator.locks) return waitForChanges(signal);
  return navigator.locks
    .request(SHARED_NAME, { signal }, () => waitForChanges(signal))
    .catch(() => waitForChanges(signal));
}

withStorage(restoreAfterReload);
announce({ problems: loaded.problems });
channel?.addEventListener("message", refresh);
document.addEventListener("visibilitychange", listen);
listen();

export {};
