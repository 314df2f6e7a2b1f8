// Small boards that follow games, each over its own socket.

import { formatTime, timeLeft } from "./clock.js";
import { Connection, isFinal } from "./connection.js";
import { byId, html, svg } from "./dom.js";
import { drawPiece, drawSmall } from "./drawing.js";
import { Geometry } from "./geometry.js";

/** @import { Game, Side } from "api-types" */

const TICK_MS = 250;
/** How long a board stays after it has left the list, so that its last move can be seen. */
const LINGER_MS = 4000;
const MAX_BOARDS = 6;

class LiveBoard {
  /** @type {Game | undefined} */
  #game;
  #receivedAt = 0;
  #connection;
  #picture = html("span", { class: "example" });
  #clocks = { X: html("span", { class: "clock", dir: "ltr" }), O: html("span", { class: "clock", dir: "ltr" }) };
  element = html("li", { hidden: "" });
  /** When the board was last among the wanted ones. */
  wantedAt = Date.now();

  /** @param {string} id */
  constructor(id) {
    this.#connection = new Connection(`games/${id}`, {
      onFrame: (/** @type {Game} */ game) => this.#show(game),
      onProblem: (problem) => isFinal(problem) && this.close(),
      onChange: () => {},
    });
  }

  /** @param {Game} game */
  #show(game) {
    this.#picture.replaceChildren(drawSmall(game, { before: this.#game }));
    if (!this.#game || game.players.X.name !== this.#game.players.X.name) {
      const geometry = new Geometry(game);
      const bar = (/** @type {Side} */ side) => {
        const frame = { class: "piece", viewBox: "-5 -5 10 10", role: "img", "aria-label": side };
        return html("p", {}, svg("svg", frame, drawPiece(geometry, side)), html("bdi", { class: "name" }, game.players[side].name), this.#clocks[side]);
      };
      this.element.replaceChildren(html("a", { href: `/game/${game.id}` }, bar("O"), this.#picture, bar("X")));
    }
    [this.#game, this.#receivedAt] = [game, Date.now()];
    this.element.hidden = false;
    this.tick();
  }

  /** Shows each side's time, or its result. */
  tick() {
    const game = this.#game;
    if (!game) return;
    for (const side of /** @type {Side[]} */ (["X", "O"])) {
      const left = timeLeft(game, side, this.#receivedAt);
      const result = game.outcome && (game.outcome === "draw" ? "½" : String(Number(game.outcome === side)));
      this.#clocks[side].textContent = result || (left === undefined ? "" : formatTime(left));
      this.#clocks[side].parentElement?.classList.toggle("to-move", game.to_move === side);
    }
  }

  close() {
    this.#connection.close();
    this.element.remove();
  }
}

/** @type {Map<string, LiveBoard>} */
const boards = new Map();
/** @type {string[]} */
let wanted = [];

setInterval(update, TICK_MS);

/**
 * Shows these games. A board that is there keeps its place, so that nobody loses the game that they are watching.
 * @param {string[]} ids
 */
export function showLiveBoards(ids) {
  wanted = ids;
  update();
}

function update() {
  for (const [id, board] of boards) {
    if (wanted.includes(id)) board.wantedAt = Date.now();
    board.tick();
  }
  const done = [...boards].filter(([, board]) => Date.now() - board.wantedAt > LINGER_MS);
  for (const id of wanted.filter((it) => !boards.has(it))) {
    const [oldId, old] = done.shift() ?? [];
    if (!old && boards.size >= MAX_BOARDS) break;
    const board = new LiveBoard(id);
    boards.set(id, board);
    byId("boards").insertBefore(board.element, old?.element.isConnected ? old.element : null);
    if (oldId) remove(oldId);
  }
  for (const [id] of done) remove(id);
  byId("watch").hidden = boards.size === 0;
}

/** @param {string} id */
function remove(id) {
  boards.get(id)?.close();
  boards.delete(id);
}
