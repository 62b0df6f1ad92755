// What is pasted, as the editor's own elements. Nothing of a foreign page is kept but
// its text and addresses: every element is made anew.

import { element } from "../../controls.js";
import { writeAddress } from "../markdown/escape.js";
import { selectionIn } from "./caret.js";
import { newList } from "./lists.js";
import { newTable } from "./tables.js";

const UNSEEN =
  "script, style, head, title, template, noscript, svg, iframe, object, select, textarea, button, [hidden], [style*='mso-list:Ignore']";
const BLOCKS =
  "p, div, h1, h2, h3, h4, h5, h6, ul, ol, li, table, blockquote, pre, section, article, dt, dd, figure";

/** What was last copied here, which keeps its facts, formulas and pictures. */
let copied = { id: "", content: element("div") };

/**
 * @param {HTMLElement} root
 * @param {DataTransfer} clipboard
 */
export function copySelection(root, clipboard) {
  const content = element("div", {}, selectionIn(root)?.cloneContents() ?? "");
  copied = { id: `nb-copy-${Math.random().toString(36).slice(2)}`, content };
  const html = `<div id="${copied.id}">${content.innerHTML}</div>`;
  clipboard.setData("text/html", html);
  clipboard.setData("text/plain", String(getSelection()));
}

/**
 * @param {DataTransfer} clipboard
 * @returns {HTMLElement[]} Blocks.
 */
export function pastedBlocks(clipboard) {
  const html = clipboard.getData("text/html");
  if (copied.id && html.includes(copied.id)) return blocksOf(copied.content);
  const page = new DOMParser().parseFromString(html, "text/html");
  const blocks = blocksOf(page.body);
  if (blocks.length) return blocks;
  const lines = clipboard.getData("text/plain").split(/[\r\n]+/);
  return lines.filter(Boolean).map((line) => element("p", {}, line));
}

/** @param {Node} node */
const isOwn = (node) => copied.content.contains(node);

/**
 * @param {Element} parent
 * @returns {HTMLElement[]}
 */
function blocksOf(parent) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  /** @type {Node[]} */
  let run = [];
  const endRun = () => {
    const paragraph = element("p", {}, ...run);
    if (
      paragraph.textContent?.trim() ||
      paragraph.querySelector("[data-atom]")
    ) {
      if (!isOwn(parent) && parent.localName !== "body") trim(paragraph);
      blocks.push(paragraph);
    }
    run = [];
  };
  for (const node of parent.childNodes) {
    if (isBlock(node)) {
      endRun();
      addBlock(blocks, /** @type {HTMLElement} */ (node));
    } else {
      run.push(...inlinesOf(node));
    }
  }
  endRun();
  return blocks;
}

/** @param {Node} node */
function isBlock(node) {
  if (!(node instanceof Element) || node.matches(UNSEEN)) return false;
  return node.matches(BLOCKS) || node.querySelector(BLOCKS) !== null;
}

/** @param {HTMLElement} paragraph */
function trim(paragraph) {
  paragraph.normalize();
  const { firstChild, lastChild } = paragraph;
  if (firstChild instanceof Text) firstChild.data = firstChild.data.trimStart();
  if (lastChild instanceof Text) lastChild.data = lastChild.data.trimEnd();
}

/**
 * @param {HTMLElement[]} blocks
 * @param {HTMLElement} node
 */
function addBlock(blocks, node) {
  if (isOwn(node) && node.matches(".title")) return;
  if (isOwn(node) && node.matches("[data-atom], [data-head], pre, ul, ol")) {
    blocks.push(/** @type {HTMLElement} */ (node.cloneNode(true)));
  } else if (node instanceof HTMLTableElement) {
    const rows = [...node.rows].map((row) => [...row.cells].map(inlinesOfCell));
    if (rows.some((row) => row.length)) blocks.push(newTable(rows));
  } else if (node.matches("ul, ol")) {
    const list = newList(node.matches("ol"));
    for (const child of node.children) {
      // Some editors put a list directly into a list.
      if (child.matches("ul, ol")) {
        list.lastElementChild?.append(
          ...blocksOf(element("div", {}, child.cloneNode(true))),
        );
      } else {
        const content = blocksOf(child);
        if (content.length) list.append(element("li", {}, ...content));
      }
    }
    if (list.children.length) blocks.push(list);
  } else if (/^h\d$/.test(node.localName)) {
    const tag = node.matches("h1, h2") ? "h2" : "h3";
    blocks.push(element(tag, {}, ...inlinesOfCell(node)));
  } else if (/mso-list:\s*l/.test(node.getAttribute("style") ?? "")) {
    addWordItem(blocks, node);
  } else {
    blocks.push(...blocksOf(node));
  }
}

/**
 * Word writes a list as paragraphs that each start with their mark.
 * @param {HTMLElement[]} blocks
 * @param {HTMLElement} node
 */
function addWordItem(blocks, node) {
  const mark = node.querySelector(UNSEEN)?.textContent ?? "";
  const list = newList(/\w[.)]/.test(mark));
  if (blocks.at(-1)?.localName !== list.localName) blocks.push(list);
  blocks.at(-1)?.append(element("li", {}, ...blocksOf(node)));
}

/** @param {Element} node */
function inlinesOfCell(node) {
  return joinedInlines(blocksOf(node));
}

/**
 * For a place that has only one line.
 * @param {HTMLElement[]} blocks
 * @returns {Node[]}
 */
export function joinedInlines(blocks) {
  const holder = element("div", {}, ...blocks);
  const texts = holder.querySelectorAll("p:not(.title), h2, h3, th, td, pre");
  return [...texts]
    .flatMap((text) => [new Text(" "), ...text.childNodes])
    .slice(1);
}

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function inlinesOf(node) {
  if (isOwn(node))
    return node.nodeName === "INPUT" ? [] : [node.cloneNode(true)];
  if (node instanceof Text) return [new Text(node.data.replace(/\s+/g, " "))];
  if (!(node instanceof HTMLElement) || node.matches(UNSEEN)) return [];
  if (node.matches("br")) return [element("br")];
  let content = [...node.childNodes].flatMap(inlinesOf);
  for (const wrapper of stylesOf(node)) {
    wrapper.append(...content);
    content = [wrapper];
  }
  return content;
}

/** @param {HTMLElement} node */
function stylesOf(node) {
  const style = node.getAttribute("style") ?? "";
  const weight = /font-weight:\s*(\w+)/.exec(style)?.[1];
  const address = node.getAttribute("href") ?? "";
  const wrappers = [];
  if (weight ? /bold|[6-9]00/.test(weight) : node.matches("b, strong")) {
    wrappers.push(element("strong"));
  }
  if (node.matches("i, em") || /font-style:\s*italic/.test(style)) {
    wrappers.push(element("em"));
  }
  if (node.matches("sub, sup, code")) {
    wrappers.push(document.createElement(node.localName));
  }
  if (node.matches("a") && /^(https?|mailto):/i.test(address)) {
    wrappers.push(newLink(address));
  }
  return wrappers;
}

/** @param {string} address */
export function newLink(address) {
  const tail = `](${writeAddress(address)})`;
  return element("a", { "data-address": address, "data-tail": tail });
}
