// A model's chance, exactly as in lifedoc's `dice.rs`: a throw is a hash of the
// seed, the generation, the line, its purpose and the cell.

/** @typedef {[low: number, high: number]} Seed The halves of 64 bits. */

export const PURPOSES = { chance: 0, target: 1, rank: 2, vacancy: 3, mix: 4 };
/** A throw is a whole number below this. */
export const THROWS = 2 ** 32;

const STRIDE = 0x9e3779b9 | 0;

/** @param {number} value */
function scramble(value) {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return value ^ (value >>> 16);
}

/** One die for each cell. */
export class Dice {
  /**
   * @param {Seed} seed
   * @param {number} generation The step is from this one to the next.
   * @param {number} line
   * @param {number} purpose
   */
  constructor(seed, generation, line, purpose) {
    const words = [...seed, generation, 0, line, purpose];
    /** @param {number} first */
    const key = (first) =>
      words.reduce((sum, word) => scramble((sum + STRIDE) ^ word), first);
    this.first = key(1);
    this.second = key(2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  throwAt(x, y) {
    const row = scramble((this.first + Math.imul(y, STRIDE)) | 0) ^ this.second;
    return scramble((row + Math.imul(x, STRIDE)) | 0) >>> 0;
  }
}

/**
 * A throw below this has that chance.
 * @param {number} chance
 */
export function threshold(chance) {
  return Math.ceil(chance * THROWS);
}

/**
 * Equal chances are equal numbers, however they were worked out.
 * @param {number} share
 */
export function rounded(share) {
  return Math.round(share * 1e12) / 1e12;
}

/** @returns {Seed} */
export function newSeed() {
  const [low, high] = crypto.getRandomValues(new Uint32Array(2));
  return [low, high];
}
