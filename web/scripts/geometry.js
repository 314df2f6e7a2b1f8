// Where things are on a board. A cell is 10 units wide, and the top left cell begins at 0, 0.

/** @import { Board } from "api-types" */
/** @typedef {{ x: number, y: number }} Point */

export const CELL = 10;

export class Geometry {
  /** @param {Board} position */
  constructor(position) {
    this.rows = position.board.length;
    this.cols = position.board[0]?.length ?? 0;
    this.width = this.cols * CELL;
    this.height = this.rows * CELL;
    /** The length of the longer side, by which strokes and letters keep their size on the screen. */
    this.span = Math.max(this.width, this.height);
    this.isNested = position.small_boards.length > 0;
    this.hasGravity = position.has_gravity;
    /** Whether a finger may hide or miss a cell. */
    this.isLarge = this.span > 7 * CELL;
    /** Whether the marks are round: stones on the crossings of lines, or discs in a frame. */
    this.hasStones = !this.isNested && this.span > 5 * CELL;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  name(row, col) {
    return `${this.letter(col)}${this.rows - row}`;
  }

  /** @param {number} col */
  letter(col) {
    return String.fromCharCode(97 + col);
  }

  /** @param {number} col */
  columnLabel(col) {
    return this.hasGravity ? String(col + 1) : this.letter(col);
  }

  /**
   * What people call the move to a cell.
   * @param {string} cell
   */
  moveName(cell) {
    return this.hasGravity ? `↓${this.columnLabel(this.place(cell).col)}` : cell;
  }

  /** @param {string} cell */
  place(cell) {
    return { row: this.rows - Number(cell.slice(1)), col: cell.charCodeAt(0) - 97 };
  }

  /**
   * @param {string} cell
   * @returns {Point}
   */
  centre(cell) {
    const { row, col } = this.place(cell);
    return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
  }

  /** Every cell's name, in reading order. */
  cells() {
    return range(this.rows).flatMap((row) => range(this.cols).map((col) => this.name(row, col)));
  }

  /**
   * @param {Board} position
   * @param {string} cell
   */
  markAt(position, cell) {
    const { row, col } = this.place(cell);
    const mark = position.board[row]?.[col];
    return mark === "X" || mark === "O" ? mark : undefined;
  }
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/**
 * The two ends of each of the longest straight runs among points that are `step` apart.
 * @param {Point[]} points
 * @param {number} step
 */
export function longestRuns(points, step) {
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => points.some((it) => it.x === x && it.y === y);
  const directions = [{ x: step, y: 0 }, { x: 0, y: step }, { x: step, y: step }, { x: -step, y: step }];
  const runs = points.flatMap((from) =>
    directions.map(({ x, y }) => {
      let length = 0;
      while (has(from.x + x * (length + 1), from.y + y * (length + 1))) length++;
      return { from, to: { x: from.x + x * length, y: from.y + y * length }, length };
    }),
  );
  const longest = Math.max(1, ...runs.map((run) => run.length));
  return runs.filter((run) => run.length === longest);
}
