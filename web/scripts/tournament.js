// The page of a tournament. It shows the latest that the server has pushed.

import { formatTime } from "./clock.js";
import { Connection, isFinal } from "./connection.js";
import { byId, embedded, setLines } from "./dom.js";
import { Entry } from "./entry.js";
import { showLiveBoards } from "./live-boards.js";
import { showBracket, showStandings } from "./standings.js";

/** @import { Tournament } from "api-types" */

const TICK_MS = 250;
const DAY_MS = 24 * 3600 * 1000;

let tournament = /** @type {Tournament} */ (embedded("tournament"));
let receivedAt = Date.now();

// Whoever opens this page during their game has come to look at it, and is not sent back.
const entry = new Entry(tournament.you.game, show);
new Connection(`tournaments/${tournament.id}`, {
  onFrame: show,
  onProblem: (problem) => isFinal(problem) && location.reload(),
  onChange: (isOnline) => (byId("offline").hidden = isOnline),
});
show(tournament);
setInterval(showCountdown, TICK_MS);

/** @param {Tournament} latest */
function show(latest) {
  if (latest.revision < tournament.revision) return;
  [tournament, receivedAt] = [latest, Date.now()];
  const { format, state, name, headline, podium, terms, notes, standings, bracket, games, you } = tournament;
  Object.assign(byId("hall").dataset, { format, state });
  byId("name").textContent = name;
  if (byId("headline").textContent !== headline) byId("headline").textContent = headline;
  setLines(byId("podium"), podium);
  setLines(byId("terms"), terms);
  setLines(byId("notes"), notes);
  showStandings(bracket.length > 0 ? [] : standings);
  showBracket(bracket);
  // A socket on the reader's own game would count as opening it, which starts its clock.
  showLiveBoards(games.filter((id) => id !== you.game));
  showCountdown();
  entry.show(tournament);
}

function showCountdown() {
  const { milliseconds_left } = tournament;
  const countdown = byId("countdown");
  countdown.hidden = typeof milliseconds_left !== "number";
  const left = Math.max(0, (milliseconds_left ?? 0) - (Date.now() - receivedAt));
  const days = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "day", unitDisplay: "long" });
  countdown.textContent = left >= 2 * DAY_MS ? days.format(Math.round(left / DAY_MS)) : formatTime(left);
}
