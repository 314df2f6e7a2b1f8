// The buttons under the status. The server says which actions are open, and this shows those.

import { startGame } from "./api.js";
import { all, byId } from "./dom.js";
import { attempt, goToGame } from "./page.js";

/** @import { Action, Game } from "api-types" */

export class Actions {
  #game;
  #isReviewing = false;
  /** Whether Resign has been pressed, and waits to be confirmed. A move calls that off. */
  #isResigning = false;

  /**
   * @param {Game} game
   * @param {(action: Action) => void} onAction
   */
  constructor(game, onAction) {
    this.#game = game;
    ignoreRepeats(byId("actions"));
    for (const button of all("[data-action]")) {
      button.addEventListener("click", () => onAction(/** @type {Action} */ (button.dataset.action)));
    }
    byId("ask-resign").addEventListener("click", () => this.#askToResign(true));
    byId("keep-playing").addEventListener("click", () => this.#askToResign(false));
    for (const [id, level] of Object.entries(otherLevels(game))) {
      const { variant, clock } = game;
      const start = async () => goToGame((await startGame({ variant, clock, level })).id);
      byId(id).addEventListener("click", () => attempt(byId("actions"), start));
    }
  }

  /**
   * @param {Game} game
   * @param {boolean} isReviewing
   */
  show(game, isReviewing) {
    if (game.moves.length !== this.#game.moves.length) this.#isResigning = false;
    [this.#game, this.#isReviewing] = [game, isReviewing];
    const isOver = game.phase === "over";
    const mayResign = game.actions.includes("resign");
    const isResigning = mayResign && this.#isResigning;
    for (const button of all("[data-action]")) {
      const action = /** @type {Action} */ (button.dataset.action);
      button.hidden = !game.actions.includes(action) || isResigning !== (action === "resign");
    }
    const levels = otherLevels(game);
    /** @type {(level: unknown) => boolean} */
    const offers = (level) => isOver && Boolean(game.you) && Boolean(level) && !isReviewing;
    const isShown = {
      hint: game.has_hints && mayResign && !isResigning && !game.offer,
      "ask-resign": mayResign && !isResigning,
      "keep-playing": isResigning,
      rematch: Boolean(game.rematch),
      "open-review": isOver && game.moves.length > 1 && !isReviewing,
      easier: offers(levels.easier),
      harder: offers(levels.harder),
      auto: offers(levels.auto),
      "new-game": isOver || game.phase === "closed",
    };
    for (const [id, shown] of Object.entries(isShown)) document.getElementById(id)?.toggleAttribute("hidden", !shown);
    byId("hint").ariaDisabled = String(game.to_move !== game.you);
    if (game.rematch) byId("rematch", HTMLAnchorElement).href = `/game/${game.rematch}`;
  }

  /** @param {boolean} isResigning */
  #askToResign(isResigning) {
    this.#isResigning = isResigning;
    this.show(this.#game, this.#isReviewing);
    byId(isResigning ? "keep-playing" : "ask-resign").focus();
  }
}

/**
 * Makes a double click or a held Enter on one of these buttons count once. The first press changes the buttons, so
 * the second could land on anything.
 * @param {HTMLElement} buttons
 */
function ignoreRepeats(buttons) {
  let beganHere = false;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.detail <= 1) {
      beganHere = event.composedPath().includes(buttons);
    } else if (beganHere) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
  buttons.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

/**
 * The levels at which the bot may be played next, by the id of their buttons.
 * @param {Game} game
 */
function otherLevels({ bot }) {
  return { easier: bot?.easier, harder: bot?.harder, auto: bot && !bot.is_auto ? "auto" : undefined };
}
