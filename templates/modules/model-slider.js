// A slider for one of a model's numbers, or for a share of its mix. It moves
// between stops, one of which is exactly the lesson's value.

import { element } from "./dom.js";
import { rounded } from "./model-dice.js";
import { phrase } from "./words.js";

/** A share below this gets stops that grow by ratios, and not by whole percents. */
const SMALL_SHARE = 0.02;
const STOPS_IN_A_DECADE = [1, 1.5, 2, 3, 4, 5, 7];
/** The least power of ten that `rounded` keeps whole. */
const MIN_POWER = -11;

export class ModelSlider {
  /**
   * @param {string} name
   * @param {number} value The lesson's.
   * @param {number | undefined} most Of a count. A share has none.
   * @param {() => void} onInput
   */
  constructor(name, value, most, onInput) {
    this.isShare = most === undefined;
    this.stops = most === undefined ? shareStops(value) : upTo(most);
    this.input = element("input", {
      type: "range",
      min: "0",
      max: String(this.stops.length - 1),
      "aria-label": name,
    });
    this.reading = element("span", { class: "reading", "aria-hidden": "true" });
    this.input.addEventListener("input", () => {
      this.showValue();
      onInput();
    });
    this.node = element(
      "label",
      {},
      element("span", {}, name),
      this.input,
      this.reading,
    );
    this.set(value);
  }

  get value() {
    return this.stops[this.input.valueAsNumber];
  }

  /** @param {number} value It goes to the last stop that is not above this. */
  set(value) {
    const reached = this.stops.filter((stop) => stop <= value);
    this.input.value = String(Math.max(reached.length - 1, 0));
    this.showValue();
  }

  showValue() {
    const { input, value, stops } = this;
    const text = this.isShare ? percentText(value) : String(value);
    this.reading.textContent = text;
    input.setAttribute("aria-valuetext", text);
    input.style.setProperty(
      "--done",
      String(input.valueAsNumber / (stops.length - 1)),
    );
  }
}

/** @param {number} most */
function upTo(most) {
  return Array.from({ length: most + 1 }, (_, index) => index);
}

/**
 * From none to all.
 * @param {number} value
 */
function shareStops(value) {
  let stops = upTo(100).map((percent) => percent / 100);
  if (value > 0 && value < SMALL_SHARE) {
    stops = [0];
    const lowest = Math.max(Math.floor(Math.log10(value)) - 1, MIN_POWER);
    for (let power = lowest; power < 0; power++)
      stops.push(...STOPS_IN_A_DECADE.map((stop) => stop * 10 ** power));
    stops.push(1);
  }
  return [...new Set([value, ...stops.map(rounded)])].sort((a, b) => a - b);
}

/** @param {number} share */
function percentText(share) {
  const format = { maximumSignificantDigits: 4 };
  const digits = (100 * share).toLocaleString("en", format);
  return phrase("percent", { n: digits.replace(".", phrase("point")) });
}
