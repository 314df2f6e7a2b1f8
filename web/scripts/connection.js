// The WebSocket of a game or a tournament, which notices when it has died, and opens itself again.

import { Refusal, read } from "./api.js";

/** @import { ActionOrder, MoveOrder, Problem } from "api-types" */

const HEARTBEAT_MS = 5000;
/** How long the server gets to answer a heartbeat or a new socket. */
const ANSWER_MS = 6000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;

/**
 * Whether a problem means that what is followed or the reader's session is gone, so that no new socket can help.
 * @param {Problem} problem
 */
export function isFinal({ code }) {
  return code === "not-found" || code === "no-session";
}

/**
 * @template T
 * @typedef {object} Listener
 * @property {(frame: T, isFirst: boolean) => void} onFrame `isFirst` is true for the first frame of each socket.
 * @property {(problem: Problem) => void} onProblem
 * @property {(isOnline: boolean) => void} onChange
 */

/** @template {object} T */
export class Connection {
  #path;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** The one timer: for the next heartbeat, for an answer, or for the next attempt. */
  #timer = 0;
  #end = new AbortController();

  /**
   * @param {string} path What is followed, by its path in the API.
   * @param {Listener<T>} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
    const { signal } = this.#end;
    addEventListener("offline", () => this.#fail(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    // This also serves a phone that wakes, and still holds a socket that the server has long given up.
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
  }

  /** Ends the connection for good. */
  close() {
    this.#end.abort();
    this.#drop();
    clearTimeout(this.#timer);
  }

  /**
   * Sends an order if the socket is open. If not, the caller sends it again with the next first frame.
   * @param {MoveOrder | ActionOrder} order
   */
  send(order) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(order));
  }

  #open() {
    const url = `${location.origin.replace("http", "ws")}/api/v1/${this.#path}/socket`;
    const socket = (this.#socket = new WebSocket(url));
    let isFirst = true;
    socket.onclose = () => this.#fail();
    socket.onmessage = ({ data }) => {
      this.#after(HEARTBEAT_MS, () => this.#check());
      if (typeof data !== "string") return;
      const frame = /** @type {T | Problem} */ (JSON.parse(data));
      if ("detail" in frame) return this.#listener.onProblem(frame);
      this.#failures = 0;
      this.#listener.onChange(true);
      this.#listener.onFrame(frame, isFirst);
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

  #drop() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #fail() {
    this.#drop();
    // The first retry usually succeeds, so a single failure is not shown.
    if (this.#failures > 0 || !navigator.onLine) this.#listener.onChange(false);
    if (this.#failures > 0) void this.#askWhy();
    // The jitter keeps a crowd from coming back all at once after a restart.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#open());
  }

  /** A browser does not tell why a socket was refused, but a plain request does. A reason that will pass is left to the next attempt. */
  async #askWhy() {
    try {
      await read(this.#path);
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
