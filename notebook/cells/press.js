// A click is lost if its target moves or is replaced while the pointer is down, so
// what the host's replies change in the page waits for it.

/** In milliseconds. A finger's click comes a little after it is lifted. */
const WAIT_FOR_CLICK = 100;
/** A release may never be heard of, as when a menu of the browser's takes it. */
const LONGEST_PRESS = 3000;

export class Press {
  /**
   * @param {HTMLElement} node
   * @param {(target: Element) => boolean} counts
   * @param {AbortSignal} signal Stops the listening.
   */
  constructor(node, counts, signal) {
    /** @type {Promise<void> | undefined} Resolves when the press is over, if there is one. */
    this.over = undefined;
    let resume = () => {};
    let timer = 0;
    const end = () => {
      clearTimeout(timer);
      this.over = undefined;
      resume();
    };
    /** @param {number} time */
    const endAfter = (time) => {
      clearTimeout(timer);
      timer = setTimeout(end, time);
    };
    /** @param {PointerEvent} event */
    const start = ({ button, target }) => {
      if (button !== 0 || !(target instanceof Element) || !counts(target))
        return;
      this.over ??= new Promise((resolve) => (resume = resolve));
      endAfter(LONGEST_PRESS);
    };
    const early = { signal, capture: true };
    node.addEventListener("pointerdown", start, early);
    addEventListener("pointerup", () => endAfter(WAIT_FOR_CLICK), early);
    addEventListener("pointercancel", end, early);
    addEventListener("click", end, { signal });
  }
}
