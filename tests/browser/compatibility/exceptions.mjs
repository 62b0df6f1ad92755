// Features that some of the oldest browsers lack, and why each may be used.

/** Anywhere, with all that is recorded under them. */
export const HARMLESS = {
  "Each browser has its own, or needs none": [
    "css.properties.-webkit-tap-highlight-color",
    "css.selectors.-moz-range-thumb",
    "css.selectors.-webkit-inner-spin-button",
    "css.selectors.-webkit-slider-thumb",
  ],
  "Only for a mouse, or only for a touch screen": [
    "api.Element.contextmenu_event",
    "api.Element.touchmove_event",
    "api.Element.wheel_event",
    "api.Touch",
    "api.TouchEvent",
    "api.TouchList",
    "css.properties.cursor",
    "css.properties.resize",
    "html.global_attributes.autocapitalize",
  ],
  "Only the shape of a corner, or a shade": [
    "css.properties.accent-color",
    "css.properties.border-end-end-radius",
    "css.properties.border-end-start-radius",
    "css.properties.border-start-end-radius",
    "css.properties.border-start-start-radius",
    "css.properties.box-decoration-break",
    "css.properties.outline",
  ],
  "The next font in the list is taken": ["css.properties.font-family"],
  "Only the margins of a printed page, and where it breaks": [
    "css.at-rules.page",
    "css.properties.break-after.avoid",
  ],
  "It turns off what those browsers do not do": [
    "css.properties.overflow-anchor",
  ],
  "Only a browser that has a folder picker gives out these": [
    "api.FileSystemDirectoryHandle",
    "api.FileSystemFileHandle",
    "api.FileSystemHandle",
    "api.FileSystemWritableFileStream",
  ],
  "Chrome only took fewer kinds of value": [
    "api.BeforeUnloadEvent.returnValue",
  ],
  "The page may scroll to what has the focus": [
    "api.HTMLElement.focus.options_preventScroll_parameter",
  ],
};

/** By `notebook/fallbacks`, to the notebook's page. A worker must import them itself. */
export const SUPPLIED = [
  "css.selectors.backdrop",
  "api.HTMLDialogElement.close",
  "api.HTMLDialogElement.close_event",
  "api.HTMLDialogElement.open",
  "api.HTMLDialogElement.showModal",
  "html.elements.dialog",
  "javascript.builtins.Array.at",
  "javascript.builtins.Object.hasOwn",
  "javascript.builtins.String.at",
];

/** In one file, which does without them. */
export const HANDLED = {
  "notebook/block/block.css": {
    "css.properties.paint-order": "Chrome lacks it only outside SVG",
  },
  "notebook/cells/cells.css": {
    "css.selectors.focus-visible": "The browser draws its own ring",
  },
  "notebook/course/course.css": {
    "css.selectors.focus-visible": "The browser draws its own ring",
  },
  "notebook/course/lesson-header.js": {
    "api.KeyboardEvent.isComposing":
      "Safari's Enter that ends a composition also ends the title",
  },
  "notebook/main.js": {
    "javascript.operators.await.top_level":
      "Safari fails only if several modules import it",
  },
  "notebook/paper/pdf-file.js": {
    "api.Navigator.pdfViewerEnabled":
      "Without it, the PDF is not printed from a frame",
  },
  "notebook/text/editing/caret.js": {
    "api.CaretPosition": "It has the older form too",
    "api.Document.caretPositionFromPoint": "It has the older form too",
    "api.Document.caretRangeFromPoint": "It has the newer form too",
  },
  "notebook/text/editing/composing.js": {
    "api.InputEvent.isComposing": "It also reads the type of input",
    "api.KeyboardEvent.isComposing": "It also reads the key's code",
  },
  "notebook/text/text.css": {
    "css.selectors.focus-visible": "The browser draws its own ring",
  },
  "templates/modules/tags.js": {
    "api.CanvasRenderingContext2D.font": "It is set, and never read back",
  },
  "site/storage/course.js": {
    "api.Navigator.storage": "It asks only where it can",
    "api.StorageManager.persist": "It asks only where it can",
  },
  "src/serve/reload.js": {
    "api.BroadcastChannel": "Each page then waits for itself",
    "api.LockManager": "Each page then waits for itself",
    "api.Navigator.locks": "Each page then waits for itself",
  },
  "templates/drawing.css": {
    "css.selectors.focus-visible": "It has a rule for :focus",
  },
  "templates/math.css": {
    "css.properties.math-style": "Fractions in aligned lines are smaller",
  },
  "templates/modules/player-editor.js": {
    "api.EventTarget.addEventListener.options_parameter.options_signal_parameter":
      "Only the notebook destroys a player",
  },
  "templates/model.css": {
    "css.at-rules.media.forced-colors": "Those browsers force no colours",
    "css.properties.image-rendering.crisp-edges": "`pixelated` follows it",
  },
  "templates/modules/model-canvas.js": {
    "api.Window.devicePixelRatio":
      "Safari only leaves the page's zoom out of it",
  },
  "templates/modules/model-player.js": {
    "api.EventTarget.addEventListener.options_parameter.options_signal_parameter":
      "Only the notebook destroys a player",
  },
  "templates/modules/playback.js": {
    "api.EventTarget.addEventListener.options_parameter.options_signal_parameter":
      "Only the notebook destroys a player",
  },
  "templates/modules/slides-bar.js": {
    "api.Document.fullscreenEnabled": "Without it, there is no such button",
  },
  "templates/modules/slides-input.js": {
    "api.Document.exitFullscreen": "Slides then fill the window",
    "api.Document.fullscreenElement": "Slides then fill the window",
    "api.Element.requestFullscreen": "Slides then fill the window",
  },
  "templates/modules/slides.js": {
    "api.KeyboardEvent.repeat":
      "A key that is held then counts as pressed again",
  },
  "templates/player.css": {
    "css.at-rules.media.forced-colors": "Those browsers force no colours",
    "css.properties.appearance.auto": "Only under forced colours",
    "css.selectors.focus-visible": "It has a rule for :focus",
  },
  "templates/slides.css": {
    "css.at-rules.media.forced-colors": "Those browsers force no colours",
  },
  "templates/style.css": {
    "css.properties.content-visibility": "print-hints.js opens the hints",
    "css.properties.print-color-adjust":
      "It has the prefixed form, and lines are borders",
    "css.properties.width.fit-content":
      "A hint's button is as wide as the line",
    "css.selectors.details-content": "print-hints.js opens the hints",
    "css.selectors.focus-visible": "The browser draws its own ring",
  },
  "the writer's markup": {
    "css.properties.aspect-ratio": "An image keeps its own shape",
    "mathml.elements.menclose": "math.css draws it in Chromium",
  },
};
