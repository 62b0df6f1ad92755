// A paragraph's elements as Markdown. It takes whatever a browser's editing leaves
// there: styles that are empty, doubled, or start with a space.

import { signsToEscape } from "./escape.js";

/** @typedef {"paragraph" | "heading" | "cell"} Place */

/**
 * @typedef {object} Token
 * @property {"typed" | "kept" | "math" | "wrap" | "break" | "open" | "close"} type What is typed
 *   has a token for each character. A wrap is a line's end that shows as a space.
 * @property {string} text
 * @property {string} [style] What it opens or closes.
 */

/** @type {Record<string, [style: string, mark: string]>} */
const MARKS = {
  b: ["strong", "**"],
  strong: ["strong", "**"],
  i: ["em", "*"],
  em: ["em", "*"],
  del: ["del", "~~"],
};

/**
 * @param {Iterable<Node>} nodes
 * @param {Place} place
 */
export function writeInlines(nodes, place) {
  const tokens = trimLines(tidyStyles(tokensOf(nodes, place, [])));
  escapeTyped(tokens, place);
  separateMarks(tokens);
  separateMath(tokens);
  return tokens.map(({ text }) => text).join("");
}

/**
 * @param {string} text
 * @returns {Token[]}
 */
function typed(text) {
  const letters = [...text.replace(/[\n\r]/g, " ")];
  return letters.map((letter) => ({ type: "typed", text: letter }));
}

/**
 * @param {Iterable<Node>} nodes
 * @param {Place} place
 * @param {string[]} styles Those that are open.
 * @returns {Token[]}
 */
function tokensOf(nodes, place, styles) {
  return [...nodes].flatMap((node) => {
    if (node instanceof HTMLElement) return elementTokens(node, place, styles);
    return typed(node.textContent ?? "");
  });
}

/**
 * @param {HTMLElement} node
 * @param {Place} place
 * @param {string[]} styles
 * @returns {Token[]}
 */
function elementTokens(node, place, styles) {
  const { atom, source = "", text: sign, mark, tail } = node.dataset;
  const [tag, text] = [node.localName, node.textContent ?? ""];
  const isOneLine = place !== "paragraph";
  /** @param {string} written */
  const fitted = (written) =>
    place === "cell"
      ? written.replaceAll("\n", " ").replace(/\\?\|/g, "\\|")
      : written.replaceAll("\n", isOneLine ? " " : "\n");

  if (atom) {
    return [{ type: atom === "math" ? "math" : "kept", text: fitted(source) }];
  }
  if (tag === "br") {
    if (source.startsWith("<")) return [{ type: "kept", text: source }];
    return [{ type: "break", text: isOneLine ? "<br>" : source || "\\\n" }];
  }
  if (tag === "code" && !node.querySelector("[data-atom]")) {
    const written = text === sign ? source : writeCode(text);
    return text ? [{ type: "kept", text: fitted(written) }] : [];
  }
  if (sign && text.includes(sign) && !node.children.length) {
    const at = text.indexOf(sign);
    const isWrap = source.includes("\n");
    if (isWrap && isOneLine) return typed(text);
    return [
      ...typed(text.slice(0, at)),
      { type: isWrap ? "wrap" : "kept", text: fitted(source) },
      ...typed(text.slice(at + sign.length)),
    ];
  }

  let [style, open] = MARKS[tag] ?? [tag, ""];
  let close = (open = open && (mark ?? open));
  if (tag === "a" && tail) [open, close] = ["[", tail];
  if (/^(sub|sup|kbd|mark)$/.test(tag))
    [open, close] = [`<${tag}>`, `</${tag}>`];
  if (!open || styles.includes(style)) {
    return tokensOf(node.childNodes, place, styles);
  }
  return [
    { type: "open", text: open, style },
    ...tokensOf(node.childNodes, place, [...styles, style]),
    { type: "close", text: close, style },
  ];
}

/** @param {string} text */
function writeCode(text) {
  const longest = Math.max(
    0,
    ...(text.match(/`+/g) ?? []).map((run) => run.length),
  );
  const ticks = "`".repeat(longest + 1);
  const space = /^`|`$|^ .*\S.* $/.test(text) ? " " : "";
  return ticks + space + text + space + ticks;
}

/** @param {Token | undefined} token */
const isMark = (token) =>
  Boolean(token?.style) && /^[*_~]/.test(token?.text ?? "");

/** @param {Token | undefined} token */
const endsLine = (token) => token?.type === "wrap" || token?.type === "break";

/** @param {Token | undefined} token */
const isSpace = (token) =>
  token?.type === "typed" && /^[ \t]$/.test(token.text);

/** @param {Token | undefined} token */
const isBlank = (token) =>
  endsLine(token) || (token?.type === "typed" && !token.text.trim());

/**
 * Moves spaces out of a style's ends, drops empty styles and joins neighbours.
 * @param {Token[]} tokens
 */
function tidyStyles(tokens) {
  for (let at = 0; at < tokens.length - 1; at++) {
    const [left, right] = [tokens[at], tokens[at + 1]];
    const isPair = left.style === right.style && left.type !== right.type;
    if (left.style && isPair && (left.type === "open" || isMark(left))) {
      tokens.splice(at, 2);
    } else if (
      (left.type === "open" && isMark(left) && isBlank(right)) ||
      (right.type === "close" && isMark(right) && isBlank(left))
    ) {
      tokens.splice(at, 2, right, left);
    } else {
      continue;
    }
    at = Math.max(at - 2, -1);
  }
  return tokens;
}

/**
 * Spaces at a line's ends would make code or a break, and an empty line a new paragraph.
 * @param {Token[]} tokens
 */
function trimLines(tokens) {
  /** @type {Token[]} */
  const kept = [];
  for (const token of tokens) {
    const startsLine = !kept.length || endsLine(kept.at(-1));
    if (startsLine && (isSpace(token) || token.type === "wrap")) continue;
    if (endsLine(token)) {
      if (!kept.length) continue;
      while (isSpace(kept.at(-1)) || kept.at(-1)?.type === "wrap") kept.pop();
      if (startsLine && !token.text.startsWith("<")) token.text = "\\\n";
    }
    kept.push(token);
  }
  while (isSpace(kept.at(-1)) || endsLine(kept.at(-1))) kept.pop();
  return kept;
}

/**
 * @param {Token[]} tokens
 * @param {Place} place
 */
function escapeTyped(tokens, place) {
  const signs = signsToEscape(tokens.map(({ text }) => text).join(""), place);
  let [at, inLink] = [0, false];
  tokens.forEach((token, index) => {
    const { type, text, style } = token;
    if (style === "a") inLink = type === "open";
    const next = tokens[index + 1];
    const makesImage =
      text === "!" && next?.type !== "typed" && next?.text[0] === "[";
    const makesLink =
      /[(:]/.test(text) &&
      tokens[index - 1]?.type === "kept" &&
      /^\[\^.*\]$/.test(tokens[index - 1].text) &&
      (text === "(" || index === 1);
    const needs =
      signs.has(at) || makesImage || makesLink || (inLink && text === "]");
    if (type === "typed" && needs) token.text = `\\${text}`;
    at += text.length;
  });
}

/** @param {Token | undefined} token */
const isLetter = (token) =>
  token?.type === "typed" && /^[^\s\p{P}\p{S}]$/u.test(token.text);

/**
 * A letter that is written as its number counts as punctuation.
 * @param {Token} letter
 */
function encode(letter) {
  letter.text = `&#${letter.text.codePointAt(0)};`;
}

/**
 * Markdown ignores a mark that has a letter outside it and punctuation inside.
 * @param {Token[]} tokens
 */
function separateMarks(tokens) {
  /** @type {number[]} */
  const opened = [];
  /** @type {(at: number, step: number) => Token} */
  const beside = (at, step) => {
    const sign = tokens[at].text[0];
    do at += step;
    while (isMark(tokens[at]) && tokens[at].text[0] === sign);
    return tokens[at];
  };
  tokens.forEach((close, end) => {
    if (!isMark(close)) return;
    if (close.type === "open") return void opened.push(end);
    const start = opened.pop() ?? 0;
    const open = tokens[start];
    if (isLetter(beside(start, -1)) || isLetter(beside(end, 1))) {
      open.text = open.text.replaceAll("_", "*");
    }
    close.text = open.text;
    const [before, after] = [beside(start, -1), beside(end, 1)];
    const inner = tokens
      .slice(start + 1, end)
      .map(({ text }) => text)
      .join("");
    // The stars of 3*4*5 are read as times.
    const isProduct =
      /^[a-z\d)][a-z\d(]$/i.test(`${before?.text}${after?.text}`) &&
      !/^\p{L}{2,}$/u.test(inner);
    if (isProduct || (isLetter(before) && !isLetter(beside(start, 1)))) {
      encode(before);
    }
    if (isLetter(after) && !isLetter(beside(end, -1))) encode(after);
  });
}

/**
 * Dollar signs that a letter or a digit touches are read as prices.
 * @param {Token[]} tokens
 */
function separateMath(tokens) {
  tokens.forEach(({ type, text }, at) => {
    if (type !== "math") return;
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (after?.type === "math") tokens[at].text += " ";
    if (/^\$([$^_]|[-+=<>/]+\$)|\\/.test(text)) return;
    if (isLetter(before) && /\w/.test(before.text)) encode(before);
    if (isLetter(after) && /\d/.test(after.text)) encode(after);
  });
}
