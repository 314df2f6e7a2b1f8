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
  await ben.press("#play-on");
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

/** Asserts that each of these parts is wholly on the screen, and that no panel hides any of it. */
async function assertInView({ page }, ...parts) {
  for (const part of parts) {
    const shown = (element) => new Promise((resolve) => new IntersectionObserver(([it]) => resolve(it.intersectionRatio)).observe(element));
    assert.ok((await page.locator(part).first().evaluate(shown)) > 0.99, part);
  }
}

test("looking back is shown and announced, and no move is made from there", async (t) => {
  const { ann, ben } = await duel(t, "classic");
  await play(ann, ben, "b2 a1");
  await ann.seesMoves(2);
  ann.expected = [/ERR_FAILED/];
  await ann.page.route(/positions/, (route) => route.abort(), { times: 1 });
  await ann.press("#back");
  await ann.sees("#problem", "cannot be reached");
  await ann.sees("#headline", "Your move");
  assert.equal(new URL(ann.page.url()).hash, "");

  for (const keys of [["Enter"], ["c", "3", "Enter"]]) {
    await ann.press("#back");
    await ann.sees("#headline", "Looking back (1/2)");
    await ann.sees("#announcement", "Looking back (1/2) b2, X");
    await ann.hears("a1", "empty");
    await ann.cell("c3").focus();
    for (const key of keys) await ann.page.keyboard.press(key);
    await ann.sees("#announcement", "O played a1. Your move");
  }
  await ann.page.fill("#typed-move", " ");
  await ann.page.keyboard.press("Enter");
  await ann.move("c1");
  await ben.seesMoves(3);
  assert.deepEqual([(await ann.game()).moves, await ann.page.locator("#problem").isVisible()], [["b2", "a1", "c1"], false]);
});

test("unnamed friends are told apart, and each reads of their own task and offer as theirs", async (t) => {
  const { visitor } = await club(t, browser);
  const [ann, ben] = [await visitor(), await visitor()];
  const link = await ann.invite("swap2");
  await ann.sees("#invite", "Keep this page open");
  await ann.sees("#details", "You move first");
  await ben.join(link);
  await ann.sees("#details", "Set up the opening");
  const [anns, bens] = [await ann.page.textContent("#near .name"), await ann.page.textContent("#far .name")];
  assert.deepEqual([anns, bens].sort(), ["Guest A", "Guest B"]);
  await ann.press("#hint");
  await ann.page.locator(".note").nth(2).waitFor();
  await ben.sees("#announcement", new RegExp(`${anns}.* used a hint`));
  await play(ann, ann, "h8 i9 j7");
  await ben.sees("#details", "Choose a side");
  await ben.press('[data-action="x"]');
  await ann.sees("#headline", "Your move (O)");
  assert.equal(await ann.page.textContent("#near .name"), anns);

  await ann.press('[data-action="draw"]');
  await ann.sees("#request", "You have offered a draw.");
  await ben.sees("#request", new RegExp(`${anns}.* offers a draw`));
  await ben.press('[data-action="decline"]');
  for (const part of ["#request", "#announcement"]) await ann.sees(part, "Your opponent has declined.");
  await ann.move("a1");
  await ann.page.locator("#request").waitFor({ state: "hidden" });
});

test("the slower of two friends who accept a link watches the game", async (t) => {
  const { visitor } = await club(t, browser);
  const [ann, ben, cy] = [await visitor(), await visitor(), await visitor()];
  const link = await ann.invite("classic");
  await cy.page.goto(link);
  await ben.join(link, "Ben");
  cy.expected = [/404/];
  await cy.press("#join button");
  await cy.sees("#far", "Ben");
});

test("a move calls off Resign, and a double click counts once", async (t) => {
  const ann = await (await club(t, browser)).visitor();
  await ann.start("5x5", '[data-level="1"]');
  await ann.press("#ask-resign");
  for (const count of [2, 4]) {
    await ann.move((await ann.game()).legal[0]);
    await ann.seesMoves(count);
  }
  assert.equal(await ann.page.locator('[data-action="resign"]').isVisible(), false);
  await ann.press('[data-action="undo"]');
  await ann.sees("#announcement", "A move was taken back. Your move");
  await ann.page.mouse.down({ clickCount: 2 });
  await ann.page.mouse.up({ clickCount: 2 });
  await ann.move((await ann.game()).legal[0]);
  await ann.seesMoves(4);
});

test("a review shows that it is under way, takes the focus, and goes on from the move that it shows", async (t) => {
  const { ann, ben } = await duel(t, "classic");
  await play(ann, ben, "b2 b3 b1 a1 a3 c1 c3 a2 c2");
  let resolve;
  const isSeen = new Promise((it) => (resolve = it));
  await ben.page.route(/\/review$/, async (route) => {
    const json = await (await route.fetch()).json();
    await isSeen;
    await route.fulfill({ json: { ...json, turning_point: 3, mistakes: [2, 3, 6] } });
  });
  await ben.press("#open-review");
  await ben.page.locator("#review:focus progress").waitFor();
  resolve();
  await ben.press("#next-mistake");
  await ben.sees("#comment", "Move 6 of 9");
  assert.equal(await ben.page.locator("progress").isVisible(), false);

  await ann.start("classic", '[data-level="1"]');
  await ann.press("#ask-resign");
  await ann.press('[data-action="resign"]');
  await ann.page.locator("#new-game").waitFor();
  await ann.page.goto(`${ann.page.url()}#review`);
  await ann.sees("#comment", "No move was played");
});

test("a phone has a hint, the moves and a review in view, whichever way it is held", async (t) => {
  const { ann, ben } = await duel(t, "classic", { ...PHONE, locale: "ru" });
  await play(ann, ben, "b2 b3");
  await ann.seesMoves(2);
  await ann.press("#hint");
  await ann.page.locator("#advice p").first().waitFor();
  await assertInView(ann, "#advice", "#follow-hint", ".drawing");
  await play(ann, ben, "a3 c1 a1 a2 c3");
  await ben.seesMoves(7);
  await ann.page.setViewportSize({ width: 740, height: 340 });
  assert.ok(await ann.page.locator("#moves").evaluate((list) => list.scrollWidth <= list.clientWidth));
  for (const person of [ann, ben]) {
    await person.press("#open-review");
    await person.page.locator("#graph").waitFor();
    await assertInView(person, ".drawing", "#graph", "#next-mistake", "#comment p");
  }
});

test("the arrow keys go through the languages, and Enter picks one", async (t) => {
  const ann = await (await club(t, browser)).visitor();
  await ann.page.goto("/privacy");
  for (const key of ["ArrowDown", "ArrowDown"]) await ann.page.press("#language", key);
  assert.deepEqual(await ann.context.cookies(), []);
  const picked = await ann.page.inputValue("#language");
  await ann.page.keyboard.press("Enter");
  await ann.page.locator(`html[lang="${picked}"]`).waitFor();
});
