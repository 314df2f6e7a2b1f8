// The page of a game. It holds the latest game from the server and the one order on its way, and shows both.

import { Actions } from "./actions.js";
import { announce, announceStep, isYourTurn, lookingBack, showTitle } from "./alerts.js";
import { Refusal, getHint } from "./api.js";
import { PlayingBoard, withMove } from "./board.js";
import { Connection, isFinal } from "./connection.js";
import { byId, embedded, setLines, word } from "./dom.js";
import { Entry } from "./entry.js";
import { showInvite } from "./invite.js";
import { Lookback } from "./lookback.js";
import { attempt, clearProblem, goToGame, showProblem } from "./page.js";
import { showPlayers } from "./players.js";
import { playSound } from "./sound.js";

/** @import { ActionOrder, Game, Hint, MoveOrder, Problem, Tournament } from "api-types" */

let game = /** @type {Game} */ (embedded("game"));
let receivedAt = Date.now();
/** @type {MoveOrder | ActionOrder | undefined} An order that the server has not answered. It is harmless to send again. */
let pending;
/** @type {Hint | undefined} */
let hint;
/** Whether the reader's offer has been declined in this turn. */
let isDeclined = false;

const board = new PlayingBoard(game, play);
const actions = new Actions(game, (action) => send({ revision: game.revision, action }));
const lookback = new Lookback(game, show, (ply) => announceStep(game, ply));
const connection = new Connection(`games/${game.id}`, {
  onFrame: onGame,
  onProblem,
  onChange: (isOnline) => (byId("offline").hidden = isOnline),
});

byId("hint").addEventListener("click", () =>
  attempt(byId("hint"), async () => {
    if (game.to_move !== game.you) return;
    const asked = game;
    const given = await askForHint();
    if (isSameTurn(asked, game)) hint = given;
    lookback.goTo(undefined);
    if (hint) byId(hint.move ? "follow-hint" : "advice").scrollIntoView({ block: "nearest" });
  }),
);

byId("follow-hint").addEventListener("click", () => hint?.move && play(hint.move));

lookback.readAddress();
if (game.you && game.tournament) followTournament(game.tournament);

/**
 * Shows a player what they are waiting for, and takes them to their next game.
 * @param {string} id
 */
function followTournament(id) {
  const isLookingBack = game.phase === "over";
  /** @type {Entry | undefined} */
  let entry;
  /** @param {Tournament} tournament */
  const onFrame = (tournament) => {
    // Whoever has opened a finished game during another has come to look at it, and is not sent back.
    entry ??= new Entry(isLookingBack ? tournament.you.game : game.id, onFrame);
    entry.show(tournament, game.id);
  };
  new Connection(`tournaments/${id}`, { onFrame, onProblem: () => {}, onChange: () => {} });
}

/** In a rated game, the server first says what a hint costs. */
async function askForHint() {
  try {
    return await getHint(game.id, false);
  } catch (error) {
    if (!(error instanceof Refusal && error.problem?.code === "unconfirmed")) throw error;
    return confirm(error.problem.detail) ? getHint(game.id, true) : undefined;
  }
}

/** @param {string} move */
function play(move) {
  if (lookback.exercise.mark) return void lookback.exercise.play(move);
  // No move is made in a position that the reader is not shown.
  if (lookback.earlierPly === undefined) send({ revision: game.revision, move });
  else lookback.goTo(undefined);
}

/** @param {MoveOrder | ActionOrder} order */
function send(order) {
  if (pending || ("move" in order && !game.you)) return;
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
  const isNewTurn = !isSameTurn(before, game);
  if (isNewTurn) hint = undefined;
  const wasOffering = Boolean(game.you) && before.offer?.by === game.you;
  isDeclined = !isNewTurn && !game.offer && (isDeclined || wasOffering);
  if (pending && !isStillDue(pending, isNewTurn)) pending = undefined;
  if (pending && isFirst) connection.send(pending);
  if (game.you && game.rematch && !before.rematch && !game.tournament) void goToGame(game.rematch);
  lookback.follow(game);
  announce(before, game, wasOffering && isDeclined);
  show();
}

/**
 * Whether an order is still to be carried out, now that the game has come anew.
 * @param {MoveOrder | ActionOrder} order
 * @param {boolean} isNewTurn
 */
function isStillDue(order, isNewTurn) {
  if ("move" in order) return !isNewTurn;
  // These two are meant whatever the opponent has done meanwhile.
  if (order.action === "resign" || order.action === "rematch") return game.actions.includes(order.action);
  return game.revision === order.revision;
}

/** @param {Problem} problem */
function onProblem(problem) {
  // The server's page says what has become of the game, or shows it to an onlooker.
  if (isFinal(problem)) return location.replace(`/game/${game.id}`);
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
  const earlier = lookback.show();
  const { earlierPly } = lookback;
  if (earlier || earlierPly !== undefined) board.show({ position: earlier ?? game, mark: lookback.exercise.mark });
  else if (move && isYourTurn(game)) board.show({ position: withMove(game, move, game.next_mark) });
  else board.show({ position: { ...game, notes: hint?.position?.notes ?? [] }, mark: isYourTurn(game) ? game.next_mark : undefined, advice: hint?.move });

  byId("headline").textContent = earlierPly === undefined ? game.status.headline : lookingBack(game, earlierPly);
  byId("table").classList.toggle("looking-back", earlierPly !== undefined);
  setLines(byId("details"), game.status.details);
  const request = isDeclined ? word("web-declined") : game.status.request;
  byId("request").textContent = request ?? "";
  byId("request").hidden = !request;
  setLines(byId("advice"), hint ? [hint.heading, ...hint.lines] : []);
  byId("history").hidden = game.phase === "offered" || game.phase === "closed";
  byId("follow-hint").hidden = !hint?.move || Boolean(pending);
  byId("follow-hint").textContent = hint?.label ?? "";
  byId("typed").hidden = !lookback.exercise.mark && (!game.you || game.phase !== "playing");
  byId("onlookers").hidden = game.onlookers === 0;
  byId("onlooker-count").textContent = String(game.onlookers);
  byId("export").hidden = game.phase !== "over";
  byId("to-analysis").hidden = game.phase !== "over";
  byId("to-analysis", HTMLAnchorElement).search = String(new URLSearchParams({ variant: game.variant, moves: game.moves.join(" ") }));
  byId("table").dataset.phase = lookback.isReviewing ? "review" : game.phase;
  actions.show(game, lookback.isReviewing);
  showPlayers(game, board.geometry, receivedAt);
  showInvite(game);
  showTitle(game);
  // A keyboard must not be left on a control that has gone.
  if (focused?.closest("[hidden]")) board.focus();
}
