// The link that a challenge's maker sends to a friend.

import { byId, copyToClipboard, word } from "./dom.js";

/** @import { Game } from "api-types" */

const link = byId("link", HTMLInputElement);
const copy = byId("copy");

link.addEventListener("focus", () => link.select());
copy.addEventListener("click", async () => {
  link.select();
  if ((await copyToClipboard(link.value)) || document.execCommand("copy")) copy.textContent = word("web-copied");
});

/** @param {Game} game */
export function showInvite({ id, code }) {
  const invite = byId("invite");
  invite.hidden = !code;
  if (code) link.value = new URL(`/join/${code}`, invite.dataset.publicUrl || location.origin).href;
  // People also send what the address bar holds, so while the seat is open, that is the link too.
  const path = code ? `/join/${code}` : `/game/${id}`;
  if (location.pathname !== path) history.replaceState(null, "", path);
}
