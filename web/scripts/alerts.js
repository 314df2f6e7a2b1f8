// Tells a reader who is not looking at the board what has changed: by the tab's title, a sound and a screen reader.

import { byId, word } from "./dom.js";
import { Geometry } from "./geometry.js";
import { playSound } from "./sound.js";

/** @import { Game } from "api-types" */

/** @type {(game: Game) => boolean} */
export const isYourTurn = (game) => Boolean(game.you) && game.to_move === game.you;

/** @type {(game: Game) => boolean} */
const isAsked = (game) => game.actions.includes("accept") || game.actions.includes("rematch");

/** @param {Game} game */
export function showTitle(game) {
  const headline = isYourTurn(game) ? `● ${game.status.headline}` : game.status.headline;
  document.title = `${headline} · ${byId("table").dataset.name}`;
}

/**
 * The headline while the board shows an earlier position.
 * @param {Game} game
 * @param {number} ply
 */
export function lookingBack(game, ply) {
  return `${word("web-looking-back")} (${ply}/${game.moves.length})`;
}

/**
 * @param {Game} game
 * @param {number | undefined} ply The ply that the reader has stepped to, or none for the present.
 */
export function announceStep(game, ply) {
  if (ply === undefined) return say([game.status.last_move, game.status.headline]);
  const move = ply === 0 ? word("web-start-position") : `${new Geometry(game).moveName(game.moves[ply - 1] ?? "")}, ${ply % 2 ? "X" : "O"}`;
  say([lookingBack(game, ply), move]);
}

/**
 * @param {Game} before
 * @param {Game} game
 * @param {boolean} isDeclined Whether this change declines the reader's offer.
 */
export function announce(before, game, isDeclined) {
  const hasMoved = before.moves.join() !== game.moves.join();
  const isNewTurn = hasMoved || before.phase !== game.phase || before.to_move !== game.to_move;
  const { headline, details, request, last_move } = game.status;
  const newRequest = request !== before.status.request && request;
  const move = game.moves.length < before.moves.length ? word("web-taken-back") : last_move;
  const newDetails = details.filter((line) => isNewTurn || !before.status.details.includes(line));
  say([hasMoved && move, isNewTurn && headline, ...newDetails, newRequest, isDeclined && word("web-declined")]);

  if (game.phase === "over" && before.phase !== "over") {
    playSound(game.you && game.outcome && ![game.you, "draw"].includes(game.outcome) ? "bad" : "good");
  } else if ((isYourTurn(game) && !isYourTurn(before)) || (newRequest && isAsked(game))) {
    playSound("turn");
  } else if (hasMoved && (isYourTurn(game) || !game.you)) {
    playSound("move");
  }
}

/**
 * Has a screen reader say those of `parts` that are text, if any is.
 * @param {(string | false | null | undefined)[]} parts
 */
function say(parts) {
  const text = parts.filter(Boolean).join(" ");
  if (text) byId("announcement").textContent = text;
}
