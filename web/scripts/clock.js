// The time on a clock, between two readings from the server.

/** @import { Game, Side } from "api-types" */

/**
 * The time that a side has now, or none in a game without a clock.
 * @param {Game} game
 * @param {Side} side
 * @param {number} receivedAt When the game's clocks were read, by `Date.now()`, which also runs while a phone sleeps.
 */
export function timeLeft(game, side, receivedAt) {
  const left = game.players[side].milliseconds_left;
  if (typeof left !== "number") return undefined;
  return Math.max(0, left - (game.to_move === side ? Date.now() - receivedAt : 0));
}

/** @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @type {(number: number) => string} */
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
