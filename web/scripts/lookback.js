// Looking back at a game: an earlier position, and after the end the review. The address's fragment says which,
// as in #12, #review or #review-12, so a reload and Back and Forward keep it.

import { becomeGuest, getPositions, getReview } from "./api.js";
import { byId, setLines, word } from "./dom.js";
import { Exercise, makerOf } from "./exercise.js";
import { showGraph } from "./graph.js";
import { Geometry } from "./geometry.js";
import { MoveList } from "./moves.js";
import { attempt } from "./page.js";

/** @import { Board, Game, Review } from "api-types" */

export class Lookback {
  #game;
  #onChange;
  #onStep;
  #moves = new MoveList((ply) => this.goTo(ply));
  /** @type {number | undefined} The ply that was picked. Without one, it is the latest, or a review's summary. */
  #ply;
  #wantsReview = false;
  /** @type {Review | undefined} */
  #review;
  /** The positions of the game as it was when they were fetched, with its moves then. */
  #fetched = { moves: /** @type {string[]} */ ([]), positions: /** @type {Board[]} */ ([]) };

  /**
   * @param {Game} game
   * @param {() => void} onChange
   * @param {(ply: number | undefined) => void} onStep It gets each new `earlierPly`.
   */
  constructor(game, onChange, onStep) {
    this.#game = game;
    this.#onChange = onChange;
    this.#onStep = onStep;
    addEventListener("hashchange", () => this.readAddress());
    document.getElementById("open-review")?.addEventListener("click", () => this.#openReview());
    const slider = byId("graph-ply", HTMLInputElement);
    slider.addEventListener("input", () => this.goTo(slider.valueAsNumber));
    byId("summary").addEventListener("click", () => this.goTo(undefined));
    byId("next-mistake").addEventListener("click", () => this.goTo(this.#nextMistake()));
    this.exercise = new Exercise(game.id, onChange, () => this.goTo(undefined));
    byId("retry").addEventListener("click", () => this.#review && this.exercise.begin(this.#review, this.#shownPly()));
    byId("learn").addEventListener("click", () => this.#review && this.exercise.begin(this.#review, this.#firstOwnMistake()));
  }

  get isReviewing() {
    return this.#wantsReview && this.#game.phase === "over";
  }

  /** The ply that is shown in place of the present, outside a review. */
  get earlierPly() {
    return this.isReviewing ? undefined : this.#ply;
  }

  /** @param {Game} game */
  follow(game) {
    const hasMoved = game.moves.join() !== this.#game.moves.join();
    this.#game = game;
    // A player is brought back to the present by a move, since their clock may be running.
    const isGone = this.#ply !== undefined && this.#ply >= game.moves.length;
    if (hasMoved && this.#ply !== undefined && (game.you || isGone)) this.goTo(undefined);
  }

  readAddress() {
    const [, review, ply] = /^#(review)?-?(\d+)?$/.exec(location.hash) ?? [];
    this.#wantsReview = Boolean(review);
    this.goTo(ply ? Number(ply) : undefined);
  }

  /** @param {number | undefined} ply */
  goTo(ply) {
    this.exercise.end();
    const [last, before] = [this.#game.moves.length, this.earlierPly];
    this.#ply = ply === undefined || (ply >= last && !this.isReviewing) ? undefined : Math.min(ply, last);
    const fragment = [this.isReviewing ? "review" : [], this.#ply ?? []].flat().join("-");
    history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname);
    if (this.earlierPly !== before) this.#onStep(this.earlierPly);
    this.#onChange();
    void this.#fetch();
  }

  /**
   * Shows the moves and any review.
   * @returns {Board | undefined} The position to show in place of the game's own.
   */
  show() {
    const review = this.isReviewing ? this.#review : undefined;
    const ply = this.#shownPly();
    const geometry = new Geometry(this.#game);
    this.#moves.show(this.#game.moves.map((cell) => geometry.moveName(cell)), ply, review?.mistakes ?? []);
    byId("review").hidden = !this.isReviewing;
    byId("review-progress").hidden = Boolean(review);
    const exercise = this.exercise.show();
    byId("review-actions").hidden = !review || Boolean(exercise);
    const hasGraph = review !== undefined && review.chances.length > 1;
    byId("graph").hidden = !hasGraph;
    if (this.isReviewing && !review) setLines(byId("comment"), [word("web-reviewing")]);
    if (!review) return this.#ply === undefined ? undefined : this.#fetched.positions[ply];

    const comment = exercise ?? (this.#ply === undefined ? review.summary : review.moves[ply - 1]);
    if (hasGraph) showGraph(review, ply);
    setLines(byId("comment"), comment ? [comment.heading, ...comment.lines] : [review.summary.heading]);
    byId("next-mistake").hidden = this.#nextMistake() === undefined;
    byId("retry").hidden = !review.mistakes.includes(ply);
    byId("learn").hidden = this.#ply !== undefined || this.#firstOwnMistake() === undefined;
    byId("summary").hidden = this.#ply === undefined;
    return comment?.position ?? this.#fetched.positions[ply];
  }

  #openReview() {
    // Setting `location.hash` would drop the focus.
    history.pushState(null, "", "#review");
    this.readAddress();
    byId("review").focus({ preventScroll: true });
  }

  #shownPly() {
    return this.exercise.number ?? this.#ply ?? (this.isReviewing ? this.#review?.turning_point : undefined) ?? this.#game.moves.length;
  }

  #firstOwnMistake() {
    return this.#review?.mistakes.find((number) => makerOf(number) === this.#game.you);
  }

  /** The first mistake after the move that is shown. A summary with none after its move leads to the first of all. */
  #nextMistake() {
    const mistakes = this.#review?.mistakes ?? [];
    return mistakes.find((number) => number > this.#shownPly()) ?? (this.#ply === undefined ? mistakes[0] : undefined);
  }

  /** Fetches whatever is missing for what has been picked. */
  async #fetch() {
    const { id, moves } = this.#game;
    const known = this.#fetched.moves;
    if (this.#ply !== undefined && (known.length === 0 || moves.slice(0, this.#ply).some((move, index) => move !== known[index]))) {
      await attempt(byId("history"), async () => {
        try {
          this.#fetched = { moves, positions: await getPositions(id) };
        } catch (error) {
          this.goTo(undefined);
          throw error;
        }
      });
      this.#onChange();
    }
    if (this.isReviewing && !this.#review) {
      await attempt(byId("review"), async () => {
        try {
          await becomeGuest();
          this.#review = await getReview(id);
        } finally {
          this.#wantsReview &&= this.#review !== undefined;
          this.goTo(this.#ply);
        }
      });
    }
  }
}
