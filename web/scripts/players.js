// The two bars with each player's name, presence and clock. The reader's own is the near one.

import { formatTime, timeLeft } from "./clock.js";
import { all, byId, word } from "./dom.js";
import { drawPiece } from "./drawing.js";

/** @import { Game, Side } from "api-types" */
/** @import { Geometry } from "./geometry.js" */

const TICK_MS = 100;
/** Below this, a clock shows tenths of a second. */
const LOW_MS = 10_000;

let ticking = 0;

/**
 * @param {Game} game
 * @param {Geometry} geometry
 * @param {number} receivedAt When the game's clocks were read.
 */
export function showPlayers(game, geometry, receivedAt) {
  const near = game.you ?? "X";
  /** @type {[HTMLElement, Side][]} */
  const bars = [[byId("near"), near], [byId("far"), near === "X" ? "O" : "X"]];
  for (const [bar, side] of bars) {
    const { name, is_connected } = game.players[side];
    bar.classList.toggle("to-move", game.to_move === side);
    const piece = bar.querySelector(".piece");
    piece?.setAttribute("aria-label", side);
    piece?.replaceChildren(drawPiece(geometry, side));
    all(".name", bar)[0]?.replaceChildren(name);
    const presence = typeof is_connected === "boolean" ? word(is_connected ? "web-connected" : "web-not-connected") : "";
    const remark = all(".remark", bar)[0];
    remark?.setAttribute("data-connected", String(side === game.you ? null : is_connected));
    remark?.replaceChildren(side === game.you ? word("web-you") : presence);
  }

  const tick = () => {
    for (const [bar, side] of bars) {
      const left = timeLeft(game, side, receivedAt);
      const clock = all(".clock", bar)[0];
      if (left === undefined || !clock) continue;
      clock.textContent = left < LOW_MS ? `0:0${(Math.floor(left / 100) / 10).toFixed(1)}` : formatTime(left);
      clock.classList.toggle("low", left < LOW_MS);
    }
  };
  tick();
  clearInterval(ticking);
  if (game.to_move && game.clock !== "off") ticking = setInterval(tick, TICK_MS);
}
