// Presents the page as slides. Paging never shows a note, and shows an answer
// only as a step of its own. Closing leaves the page as it was.

import { element, textButton } from "./dom.js";
import { clamp } from "./numbers.js";
import {
  addressOf,
  isSlideAddress,
  setAddress,
  slideAt,
} from "./slides-address.js";
import { Answers, isConcealed, setConcealed } from "./slides-answers.js";
import { SlideBar } from "./slides-bar.js";
import {
  Listeners,
  playerKeys,
  playersIn,
  setFullScreen,
  takesKeys,
} from "./slides-input.js";
import { NOTES, Pieces, blocksIn, titleParts } from "./slides-pieces.js";
import { Plan } from "./slides-plan.js";
import { Stage, findAll, overlaps } from "./slides-stage.js";

/** @import { Slide } from "./slides-plan.js" */

const { classList: modes } = document.documentElement;

export function addPresentButton() {
  const button = textButton("present", () => {
    setFullScreen(true);
    new Slides(button, "");
  });
  const bar = document.querySelector("nav.top");
  if (bar) bar.append(button);
  else document.body.prepend(button);
  const followAddress = () => {
    if (isSlideAddress() && !modes.contains("staged"))
      new Slides(button, location.hash);
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}

export class Slides {
  /**
   * @param {HTMLElement} opener
   * @param {string} address
   */
  constructor(opener, address) {
    this.opener = opener;
    const lesson = document.querySelector("main") ?? document.body;
    this.blocks = blocksIn(lesson).filter((block) => block !== opener);
    this.spareTitle = element("h1", {}, document.title);
    if (!document.querySelector("h1")) lesson.prepend(this.spareTitle);
    this.openHints = findAll(".hint[open]");
    this.pieces = new Pieces();
    this.answers = new Answers();
    this.stage = new Stage("presenting");
    /** @type {Slide[]} */
    this.slides = [];
    this.index = 0;
    this.showsNotes = false;
    this.bar = new SlideBar(this, () => setFullScreen());
    this.listeners = new Listeners();
    const isKey = this.answers.all.length > 0 || findAll(NOTES).length > 0;
    modes.toggle("has-answers", isKey);
    this.answers.conceal(this.answers.all);
    this.plan(address);
    this.go(this.index);
    this.listen();
  }

  listen() {
    const { listeners } = this;
    /**
     * A key that is held down runs through the slides, and reveals nothing.
     * @param {number} way
     */
    const page = (way) => (/** @type {KeyboardEvent} */ event) =>
      event.shiftKey || event.repeat ? this.turn(way) : this.step(way);
    const right = document.dir === "rtl" ? -1 : 1;
    const blank = () => modes.toggle("blanked");
    const keys = {
      arrowright: page(right),
      arrowleft: page(-right),
      arrowdown: page(1),
      arrowup: page(-1),
      pagedown: page(1),
      pageup: page(-1),
      " ": (/** @type {KeyboardEvent} */ event) =>
        event.shiftKey ? this.step(-1) : page(1)(event),
      home: () => this.go(0),
      end: () => this.go(this.slides.length - 1),
      escape: () => (modes.contains("blanked") ? blank() : this.close()),
      b: blank,
      ".": blank,
      f: () => setFullScreen(),
      h: () => this.toggleHints(),
      n: () => this.toggleNotes(),
      ...playerKeys(() => this.stage.parts),
    };
    listeners.addKeys(keys, this.bar.node);
    listeners.addSwipes((isForward) => this.step(isForward ? 1 : -1));
    listeners.add("click", (event) => {
      modes.remove("blanked");
      this.stage.refitAfter(event);
    });
    listeners.add("toggle", () => this.draw(), true);
    listeners.add("hashchange", () => this.followLink());
    listeners.add("resize", () => {
      // A keyboard that opens on the screen must not take its field away.
      if (!takesKeys(document.activeElement)) this.plan(this.address);
      this.draw();
    });
  }

  get slide() {
    return this.slides[this.index];
  }

  get address() {
    return addressOf(this.index, this.slides, this.blocks);
  }

  get ownAnswers() {
    return this.answers.within([...this.slide.headings, ...this.slide.parts]);
  }

  get nextAnswer() {
    return this.ownAnswers.find(isConcealed);
  }

  get hints() {
    return findAll(".hint").filter(
      (hint) =>
        overlaps(hint, this.slide.parts) &&
        !hint.closest(`.concealed, ${NOTES}`),
    );
  }

  /** @param {string} address Of the slide to stay on. */
  plan(address) {
    const { stage, pieces, answers, blocks } = this;
    const { concealed } = answers;
    answers.conceal([]);
    this.closeAsides();
    modes.remove("asks");
    this.slides = new Plan(stage, pieces, titleParts(), blocks).slides;
    answers.conceal(concealed);
    this.index = slideAt(address, this.slides, blocks);
  }

  closeAsides() {
    this.showsNotes = false;
    modes.remove("shows-notes");
    for (const hint of findAll(".hint[open]")) hint.removeAttribute("open");
  }

  draw() {
    const { stage, slide, showsNotes } = this;
    modes.toggle("shows-notes", showsNotes);
    // A slide that has nothing but a concealed answer says that one is coming.
    modes.toggle("awaits-answer", !!slide.parts[0].closest(".answer"));
    modes.toggle("asks", !showsNotes && !!slide.parts[0].closest(".exercise"));
    stage.show([
      ...slide.headings,
      ...(showsNotes ? slide.notes : slide.parts),
    ]);
    stage.fit();
    this.bar.update(this);
  }

  /**
   * @param {number} index
   * @param {Element[]} [revealed] The answers that may stay as they are.
   */
  go(index, revealed = []) {
    const { answers } = this;
    this.index = index;
    answers.conceal(
      answers.all.filter((it) => isConcealed(it) || !revealed.includes(it)),
    );
    modes.remove("blanked");
    this.closeAsides();
    this.draw();
    document.body.scrollTop = 0;
    for (const player of playersIn(this.stage.parts)) player.rewind();
    const { node } = this.bar;
    const focused = document.activeElement;
    if (!node.contains(focused) || focused?.matches("[hidden]")) node.focus();
    setAddress(this.address);
  }

  /**
   * To the next or the previous slide, without revealing anything.
   * @param {number} way
   */
  turn(way) {
    const index = clamp(this.index + way, 0, this.slides.length - 1);
    // Only what this slide and earlier ones have revealed stays so.
    const seen = this.slides.slice(0, this.index + 1);
    const parts = seen.flatMap((it) => [...it.headings, ...it.parts]);
    this.go(index, this.answers.within(parts));
  }

  /**
   * What a clicker does: it ends a blank screen, or reveals or conceals an answer, or turns.
   * @param {number} way
   */
  step(way) {
    if (modes.contains("blanked")) return modes.remove("blanked");
    const earlier = this.answers.within(
      this.slides[this.index - 1]?.parts ?? [],
    );
    const revealed = this.ownAnswers.filter(
      (it) => !isConcealed(it) && !earlier.includes(it),
    );
    const answer = way > 0 ? this.nextAnswer : revealed.pop();
    if (!answer) {
      const { index } = this;
      this.turn(way);
      // The step to a slide that has only an answer is the request for it.
      if (this.index > index && this.nextAnswer?.contains(this.slide.parts[0]))
        this.step(way);
      return;
    }
    // The key that puts notes away must not reveal an answer as well.
    if (!this.showsNotes) setConcealed(answer, way < 0);
    if (way < 0 && !this.showsNotes && answer.contains(this.slide.parts[0]))
      return this.turn(way);
    this.closeAsides();
    this.draw();
  }

  toggleAnswer() {
    if (this.nextAnswer) return this.step(1);
    for (const answer of this.ownAnswers) setConcealed(answer, true);
    this.draw();
  }

  /** Their `toggle` events draw the slide. */
  toggleHints() {
    const { hints } = this;
    const isOpen = hints.some((hint) => hint.hasAttribute("open"));
    for (const hint of hints) hint.toggleAttribute("open", !isOpen);
  }

  toggleNotes() {
    this.showsNotes = !this.showsNotes && this.slide.notes.length > 0;
    this.draw();
  }

  followLink() {
    const { slides, blocks } = this;
    if (isSlideAddress())
      return this.go(slideAt(location.hash, slides, blocks));
    const target = document.querySelector(":target");
    const index = slides.findIndex(
      ({ headings, parts }) =>
        target && overlaps(target, [...headings, ...parts]),
    );
    if (index < 0) setAddress(this.address);
    else this.go(index);
  }

  close() {
    const place = this.blocks[this.slide.block];
    this.listeners.remove();
    this.closeAsides();
    for (const hint of this.openHints) hint.setAttribute("open", "");
    this.bar.node.remove();
    this.spareTitle.remove();
    this.answers.restore();
    this.pieces.restore();
    modes.remove("blanked", "has-answers", "awaits-answer", "asks");
    this.stage.close();
    setAddress("");
    setFullScreen(false);
    this.opener.focus({ preventScroll: true });
    if (place) place.scrollIntoView();
    else scrollTo(0, 0);
  }
}
