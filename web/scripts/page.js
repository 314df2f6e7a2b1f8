// What every page does: it changes its language, stays fresh, and tells of problems.

import { Refusal } from "./api.js";
import { all, byId, withWholeRanges, word } from "./dom.js";

/** A change that comes this soon after a key was made by that key. */
const KEY_MS = 100;

// Each arrow or letter changes a closed list, so a choice by key waits for Enter, or for the focus to leave.
const language = byId("language", HTMLSelectElement);
let keyAt = -Infinity;
language.addEventListener("keydown", (event) => (event.key === "Enter" ? changeLanguage() : (keyAt = performance.now())));
language.addEventListener("change", () => performance.now() - keyAt > KEY_MS && changeLanguage());
language.addEventListener("blur", changeLanguage);

function changeLanguage() {
  if (language.value === document.documentElement.lang) return;
  document.cookie = `ttt_language=${language.value}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
}

// Back and Forward can bring a page back as it was left, with old games and a closed socket.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

const toast = byId("problem");
byId("problem-close").addEventListener("click", clearProblem);

/** @param {string} sentence */
export function showProblem(sentence) {
  // An open dialog covers everything outside it.
  all("dialog[open], main").at(-1)?.append(toast);
  toast.hidden = false;
  byId("problem-text").replaceChildren(...withWholeRanges(sentence));
}

export function clearProblem() {
  toast.hidden = true;
}

/**
 * Does work that calls the API, and shows any problem. It does nothing while `control` is busy with an earlier call.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} work
 */
export async function attempt(control, work) {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  clearProblem();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(error.problem?.detail ?? word("web-no-connection"));
  } finally {
    control.ariaBusy = "false";
  }
}

/**
 * Opens a game's page. The promise never settles, so whatever was pressed stays busy until that has loaded.
 * @param {string} id
 * @returns {Promise<never>}
 */
export function goToGame(id) {
  location.assign(`/game/${id}`);
  return new Promise(() => {});
}
