// What the user does to cells: opens one at a time, and adds, moves, copies and
// deletes them. Each waits for an outline of the present text.

import { openMenu } from "../controls.js";
import { say } from "../words.js";
import { AddMenu, offerPaste } from "./add-menu.js";
import { copyOf, insertion, removal, swap, withFreeIds } from "./arrange.js";
import { OpenCell } from "./open-cell.js";

/** @import { Range, Splice } from "../protocol.js" */
/** @import { Choice } from "./add-menu.js" */
/** @import { CopiedCell } from "./arrange.js" */
/** @import { Cell } from "./cell.js" */
/** @import { LessonPage } from "./lesson-page.js" */
/** @import { CellPlace } from "./replies.js" */

/**
 * @typedef {object} Opening
 * @property {number} [at] An offset in the block to open, if it is in one.
 * @property {number} [block] The rank in the cell of the block to open.
 * @property {boolean} [asText]
 * @property {boolean} [isNew]
 * @property {{x: number, y: number}} [click]
 * @property {File[]} [files]
 */

export class Editing {
  /** @param {LessonPage} page */
  constructor(page) {
    this.page = page;
    this.app = page.app;
    this.list = page.list;
    /** @type {OpenCell | undefined} */
    this.open = undefined;
    /** Counted, so that an editor which is still to open gives way to what came later. */
    this.closings = 0;
    /** @type {Cell | undefined} The one that `menu` stands under. */
    this.menuCell = undefined;
    this.menu = new AddMenu(this.app, (it) => this.add(it, this.menuCell));
    this.lastMenu = new AddMenu(this.app, (it) => this.add(it));
  }

  get text() {
    return this.page.file.text;
  }

  /**
   * @param {Cell} cell
   * @param {Opening} [opening]
   */
  async edit(cell, opening = {}) {
    this.page.keepStill(() => this.close(), cell.node);
    await this.openWhenOutlined(cell, opening, this.closings);
  }

  /**
   * @param {Cell} cell
   * @param {Opening} opening
   * @param {number} closings As of the user's wish.
   */
  openWhenOutlined(cell, opening, closings) {
    return this.page.whenOutlined(() => {
      const isWanted = closings === this.closings || opening.files;
      return isWanted && this.openNow(cell, opening);
    });
  }

  /**
   * @param {Cell} cell
   * @param {Opening} opening
   */
  async openNow(cell, opening) {
    if (!cell.range || !this.list.cells.includes(cell) || this.open) return;
    const block = blockToOpen(cell, opening);
    const open = new OpenCell(this.app, cell, block ?? cell.range, !!block);
    this.open = open;
    try {
      const editor = await open.makeEditor({
        isNew: opening.isNew ?? false,
        close: (move) => this.leave(cell, move),
        openBlock: ({ start }) => this.editBlockAt(start),
      });
      await this.page.press.over;
      if (this.open !== open) return editor.destroy();
      open.show(editor);
      if (block) this.placeMenu(cell);
      editor.focus(opening.click);
      if (opening.files) editor.takeFiles(opening.files);
      this.page.update();
      if (block || opening.isNew) await this.bringIntoView(open);
    } catch (error) {
      if (this.open === open) this.close();
      this.app.report(error);
    }
  }

  /** @param {OpenCell} open */
  async bringIntoView(open) {
    const show = () => {
      const node = open.editor?.mainPart?.() ?? open.editor?.node;
      node?.scrollIntoView({ block: "nearest" });
    };
    show();
    if (open.cell.content.digest !== "" || !open.isBlock) return;
    // A new figure arrives above its editor.
    await this.page.askView();
    if (this.open !== open) return;
    open.cell.node.scrollIntoView({ block: "nearest" });
    show();
  }

  /** @param {number} offset */
  async editBlockAt(offset) {
    this.close();
    const { closings } = this;
    await this.page.whenOutlined(() => {
      const cell = closings === this.closings && this.list.at(offset);
      return cell && this.openNow(cell, { at: offset });
    });
  }

  /**
   * @param {Cell} cell
   * @param {-1 | 1} [move]
   */
  leave(cell, move) {
    const next = move && this.list.beside(cell, move);
    if (move && !next) return;
    if (next && !next.isBlock && next.kind !== "pageBreak") {
      const { top, left } = next.node.getBoundingClientRect();
      const click = move > 0 ? { x: left, y: top } : undefined;
      return void this.edit(next, { click });
    }
    this.close();
    (next || cell).node.focus();
  }

  /** A text cell that was left empty is removed. */
  close() {
    this.closings++;
    this.placeMenu(undefined);
    const open = this.open;
    if (!open) return;
    open.destroy();
    this.open = undefined;
    if (!open.isBlock && !open.isUnwritten && open.source.trim() === "") {
      this.app.change(removal(this.text, open.range), "typing");
    }
    this.page.arrange();
  }

  /** Closes the editor without a change, because its text has gone. */
  drop() {
    this.placeMenu(undefined);
    this.open?.destroy();
    this.open = undefined;
  }

  /**
   * @param {Splice} splice
   * @param {string} before
   * @param {boolean} isForeign
   */
  follow(splice, before, isForeign) {
    if (this.open && !this.open.follow(splice, before, isForeign)) this.drop();
  }

  /**
   * Checks the open block against a new outline, which knows better where it ends.
   * @param {CellPlace[]} places
   */
  findOpenBlock(places) {
    const { open } = this;
    if (!open?.isBlock) return;
    const isOpen = (/** @type {Range} */ it) => it.start === open.range.start;
    const place = places.find(({ blocks }) => blocks.some(isOpen));
    const block = place?.blocks.find(isOpen);
    if (!place || !block) return this.drop();
    open.range = { start: block.start, end: block.end };
    open.cell.range = { start: place.start, end: place.end };
  }

  /** @param {Cell | undefined} cell */
  placeMenu(cell) {
    this.menuCell = cell === this.list.cells.at(-1) ? undefined : cell;
    this.menu.node.remove();
    this.menuCell?.node.after(this.menu.node);
  }

  /** @param {Cell} cell The one to add below. */
  offerCells(cell) {
    this.page.keepStill(() => this.close(), cell.node);
    this.placeMenu(cell);
    const { node } = this.menuCell ? this.menu : this.lastMenu;
    node.querySelector("button")?.focus();
  }

  /**
   * @param {Pick<Choice, "kind" | "source" | "files" | "copy">} choice
   * @param {Cell} [beside] Without one, it is added at the end.
   * @param {"start" | "end"} [side]
   */
  add(choice, beside, side = "end") {
    this.close();
    const { closings } = this;
    return this.page.whenOutlined(() =>
      this.insert(choice, beside, side, closings),
    );
  }

  /**
   * @param {Pick<Choice, "kind" | "source" | "files" | "copy">} choice
   * @param {Cell | undefined} beside
   * @param {"start" | "end"} side
   * @param {number} closings As of the user's wish.
   */
  async insert({ kind, source, files, copy }, beside, side, closings) {
    const isOvertaken = closings !== this.closings;
    if (isOvertaken && source === "" && !files && !copy) return;
    const last = this.list.cells.at(-1)?.range?.end ?? this.text.length;
    const at = beside?.range?.[side] ?? last;
    if (copy) source = withFreeIds(copy, this.ids());
    let range = { start: at, end: at };
    if (source !== "") {
      const added = insertion(this.text, at, source);
      this.app.change(added.splice);
      range = added.range;
    }
    const cell = this.list.add({ ...range, kind, blocks: [] }, this.text);
    const opening = { isNew: true, files };
    if (copy || kind === "pageBreak") cell.node.focus();
    // An outline would not have it.
    else if (source === "") await this.openNow(cell, opening);
    else await this.openWhenOutlined(cell, opening, closings);
  }

  ids() {
    return this.list.cells.flatMap((cell) => this.copyOf(cell).ids);
  }

  /**
   * @param {Cell} cell
   * @returns {CopiedCell}
   */
  copyOf({ range, kind, blocks }) {
    return copyOf(this.text, { start: 0, end: 0, ...range, kind, blocks });
  }

  /**
   * Closes the editor, and acts on the cell if it is still there when its turn comes.
   * @param {Cell} cell
   * @param {(range: Range) => unknown} action Gets its place in the text as it then is.
   */
  withPlace(cell, action) {
    this.page.keepStill(() => this.close(), cell.node);
    return this.page.whenOutlined(
      () => cell.range && this.list.cells.includes(cell) && action(cell.range),
    );
  }

  /**
   * @param {Cell} cell
   * @param {-1 | 1} step
   */
  move(cell, step) {
    return this.withPlace(cell, async (range) => {
      const other = this.list.beside(cell, step);
      if (!other?.range) return;
      const [upper, lower] = step < 0 ? [other, cell] : [cell, other];
      const { splice, raised, lowered } =
        step < 0
          ? swap(this.text, other.range, range)
          : swap(this.text, range, other.range);
      this.app.change(splice);
      [upper.range, lower.range] = [lowered, raised];
      cell.node.focus({ preventScroll: true });
      await this.page.whenOutlined(() =>
        cell.node.scrollIntoView({ block: "nearest" }),
      );
    });
  }

  /** @param {Cell} cell */
  duplicate(cell) {
    return this.withPlace(cell, () => {
      const choice = { kind: cell.kind, source: "", copy: this.copyOf(cell) };
      return this.insert(choice, cell, "end", this.closings);
    });
  }

  /** @param {Cell} cell */
  copy(cell) {
    return this.withPlace(cell, () => {
      offerPaste(this.copyOf(cell));
      this.menu.show();
      this.lastMenu.show();
      this.app.notify(say("cell.copied"));
    });
  }

  /** @param {Cell} cell */
  remove(cell) {
    return this.withPlace(cell, (range) => {
      const next = this.list.beside(cell, 1) ?? this.list.beside(cell, -1);
      this.app.change(removal(this.text, range));
      cell.range = undefined;
      next?.node.focus({ preventScroll: true });
      const left = this.text;
      const run = () => this.text === left && this.app.undo();
      this.app.notify(say("cell.deleted"), { label: say("bar.undo"), run });
    });
  }

  /**
   * @param {Cell} cell
   * @param {HTMLElement} opener
   */
  showMenu(cell, opener) {
    /** @type {[string, () => void, unknown?][]} Each with whether it is offered. */
    const actions = [
      ["edit", () => this.edit(cell), cell !== this.open?.cell],
      [
        "edit-words",
        () => this.edit(cell, { asText: true }),
        cell.kind === "exercise",
      ],
      ["up", () => this.move(cell, -1), this.list.beside(cell, -1)],
      ["down", () => this.move(cell, 1), this.list.beside(cell, 1)],
      ["add-above", () => this.addAbove(cell), true],
      ["duplicate", () => this.duplicate(cell), true],
      ["copy", () => this.copy(cell), true],
      ["delete", () => this.remove(cell), true],
    ];
    const offered = actions.filter(([, , isOffered]) => isOffered);
    openMenu(
      opener,
      offered.map(([name, run]) => ({ label: say(`cell.${name}`), run })),
    );
  }

  /** @param {Cell} cell */
  addAbove(cell) {
    const menu = new AddMenu(this.app, (it) => this.add(it, cell, "start"));
    menu.ready.then(() => menu.showAll());
  }
}

/**
 * @param {Cell} cell
 * @param {Opening} opening
 * @returns {Range | undefined}
 */
function blockToOpen({ blocks, isBlock }, { at, block, asText }) {
  if (asText) return undefined;
  if (block !== undefined) return blocks[block];
  if (at !== undefined)
    return blocks.find((it) => it.start <= at && at < it.end);
  return isBlock ? blocks[0] : undefined;
}
