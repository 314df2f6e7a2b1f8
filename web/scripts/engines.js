// The page of outside engines: its forms and buttons, and keeping it up to date.

import * as api from "./api.js";
import { all, byId } from "./dom.js";
import { attempt, goToGame } from "./page.js";
import { refresh } from "./refresh.js";

/** @import { EngineToken, EntryAction } from "api-types" */

const REFRESH_MS = 2000;

/**
 * The fields of a form, and the `engine` and the `tournament` that it or a button stands under.
 * @typedef {Record<string, string>} Given
 */

/** @type {(action: EntryAction) => (given: Given) => Promise<unknown>} */
const inTournament = (action) => (given) => api.actInTournament(given.tournament ?? "", action, given.engine);

/** @type {Record<string, (given: Given) => Promise<unknown>>} */
const ORDERS = {
  add: async ({ name = "" }) => showToken(await api.addEngine(name)),
  token: async ({ engine = "" }) => showToken(await api.replaceToken(engine)),
  remove: ({ engine = "" }) => api.removeEngine(engine).then(() => (byId("secret").hidden = true)),
  match: ({ engine = "", rival = "", variant, games }) =>
    api.startMatch(engine, { ...Object.fromEntries([rival.split(":")]), variant, games: Number(games) }),
  stop: ({ engine = "" }) => api.stopMatch(engine),
  play: async ({ engine, variant }) => goToGame((await api.startGame({ engine, variant, clock: "off" })).id),
  tournament: async ({ format = "", ...terms }) => {
    await api.createTournament({ format, ...terms });
    byId("new-tournament", HTMLDetailsElement).open = false;
  },
  join: inTournament("join"),
  leave: inTournament("leave"),
  start: inTournament("start"),
  cancel: inTournament("cancel"),
};

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement) void carryOut(event.target, new FormData(event.target));
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button[data-order]");
  if (button instanceof HTMLElement) void carryOut(button, new FormData());
});

/**
 * @param {HTMLElement} control
 * @param {FormData} fields
 */
async function carryOut(control, fields) {
  const { order = "", question } = control.dataset;
  if (question && !confirm(question)) return;
  const given = Object.fromEntries([...fields].map(([name, value]) => [name, String(value)]));
  for (const name of ["engine", "tournament"]) {
    const value = control.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    if (value) given[name] = value;
  }
  await attempt(control, async () => {
    await api.becomeGuest(byId("name", HTMLInputElement).value);
    await ORDERS[order]?.(given);
    await refresh(all("[data-live]"));
  });
}

/** @param {EngineToken} engine */
function showToken({ name, token }) {
  byId("secret-name").textContent = `🤖 ${name}`;
  byId("token").textContent = token;
  byId("commands").textContent = `curl -O ${location.origin}/engines/engine.py\nTTT_ENGINE_TOKEN=${token} python3 engine.py ${location.origin}`;
  byId("secret").hidden = false;
  byId("secret").focus();
}

async function keepFresh() {
  if (!document.hidden) await refresh(all("[data-live]"));
  setTimeout(keepFresh, REFRESH_MS);
}

setTimeout(keepFresh, REFRESH_MS);
