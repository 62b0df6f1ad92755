// Dragging a row to another place in its list: by mouse at once, by touch after holding it.

/** In pixels: a pointer that moves less is still clicking. */
const SLACK = 6;
/** In milliseconds: a finger that moves sooner is scrolling. */
const HOLD = 350;

/**
 * @param {HTMLElement} row
 * @param {() => HTMLElement[]} list The rows among which it may move, with itself.
 * @param {(index: number) => void} onDrop
 */
export function allowDragging(row, list, onDrop) {
  let wasDragged = false;
  /** @param {Event} event */
  const hold = (event) => {
    if (row.classList.contains("nb-lifted")) event.preventDefault();
  };
  row.addEventListener("touchmove", hold, { passive: false });
  row.addEventListener("contextmenu", hold);
  row.addEventListener(
    "click",
    (event) => wasDragged && event.detail > 0 && event.stopPropagation(),
    true,
  );
  row.addEventListener("pointerdown", (start) => {
    wasDragged = false;
    const rows = list();
    if (start.button !== 0 || rows.length < 2) return;
    const drag = new Drag(row, rows, start);
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    /** @param {boolean} isDropped */
    const end = (isDropped) => {
      listening.abort();
      wasDragged = drag.hasMoved;
      drag.end();
      if (isDropped && drag.to !== drag.from) onDrop(drag.to);
    };
    addEventListener("pointermove", (event) => drag.move(event), options);
    addEventListener("pointerup", () => end(true), options);
    addEventListener("pointercancel", () => end(false), options);
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && end(false),
      options,
    );
  });
}

class Drag {
  hasMoved = false;

  /**
   * @param {HTMLElement} row
   * @param {HTMLElement[]} rows
   * @param {PointerEvent} start
   */
  constructor(row, rows, start) {
    this.row = row;
    this.others = rows.filter((other) => other !== row);
    this.from = this.to = rows.indexOf(row);
    this.startY = start.clientY;
    this.needsHolding = start.pointerType !== "mouse";
    this.timer = this.needsHolding ? setTimeout(() => this.#lift(), HOLD) : 0;
  }

  #lift() {
    this.needsHolding = false;
    this.row.classList.add("nb-lifted");
  }

  /** @param {PointerEvent} event */
  move({ clientY }) {
    if (!this.hasMoved && Math.abs(clientY - this.startY) < SLACK) return;
    clearTimeout(this.timer);
    if (this.needsHolding) return;
    this.hasMoved = true;
    this.#lift();
    const above = this.others.filter((other) => {
      const { top, height } = other.getBoundingClientRect();
      return top + height / 2 < clientY;
    });
    this.to = above.length;
    this.#unmark();
    if (this.to === this.from) return;
    const isUp = this.to < this.from;
    const neighbour = this.others[isUp ? this.to : this.to - 1];
    neighbour.dataset.drop = isUp ? "above" : "below";
    neighbour.scrollIntoView({ block: "nearest" });
  }

  #unmark() {
    for (const other of this.others) delete other.dataset.drop;
  }

  end() {
    clearTimeout(this.timer);
    this.#unmark();
    this.row.classList.remove("nb-lifted");
  }
}
