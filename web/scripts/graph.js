// The graph of a review. An unseen slider lies over it, so it can be clicked, dragged and stepped by key.

import { byId, svg } from "./dom.js";

/** @import { Review } from "api-types" */

const EVEN = 50;

/**
 * @param {Review} review
 * @param {number} ply
 */
export function showGraph({ chances, mistakes }, ply) {
  const last = chances.length - 1;
  const points = chances.flatMap((chance, x) => (chance === null ? [] : [{ x, y: 100 - chance }]));
  // Each side's area needs a point where the curve crosses the even line.
  const withCrossings = points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from || (from.y - EVEN) * (to.y - EVEN) >= 0) return [to];
    return [{ x: from.x + ((to.x - from.x) * (EVEN - from.y)) / (to.y - from.y), y: EVEN }, to];
  });
  /** @type {(pick: (a: number, b: number) => number) => string} */
  const area = (pick) => `M${points[0]?.x ?? 0} ${EVEN}${withCrossings.map(({ x, y }) => `L${x} ${pick(y, EVEN)}`).join("")}V${EVEN}`;
  const paths = {
    "lead-x": area(Math.min),
    "lead-o": area(Math.max),
    even: `M0 ${EVEN}H${last}`,
    curve: points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join(""),
    cursor: `M${ply} -4V104`,
    mistakes: points.filter(({ x }) => mistakes.includes(x)).map(({ x, y }) => `M${x} ${y}h0`).join(""),
  };
  const frame = { viewBox: `0 -4 ${last} 108`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const graph = byId("graph");
  graph.querySelector("svg")?.remove();
  graph.prepend(svg("svg", frame, ...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d }))));

  const slider = byId("graph-ply", HTMLInputElement);
  slider.max = String(last);
  slider.value = String(ply);
}
