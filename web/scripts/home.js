// The home page: a first tap picks the game, and a second one the level or the clock.

import { becomeGuest, signOut, startGame, takeAction } from "./api.js";
import { all, byId } from "./dom.js";
import { drawExamples } from "./drawing.js";
import { attempt, clearProblem, goToGame } from "./page.js";

const dialog = byId("setup", HTMLDialogElement);
const size = byId("size", HTMLInputElement);
const ownClock = byId("clock", HTMLInputElement);
/** The variant of the card that was picked. It is empty for a size of the reader's own. */
let variant = "";

drawExamples();

for (const card of all("[data-variant]")) {
  card.addEventListener("click", () => {
    variant = card.dataset.variant ?? "";
    byId("setup-name").textContent = card.querySelector("strong")?.textContent ?? "";
    byId("setup-rules").textContent = card.dataset.rules ?? "";
    byId("size-field").hidden = variant !== "";
    clearProblem();
    dialog.showModal();
  });
}

byId("setup-close").addEventListener("click", () => dialog.close());
// Only the backdrop is the dialog itself, since its content fills it.
dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
ownClock.addEventListener("input", () => (byId("own-clock").hidden = ownClock.value.trim() === ""));

for (const button of all("[data-level], [data-clock]")) {
  button.addEventListener("click", () => attempt(dialog, () => start(button.dataset)));
}

for (const button of all("[data-accept]")) {
  const { accept = "", revision } = button.dataset;
  const begin = async () => goToGame((await takeAction(accept, { revision: Number(revision), action: "accept" })).id);
  button.addEventListener("click", () => attempt(button, begin));
}

for (const button of all("#sign-out")) {
  button.addEventListener("click", () => attempt(button, () => signOut().then(() => location.reload())));
}

/** @param {DOMStringMap} choice */
async function start({ level, clock }) {
  if (!variant && !size.reportValidity()) return;
  await becomeGuest(byId("name", HTMLInputElement).value);
  const game = await startGame({
    variant: variant || size.value,
    level,
    first: byId("first", HTMLSelectElement).value,
    clock: clock || ownClock.value.trim() || "off",
    rated: byId("rated", HTMLInputElement).checked,
  });
  await goToGame(game.id);
}
