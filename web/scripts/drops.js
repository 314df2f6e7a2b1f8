// Lets new discs fall into place. A board is drawn anew when the answer to a move arrives, which is often in mid-fall.

import { CELL } from "./geometry.js";

/** @import { Board } from "api-types" */
/** @import { Geometry } from "./geometry.js" */

/** The milliseconds that a disc takes to fall by one cell, from rest. */
const FIRST_CELL = 110;
/** More new discs than a move and its answer are a jump to another position, and simply appear. */
const MOST_AT_ONCE = 2;

export class Drops {
  /** @type {{ cell: string, start: number, duration: number, height: number }[]} */
  #drops = [];

  /**
   * @param {Geometry} geometry
   * @param {Element} layer The drawing of `position`.
   * @param {Board} position
   * @param {Board} before
   */
  animate(geometry, layer, position, before) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const now = performance.now();
    const added = geometry.cells().filter((cell) => geometry.markAt(position, cell) && !geometry.markAt(before, cell));
    added.sort((one, other) => Number(one === position.last) - Number(other === position.last));
    this.#drops = this.#drops.filter(({ start, duration }) => start + duration > now);
    for (const cell of added.length <= MOST_AT_ONCE ? added : []) {
      const height = geometry.centre(cell).y + CELL;
      const start = Math.max(now, ...this.#drops.map((drop) => drop.start + drop.duration));
      this.#drops.push({ cell, start, duration: FIRST_CELL * Math.sqrt(height / CELL), height });
    }
    for (const { cell, start, duration, height } of this.#drops) {
      const timing = { delay: start - now, duration, easing: "ease-in", fill: /** @type {const} */ ("backwards") };
      for (const part of layer.querySelectorAll(`[data-falls-to="${cell}"]`)) {
        part.animate({ translate: [`0 ${-height}px`, "0 0"] }, timing);
      }
    }
  }
}
