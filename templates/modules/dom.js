// Helpers for making elements and reading events.

import { phrase } from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/**
 * @param {string} key The key of its phrase, and also its class.
 * @param {() => void} onClick
 */
export function textButton(key, onClick) {
  const button = element("button", { type: "button", class: key }, phrase(key));
  button.addEventListener("click", onClick);
  return button;
}

/**
 * @param {string} key The key of its label's phrase, and also its class.
 * @param {string} icon An SVG path in a square of 16.
 * @param {() => void} onClick
 */
export function iconButton(key, icon, onClick) {
  const button = textButton(key, onClick);
  button.setAttribute("title", phrase(key));
  button.setAttribute("aria-label", phrase(key));
  button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"/></svg>`;
  return button;
}

/**
 * Such keys belong to the browser, and must be left alone.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}
