// A tournament's table, and its bracket.

import { byId, html, word } from "./dom.js";
import { range } from "./geometry.js";

/** @import { Round, Standing } from "api-types" */

/** @param {Standing[]} standings */
export function showStandings(standings) {
  const focused = document.activeElement?.closest("#rows a")?.getAttribute("href");
  byId("standings").hidden = standings.length === 0;
  byId("rows").replaceChildren(...standings.map(drawStanding));
  // A keyboard stays on its player, wherever they have moved.
  [...byId("rows").querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

/** @param {Round[]} rounds */
export function showBracket(rounds) {
  const drawRound = (/** @type {Round} */ { name, slots }) => {
    const pairings = range(slots.length / 2).map((index) => html("li", {}, ...slots.slice(2 * index, 2 * index + 2).map(drawSlot)));
    return html("div", {}, html("h3", {}, name), html("ol", {}, ...pairings));
  };
  byId("bracket").hidden = rounds.length === 0;
  byId("bracket").replaceChildren(...rounds.map(drawRound));
}

/** @param {Standing} standing */
function drawStanding({ place, name, player, is_you, points, tie_break, recent, is_on_a_streak, is_in, remark }) {
  const shown = html("bdi", {}, name);
  const remarks = [is_you && word("web-you"), remark].filter(Boolean).join(" · ");
  const streak = html("span", { role: "img", "aria-label": word("web-on-a-streak"), title: word("web-on-a-streak") }, "🔥 ");
  return html(
    "tr",
    { ...(is_you && { "aria-current": "true" }), class: is_in ? "" : "gone" },
    html("td", {}, String(place)),
    html("th", { scope: "row" }, player ? html("a", { href: `/player/${encodeURIComponent(player)}` }, shown) : shown, " ", html("span", { class: "remark" }, remarks)),
    html("td", { class: "recent" }, ...recent.map((it) => html("span", { "data-points": it }, String(it)))),
    html("td", { class: "points" }, ...(is_on_a_streak ? [streak] : []), points),
    html("td", { class: "tie-break" }, tie_break),
  );
}

/** @param {Round["slots"][number]} slot */
function drawSlot(slot) {
  if (!slot) return html("p");
  const kind = slot.is_through ? "through" : slot.is_out ? "gone" : "";
  return html("p", { class: kind, ...(slot.is_you && { "aria-current": "true" }) }, html("bdi", {}, slot.name), html("span", {}, slot.points));
}
