// A game's WebSocket, which notices when it has died, and opens itself again.

import { Refusal, getGame } from "./api.js";

/** @import { ActionOrder, Game, MoveOrder, Problem } from "api-types" */

const HEARTBEAT_MS = 5000;
/** How long the server gets to answer a heartbeat or a new socket. */
const ANSWER_MS = 6000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;

/**
 * Whether a problem means that the game or the reader's session is gone, so that no new socket can help.
 * @param {Problem} problem
 */
export function isFinal({ code }) {
  return code === "not-found" || code === "no-session";
}

/**
 * @typedef {object} Listener
 * @property {(game: Game, isFirst: boolean) => void} onGame `isFirst` is true for the first frame of each socket.
 * @property {(problem: Problem) => void} onProblem
 * @property {(isOnline: boolean) => void} onChange
 */

export class Connection {
  #id;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** The one timer: for the next heartbeat, for an answer, or for the next attempt. */
  #timer = 0;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.#open();
    addEventListener("offline", () => this.#fail());
    addEventListener("online", () => this.#check());
    // This also serves a phone that wakes, and still holds a socket that the server has long given up.
    document.addEventListener("visibilitychange", () => this.#check());
  }

  /**
   * Sends an order if the socket is open. If not, the caller sends it again with the next first frame.
   * @param {MoveOrder | ActionOrder} order
   */
  send(order) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(order));
  }

  #open() {
    const url = `${location.origin.replace("http", "ws")}/api/v1/games/${this.#id}/socket`;
    const socket = (this.#socket = new WebSocket(url));
    let isFirst = true;
    socket.onclose = () => this.#fail();
    socket.onmessage = ({ data }) => {
      this.#after(HEARTBEAT_MS, () => this.#check());
      if (typeof data !== "string") return;
      const frame = /** @type {Game | Problem} */ (JSON.parse(data));
      if ("detail" in frame) return this.#listener.onProblem(frame);
      this.#failures = 0;
      this.#listener.onChange(true);
      this.#listener.onGame(frame, isFirst);
      if (isFirst && document.hidden) this.#check();
      isFirst = false;
    };
    this.#after(ANSWER_MS, () => this.#fail());
  }

  /** Sends a heartbeat, which says whether the page is in view. */
  #check() {
    if (!this.#socket) return this.#open();
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(Uint8Array.of(document.hidden ? 0 : 1));
    this.#after(ANSWER_MS, () => this.#fail());
  }

  #fail() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    // One failure is usually mended before anybody could read of it.
    if (this.#failures > 0 || !navigator.onLine) this.#listener.onChange(false);
    if (this.#failures > 0) void this.#askWhy();
    // The spread keeps a crowd from coming back all at once after a restart.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#open());
  }

  /** A browser does not tell why a socket was refused, but a plain request does. A reason that will pass is left to the next attempt. */
  async #askWhy() {
    try {
      await getGame(this.#id);
    } catch (error) {
      if (error instanceof Refusal && error.problem && isFinal(error.problem)) this.#listener.onProblem(error.problem);
    }
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
