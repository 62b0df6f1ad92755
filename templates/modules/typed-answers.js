// Compares what a student typed with a key. `lifedoc mark` has the same rules,
// and both are tested against tests/data/typed-answers.json.

/** Commas and spaces between thousands, and zeros before a number. 0.125 has neither. */
const NUMBER_PADDING = /^(-?0[,.\s])|(\d)[,.\s](?=\d{3}(?!\d))|^0+(?=\d)/g;
/** 2.50 is 2.5, but 2.0 is no count. */
const LAST_ZEROS = /^(-?\d+\.\d*[1-9])0+$/;
const WHOLE_NUMBER = /^\d+$/;
const LEADING_ZEROS = /^0+(?=\d)/;

/** With any of these, a number is part of a sum, a guess or a denial. */
const SIGNS = /[-−+/*×^<>≠?]/;
const HEDGES = ["not", "no", "or", "nicht", "kein", "oder", "pas", "ou", "o"];
/** A longer text may hold the number by chance. */
const MAX_NUMBER_PHRASE = 40;

/**
 * A whole number may have a few words around it, as in "period 2".
 * @param {string} key
 * @param {string} typed
 */
export function matchesKey(key, typed) {
  const wanted = comparable(key);
  const given = comparable(typed);
  if (given === wanted) return true;
  return WHOLE_NUMBER.test(wanted) && numberIn(given) === wanted;
}

/**
 * Without the case, spacing and punctuation that no teacher would mark.
 * @param {string} text
 */
export function comparable(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/[.!]$/, "")
    .replace(/−/g, "-")
    .replace(NUMBER_PADDING, "$1$2")
    .replace(/(\d),(\d)/g, "$1.$2")
    .replace(/’/g, "'")
    .replace(/(\p{L})-(?=\p{L})/gu, "$1 ")
    .replace(/\s+/g, " ")
    .replace(LAST_ZEROS, "$1");
}

/**
 * @param {string} text Already comparable.
 * @returns {string | undefined} The one number that it plainly states.
 */
function numberIn(text) {
  const runs = text.match(/\d+/g) ?? [];
  const words = text.match(/\p{L}+/gu) ?? [];
  const isPlain =
    runs.length === 1 &&
    [...text].length <= MAX_NUMBER_PHRASE &&
    !SIGNS.test(text) &&
    !words.some((word) => HEDGES.includes(word));
  return isPlain ? runs[0]?.replace(LEADING_ZEROS, "") : undefined;
}
