// Keeps a student's drawing and its nearest versions in the browser, for one
// figure of one page. A browser may refuse, and nothing else depends on it.

import { contains, xOf, yOf } from "./cells.js";
import { DrawingHistory } from "./drawing-history.js";
import { clamp } from "./numbers.js";
import { readStates } from "./pattern.js";

/** @import { AnimationData } from "./animation.js" */
/** @import { States } from "./pattern.js" */

/** A site has only a few megabytes, so large drawings keep fewer versions. */
const CELLS_EACH_WAY = 10_000;
const MAX_VERSIONS_EACH_WAY = 20;

/** Whether a player on this page has read or written its drawing. */
let isInUse = false;

/**
 * Deletes the drawings of all this page's players.
 * @returns {boolean} Whether a player may still be showing one.
 */
export function forgetDrawings() {
  try {
    const keys = Object.keys(localStorage);
    for (const key of keys.filter((key) => key.startsWith(pagePrefix()))) {
      localStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses has kept none.
  }
  return isInUse;
}

function pagePrefix() {
  return `lifedoc-drawing:${location.pathname}#`;
}

export class DrawingStore {
  /**
   * @param {HTMLElement} container The player's.
   * @param {AnimationData} animation
   */
  constructor(container, { rule, cells }) {
    const players = [...document.querySelectorAll("[data-player]")];
    const figure =
      container.closest("figure")?.id || players.indexOf(container);
    this.key = pagePrefix() + figure;
    isInUse = true;
    this.rule = rule;
    this.lesson = checksum([rule.name, rule.grid, cells].join());
  }

  /**
   * @returns {{history: DrawingHistory, isOutdated: boolean} | undefined}
   * It is outdated if the lesson's pattern, rule or grid has changed since.
   */
  load() {
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? "");
      const versions = kept.versions.map((/** @type {number[]} */ list) =>
        this.read(list),
      );
      const index = Number(kept.index);
      if (!versions[index]) return undefined;
      const history = new DrawingHistory(versions, index);
      const isOutdated = kept.lesson !== this.lesson;
      for (const [at, list] of Object.entries(kept.owners ?? [])) {
        if (list && !isOutdated)
          history.owners.set(versions[at], readStates(list));
      }
      return { history, isOutdated };
    } catch {
      return undefined;
    }
  }

  /**
   * @param {number[]} list
   * @returns {States} Without the cells that the lesson no longer allows.
   */
  read(list) {
    const { area, states } = this.rule;
    const cells = [...readStates(list)].filter(
      ([cell, state]) =>
        Number.isSafeInteger(cell) &&
        state > 0 &&
        state < states &&
        (!area || contains(area, cell)),
    );
    return new Map(cells);
  }

  /**
   * @param {DrawingHistory} history
   * @returns {boolean} Whether the browser took it.
   */
  save({ versions, index, owners }) {
    const largest = Math.max(...versions.map((version) => version.size));
    const fitting = Math.floor(CELLS_EACH_WAY / largest);
    const reach = clamp(fitting, 1, MAX_VERSIONS_EACH_WAY);
    const first = Math.max(index - reach, 0);
    const near = versions.slice(first, index + reach + 1);
    const kept = {
      lesson: this.lesson,
      versions: near.map(listOf),
      owners: near.map((version) => {
        const own = owners?.get(version);
        return own && listOf(own);
      }),
      index: index - first,
    };
    try {
      localStorage.setItem(this.key, JSON.stringify(kept));
      return true;
    } catch {
      return false;
    }
  }
}

/** @param {States} states */
function listOf(states) {
  const list = [];
  for (const [cell, state] of states) list.push(xOf(cell), yOf(cell), state);
  return list;
}

/** @param {string} text */
function checksum(text) {
  let sum = 0;
  for (let index = 0; index < text.length; index++) {
    sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  }
  return sum;
}
