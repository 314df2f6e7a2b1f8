// The page that a link from chat opens. It asks first, since the link may be somebody else's.

import { Refusal, previewSession, signIn } from "./api.js";
import { byId, setLines } from "./dom.js";
import { attempt } from "./page.js";

const form = byId("login");
const key = location.hash.slice(1);

// A second link changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void attempt(form, enter);
});

await attempt(form, async () => {
  try {
    const { question, remarks, is_you } = await previewSession(key);
    if (is_you) return await enter();
    byId("question").textContent = question;
    setLines(byId("remarks"), remarks);
    byId("sign-in").hidden = false;
    byId("sign-in").focus();
  } catch (error) {
    if (!(error instanceof Refusal && error.problem?.code === "link-is-spent")) throw error;
    setLines(byId("remarks"), [error.problem.detail]);
    byId("home").hidden = false;
  }
});

async function enter() {
  const { game, puzzle, tournament } = await signIn(key);
  const address = (game && `/game/${game}`) || (puzzle && `/puzzle?puzzle=${puzzle}`) || (tournament && `/tournament/${tournament}`);
  location.replace(address || "/");
}
