// Draws a position as SVG. It knows no rules: the server says what is marked, and where.

import { all, svg } from "./dom.js";
import { CELL, Geometry, longestRuns, range } from "./geometry.js";

/** @import { Board, Note } from "api-types" */
/** @import { Point } from "./geometry.js" */

/** The side of one of ultimate's small boards. */
const NEST = 3 * CELL;
/** The radius of a hole, and of a disc, on a board with gravity. */
const HOLE = 4.2;
/** An example on a board of stones shows only so many lines around the centre. */
const EXAMPLE_SPAN = 7 * CELL;

/**
 * The room around the cells: a wide one with the coordinates, left and below, and a narrow one elsewhere.
 * @param {Geometry} geometry
 */
export function margins({ span }) {
  return { wide: span * 0.045, narrow: span * 0.018 };
}

/**
 * The parts of a board that never change.
 * @param {Geometry} geometry
 */
export function drawGround(geometry) {
  const { rows, cols, span, height } = geometry;
  const { wide, narrow } = margins(geometry);
  const box = { x: -wide, y: -narrow, width: geometry.width + wide + narrow, height: height + wide + narrow };
  /** @type {(x: number, y: number, text: string) => Element} */
  const label = (x, y, text) => svg("text", { class: "coordinate", x, y }, text);
  return svg(
    "svg",
    { class: `drawing ${geometry.hasGravity ? "discs" : geometry.hasStones ? "stones" : ""}`, viewBox: Object.values(box).join(" "), "font-size": span * 0.03, "aria-hidden": "true" },
    svg("rect", { class: "ground", ...box, rx: span * 0.015 }),
    ...range(rows).map((row) => label(-wide / 2, (row + 0.5) * CELL, String(rows - row))),
    ...range(cols).map((col) => label((col + 0.5) * CELL, height + wide * 0.45, geometry.columnLabel(col))),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Board} position
 * @param {Board} [before] The position that was drawn last, so that new marks can be animated.
 */
export function drawPosition(geometry, position, before = position) {
  const marks = geometry.cells().flatMap((cell) => {
    const mark = geometry.markAt(position, cell);
    const isNew = geometry.markAt(before, cell) !== mark;
    const kind = position.fading.includes(cell) ? "fading" : isNew ? "new" : "";
    return mark ? [fallsTo(cell, drawMark(geometry, mark, geometry.centre(cell), kind))] : [];
  });
  return [
    ...(geometry.hasGravity ? drawHoles(geometry) : geometry.hasStones ? drawLines(geometry) : drawTiles(geometry, position)),
    ...position.forbidden.map((cell) => drawForbidden(geometry.centre(cell))),
    ...marks,
    ...drawOutcomes(geometry, position),
    ...(position.last ? [fallsTo(position.last, drawLastMove(geometry, geometry.centre(position.last)))] : []),
    ...drawWinningLines(geometry, position),
    // A verdict goes on top of a number.
    ...position.notes.toSorted((one, other) => Number(!one.mark) - Number(!other.mark)).map((note) => drawNote(geometry, position, note)),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {string} mark
 * @param {Point} at
 */
export function drawMark({ hasStones, hasGravity }, mark, { x, y }, kind = "", scale = 1) {
  const reach = hasGravity ? 1.7 : hasStones ? 1.3 : 2.3;
  const shape =
    mark === "X"
      ? svg("path", { d: `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}` })
      : svg("circle", { r: reach * 1.15 });
  const disc = hasStones ? [svg("circle", { class: "disc", r: hasGravity ? HOLE : 4.6 })] : [];
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("g", { class: `mark ${hasGravity ? "coloured" : ""} ${kind}`, "data-mark": mark, transform }, ...disc, shape);
}

/**
 * The mark that stands beside a player's name, centred on the origin.
 * @type {(geometry: Geometry, mark: string) => Element}
 */
export const drawPiece = (geometry, mark) => drawMark(geometry, mark, { x: 0, y: 0 }, "", geometry.hasStones ? 1 : 1.35);

/** @type {(geometry: Geometry, at: Point) => Element} */
export const drawCrossHairs = ({ width, height }, { x, y }) =>
  svg("path", { class: "cross-hairs", d: `M0 ${y}H${width}M${x} 0V${height}` });

/** @type {(geometry: Geometry, at: Point) => Element} */
export const drawAdvice = (geometry, at) =>
  geometry.hasStones ? svg("circle", { class: "advice", cx: at.x, cy: at.y, r: 5.4 }) : drawSquare(geometry, "advice", at, CELL);

/**
 * A picture of a position without coordinates.
 * @param {Board} position
 * @param {{ before?: Board, mostSpan?: number }} options `mostSpan` cuts a board of stones down to its centre.
 */
export function drawSmall(position, { before, mostSpan = Infinity }) {
  const geometry = new Geometry(position);
  const { width, height, span, hasStones } = geometry;
  const side = hasStones && !geometry.hasGravity ? Math.min(span, mostSpan) : span * 1.03;
  const box = { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
  const drawing = drawGround(geometry);
  drawing.setAttribute("viewBox", Object.values(box).join(" "));
  drawing.replaceChildren(svg("rect", { class: "ground", ...box }), ...drawPosition(geometry, position, before));
  return drawing;
}

/** Fills each element that carries an example position with its picture. */
export function drawExamples() {
  for (const holder of all("[data-example]")) {
    const position = /** @type {Board} */ (JSON.parse(holder.dataset.example ?? ""));
    holder.replaceChildren(drawSmall(position, { mostSpan: EXAMPLE_SPAN }));
  }
}

/**
 * Names the cell of a part that moves with a falling disc.
 * @param {string} cell
 * @param {Element} part
 */
function fallsTo(cell, part) {
  part.setAttribute("data-falls-to", cell);
  return part;
}

/** @param {Geometry} geometry */
function drawHoles(geometry) {
  return geometry.cells().map((cell) => geometry.centre(cell)).map(({ x, y }) => svg("circle", { class: "hole", cx: x, cy: y, r: HOLE }));
}

/**
 * Draws the road sign for no entry.
 * @param {Point} at
 */
function drawForbidden({ x, y }) {
  return svg("g", { class: "forbidden", transform: `translate(${x} ${y})` }, svg("circle", { r: 2.6 }), svg("path", { d: "M-1.6 0H1.6" }));
}

/** @param {Geometry} geometry */
function drawLines({ rows, cols, width, height }) {
  const half = CELL / 2;
  const across = range(rows).map((row) => `M${half} ${row * CELL + half}H${width - half}`);
  const down = range(cols).map((col) => `M${col * CELL + half} ${half}V${height - half}`);
  /** @type {(length: number) => number[]} */
  const stars = (length) => [3.5 * CELL, length / 2, length - 3.5 * CELL];
  const hasStars = Math.min(rows, cols) > 11 && rows % 2 === 1 && cols % 2 === 1;
  const points = stars(width).flatMap((cx) => stars(height).map((cy) => ({ cx, cy })));
  return [
    svg("path", { class: "rules", d: [...across, ...down].join("") }),
    ...(hasStars ? points.map((at) => svg("circle", { class: "star", ...at, r: 0.8 })) : []),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {Board} position
 */
function drawTiles(geometry, position) {
  const last = position.last ? [drawSquare(geometry, "tile last", geometry.centre(position.last), CELL)] : [];
  if (!geometry.isNested) return [...geometry.cells().map((cell) => drawSquare(geometry, "tile", geometry.centre(cell), CELL)), ...last];
  const boards = position.small_boards.flatMap(({ is_open }, index) => {
    const { x, y } = smallBoardCentre(index);
    const reach = NEST / 2 - 2;
    const lines = [-CELL / 2, CELL / 2].map((by) => `M${x + by} ${y - reach}v${2 * reach}M${x - reach} ${y + by}h${2 * reach}`);
    return [
      drawSquare(geometry, is_open ? "tile open" : "tile", { x, y }, NEST),
      svg("path", { class: "rules", d: lines.join("") }),
      ...(is_open ? [drawSquare(geometry, "frame", { x, y }, NEST)] : []),
    ];
  });
  return [...boards, ...last];
}

/**
 * Covers each small board of ultimate that has ended, with its winner's mark.
 * @param {Geometry} geometry
 * @param {Board} position
 */
function drawOutcomes(geometry, position) {
  return position.small_boards.flatMap(({ outcome }, index) => {
    const at = smallBoardCentre(index);
    if (!outcome) return [];
    if (outcome === "draw") return [drawSquare(geometry, "veil drawn", at, NEST)];
    return [drawSquare(geometry, "veil", at, NEST), drawMark(geometry, outcome, at, "", 3)];
  });
}

/** @type {(index: number) => Point} */
const smallBoardCentre = (index) => ({ x: ((index % 3) + 0.5) * NEST, y: (Math.floor(index / 3) + 0.5) * NEST });

/**
 * @param {Geometry} geometry
 * @param {string} kind
 * @param {Point} at
 * @param {number} pitch
 */
function drawSquare({ span }, kind, { x, y }, pitch) {
  const side = pitch - span * 0.018;
  return svg("rect", { class: kind, x: x - side / 2, y: y - side / 2, width: side, height: side, rx: span * 0.018 });
}

/**
 * @param {Geometry} geometry
 * @param {Point} at
 */
function drawLastMove({ hasStones, hasGravity, isNested }, { x, y }) {
  const dot = hasStones ? { cx: x, cy: y, r: hasGravity ? HOLE : 4.7 } : { cx: x + 3.5, cy: y - 3.5, r: isNested ? 0.6 : 0.25 };
  return svg("circle", { class: "last-dot", ...dot });
}

/**
 * @param {Geometry} geometry
 * @param {Board} position
 */
function drawWinningLines(geometry, position) {
  const step = geometry.isNested ? NEST : CELL;
  /** @type {(value: number) => number} */
  const snap = (value) => (Math.floor(value / step) + 0.5) * step;
  const points = position.winning.map((cell) => geometry.centre(cell)).map(({ x, y }) => ({ x: snap(x), y: snap(y) }));
  const distinct = [...new Map(points.map((it) => [`${it.x} ${it.y}`, it])).values()];
  return longestRuns(distinct, step).map(({ from, to }) =>
    svg("path", { class: "strike", d: `M${from.x} ${from.y}L${to.x} ${to.y}`, "stroke-width": geometry.span * (geometry.hasStones ? 0.01 : 0.018) }),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Board} position
 * @param {Note} note
 */
function drawNote(geometry, position, { cell, text, mark }) {
  const { x, y } = geometry.centre(cell);
  const isEmpty = !geometry.markAt(position, cell);
  const isSmall = geometry.span <= 5 * CELL;
  /** @type {(kind: string, radius: number, dx?: number, dy?: number) => Element} */
  const badge = (kind, radius, dx = 0, dy = 0) =>
    svg("g", { class: `note ${kind}`, transform: `translate(${x + dx} ${y + dy})` }, svg("circle", { r: radius }), svg("text", { "font-size": radius * 1.45 }, text));

  if (mark) {
    const ghost = isEmpty ? [drawMark(geometry, mark, { x, y }, "ghost")] : [];
    const number = geometry.hasStones ? badge(`on-${mark}`, 3.2) : badge("", isSmall ? 1 : 2.2, -3, -3);
    return svg("g", {}, ...ghost, number);
  }
  // A letter stands for one of the best moves.
  if (/^[A-Z]$/.test(text)) return badge("", 3.6);
  if (text !== "!" && text !== "?") return badge("plain", geometry.hasGravity ? 2.3 : 1.7);
  const isShared = !isEmpty || position.notes.some((other) => other.cell === cell && other.mark);
  const kind = text === "!" ? "good" : "bad";
  return isShared ? badge(kind, isSmall ? 1 : 2.8, 3, isSmall ? 3 : -3.5) : badge(kind, isSmall ? 1.7 : 3.8);
}
