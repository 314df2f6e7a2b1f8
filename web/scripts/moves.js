// The list of moves, to step through. A ply is a number of moves from the start.

import { byId, html } from "./dom.js";
import { Stepper } from "./stepper.js";

export class MoveList {
  #onStep;
  #stepper;
  #ply = 0;
  /** The labels that the list has, as one text. */
  #listed = "";

  /** @param {(ply: number) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
    this.#stepper = new Stepper(onStep);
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
    [this.#listed, this.#ply] = [labels.join(), ply];

    list.querySelectorAll("button").forEach((button, index) => {
      button.ariaCurrent = String(index + 1 === ply);
      // Unlike scrollIntoView, this never moves the page.
      if (index + 1 === ply) list.scrollTop = button.offsetTop - list.clientHeight / 2;
    });
    this.#stepper.show(ply, moves.length);
  }

  /**
   * @param {string} label
   * @param {number} ply
   */
  #item(label, ply) {
    const button = html("button", { tabindex: -1 }, label);
    button.addEventListener("click", () => this.#onStep(ply));
    return html("li", {}, button);
  }
}
