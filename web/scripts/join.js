// The page on which a friend accepts a challenge.

import { Refusal, becomeGuest, joinGame } from "./api.js";
import { byId } from "./dom.js";
import { drawExamples } from "./drawing.js";
import { attempt } from "./page.js";

const form = byId("join");

drawExamples();

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void attempt(form, async () => {
    await becomeGuest(byId("name", HTMLInputElement).value);
    try {
      const game = await joinGame(form.dataset.code ?? "");
      // This address now leads to the game too, so Back must not stop at it.
      location.replace(`/game/${game.id}`);
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem?.code !== "unknown-code") throw error;
      // The challenge is no longer open, and the server's page shows what has become of it.
      location.reload();
    }
  });
});
