// The board that takes moves: one grid for the mouse, a finger, the keyboard and a screen reader.

import { byId, html, svg, word } from "./dom.js";
import { drawAdvice, drawCrossHairs, drawGround, drawMark, drawPosition, margins } from "./drawing.js";
import { Drops } from "./drops.js";
import { Geometry, range } from "./geometry.js";
import { setting } from "./settings.js";

/** @import { Board, Side } from "api-types" */

/**
 * @typedef {object} Scene
 * @property {Board} position
 * @property {Side} [mark] The mark that the reader may place now.
 * @property {string | null} [advice] The cell that the coach recommends.
 */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const twoTaps = setting("two-taps");

export class PlayingBoard {
  #onMove;
  /** @type {Scene} */
  #scene;
  #positionLayer = svg("g");
  #ghostLayer = svg("g");
  #drops = new Drops();
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** The one cell that Tab stops at. */
  #cursor;
  /** @type {string | undefined} The cell that has had a first tap, and waits for its second. */
  #tapped;
  /** The pointer that went down last. A screen reader's click comes with none. */
  #pointer = "";

  /**
   * @param {Board} position
   * @param {(move: string) => void} onMove It gets a cell's name, or whatever was typed.
   */
  constructor(position, onMove) {
    const geometry = (this.geometry = new Geometry(position));
    this.#onMove = onMove;
    this.#scene = { position };
    this.#cursor = geometry.name(geometry.rows >> 1, geometry.cols >> 1);

    const drawing = drawGround(geometry);
    drawing.append(this.#positionLayer, this.#ghostLayer);
    const grid = this.#makeGrid();
    const { wide, narrow } = margins(geometry);
    const [width, height] = [geometry.width + wide + narrow, geometry.height + wide + narrow];
    grid.style.inset = [narrow / height, narrow / width, wide / height, wide / width].map(percent).join(" ");
    const frame = html("div", { dir: "ltr" }, drawing, grid);
    frame.style.width = percent(width / Math.max(width, height));
    frame.style.aspectRatio = String(width / height);
    byId("board").replaceChildren(frame);

    byId("two-taps-field").hidden = !geometry.isLarge || !matchMedia("(any-pointer: coarse)").matches;
    const typed = byId("typed-move", HTMLInputElement);
    if (geometry.hasGravity) typed.placeholder = typed.ariaLabel = word("web-type-a-column");
    byId("typed").addEventListener("submit", (event) => {
      event.preventDefault();
      typed.value = typed.value.trim();
      if (!typed.reportValidity()) return;
      onMove(typed.value.toLowerCase());
      typed.select();
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    if (renderKey(scene) === renderKey(before) && this.#positionLayer.hasChildNodes()) return;
    this.#scene = scene;
    const { geometry } = this;
    const advice = scene.advice ? [drawAdvice(geometry, geometry.centre(scene.advice))] : [];
    this.#positionLayer.replaceChildren(...drawPosition(geometry, scene.position, before.position), ...advice);
    if (geometry.hasGravity) this.#drops.animate(geometry, this.#positionLayer, scene.position, before.position);
    for (const [name, cell] of this.#cells) {
      cell.ariaLabel = this.#describe(name);
      cell.ariaDisabled = String(!this.#isPlayable(this.#moveAt(name)));
    }
    if (scene.position.board.join() !== before.position.board.join()) {
      byId("typed-move", HTMLInputElement).value = "";
    }
    this.#tap(this.#tapped && this.#isPlayable(this.#tapped) ? this.#tapped : undefined);
  }

  focus() {
    this.#cells.get(this.#cursor)?.focus({ preventScroll: true });
  }

  #makeGrid() {
    const { geometry } = this;
    const rows = range(geometry.rows).map((row) => {
      const cells = range(geometry.cols).map((col) => this.#makeCell(geometry.name(row, col)));
      return html("div", { role: "row" }, ...cells);
    });
    const grid = html("div", { class: "cells", role: "grid", "aria-label": word("web-board") }, ...rows);
    grid.addEventListener("keydown", (event) => this.#press(event));
    grid.addEventListener("pointerdown", (event) => (this.#pointer = event.pointerType));
    grid.addEventListener("pointerleave", () => this.#hover(undefined));
    return grid;
  }

  /** @param {string} name */
  #makeCell(name) {
    const cell = html("div", { role: "gridcell", tabindex: name === this.#cursor ? 0 : -1, "data-cell": name });
    cell.addEventListener("click", () => this.#click(this.#moveAt(name)));
    cell.addEventListener("focus", () => this.#moveCursor(name));
    cell.addEventListener("pointerenter", (event) => this.#hover(event.pointerType === "mouse" ? name : undefined));
    this.#cells.set(name, cell);
    return cell;
  }

  /** @param {string} name */
  #describe(name) {
    const { position } = this.#scene;
    const mark = this.geometry.markAt(position, name);
    const isClosed = !mark && position.legal.length > 0 && !position.legal.includes(this.#moveAt(name));
    const parts = [
      ...(this.geometry.hasGravity ? [this.geometry.moveName(name), name.slice(1)] : [name]),
      mark ?? word("web-empty"),
      isClosed && word(position.forbidden.includes(name) ? "web-forbidden" : "web-closed"),
      name === position.last && word("web-last-move"),
      position.winning.includes(name) && word("web-winning-line"),
      position.fading.includes(name) && word("web-vanishes-next"),
      ...position.notes.filter((note) => note.cell === name).map((note) => note.text),
    ];
    return parts.filter(Boolean).join(", ");
  }

  /**
   * The move that a press on a cell stands for. With gravity, that is the move in its column.
   * @param {string} name
   */
  #moveAt(name) {
    const { geometry } = this;
    return this.#scene.position.legal.find((cell) => geometry.moveName(cell) === geometry.moveName(name)) ?? name;
  }

  /** @param {string} name */
  #isPlayable(name) {
    return this.#scene.mark !== undefined && this.#scene.position.legal.includes(name);
  }

  /** @param {string} name */
  #click(name) {
    const needsTwo = this.#pointer === "touch" && this.geometry.isLarge && twoTaps.checked;
    this.#pointer = "";
    // A forbidden move or a full column is sent all the same, since its refusal gives the reason.
    const needsReason = this.geometry.hasGravity ? !this.#isPlayable(name) : this.#scene.position.forbidden.includes(name);
    if (this.#scene.mark && needsReason) this.#onMove(name);
    if (!this.#isPlayable(name)) return this.#tap(undefined);
    if (needsTwo && this.#tapped !== name) return this.#tap(name);
    this.#tap(undefined);
    this.#onMove(name);
  }

  /** @param {string | undefined} name */
  #tap(name) {
    this.#tapped = name;
    byId("tap-again").hidden = !name;
    this.#ghostLayer.replaceChildren(...this.#ghost(name));
    if (name) this.#ghostLayer.prepend(drawCrossHairs(this.geometry, this.geometry.centre(name)));
  }

  /** @param {string | undefined} name */
  #hover(name) {
    if (!this.#tapped) this.#ghostLayer.replaceChildren(...this.#ghost(name && this.#moveAt(name)));
  }

  /** @param {string | undefined} name */
  #ghost(name) {
    const { mark } = this.#scene;
    return name && mark && this.#isPlayable(name) ? [drawMark(this.geometry, mark, this.geometry.centre(name), "ghost")] : [];
  }

  /** @param {string} name */
  #moveCursor(name) {
    this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cells.get(name)?.setAttribute("tabindex", "0");
    this.#cursor = name;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      const { rows, cols } = this.geometry;
      const { row, col } = this.geometry.place(this.#cursor);
      this.#cells.get(this.geometry.name(clamp(row + step[0], rows), clamp(col + step[1], cols)))?.focus();
      if (this.geometry.hasGravity) this.#hover(this.#cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      // Even a cell that cannot be played is sent, since one who cannot see the board needs to hear why.
      if (!event.repeat) this.#onMove(this.#moveAt(this.#cursor));
    } else {
      // A letter or a digit begins a typed move, and lands in that field.
      if (/^[a-z\d]$/i.test(event.key)) byId("typed-move").focus();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * The position as it will be once the server has taken `move`, as far as that needs no rules.
 * @param {Board} position
 * @param {string} move
 * @param {Side} mark
 * @returns {Board}
 */
export function withMove(position, move, mark) {
  if (!position.legal.includes(move)) return position;
  const { row, col } = new Geometry(position).place(move);
  const board = position.board.map((line, index) => (index === row ? line.slice(0, col) + mark + line.slice(col + 1) : line));
  const small_boards = position.small_boards.map((it) => ({ ...it, is_open: false }));
  return { ...position, board, small_boards, last: move, legal: [], forbidden: [], notes: [] };
}

/**
 * All that decides how a scene looks. A game's clocks and presence are not among that.
 * @param {Scene} scene
 */
function renderKey({ position: { board, legal, last, notes, fading, winning, small_boards }, mark, advice }) {
  return JSON.stringify([board, legal, last, notes, fading, winning, small_boards, mark, advice]);
}

/** @type {(value: number, count: number) => number} */
const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));

/** @type {(share: number) => string} */
const percent = (share) => `${share * 100}%`;
