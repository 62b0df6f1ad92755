// The notebook's phrases, from `templates/words/notebook/`.

/** @typedef {Record<string, string | Record<string, string>>} Translation */

/** @type {Translation} */
let phrases = {};
let plurals = new Intl.PluralRules("en");

/**
 * @param {string} lang
 * @param {Translation} translation
 */
export function setWords(lang, translation) {
  phrases = translation;
  plurals = new Intl.PluralRules(lang);
}

/** @param {string} key */
export function hasPhrase(key) {
  return Object.hasOwn(phrases, key);
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] For the names in braces. `n` chooses a plural.
 * @returns {string}
 */
export function say(key, values = {}) {
  let phrase = phrases[key] ?? key;
  if (typeof phrase !== "string") {
    phrase = phrase[plurals.select(Number(values.n))] ?? phrase.other;
  }
  return phrase.replace(/\{(\w+)\}/g, (place, name) =>
    String(values[name] ?? place),
  );
}
