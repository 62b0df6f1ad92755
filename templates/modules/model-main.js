// Sets up the players of models, and lets answer grids take states. Only a page that
// has one of those gets this module.

import "./answer-states.js";
import { drawWhenSaved } from "./figure-svg.js";
import { ModelPlayer } from "./model-player.js";

for (const container of document.querySelectorAll("[data-model]")) {
  if (!(container instanceof HTMLElement)) continue;
  const data = JSON.parse(container.dataset.model ?? "");
  const player = new ModelPlayer(container, data);
  const figure = container.closest("figure");
  if (!figure) continue;
  drawWhenSaved(
    figure,
    () => player.drawShapes(),
    () => player.draw(),
  );
}
