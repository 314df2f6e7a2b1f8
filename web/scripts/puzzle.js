// The page of a puzzle. The address's query says which, so a reload and Back and Forward keep it.

import { becomeGuest, giveUpPuzzle, hintInPuzzle, moveInPuzzle, openPuzzle, skipPuzzle } from "./api.js";
import { PlayingBoard, withMove } from "./board.js";
import { byId, setLines } from "./dom.js";
import { attempt } from "./page.js";
import { playSound } from "./sound.js";

/** @import { Puzzle } from "api-types" */

const query = new URLSearchParams(location.search);
const status = byId("status");
/** @type {Puzzle} */
let puzzle;
/** @type {PlayingBoard | undefined} */
let board;

await attempt(status, async () => {
  await becomeGuest();
  show(await openPuzzle({ puzzle: query.get("puzzle"), variant: query.get("variant") }));
  if (!query.has("puzzle")) return;
  byId("next", HTMLAnchorElement).search = withPuzzle("next");
  history.replaceState(null, "", withPuzzle(puzzle.id));
});

byId("hint").addEventListener("click", () => attempt(status, async () => show(await hintInPuzzle(puzzle))));
byId("skip").addEventListener("click", () =>
  attempt(status, async () => {
    show(await skipPuzzle(puzzle));
    history.replaceState(null, "", withPuzzle(puzzle.id));
  }),
);
byId("solution").addEventListener("click", () => attempt(status, async () => show(await giveUpPuzzle(puzzle))));

/** @param {string} id */
function withPuzzle(id) {
  query.set("puzzle", id);
  return `?${query}`;
}

/** @param {string} move */
function play(move) {
  return attempt(status, async () => {
    if (!puzzle.position || puzzle.state !== "open") return;
    board?.show({ position: withMove(puzzle.position, move, puzzle.you) });
    try {
      puzzle = await moveInPuzzle(puzzle, move);
      playSound(puzzle.state === "solved" ? "good" : puzzle.is_right ? "move" : "bad");
    } finally {
      show(puzzle);
    }
  });
}

/** @param {Puzzle} latest */
function show(latest) {
  puzzle = latest;
  if (!puzzle.position) return;
  const focused = document.activeElement;
  const isOpen = puzzle.state === "open";
  board ??= new PlayingBoard(puzzle.position, play);
  board.show({ position: puzzle.position, mark: isOpen ? puzzle.you : undefined });
  byId("far").textContent = puzzle.heading;
  byId("headline").textContent = puzzle.headline;
  setLines(byId("details"), puzzle.lines);
  if (isOpen && typeof puzzle.is_right === "boolean") status.dataset.verdict = puzzle.is_right ? "right" : "wrong";
  else delete status.dataset.verdict;
  // The solution ends the attempt, so no slip of the thumb may ask for it before a first guess.
  byId("solution").hidden = !isOpen || puzzle.misses === 0;
  byId("hint").hidden = !puzzle.has_hint_left;
  byId("skip").hidden = !puzzle.may_be_skipped;
  byId("next").hidden = isOpen;
  byId("typed").hidden = !isOpen;
  if (focused?.closest("[hidden]")) (isOpen ? board : byId("next")).focus();
}
