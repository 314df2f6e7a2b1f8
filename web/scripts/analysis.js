// The analysis board. The address holds its line of play and the step that is shown, so it can be shared.

import { Refusal, becomeGuest, getAnalysis, playLine } from "./api.js";
import { PlayingBoard } from "./board.js";
import { byId, copyToClipboard, html, setLines, word } from "./dom.js";
import { MoveList } from "./moves.js";
import { clearProblem, showProblem } from "./page.js";

/** @import { Analysis, Line } from "api-types" */

/** The reader must stay on a position for this long before the engine is asked. */
const DEBOUNCE_MS = 200;
/** The wait before the engine is asked again, if it was busy. */
const BUSY_MS = 1000;

const variants = byId("variant", HTMLSelectElement);
const wantsValues = byId("values", HTMLInputElement);
const moveList = new MoveList((ply) => enqueue(() => goTo(moves, ply)));
/** @type {PlayingBoard | undefined} */
let board;
/** @type {Line | undefined} The moves up to the position that is shown. */
let shown;
/** @type {string[]} All moves, which may go on beyond that. */
let moves = [];
/** The record of a problem whose stones the moves follow. */
let record = "";
let hasSession = false;
let work = Promise.resolve();
let search = Promise.resolve();

enqueue(readAddress);
addEventListener("popstate", () => enqueue(readAddress));
wantsValues.addEventListener("change", () => show());
variants.addEventListener("change", () => leaveFor(variants.value, "", []));
byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  enqueue(() => open(byId("record", HTMLTextAreaElement).value));
});
byId("file").addEventListener("change", () => {
  const [file] = byId("file", HTMLInputElement).files ?? [];
  if (file) enqueue(async () => open(await file.text()));
});
byId("copy").addEventListener("click", async () => {
  if (await copyToClipboard(location.href)) byId("copy").textContent = word("web-copied");
  else prompt(byId("copy").textContent, location.href);
});

/**
 * Does a step after those before it, so that quick presses are neither lost nor mixed up.
 * @param {() => Promise<void>} step
 */
function enqueue(step) {
  work = work.then(clearProblem).then(step).catch((error) => showProblem(describe(error)));
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Refusal)) reportError(error);
  return (error instanceof Refusal && error.problem?.detail) || word("web-no-connection");
}

async function readAddress() {
  const query = new URLSearchParams(location.search);
  record = query.get("record") ?? "";
  wantsValues.checked ||= query.has("values");
  try {
    shown = await playLine({ variant: query.get("variant"), record, moves: query.get("moves") ?? "" });
  } catch (error) {
    // A link that is cut short still gives a board to work on.
    [record, moves, shown] = ["", [], await playLine({ variant: shown?.variant })];
    show();
    throw error;
  }
  if (!shown.needs_record) record = "";
  await goTo(shown.moves, Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? Infinity));
}

/** @param {string} text */
async function open(text) {
  const line = await playLine({ variant: variants.value, record: text });
  leaveFor(line.variant, line.needs_record ? text : "", line.moves);
}

/**
 * Loads the page again, since another variant needs another board.
 * @type {(variant: string, record: string, moves: string[]) => void}
 */
function leaveFor(variant, record, moves) {
  location.assign(`?${address(variant, record, moves)}${wantsValues.checked ? "&values" : ""}`);
}

/**
 * @param {string[]} line
 * @param {number} ply
 */
async function goTo(line, ply) {
  shown = await playLine({ variant: shown?.variant, record, moves: line.slice(0, ply).join(" ") });
  moves = line;
  history.replaceState(null, "", `?${address(shown.variant, record, moves)}${ply < moves.length ? `#${ply}` : ""}`);
  show();
}

/**
 * Makes moves from the position that is shown. If they leave the line, Back brings the old one back.
 * @param {string[]} more
 */
function play(...more) {
  enqueue(async () => {
    if (!shown) return;
    // A typed column cannot follow cells in one list, so with gravity all moves are sent as columns.
    const names = [...shown.moves, ...more].map((move) => (/^[a-z]\d+$/.test(move) && board?.geometry.moveName(move)) || move);
    const next = await playLine({ variant: shown.variant, record, moves: names.join(" ") });
    const follows = next.moves.every((move, index) => move === moves[index]);
    if (!follows && shown.moves.length < moves.length) history.pushState(null, "");
    await goTo(follows ? moves : next.moves, next.moves.length);
  });
}

/** @type {(variant: string, record: string, moves: string[]) => URLSearchParams} */
function address(variant, record, moves) {
  return new URLSearchParams(Object.entries({ variant, record, moves: moves.join(" ") }).filter(([, value]) => value));
}

/** @param {Analysis} [analysis] */
function show(analysis) {
  if (!shown) return;
  const { variant, name, position, to_move } = shown;
  if (![...variants.options].some((it) => it.value === variant)) variants.add(new Option(name, variant));
  variants.value = variant;
  const { geometry } = (board ??= new PlayingBoard(position, play));
  board.show({ position: { ...position, notes: analysis?.position?.notes ?? [] }, mark: to_move ?? undefined });
  moveList.show(moves.map((cell) => geometry.moveName(cell)), shown.moves.length, []);
  byId("evaluation").hidden = !wantsValues.checked;
  byId("evaluation").ariaBusy = String(wantsValues.checked && !analysis);
  if (!analysis) return askEngine(shown);

  setLines(byId("comment"), analysis.lines);
  /** @type {(line: string[], title: string, ...label: (Node | string)[]) => Element} */
  const button = (line, title, ...label) => {
    const made = html("button", { title }, ...label);
    made.addEventListener("click", () => byId("evaluation").ariaBusy === "false" && play(...line));
    return made;
  };
  // A small board notes each move's exact result, and a large one gives the best moves letters.
  const candidates = analysis.candidates.map(({ move, chance, text }) => {
    const note = analysis.position?.notes.find(({ cell }) => cell === move)?.text ?? "";
    const [letter, result] = /^[-+=]/.test(note) ? ["", note] : [note.replace(/[^A-Z]/, ""), typeof chance === "number" ? `${chance}%` : "?"];
    return button([move], text, html("small", {}, letter), geometry.moveName(move), html("small", {}, result));
  });
  byId("candidates").replaceChildren(...candidates);
  byId("line").replaceChildren(...analysis.line.map((move, index) => button(analysis.line.slice(0, index + 1), "", geometry.moveName(move))));
}

/**
 * The server runs one search at a time for each player, so a position that has been left is skipped.
 * @param {Line} line
 */
function askEngine(line, waitMs = DEBOUNCE_MS) {
  const isWanted = () => line === shown && wantsValues.checked;
  search = search.then(async () => {
    if (isWanted()) await new Promise((resolve) => setTimeout(resolve, waitMs));
    if (!isWanted()) return;
    try {
      if (!hasSession) await becomeGuest();
      hasSession = true;
      const analysis = await getAnalysis({ variant: line.variant, record, moves: line.moves.join(" ") });
      if (isWanted()) show(analysis);
    } catch (error) {
      // A search for a page that has been left may still be running.
      if (error instanceof Refusal && error.problem?.code === "too-fast") return askEngine(line, BUSY_MS);
      if (isWanted()) show({ heading: "", lines: [describe(error)], candidates: [], line: [] });
    }
  });
}
