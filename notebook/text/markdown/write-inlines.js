// A paragraph's elements as Markdown. It takes whatever a browser's editing leaves
// there: styles that are empty, doubled, or start with a space.

import { signsToEscape } from "./escape.js";
import { encode, isMark, separateMarks, separateMath } from "./marks.js";

/** @import { Place } from "./escape.js" */
/** @import { Token } from "./marks.js" */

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
  const isOneLine = place === "heading" || place === "cell";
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
    { type: "open", text: open, style, isNew: !mark },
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
  const whole = tokens.map(({ text }) => text).join("");
  const signs = signsToEscape(whole, place);
  let [at, inLink] = [0, false];
  tokens.forEach((token, index) => {
    const { type, text, style } = token;
    if (style === "a") inLink = type === "open";
    const endsLink = inLink && text === "]";
    if (
      type === "typed" &&
      (signs.has(at) || endsLink || joinsNeighbour(tokens, index))
    ) {
      // Exports escape a call-out with backslashes, so that would still be read as one.
      if (/^>[\s*_]*\[!/.test(whole.slice(at))) encode(token);
      else token.text = `\\${text}`;
    }
    at += text.length;
  });
}

/**
 * Whether a sign would make a picture of the link after it, or a link or a note of the
 * footnote's mark before it.
 * @param {Token[]} tokens
 * @param {number} index
 */
function joinsNeighbour(tokens, index) {
  const [before, { text }, after] = [
    tokens[index - 1],
    tokens[index],
    tokens[index + 1],
  ];
  if (text === "!")
    return after?.style === "a" || /^\[./.test(after?.text ?? "");
  const followsFootnote = /^\[\^.*\]$/.test(before?.text ?? "");
  return followsFootnote && (text === "(" || (text === ":" && index === 1));
}
