// Takes the place of an animation's GIF. It plays only while it is in view, and never unasked for those who want less motion.

const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M4 3h2v10H4zM10 3h2v10h-2z",
  back: "M3.5 3.5v9M12.5 3.5v9L6 8z",
  forward: "M12.5 3.5v9M3.5 3.5v9L10 8z",
  zoom_in: "M3 8h10M8 3v10",
  zoom_out: "M3 8h10",
};
/** @type {[number, string][]} */
const SPEEDS = [[0.1, "⅒×"], [0.25, "¼×"], [0.5, "½×"], [1, "1×"], [2, "2×"], [4, "4×"]];
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Player {
  /** @param {HTMLElement} holder @param {Film} film */
  constructor(holder, film) {
    this.holder = holder;
    this.film = film;
    this.universe = new Universe(film.rule);
    this.original = this.run = new Run(this.universe, statesOf(film.cells), film.show);
    /** The student's drawing, which outlasts edit mode. */
    this.drawing = this.original.start;
    /** Which of the film's generations is wanted. In edit mode, it is the generation. */
    this.index = 0;
    this.editing = this.playing = this.inView = false;
    this.counts = film.show.counts;
    this.timer = 0;
    this.alt = holder.querySelector("img")?.alt ?? "";
    this.stage = new Stage(film, holder);
    this.status = make("p", { class: "status" });
    this.message = make("p", { class: "message", role: "status" });
    this.slider = make("input", { type: "range", min: "0", "aria-label": say("generation") });
    this.speed = make("select", { "aria-label": say("speed"), title: say("speed") });
    this.speed.append(...SPEEDS.map(([speed, name]) => new Option(name, String(speed), false, speed === 1)));
    this.playButton = button("play", () => this.play(!this.playing), ICONS.play);
    this.countsButton = button("counts", () => this.showCounts(!this.counts));
    this.editButton = button("edit", () => this.edit(!this.editing));
    this.countsButton.title = say("counts_help");
    this.tools = make("div", { class: "bar tools" },
      button("zoom_out", () => this.zoom(1.5), ICONS.zoom_out), button("zoom_in", () => this.zoom(1 / 1.5), ICONS.zoom_in),
      button("reset", () => this.redraft(this.index ? this.drawing : this.original.start)),
      button("clear", () => this.redraft(new Map())), button("copy", () => this.copy()));
    const transport = make("span", { class: "transport" },
      button("back", () => this.step(-1), ICONS.back), this.playButton, button("forward", () => this.step(1), ICONS.forward), this.slider);
    const bar = make("div", { class: "bar" }, transport, make("span", {}, this.speed, this.countsButton, this.editButton));
    holder.append(this.stage.node, this.status, bar, this.tools, this.message);
    holder.classList.add("player");
    this.pen = new Pen(this.stage.node, {
      board: () => (this.editing ? this.stage.board : undefined),
      read: (cell) => this.run.frame.dying.get(cell) ?? Number(this.run.frame.live.includes(cell)),
      write: (cell, state) => this.write(cell, state),
      after: (state) => (state ? 0 : 1),
      describe: stateName,
      redraw: () => this.hold(this.index),
      drags: true,
    });
    this.listen();
    this.edit(false);
    this.play(!lessMotion.matches);
  }

  listen() {
    this.slider.addEventListener("input", () => this.hold(this.slider.valueAsNumber));
    this.speed.addEventListener("change", () => this.show());
    this.stage.node.addEventListener("click", () => this.editing || this.play(!this.playing));
    this.stage.node.addEventListener("keydown", (event) => {
      const act = {
        " ": () => this.play(!this.playing),
        ArrowLeft: () => this.step(-1),
        ArrowRight: () => this.step(1),
        Home: () => this.hold(0),
        End: () => this.hold(Number(this.slider.max)),
      }[event.key];
      if (!act || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      act();
    });
    lessMotion.addEventListener("change", () => lessMotion.matches && this.play(false));
    new IntersectionObserver((entries) => {
      this.inView = entries[entries.length - 1].isIntersecting;
      this.show();
    }).observe(this.holder);
  }

  get last() {
    return this.editing ? MAX_GENERATION : this.film.generations.length - 1;
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    const key = playing ? "pause" : "play";
    this.playButton.ariaLabel = this.playButton.title = say(key);
    this.playButton.querySelector("path")?.setAttribute("d", ICONS[key]);
    // A screen reader hears of each step, but not of each frame.
    this.status.ariaLive = playing ? "off" : "polite";
    this.show();
  }

  /** @param {number} index */
  hold(index) {
    this.index = index;
    this.play(false);
  }

  /** @param {number} by */
  step(by) {
    const [index, frames] = [this.index + by, this.last + 1];
    this.hold(this.film.seamless && !this.editing ? (index + frames) % frames : Math.min(Math.max(index, 0), this.last));
  }

  /** Draws the wanted generation once it is reached, and sets the time for the next. */
  show() {
    clearTimeout(this.timer);
    const { run, film, editing, index } = this;
    const start = performance.now();
    const reached = run.approach(editing ? index : film.generations[index]);
    this.holder.ariaBusy = String(!reached && !run.exhausted);
    this.slider.max = String(editing ? Math.max(run.furthest, index, 50) : this.last);
    this.slider.value = String(index);
    this.slider.style.setProperty("--done", String(index / (Number(this.slider.max) || 1)));
    if (reached || run.exhausted || !this.status.textContent) this.draw();
    if (reached && !editing) this.message.textContent = "";
    if (!reached && run.exhausted) {
      this.message.textContent = say("too_large");
      if (editing) this.index = run.generation;
      if (this.playing) this.play(false);
    } else if (!reached) {
      if (this.inView) this.timer = setTimeout(() => this.show());
    } else if (this.playing && this.inView) {
      // As in the GIF, a pause at each end shows where the story starts and stops.
      const pause = editing || film.seamless ? 0 : index === this.last ? 1500 : index === 0 ? 800 : 0;
      const fps = (editing && !film.show.counts && !film.show.changes ? Math.max(film.fps, 6) : film.fps) * Number(this.speed.value);
      this.timer = setTimeout(() => {
        this.index = editing || index < this.last ? index + 1 : 0;
        this.show();
      }, Math.max(pause, 1000 / fps) - (performance.now() - start));
    }
  }

  draw() {
    const { run, film } = this;
    const corner = this.editing ? undefined : film.corners?.[this.index];
    this.stage.draw(run, this.counts, [0, 1].map((axis) => (corner ? corner[axis] - film.board.area[axis] : 0)), () => this.pen.paint());
    const status = say("status", { generation: run.generation, population: populationOf(run.frame) });
    if (this.status.textContent !== status) this.slider.ariaValueText = this.status.textContent = status;
  }

  /** The part of the view that has cells in it, in the place that it has before any moving. */
  get action() {
    const { area, board } = this.stage;
    const [x, y, width, height] = boundsOf(this.run.frame.live.filter((cell) => holds(board.area, cell))) ?? board.area;
    return /** @type {Area} */ ([x + area[0] - board.area[0], y + area[1] - board.area[1], width, height]);
  }

  /** Where cells are too small for digits, the view closes in while they are shown. @param {boolean} counts */
  showCounts(counts) {
    this.counts = counts;
    this.countsButton.ariaPressed = String(counts);
    if (counts && this.stage.cellOnScreen < LEGIBLE_CELL) this.stage.fill(this.action, 14);
    else if (!counts && !this.editing) this.stage.view(this.film.board.area);
    this.show();
  }

  /** In, about the last cell touched or else the pattern; out, about the middle. @param {number} factor */
  zoom(factor) {
    const { area } = this.stage;
    const { cursor } = this.pen;
    const touched = cursor !== undefined && holds(area, cursor) ? boundsOf([cursor]) : null;
    this.stage.frame(factor > 1 ? area : (touched ?? this.action), area[2] * factor, area[3] * factor);
    this.show();
  }

  /** @param {boolean} editing */
  edit(editing) {
    const { stage, film } = this;
    this.editing = editing;
    this.editButton.ariaPressed = String(editing);
    this.countsButton.ariaPressed = String(this.counts);
    this.holder.classList.toggle("editing", editing);
    stage.node.setAttribute("role", editing ? "application" : "img");
    stage.node.ariaLabel = editing ? say("grid") : this.alt;
    if (editing) {
      stage.viewToEdit(boundsOf(this.drawing.keys()) ?? film.board.area);
      return this.redraft(this.drawing);
    }
    stage.view(film.board.area);
    this.run = this.original;
    this.hold(0);
  }

  /** Starts again from a drawing. @param {States} drawing */
  redraft(drawing) {
    this.begin(drawing);
    this.hold(0);
  }

  /** @param {States} drawing */
  begin(drawing) {
    [this.drawing, this.run, this.index] = [drawing, new Run(this.universe, drawing, this.film.show), 0];
    if (this.message.textContent !== say("edit_help")) this.message.textContent = say("edit_help");
  }

  /** The generation on show, so changed, is the new drawing. @param {number} cell @param {number} state */
  write(cell, state) {
    if (this.film.rule.area && !holds(this.film.rule.area, cell)) return;
    const drawing = statesOf(this.run.frame);
    if (state) drawing.set(cell, state);
    else drawing.delete(cell);
    this.begin(drawing);
  }

  /** The block is shown too: a page that is not served securely may not use the clipboard. */
  async copy() {
    const block = lifeBlock(this.film.rule, this.drawing);
    const text = make("textarea", { readonly: "", rows: String(Math.min(block.split("\n").length - 1, 12)), "aria-label": say("copy") }, block);
    try {
      await navigator.clipboard.writeText(block);
      this.message.replaceChildren(say("copied"), text);
    } catch {
      this.message.replaceChildren(say("copy_by_hand"), text);
      text.select();
    }
  }
}

document.querySelectorAll("[data-player]").forEach((holder) => {
  if (holder instanceof HTMLElement) new Player(holder, JSON.parse(holder.dataset.player ?? ""));
});
