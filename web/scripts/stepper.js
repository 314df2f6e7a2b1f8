// The buttons and keys that step through a sequence, from 0 before its first step.

import { byId } from "./dom.js";

export class Stepper {
  #at = 0;
  #count = 0;

  /** @param {(at: number) => void} onStep */
  constructor(onStep) {
    /** @type {(at: number) => unknown} */
    const go = (at) => at >= 0 && at <= this.#count && onStep(at);
    byId("to-start").addEventListener("click", () => go(0));
    byId("back").addEventListener("click", () => go(this.#at - 1));
    byId("forward").addEventListener("click", () => go(this.#at + 1));
    byId("to-end").addEventListener("click", () => go(this.#count));
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLElement && event.target.matches('input:not([type="checkbox"]), select, textarea');
      if (isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "ArrowLeft") go(this.#at - 1);
      if (event.key === "ArrowRight") go(this.#at + 1);
    });
  }

  /**
   * @param {number} at
   * @param {number} count
   */
  show(at, count) {
    [this.#at, this.#count] = [at, count];
    for (const id of ["to-start", "back"]) byId(id).ariaDisabled = String(at === 0);
    for (const id of ["forward", "to-end"]) byId(id).ariaDisabled = String(at === count);
  }
}
