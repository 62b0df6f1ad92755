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
 * An icon of lines, where the others are filled.
 * @param {Parameters<typeof iconButton>} parameters
 */
export function lineIconButton(...parameters) {
  const button = iconButton(...parameters);
  button.querySelector("path")?.setAttribute("fill", "none");
  return button;
}

/**
 * Such keys belong to the browser, and must be left alone.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * Scrolls so that a control stays under the finger while the page changes.
 * @param {HTMLElement} control
 * @param {() => void} change
 */
export function keepInPlace(control, change) {
  const before = control.getBoundingClientRect().top;
  change();
  const shift = control.getBoundingClientRect().top - before;
  if (Math.abs(shift) < 1) return;
  // Where the page cannot scroll that far, it gets more room at that end.
  const { style } = document.documentElement;
  const wanted = scrollY + shift - (parseFloat(style.paddingTop) || 0);
  const top = Math.max(wanted, 0);
  style.paddingTop = `${top - wanted}px`;
  style.minHeight = `${top + innerHeight}px`;
  scrollTo(scrollX, top);
}
