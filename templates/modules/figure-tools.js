// Gives each figure of a page its buttons to enlarge and to save it.

import { element, textButton } from "./dom.js";
import { formatsOf, saveFigure } from "./figure-files.js";
import { stageBar } from "./slides-bar.js";
import { Listeners, playerKeys, setFullScreen } from "./slides-input.js";
import { Stage, findAll } from "./slides-stage.js";
import { phrase } from "./words.js";

export function addFigureTools() {
  for (const figure of findAll("figure")) {
    const enlarge = toolButton("enlarge", () => enlargeFigure(figure, enlarge));
    const formats = element("span");
    /** @param {boolean} isOpen */
    const setOpen = (isOpen) => {
      save.setAttribute("aria-expanded", String(isOpen));
      formats.textContent = "";
      if (isOpen) formats.append(...saveButtons(figure));
    };
    const save = toolButton("save_figure", () =>
      setOpen(!formats.hasChildNodes()),
    );
    const tools = element("div", { class: "figure-tools" });
    tools.append(enlarge, save, formats);
    tools.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      save.focus();
      setOpen(false);
    });
    setOpen(false);
    figure.prepend(tools);
  }
}

/**
 * The style draws its icon, so that a figure's only SVGs are its pictures.
 * @param {string} key
 * @param {() => void} onClick
 */
function toolButton(key, onClick) {
  const button = textButton(key, onClick);
  button.textContent = "";
  button.title = phrase(key);
  button.setAttribute("aria-label", phrase(key));
  return button;
}

/** @param {HTMLElement} figure */
function saveButtons(figure) {
  return formatsOf(figure).map((format) => {
    const name = format.toUpperCase();
    const title = phrase("save_as", { format: name });
    const button = element("button", { type: "button", title }, name);
    button.addEventListener("click", () =>
      saveFigure(figure, format).catch(() => alert(phrase("not_saved"))),
    );
    return button;
  });
}

/**
 * @param {HTMLElement} figure
 * @param {HTMLElement} opener
 */
function enlargeFigure(figure, opener) {
  const place = { left: scrollX, top: scrollY };
  const stage = new Stage("enlarged");
  const listeners = new Listeners();
  const close = () => {
    listeners.remove();
    bar.remove();
    stage.close();
    setFullScreen(false);
    opener.focus({ preventScroll: true });
    scrollTo(place);
  };
  const bar = stageBar("enlarged", close, ...saveButtons(figure));
  const keys = { escape: close, f: () => setFullScreen() };
  listeners.addKeys({ ...keys, ...playerKeys(() => [figure]) }, bar);
  listeners.add("resize", () => stage.fit());
  listeners.add("click", (event) => stage.refitAfter(event));
  listeners.add("hashchange", () => {
    close();
    document.querySelector(":target")?.scrollIntoView();
  });
  stage.show([figure]);
  stage.fit();
  bar.focus();
}
