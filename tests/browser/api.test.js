// The description of the API is held to the server's real answers, through a client that takes its routes from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Ajv2020 } from "ajv/dist/2020.js";
import { OpenAPIClientAxios } from "openapi-client-axios";
import { Server } from "./server.js";

/** These need a link from a chat, or open a socket, whose frames are the objects that other routes give. */
const NOT_FOR_GUESTS = ["get_leaderboard", "get_lobby", "get_puzzle_leaderboard", "open_socket", "open_tournament_socket", "preview_session", "sign_in"];

/** A copy of a schema that allows no field which it does not name. A part of an `allOf` is closed by its whole. */
function closed(schema, schemas, isPart = false) {
  if (Array.isArray(schema)) return schema.map((it) => closed(it, schemas, isPart));
  if (typeof schema !== "object" || schema === null) return schema;
  if (schema.$ref) return closed(schemas[schema.$ref.split("/").at(-1)], schemas, isPart);
  const parts = Object.entries(schema).map(([key, it]) => [key, closed(it, schemas, key === "allOf")]);
  const isObject = schema.type === "object" || schema.allOf;
  return { ...Object.fromEntries(parts), ...(isObject && !isPart && { unevaluatedProperties: false }) };
}

test("a generated client plays, and every answer is as described", async (t) => {
  const server = await new Server().start();
  t.after(() => server.close());
  const address = `${server.url}/api/v1`;
  const description = await (await fetch(`${address}/openapi.json`)).json();
  const axiosConfigDefaults = { baseURL: address, proxy: false, validateStatus: () => true };
  const client = await new OpenAPIClientAxios({ definition: structuredClone(description), axiosConfigDefaults }).init();
  const operations = new Map(Object.values(description.paths).flatMap(Object.values).map((it) => [it.operationId, it]));
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const unused = new Set(operations.keys());

  const as = (token) => async (name, parameters, body, isRefused = false) => {
    const { status, headers, data } = await client[name](parameters, body, { headers: token && { Authorization: `Bearer ${token}` } });
    assert.equal(status >= 300, isRefused, `${name}: ${JSON.stringify(data)}`);
    const { content } = operations.get(name).responses[isRefused ? "default" : status];
    const type = headers["content-type"];
    assert.deepEqual(Object.keys(content ?? {}), type ? [type] : [], name);
    if (type?.includes("json")) {
      assert.ok(ajv.validate(closed(content[type].schema, description.components.schemas), data), `${name}: ${ajv.errorsText()}`);
    }
    if (!isRefused) unused.delete(name);
    return data;
  };
  const guest = async () => as((await as()("become_guest", null, { name: "Guest" })).token);
  const [ann, ben] = [await guest(), await guest()];

  await ann("add_engine", null, { name: "first" });
  const engine = as((await ann("replace_token", "first")).token);
  await engine("get_turn");
  await ann("start_match", "first", { level: 1, games: 1 });
  let game = await engine("get_turn", { wait: 25 });
  assert.deepEqual((await engine("make_move", game.id, { revision: game.revision, move: "z9" }, true)).legal, game.legal);
  while (!game.outcome) game = await engine("make_move", game.id, { revision: game.revision, move: game.legal[0] });
  assert.equal((await engine("get_results", { wait: 25 })).games[0].id, game.id);
  for (const name of ["get_game", "get_positions", "export_record", "export_picture", "get_review"]) await ann(name, game.id);
  for (const name of ["list_engines", "get_engine_leaderboard"]) await ann(name);
  const cup = await ann("create_tournament", null, { format: "swiss" });
  await ann("enter_or_leave", cup.id, { action: "join" });
  await ben("get_tournament", cup.id);
  for (const name of ["stop_match", "remove_engine"]) await ann(name, "first");

  game = await ben("join_game", null, { code: (await ann("start_game", null, {})).code });
  await ann("get_hint", game.id, { confirm: true });
  for (const [player, move] of [[ann, "b2"], [ben, "b1"]]) game = await player("make_move", game.id, { revision: game.revision, move });
  await ann("take_action", game.id, { revision: game.revision, action: "resign" });
  for (const move of [undefined, "a1"]) await ben("try_move", game.id, { number: 2, move });
  for (const name of ["play_line", "get_analysis"]) await ben(name, null, { moves: "h8 i9" });
  for (const request of [{ tree: "((1 2) (0 x))" }, { moves: "b2 a1 a3" }]) await ben("get_lesson", null, request);
  await ben("retry_move", game.id, { move: 2 });
  await ben("list_games");

  let puzzle = await ben("open_puzzle", null, { variant: "gomoku" });
  puzzle = await ben("skip_puzzle", puzzle.id);
  await ben("hint_in_puzzle", puzzle.id);
  await ben("move_in_puzzle", puzzle.id, { ply: puzzle.ply, move: puzzle.position.legal[0] });
  await ben("give_up_puzzle", puzzle.id);
  await ben("sign_out");
  await ben("erase_me");
  assert.deepEqual([...unused].sort(), NOT_FOR_GUESTS);
});
