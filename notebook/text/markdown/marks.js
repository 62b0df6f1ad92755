// Makes sure that the marks of styles and formulas are read as marks, whatever
// stands beside them.

/**
 * @typedef {object} Token
 * @property {"typed" | "kept" | "math" | "wrap" | "break" | "open" | "close"} type What is typed
 *   has a token for each character. A wrap is a line's end that shows as a space.
 * @property {string} text
 * @property {string} [style] What it opens or closes.
 * @property {boolean} [isNew] Whether it opens a style that was not in the source.
 */

/** @param {Token | undefined} token */
export const isMark = (token) =>
  Boolean(token?.style) && /^[*_~]/.test(token?.text ?? "");

/** @param {Token | undefined} token */
const isLetter = (token) =>
  token?.type === "typed" && /^[^\s\p{P}\p{S}]$/u.test(token.text);

/**
 * A character that is written as its number counts as punctuation, and is no markup.
 * @param {Token} letter
 */
export function encode(letter) {
  letter.text = `&#${letter.text.codePointAt(0)};`;
}

/** @typedef {{start: number, end: number}} Pair Where a style opens and closes. */

/** @param {Token[]} tokens */
export function separateMarks(tokens) {
  /** @type {Pair[]} */
  const pairs = [];
  /** @type {number[]} */
  const opened = [];
  tokens.forEach((token, at) => {
    if (!isMark(token)) return;
    if (token.type === "open") opened.push(at);
    else pairs.push({ start: opened.pop() ?? 0, end: at });
  });
  for (const pair of pairs) chooseSign(tokens, pair, pairs);
  for (const { start, end } of pairs) tokens[end].text = tokens[start].text;
  // A letter that is encoded for one mark may be the neighbour of another.
  let letter;
  while ((letter = pairs.map((it) => obstacle(tokens, it)).find(Boolean))) {
    encode(letter);
  }
}

/**
 * Stars work within a word too. But where two styles meet, stars for both may pair wrongly.
 * @param {Token[]} tokens
 * @param {Pair} pair
 * @param {Pair[]} pairs
 */
function chooseSign(tokens, pair, pairs) {
  const open = tokens[pair.start];
  if (open.style === "del") return;
  const meeting = pairs
    .filter(({ start, end }) => start <= pair.end + 1 && pair.start <= end + 1)
    .map(({ start }) => tokens[start])
    .filter(({ style }) => style !== open.style && style !== "del");
  if (meeting.length === 0) {
    if (isLetter(tokens[pair.start - 1]) || isLetter(tokens[pair.end + 1])) {
      open.text = open.text.replaceAll("_", "*");
    }
  } else if ([open, ...meeting].some(({ isNew }) => isNew)) {
    open.text = open.style === "em" ? "_" : "**";
  }
}

/**
 * A letter outside a style that keeps its mark from being read.
 * @param {Token[]} tokens
 * @param {Pair} pair
 */
function obstacle(tokens, { start, end }) {
  const sign = tokens[start].text[0];
  /** @type {(at: number, step: number) => Token} */
  const beside = (at, step) => {
    do at += step;
    while (isMark(tokens[at]) && tokens[at].text[0] === sign);
    return tokens[at];
  };
  const [before, after] = [beside(start, -1), beside(end, 1)];
  const inner = tokens.slice(start + 1, end).map(({ text }) => text);
  // The stars of 3*4*5 are read as times.
  const isProduct =
    /^[a-z\d)][a-z\d(]$/i.test(`${before?.text}${after?.text}`) &&
    !/^\p{L}{2,}$/u.test(inner.join(""));
  if (isProduct) return before;
  if (isLetter(before) && (sign === "_" || !isLetter(beside(start, 1))))
    return before;
  if (isLetter(after) && (sign === "_" || !isLetter(beside(end, -1))))
    return after;
  return undefined;
}

/**
 * Dollar signs that a letter or a digit touches are read as prices.
 * @param {Token[]} tokens
 */
export function separateMath(tokens) {
  tokens.forEach(({ type, text }, at) => {
    if (type !== "math") return;
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (after?.type === "math") tokens[at].text += " ";
    if (/^\$([$^_]|[-+=<>/]+\$)|\\/.test(text)) return;
    if (isLetter(before) && /\w/.test(before.text)) encode(before);
    if (isLetter(after) && /\d/.test(after.text)) encode(after);
  });
}
