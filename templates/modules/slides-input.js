// The keys, swipes and full screen of slides and enlarged figures.

import { isShortcut } from "./dom.js";
import { playerOf } from "./player.js";
import { shownIn } from "./slides-stage.js";

/** @typedef {Record<string, ((event: KeyboardEvent) => void) | undefined>} Keys By their names in lower case. */

const TYPED_IN =
  'textarea, select, [contenteditable], input:not([type="range"]):not([type="checkbox"]):not([type="radio"])';
/** Grids use letters and arrows too. */
const DRAWN_IN = '[role="application"], .editing .grid-picture';
const MIN_SWIPE_PIXELS = 60;

/** @param {EventTarget | null} target */
export function takesKeys(target) {
  return (
    target instanceof Element && !!target.closest(`${TYPED_IN}, ${DRAWN_IN}`)
  );
}

/** Event listeners that end together. */
export class Listeners {
  constructor() {
    /** @type {(() => void)[]} */
    this.removals = [];
  }

  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   * @param {boolean} [capture]
   */
  add(type, listener, capture = false) {
    window.addEventListener(type, listener, capture);
    this.removals.push(() =>
      window.removeEventListener(type, listener, capture),
    );
  }

  remove() {
    this.removals.forEach((remove) => remove());
  }

  /**
   * They come before a player's keys. A field keeps all but PageUp and PageDown,
   * and so does a grid, unless it has only been clicked.
   * @param {Keys} keys
   * @param {HTMLElement} home Gets the focus when Escape leaves a field.
   */
  addKeys(keys, home) {
    let isClicked = false;
    this.add("pointerdown", () => (isClicked = true), true);
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      const key = event.key?.toLowerCase();
      const action = keys[key];
      if (!action && key !== "shift") isClicked = false;
      if (!action || isShortcut(event)) return;
      if (belongsTo(event.target, key, isClicked)) return;
      event.preventDefault();
      event.stopPropagation();
      action(event);
    };
    this.add("keydown", onKeyDown, true);
    this.add("keydown", ({ key, target, defaultPrevented }) => {
      if (key === "Escape" && !defaultPrevented && takesKeys(target))
        home.focus();
    });
  }

  /** @param {(isForward: boolean) => void} turn */
  addSwipes(turn) {
    /** @type {Touch | undefined} */
    let start;
    this.add("touchstart", ({ touches, target }) => {
      const isFree =
        touches.length === 1 &&
        !takesKeys(target) &&
        !(target instanceof HTMLInputElement) &&
        (window.visualViewport?.scale ?? 1) < 1.1;
      start = isFree ? touches[0] : undefined;
    });
    this.add("touchend", ({ changedTouches: [end] }) => {
      if (!start) return;
      const across = end.clientX - start.clientX;
      const down = Math.abs(end.clientY - start.clientY);
      if (Math.abs(across) > Math.max(MIN_SWIPE_PIXELS, 2 * down))
        turn(across < 0 !== (document.dir === "rtl"));
    });
  }
}

/**
 * @param {EventTarget | null} target
 * @param {string} key
 * @param {boolean} isClicked Whether nothing has been typed since the last click.
 */
function belongsTo(target, key, isClicked) {
  if (key.startsWith("page") || !(target instanceof Element)) return false;
  if (key === " " && target.matches("button, summary, input")) return true;
  const isArrow = key.startsWith("arrow");
  if (target.matches('[type="radio"]')) return isArrow && !isClicked;
  if (!isClicked || target.closest(TYPED_IN)) return takesKeys(target);
  // The drawing tool has letters of its own, and arrows move its selection.
  const drawing = target.closest(".editing .grid-picture");
  return !!drawing && (!isArrow || !!drawing.querySelector(".selection"));
}

/** @param {Element[]} parts */
export function playersIn(parts) {
  return shownIn(".player", parts).flatMap((node) => playerOf(node) ?? []);
}

/**
 * @param {() => Element[]} parts
 * @returns {Keys}
 */
export function playerKeys(parts) {
  return {
    p: () => playersIn(parts()).forEach((it) => it.setPlaying(!it.isPlaying)),
    s: ({ shiftKey }) =>
      playersIn(parts()).forEach((it) => it.step(shiftKey ? -1 : 1)),
    r: () => playersIn(parts()).forEach((it) => it.pauseAt(0)),
  };
}

/**
 * Where the browser has no full screen or refuses it, the window has to do.
 * @param {boolean} [isWanted] Otherwise it changes over.
 */
export function setFullScreen(isWanted = !document.fullscreenElement) {
  if (isWanted === !!document.fullscreenElement) return;
  const change = isWanted
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen();
  change?.catch(() => {});
}
