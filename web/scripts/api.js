// The calls of the API. Their types are generated from its description.

/** @import { ActionOrder, Analysis, Board, EngineToken, EntryAction, Game, Hint, Lesson, LessonRequest, Line, LineRequest, NewGame, NewMatch, NewSession, NewTournament, Problem, Puzzle, PuzzleChoice, Review, SessionPreview, Tournament, Try } from "api-types" */

/** No search takes this long, so the connection must have died. */
const TIMEOUT_MS = 30_000;

/** A call was turned down or, with no `problem`, got no answer. */
export class Refusal extends Error {
  /** @param {Problem} [problem] */
  constructor(problem) {
    super(problem?.detail);
    this.problem = problem;
  }
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
async function call(method, path, body) {
  const request = {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  let response, answer;
  try {
    response = await fetch(`/api/v1/${path}`, request);
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new Refusal();
  }
  if (!response.ok) throw new Refusal(answer?.detail ? answer : undefined);
  return answer;
}

/** @type {(name?: string) => Promise<unknown>} */
export const becomeGuest = (name) => call("POST", "guests", { name });
/** @type {(key: string) => Promise<SessionPreview>} */
export const previewSession = (key) => call("POST", "sessions/preview", { key });
/** @type {(key: string) => Promise<NewSession>} */
export const signIn = (key) => call("POST", "sessions", { key });
/** @type {() => Promise<unknown>} */
export const signOut = () => call("DELETE", "sessions");
/** @type {() => Promise<unknown>} */
export const eraseMe = () => call("DELETE", "me");
/** @type {(game: NewGame) => Promise<Game>} */
export const startGame = (game) => call("POST", "games", game);
/** @type {(code: string) => Promise<Game>} */
export const joinGame = (code) => call("POST", "join", { code });
/** @type {(path: string) => Promise<unknown>} */
export const read = (path) => call("GET", path);
/** @type {(id: string, order: ActionOrder) => Promise<Game>} */
export const takeAction = (id, order) => call("POST", `games/${id}/actions`, order);
/** @type {(id: string) => Promise<Board[]>} */
export const getPositions = (id) => call("GET", `games/${id}/positions`);
/** @type {(id: string, confirm: boolean) => Promise<Hint>} */
export const getHint = (id, confirm) => call("POST", `games/${id}/hint`, { confirm });
/** @type {(id: string) => Promise<Review>} */
export const getReview = (id) => call("GET", `games/${id}/review`);
/** @type {(id: string, move: number) => Promise<Game>} */
export const retryMove = (id, move) => call("POST", `games/${id}/retry`, { move });
/** @type {(id: string, number: number, move?: string) => Promise<Try>} */
export const tryMove = (id, number, move) => call("POST", `games/${id}/tries`, { number, move });
/** @type {(line: LineRequest) => Promise<Line>} */
export const playLine = (line) => call("POST", "line", line);
/** @type {(line: LineRequest) => Promise<Analysis>} */
export const getAnalysis = (line) => call("POST", "analysis", line);
/** @type {(request: LessonRequest) => Promise<Lesson>} */
export const getLesson = (request) => call("POST", "lesson", request);
/** @type {(choice: PuzzleChoice) => Promise<Puzzle>} */
export const openPuzzle = (choice) => call("POST", "puzzles", choice);
/** @type {(puzzle: Puzzle, move: string) => Promise<Puzzle>} */
export const moveInPuzzle = ({ id, ply }, move) => call("POST", `puzzles/${id}/moves`, { ply, move });
/** @type {(puzzle: Puzzle) => Promise<Puzzle>} */
export const giveUpPuzzle = ({ id }) => call("POST", `puzzles/${id}/solution`);
/** @type {(puzzle: Puzzle) => Promise<Puzzle>} */
export const hintInPuzzle = ({ id }) => call("POST", `puzzles/${id}/hint`);
/** @type {(puzzle: Puzzle) => Promise<Puzzle>} */
export const skipPuzzle = ({ id }) => call("POST", `puzzles/${id}/skip`);
/** @type {(id: string, action: EntryAction, engine?: string) => Promise<Tournament>} */
export const actInTournament = (id, action, engine) => call("POST", `tournaments/${id}/actions`, { action, engine });
/** @type {(tournament: NewTournament) => Promise<Tournament>} */
export const createTournament = (tournament) => call("POST", "tournaments", tournament);
/** @type {(name: string) => Promise<EngineToken>} */
export const addEngine = (name) => call("POST", "engines", { name });
/** @type {(name: string) => Promise<EngineToken>} */
export const replaceToken = (name) => call("POST", `engines/${name}/token`);
/** @type {(name: string) => Promise<unknown>} */
export const removeEngine = (name) => call("DELETE", `engines/${name}`);
/** @type {(name: string, terms: NewMatch) => Promise<unknown>} */
export const startMatch = (name, terms) => call("POST", `engines/${name}/match`, terms);
/** @type {(name: string) => Promise<unknown>} */
export const stopMatch = (name) => call("DELETE", `engines/${name}/match`);
