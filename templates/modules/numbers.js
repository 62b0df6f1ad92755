// Arithmetic that JavaScript lacks.

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most Wins if it is below `least`.
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {number} value */
export function roundToHundredths(value) {
  return Math.round(value * 100) / 100;
}
