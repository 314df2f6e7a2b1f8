// The page of a game. It holds the latest game from the server and the one order on its way, and shows both.

import { Actions } from "./actions.js";
import { announce, showTitle } from "./alerts.js";
import { getHint } from "./api.js";
import { PlayingBoard, withMove } from "./board.js";
import { Connection } from "./connection.js";
import { byId, embedded, setLines } from "./dom.js";
import { showInvite } from "./invite.js";
import { Lookback } from "./lookback.js";
import { attempt, clearProblem, goToGame, showProblem } from "./page.js";
import { showPlayers } from "./players.js";
import { playSound } from "./sound.js";

/** @import { ActionOrder, Game, Hint, MoveOrder, Problem } from "api-types" */

let game = /** @type {Game} */ (embedded("game"));
let receivedAt = Date.now();
/** @type {MoveOrder | ActionOrder | undefined} An order that the server has not answered. It is harmless to send again. */
let pending;
/** @type {Hint | undefined} */
let hint;

const board = new PlayingBoard(game, (move) => send({ revision: game.revision, move }));
const actions = new Actions(game, (action) => send({ revision: game.revision, action }));
const lookback = new Lookback(game, show);
const connection = new Connection(game.id, {
  onGame,
  onProblem,
  onChange: (isOnline) => (byId("offline").hidden = isOnline),
});

byId("hint").addEventListener("click", () =>
  attempt(byId("hint"), async () => {
    if (game.to_move !== game.you) return;
    const asked = game;
    const given = await getHint(game.id);
    if (isSameTurn(asked, game)) hint = given;
    lookback.goTo(undefined);
  }),
);

lookback.readAddress();

/** @param {MoveOrder | ActionOrder} order */
function send(order) {
  if (pending || !game.you) return;
  pending = order;
  clearProblem();
  connection.send(order);
  if ("move" in order && game.to_move === game.you && game.legal.includes(order.move)) playSound("move");
  if (lookback.isReviewing) show();
  else lookback.goTo(undefined);
}

/**
 * @param {Game} latest
 * @param {boolean} isFirst
 */
function onGame(latest, isFirst) {
  if (latest.revision < game.revision) return;
  const before = game;
  [game, receivedAt] = [latest, Date.now()];
  if (!isSameTurn(before, game)) pending = hint = undefined;
  if (pending && "action" in pending && game.revision > pending.revision) pending = undefined;
  if (pending && isFirst) connection.send(pending);
  if (game.you && game.rematch && !before.rematch) void goToGame(game.rematch);
  lookback.follow(game);
  announce(before, game);
  show();
}

/** @param {Problem} problem */
function onProblem(problem) {
  // The server's page says what has become of the game, or shows it to an onlooker.
  if (problem.code === "not-found" || problem.code === "no-session") return location.replace(`/game/${game.id}`);
  pending = undefined;
  showProblem(problem.detail);
  show();
}

/**
 * Whether a move that was meant for one of these is also meant for the other.
 * @param {Game} one
 * @param {Game} other
 */
function isSameTurn(one, other) {
  return one.moves.join() === other.moves.join() && one.to_move === other.to_move && one.legal.length === other.legal.length;
}

function show() {
  const focused = document.activeElement;
  const move = pending && "move" in pending ? pending.move : undefined;
  const isYourTurn = Boolean(game.you) && game.to_move === game.you;
  const earlier = lookback.show();
  if (earlier) board.show({ position: earlier });
  else if (move && isYourTurn) board.show({ position: withMove(game, move, game.next_mark) });
  else board.show({ position: { ...game, notes: hint?.position?.notes ?? [] }, mark: isYourTurn ? game.next_mark : undefined, advice: hint?.move });

  byId("headline").textContent = game.status.headline;
  setLines(byId("details"), game.status.details);
  byId("request").textContent = game.status.request ?? "";
  byId("request").hidden = !game.status.request;
  setLines(byId("advice"), hint ? [hint.heading, ...hint.lines] : []);
  byId("history").hidden = game.phase === "offered" || game.phase === "closed";
  byId("typed").hidden = !game.you || game.phase !== "playing";
  byId("onlookers").hidden = game.onlookers === 0;
  byId("onlooker-count").textContent = String(game.onlookers);
  byId("export").hidden = game.phase !== "over";
  byId("table").dataset.phase = lookback.isReviewing ? "review" : game.phase;
  actions.show(game, lookback.isReviewing);
  showPlayers(game, board.geometry, receivedAt);
  showInvite(game);
  showTitle(game);
  // A keyboard must not be left on a control that has gone.
  if (focused?.closest("[hidden]")) board.focus();
}
