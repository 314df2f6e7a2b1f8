// Draws a game tree as a search has left it. Max chooses at squares, and Min at circles.

import { svg } from "./dom.js";
import { drawSmall } from "./drawing.js";

/** @import { SearchStep, TreeNode } from "api-types" */

const GUTTER = 44;
const FACE = 34;
const BOARD = 48;
const GAP = 8;
const DROP = 52;
/** The room above the root, for its alpha and beta. */
const TOP = 26;

export class TreeDrawing {
  #nodes;
  #layer = svg("g");
  /** @type {{ x: number, y: number }[]} The centre of each node's value. */
  #places = [];
  #boards;
  #boardHeight;

  /** @param {TreeNode[]} nodes */
  constructor(nodes) {
    this.#nodes = nodes;
    this.#boardHeight = nodes[0]?.position ? BOARD + 2 : 0;
    const right = this.#place(0, GUTTER, 0);
    const height = Math.max(...this.#places.map((it) => it.y)) + FACE / 2 + GAP;
    const levels = new Map(nodes.flatMap(({ parent }) => (typeof parent === "number" ? [[this.at(parent).y, nodes[parent]?.is_max]] : [])));
    const labels = [...levels].map(([y, isMax]) => svg("text", { class: "level", x: GUTTER / 2, y }, isMax ? "Max" : "Min"));
    this.#boards = nodes.map(({ position }, index) => {
      if (!position) return [];
      const { x, y } = this.at(index);
      const frame = { x: x - BOARD / 2, y: y - FACE / 2 - this.#boardHeight, width: BOARD, height: BOARD };
      return [svg("svg", frame, drawSmall(position, {}))];
    });
    this.element = svg("svg", { width: right + GUTTER, height, "aria-hidden": "true" }, ...labels, this.#layer);
  }

  /** @param {number} node */
  at(node) {
    return this.#places[node] ?? { x: 0, y: 0 };
  }

  /** @param {SearchStep[]} steps The steps so far. */
  show(steps) {
    const current = steps.at(-1)?.node;
    const latest = new Map(steps.map((step) => [step.node, step]));
    const values = new Map(steps.flatMap(({ node, value }) => (value ? [[node, value]] : [])));
    const cuts = new Set(steps.flatMap(({ node, event }) => (event === "cut" ? [node] : [])));
    /** @type {string[]} */
    const states = [];
    /** @type {Element[][]} */
    const [edges = [], faces = [], labels = []] = [];
    for (const [index, { parent, is_max, label }] of this.#nodes.entries()) {
      const [step, { x, y }] = [latest.get(index), this.at(index)];
      const hasParent = typeof parent === "number";
      const isCut = !step && hasParent && cuts.has(parent);
      const isDone = step?.event === "read" || step?.event === "return";
      const state = isCut || (hasParent && states[parent] === "pruned") ? "pruned" : isDone ? "done" : step ? "open" : "waiting";
      const top = y - FACE / 2 - this.#boardHeight;
      states.push(state);
      if (hasParent) edges.push(svg("line", { class: `edge ${state}`, x1: this.at(parent).x, y1: this.at(parent).y + FACE / 2, x2: x, y2: top }));
      if (isCut) labels.push(svg("text", { class: "scissors", x, y: top - 12 }, "✂"));
      if (step?.window && state === "open") labels.push(svg("text", { class: "window", x, y: top - 12 }, step.window));
      const width = this.#width(index);
      const face = svg("rect", { class: "face", x: x - width / 2, y: y - FACE / 2, width, height: FACE, rx: is_max || label ? 4 : FACE / 2 });
      const value = svg("text", { class: "value", x, y }, values.get(index) ?? label ?? "");
      faces.push(svg("g", { class: `${state}${index === current ? " current" : ""}` }, ...(this.#boards[index] ?? []), face, value));
    }
    this.#layer.replaceChildren(...edges, ...faces, ...labels);
  }

  /**
   * Places a node and all below it, from `left` on, and returns where that ends.
   * @param {number} node
   * @param {number} left
   * @param {number} level
   */
  #place(node, left, level) {
    const children = this.#nodes.flatMap(({ parent }, index) => (parent === node ? [index] : []));
    const own = left + Math.max(this.#width(node), this.#boardHeight) + GAP;
    /** @type {number} */
    const right = children.length > 0 ? children.reduce((edge, child) => this.#place(child, edge, level + 1), left) + GAP : own;
    const y = TOP + this.#boardHeight + FACE / 2 + level * (FACE + this.#boardHeight + DROP);
    this.#places[node] = { x: (left + right - GAP) / 2, y };
    return right;
  }

  /** @param {number} node */
  #width(node) {
    return Math.max(FACE, 9 * (this.#nodes[node]?.label?.length ?? 0) + GAP);
  }
}
