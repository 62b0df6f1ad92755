// Where a page's script starts: sets up its players and exercises.

import { addWrittenChecks } from "./blanks.js";
import { Exercise } from "./exercise.js";
import { Player } from "./player.js";
import { addFigureTools } from "./figure-tools.js";
import { addPresentButton } from "./slides.js";

for (const container of document.querySelectorAll("[data-player]")) {
  if (container instanceof HTMLElement) {
    new Player(container, JSON.parse(container.dataset.player ?? ""));
  }
}

for (const figure of document.querySelectorAll("figure")) {
  if (figure.querySelector("[data-pad]")) new Exercise(figure);
}

addWrittenChecks();

addFigureTools();
addPresentButton();
