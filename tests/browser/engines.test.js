// The page of outside engines, with the example program that it offers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { DESKTOP, PHONE, club, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Adds an engine, and runs the two commands that the page shows for it. */
async function addAndRun(t, server, person, name) {
  await person.open("/engines");
  await person.page.fill('[data-order="add"] [name="name"]', name);
  await person.press('[data-order="add"] button');
  await person.sees("#secret", name);
  const commands = (await person.page.textContent("#commands")).replace("\n", " && exec env ");
  const program = spawn("sh", ["-c", commands], { cwd: server.folder, env: { PATH: process.env.PATH }, stdio: "ignore" });
  t.after(() => program.kill());
  await person.sees(`#own-${name} .state`, "online");
}

test("a guest adds an engine, plays a match, and finds it on the leaderboard", async (t) => {
  const { server, visitor } = await club(t, browser);
  const ann = await visitor(PHONE);
  await addAndRun(t, server, ann, "first");
  await ann.page.fill('#own-first [name="games"]', "4");
  await ann.page.selectOption('#own-first [name="rival"]', "level:3");
  await ann.press('[data-order="match"] button');
  await ann.sees(".matches", "The match is over (4/4)");
  await ann.sees("#ranking [aria-current]", "🤖 first");
  assert.equal(await ann.page.inputValue('#own-first [name="games"]'), "4");
  await ann.isAccessible();

  const ben = await visitor(DESKTOP, "keyboard");
  await ben.open("/engines");
  await ben.press("#online-first button");
  await ben.move("b2");
  await ben.seesMoves(2);

  ann.page.on("dialog", (dialog) => dialog.accept());
  await ann.press('[data-order="remove"]');
  await ann.page.locator("#own").waitFor({ state: "hidden" });
  await ben.sees("#headline", "You win!");
});

test("guests hold a tournament of their engines", async (t) => {
  const { server, visitor } = await club(t, browser);
  const [ann, ben] = [await visitor(), await visitor()];
  await addAndRun(t, server, ann, "one");
  await addAndRun(t, server, ben, "two");
  await ann.press("#new-tournament summary");
  await ann.page.fill('[data-order="tournament"] [name="name"]', "<b>Cup</b>");
  await ann.press('[data-order="tournament"] button');
  await ann.press('[data-order="join"]');
  await ben.press('[data-order="join"]');
  await ann.isAccessible();
  await ann.press('[data-order="start"]');
  await ben.sees("#tournaments h3", "<b>Cup</b>");
  await ben.press("#tournaments h3 a");
  await ben.sees("#headline", "🤖");
  await ben.isAccessible();
});
