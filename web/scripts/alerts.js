// Tells a reader who is not looking at the board what has changed: by the tab's title, a sound and a screen reader.

import { byId } from "./dom.js";
import { playSound } from "./sound.js";

/** @import { Game } from "api-types" */

/** @type {(game: Game) => boolean} */
const isYourTurn = (game) => Boolean(game.you) && game.to_move === game.you;

/** @type {(game: Game) => boolean} */
const isAsked = (game) => game.actions.includes("accept") || game.actions.includes("rematch");

/** @param {Game} game */
export function showTitle(game) {
  const headline = isYourTurn(game) ? `● ${game.status.headline}` : game.status.headline;
  document.title = `${headline} · ${byId("table").dataset.name}`;
}

/**
 * @param {Game} before
 * @param {Game} game
 */
export function announce(before, game) {
  const hasMoved = before.moves.join() !== game.moves.join();
  const isNewTurn = hasMoved || before.phase !== game.phase || before.to_move !== game.to_move;
  const { headline, details, request, last_move } = game.status;
  const newRequest = request !== before.status.request && request;
  const news = [hasMoved && last_move, isNewTurn && headline, ...(isNewTurn ? details : []), newRequest];
  if (isNewTurn || newRequest) byId("announcement").textContent = news.filter(Boolean).join(" ");

  if (game.phase === "over" && before.phase !== "over") {
    playSound(game.you && game.outcome && ![game.you, "draw"].includes(game.outcome) ? "bad" : "good");
  } else if ((isYourTurn(game) && !isYourTurn(before)) || (newRequest && isAsked(game))) {
    playSound("turn");
  } else if (hasMoved && (isYourTurn(game) || !game.you)) {
    playSound("move");
  }
}
