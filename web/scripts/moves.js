// The list of moves, and the buttons and keys that step through it. A ply is a number of moves from the start.

import { byId, html } from "./dom.js";

export class MoveList {
  #onStep;
  #ply = 0;
  #count = 0;
  /** The labels that the list has, as one text. */
  #listed = "";

  /** @param {(ply: number) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
    byId("to-start").addEventListener("click", () => this.#go(0));
    byId("back").addEventListener("click", () => this.#go(this.#ply - 1));
    byId("forward").addEventListener("click", () => this.#go(this.#ply + 1));
    byId("to-end").addEventListener("click", () => this.#go(this.#count));
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
      if (isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "ArrowLeft") this.#go(this.#ply - 1);
      if (event.key === "ArrowRight") this.#go(this.#ply + 1);
    });
  }

  /**
   * @param {string[]} moves
   * @param {number} ply
   * @param {number[]} mistakes
   */
  show(moves, ply, mistakes) {
    const list = byId("moves");
    const labels = moves.map((move, index) => (mistakes.includes(index + 1) ? `${move}?` : move));
    if (labels.join() === this.#listed && ply === this.#ply && moves.length > 0) return;
    if (labels.join() !== this.#listed) list.replaceChildren(...labels.map((label, index) => this.#item(label, index + 1)));
    [this.#listed, this.#ply, this.#count] = [labels.join(), ply, moves.length];

    list.querySelectorAll("button").forEach((button, index) => {
      button.ariaCurrent = String(index + 1 === ply);
      // Unlike scrollIntoView, this never moves the page.
      if (index + 1 === ply) list.scrollTop = button.offsetTop - list.clientHeight / 2;
    });
    for (const id of ["to-start", "back"]) byId(id).ariaDisabled = String(ply === 0);
    for (const id of ["forward", "to-end"]) byId(id).ariaDisabled = String(ply === moves.length);
  }

  /**
   * @param {string} label
   * @param {number} ply
   */
  #item(label, ply) {
    const button = html("button", { tabindex: -1 }, label);
    button.addEventListener("click", () => this.#go(ply));
    return html("li", {}, button);
  }

  /** @param {number} ply */
  #go(ply) {
    if (ply >= 0 && ply <= this.#count) this.#onStep(ply);
  }
}
