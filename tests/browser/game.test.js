// What the pages do beside taking moves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, club, launch, play } from "./support.js";

const browser = await launch();
after(() => browser.close());

async function duel(t, variant, device, clock = "5+3") {
  const { server, visitor } = await club(t, browser);
  const [ann, ben] = [await visitor(device), await visitor(device)];
  await ben.join(await ann.invite(variant, clock, "Ann"), "Ben");
  return { server, visitor, ann, ben };
}

test("a game against the bot has hints, takebacks, typed moves and a next level", async (t) => {
  const ann = await (await club(t, browser)).visitor(DESKTOP, "keyboard");
  await ann.start("classic", '[data-level="10"]');
  await ann.cell("b2").focus();
  await ann.page.keyboard.type("B2\n");
  await ann.sees("#announcement", /O played [ac][13]\. Your move/);
  await ann.page.keyboard.type("b2\n");
  await ann.sees("#problem", "b2 is already taken. Pick an empty cell.");
  await ann.press("#hint");
  await ann.sees("#advice", "Hint for X");
  await ann.press('[data-action="undo"]');
  await ann.seesMoves(0);
  assert.equal(await ann.page.textContent("#advice"), "");
  assert.equal(await ann.page.evaluate(() => document.activeElement.role), "gridcell");

  await ann.press("#ask-resign");
  await ann.press('[data-action="resign"]');
  await ann.press("#easier");
  await ann.sees("#far", "Bot, level 9");
});

test("offers, the title and a rematch reach the other player", async (t) => {
  const { ann, ben } = await duel(t, "classic");
  await ann.sees("#far", "online");
  await play(ann, ben, "b2 a1 c3");
  await ben.seesMoves(3);
  assert.deepEqual([await ben.page.title(), (await ann.page.title())[0]], ["● Your move (O) · Classic", "W"]);
  await ann.press('[data-action="undo"]');
  await ben.sees("#request", "asks to take back a move");
  await ben.press('[data-action="accept"]');
  await ann.seesMoves(2);
  await ann.press('[data-action="draw"]');
  await ben.press('[data-action="accept"]');
  await ann.sees("#headline", "draw by agreement");

  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.press("text=SGF")]);
  assert.match(readFileSync(await download.path(), "utf8"), /RE\[0\];B\[bb\];W\[ac\]/);
  await ann.press('[data-action="rematch"]');
  await ben.press('[data-action="rematch"]');
  await ben.sees("#headline", "Your move (X)");
  await ann.sees("#details", "Series");
  await ann.page.goBack();
  await ann.sees("#rematch", "Go to the rematch");
  await ben.sees("#far", "away");
});

test("a sound tells of the turn, until it is muted", async (t) => {
  const { ann, ben } = await duel(t, "5x5");
  await ben.page.evaluate(() => {
    const start = OscillatorNode.prototype.start;
    globalThis.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      globalThis.tones++;
      start.call(this, when);
    };
  });
  const tones = () => ben.page.evaluate(() => globalThis.tones);
  await ben.press("#headline");
  await ann.move("a1");
  await ben.seesMoves(1);
  assert.equal(await tones(), 2);
  await ben.press("#sound");
  await play(ben, ann, "a2 a3");
  await ben.seesMoves(3);
  assert.equal(await tones(), 2);
  await ben.page.reload();
  await ben.page.locator("#sound:not(:checked)").waitFor();
});

test("a phone shows the whole board and both clocks, and a large board takes two taps", async (t) => {
  const { ann, ben } = await duel(t, "gomoku", PHONE);
  await ann.cell("h8").tap();
  await ann.cell("h9").tap();
  for (const part of [".drawing", "#far .clock", "#near .clock", ".cross-hairs", "#headline"]) {
    const { x, y, width, height } = await ann.page.locator(part).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, part);
  }
  assert.deepEqual([await ann.page.evaluate(() => scrollY), (await ann.game()).moves], [0, []]);
  await ann.cell("h9").tap();
  await ben.press("#two-taps");
  await ben.cell("h8").tap();
  await ann.hears("h8", "O, Last move");
});

test("the moves can be stepped through, and the review's graph leads to a move to try again", async (t) => {
  const { ann, ben } = await duel(t, "classic");
  await play(ann, ben, "b2 b3 a3 c1 a1 a2 c3");
  await ben.seesMoves(7);
  await ben.press("#back");
  await ben.hears("c3", "empty");
  await ben.page.keyboard.press("ArrowLeft");
  await ben.page.reload();
  await ben.hears("a1", "Last move");

  await ben.press("#open-review");
  await ben.sees("#comment", "The result changed at move 2");
  const { width } = await ben.page.locator("#graph").boundingBox();
  await ben.page.click("#graph", { position: { x: (width * 4) / 7, y: 20 } });
  await ben.sees("#comment", "Move 4 of 7");
  await ben.page.goBack();
  await ben.page.locator("#open-review").waitFor();
  await ben.page.goForward();
  await ben.sees("#comment", "Move 4 of 7");
  await ben.press("#summary");
  await ben.press("#retry");
  await ben.sees("#details", "practice");
  await ben.seesMoves(1);
});

test("a link says when it is local, and the address bar holds it too", async (t) => {
  const ann = await (await club(t, browser)).visitor();
  const link = await ann.invite("gomoku");
  await ann.sees("#invite", "only on this computer");
  await ann.page.reload();
  await ann.page.waitForURL(link);
  await ann.press("#copy");
  await ann.sees("#copy", "Copied");
  await ann.page.goBack();
  await ann.sees(".games", "Link is open");
});

test("a puzzle outlasts a reload, and is played to its end", async (t) => {
  const ann = await (await club(t, browser)).visitor();
  await ann.page.goto("/puzzle?puzzle=next&variant=classic");
  await ann.page.waitForURL(/practice-/);
  const heading = await ann.page.textContent("#far");
  await ann.page.reload();
  await ann.sees("#far", heading);
  const marks = await ann.page.locator("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(", ")));
  for (const [cell] of marks.filter(([, mark]) => mark === "empty")) {
    if (await ann.page.locator("#next").isVisible()) break;
    if ((await ann.cell(cell).getAttribute("aria-disabled")) === "false") await ann.move(cell);
    await ann.page.locator('#status[aria-busy="false"]').waitFor();
  }
  await ann.sees("#details", "The solution:");
  await ann.press("#next");
  await ann.page.locator("#far", { hasText: "classic", hasNotText: heading }).waitFor();
});

test("a guest picks a language, and erases their data", async (t) => {
  const { ann, ben } = await duel(t, "classic");
  await play(ann, ben, "b2 a1");
  await ann.page.goto("/privacy");
  await ann.page.selectOption("#language", "fr");
  await ann.page.locator('html[lang="fr"]').waitFor();
  await ann.page.waitForLoadState();
  await ann.press("#ask-erase");
  await ann.press("#erase");
  await ann.page.locator("#erased").waitFor();
  await ben.sees("#far", "a former player");
  await ben.sees("#headline", "You win!");
});

test("a game's page loads under 60 KB, all from its own host", async (t) => {
  const { server, visitor, ann } = await duel(t, "gomoku");
  const { page } = await visitor();
  await page.goto(ann.page.url(), { waitUntil: "networkidle" });
  const loaded = await page.evaluate(() => performance.getEntries().filter((it) => "transferSize" in it).map((it) => it.toJSON()));
  const bytes = loaded.reduce((sum, { transferSize }) => sum + transferSize, 0);
  t.diagnostic(`${bytes} bytes in ${loaded.length} requests, headers included`);
  assert.ok(bytes > 10_000 && bytes < 60_000, `${bytes}`);
  assert.deepEqual(loaded.filter(({ name }) => !name.startsWith(server.url)), []);
});
