// Going through a game's mistakes: the reader looks for a better move, and the coach judges each try.

import { retryMove, tryMove } from "./api.js";
import { byId } from "./dom.js";
import { attempt, goToGame } from "./page.js";
import { playSound } from "./sound.js";

/** @import { Comment, Review, Side, Try } from "api-types" */

export class Exercise {
  #id;
  #onChange;
  /** @type {{ review: Review, number: number, question: Try, shown: Comment & Partial<Try> } | undefined} */
  #state;

  /**
   * @param {string} id The game's id.
   * @param {() => void} onChange
   * @param {() => void} onEnd
   */
  constructor(id, onChange, onEnd) {
    this.#id = id;
    this.#onChange = onChange;
    byId("once-more").addEventListener("click", () => this.#show(this.#state?.question));
    byId("answer").addEventListener("click", () => this.#show(this.#state?.review.moves[this.#state.number - 1]));
    byId("next-exercise").addEventListener("click", () => this.#state && this.begin(this.#state.review, this.#next()));
    byId("end-exercise").addEventListener("click", onEnd);
    const playOn = async () => this.#state && goToGame((await retryMove(id, this.#state.number)).id);
    byId("play-on").addEventListener("click", () => attempt(byId("play-on"), playOn));
  }

  /** The number of the move that is being tried again. */
  get number() {
    return this.#state?.number;
  }

  /** @returns {Side | undefined} The mark that the reader may place now. */
  get mark() {
    return this.#state && this.#state.shown === this.#state.question ? makerOf(this.#state.number) : undefined;
  }

  /**
   * @param {Review} review
   * @param {number | undefined} number
   */
  async begin(review, number) {
    if (number === undefined) return;
    await attempt(byId("review"), async () => {
      const question = await tryMove(this.#id, number);
      this.#state = { review, number, question, shown: question };
      this.#show(question);
    });
  }

  end() {
    this.#state = undefined;
  }

  /** @param {string} move */
  async play(move) {
    const state = this.#state;
    if (!state || !this.mark) return;
    await attempt(byId("review"), async () => {
      const verdict = await tryMove(this.#id, state.number, move);
      playSound(verdict.is_right ? "good" : "bad");
      if (state === this.#state) this.#show(verdict);
    });
  }

  /**
   * Shows its buttons.
   * @returns {Comment | undefined} What to show in place of the review's comment.
   */
  show() {
    const shown = this.#state?.shown;
    const isAsking = this.mark !== undefined;
    byId("exercise-actions").hidden = !shown;
    byId("once-more").hidden = shown?.is_right !== false;
    byId("answer").hidden = !isAsking && shown?.is_right !== false;
    byId("play-on").hidden = shown?.is_right === false;
    byId("next-exercise").hidden = this.#next() === undefined;
    byId("next-exercise").classList.toggle("primary", !isAsking && shown?.is_right !== false);
    if (typeof shown?.is_right === "boolean") byId("comment").dataset.verdict = shown.is_right ? "right" : "wrong";
    else delete byId("comment").dataset.verdict;
    return shown;
  }

  /** The next mistake of the same side. */
  #next() {
    const { review, number = 0 } = this.#state ?? {};
    return review?.mistakes.find((it) => it > number && makerOf(it) === makerOf(number));
  }

  /** @param {Comment | undefined} shown */
  #show(shown) {
    if (this.#state && shown) this.#state.shown = shown;
    this.#onChange();
  }
}

/**
 * The side that made the move of this number.
 * @param {number} number
 * @returns {Side}
 */
export function makerOf(number) {
  return number % 2 ? "X" : "O";
}
