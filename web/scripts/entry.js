// The reader's own part in a tournament: what they wait for, Join and Leave, and the way to their next game.

import { actInTournament } from "./api.js";
import { all, byId } from "./dom.js";
import { attempt, goToGame } from "./page.js";
import { playSound } from "./sound.js";

/** @import { EntryAction, Tournament } from "api-types" */

export class Entry {
  /** @type {Tournament | undefined} */
  #tournament;
  #known;
  #onChange;

  /**
   * @param {string | null | undefined} known A game to which the reader is not to be taken.
   * @param {(tournament: Tournament) => void} onChange It gets the tournament after the reader has joined or left.
   */
  constructor(known, onChange) {
    this.#known = known;
    this.#onChange = onChange;
    for (const button of all("[data-entry]")) {
      const action = /** @type {EntryAction} */ (button.dataset.entry);
      button.addEventListener("click", () => attempt(byId("entry"), () => this.#act(action)));
    }
    document.addEventListener("visibilitychange", () => this.#goToNewGame());
  }

  /**
   * @param {Tournament} tournament
   * @param {string} [openGame] The game that this page shows, if any.
   */
  show(tournament, openGame) {
    const { situation, game, actions } = tournament.you;
    const isCalled = game !== this.#tournament?.you.game && game && game !== this.#known;
    const isHere = Boolean(game) && game === openGame;
    const focused = document.activeElement;
    this.#tournament = tournament;
    const text = isHere ? "" : (situation ?? "");
    if (byId("situation").textContent !== text) byId("situation").textContent = text;
    byId("own-game").hidden = !game || isHere;
    if (game) byId("own-game", HTMLAnchorElement).href = `/game/${game}`;
    for (const button of all("[data-entry]")) {
      // Beside a game, Leave would be taken for Resign, and only a pause makes sense.
      const offer = actions.find((it) => it.action === button.dataset.entry && !(openGame && it.question));
      button.hidden = !offer;
      button.textContent = offer?.label ?? "";
    }
    const controls = all(".buttons > :not([hidden])", byId("entry"));
    byId("entry").hidden = !text && controls.length === 0;
    if (focused?.matches("[data-entry][hidden]")) controls[0]?.focus();
    if (isCalled && document.hidden) {
      document.title = `● ${byId("own-game").textContent}`;
      playSound("turn");
    }
    this.#goToNewGame();
  }

  /** Opening a game starts its clock, so a page that is out of view waits. The reader's chat then calls them. */
  #goToNewGame() {
    const game = this.#tournament?.you.game;
    if (!game || game === this.#known || document.hidden) return;
    this.#known = game;
    void goToGame(game);
  }

  /** @param {EntryAction} action */
  async #act(action) {
    const question = this.#tournament?.you.actions.find((it) => it.action === action)?.question;
    if (!this.#tournament || (question && !confirm(question))) return;
    this.#onChange(await actInTournament(this.#tournament.id, action));
  }
}
