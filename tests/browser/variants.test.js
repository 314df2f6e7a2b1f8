// Each variant is played to its end by two people with an onlooker, across a kill -9 of the server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, club, launch } from "./support.js";

const FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
/** Each game's moves, with which X wins. */
const GAMES = {
  classic: "b2 b3 a3 c1 a1 a2 c3",
  vanishing: "a1 b2 c1 b1 a3 c2 b3 a2 c3",
  "5x5": "a1 a2 b1 b2 c1 c2 d1",
  ultimate: "c6 i8 g4 a2 a6 a8 b6 e8 d5 c8 i4 g2 f5 h5 e5 i5 h4",
  gomoku: FIVE,
  "exact-five": "e8 a1 f8 a2 g8 a3 i8 a4 j8 o1 h8 o2 e9 o3 e10 o4 e11 b15 e12",
  renju: FIVE,
  "connect-four": "d1 d2 e1 e2 c1 b1 f1",
  "20x20:5": "p20 a1 q20 a2 r20 a3 s20 a4 t20",
  "4x7:4": "a1 a2 b1 b2 c1 c2 d1",
};
const HANDS = [[DESKTOP, "mouse"], [PHONE, "touch"], [DESKTOP, "keyboard"]];

const browser = await launch();
after(() => browser.close());

async function seat(t, variant, index) {
  const { server, visitor } = await club(t, browser);
  const people = [];
  for (const offset of [0, 1, 2]) people.push(await visitor(...HANDS[(index + offset) % 3]));
  const link = await people[0].invite(variant, "10+5", "Ann");
  await people[1].join(link, "Ben");
  await people[2].page.goto(link);
  return { server, people };
}

/** Plays `moves`, each with its player, and kills the server before the fourth. */
async function playOut({ server, people }, moves, made = 0) {
  for (const [index, [player, move]] of moves.entries()) {
    if (index === 3) {
      for (const person of people) person.expected = [/ERR_CONNECTION|ERR_EMPTY_RESPONSE/];
      await server.kill();
      await people[2].page.locator("#offline").waitFor();
    }
    await player.move(move);
    await player.hears(move, "Last move");
    if (index === 3) await server.start();
    for (const person of people) await person.seesMoves(made + index + 1);
  }
}

async function checkTheEnd([winner, loser, onlooker], name, lastMove) {
  await winner.sees("#headline", "You win!");
  for (const person of [loser, onlooker]) await person.sees("#headline", new RegExp(`${name}.* \\(X\\) wins!`));
  for (const person of [winner, loser, onlooker]) {
    await person.hears(lastMove, "winning line");
    assert.equal(await person.page.locator(".strike").count(), 1);
  }
  assert.equal(await onlooker.page.locator("#offline").isVisible(), false);
}

for (const [index, [variant, moves]] of Object.entries(GAMES).entries()) {
  test(variant, async (t) => {
    const table = await seat(t, variant, index);
    const cells = moves.split(" ");
    await playOut(table, cells.map((cell, ply) => [table.people[ply % 2], cell]));
    await checkTheEnd(table.people, "Ann", cells.at(-1));
    assert.deepEqual((await table.people[2].game()).moves, cells);
  });
}

test("swap2, in which the opener ends up with O", async (t) => {
  const table = await seat(t, "swap2", 1);
  const [ann, ben, onlooker] = table.people;
  const cells = FIVE.split(" ");
  await playOut(table, cells.slice(0, 3).map((cell) => [ann, cell]));
  await ben.press('[data-action="more"]');
  await playOut(table, cells.slice(3, 5).map((cell) => [ben, cell]), 3);
  await ann.press('[data-action="o"]');
  await playOut(table, cells.slice(5).map((cell, ply) => [[ann, ben][ply % 2], cell]), 5);
  await checkTheEnd([ben, ann, onlooker], "Ben", "l8");
});

test("a press anywhere in a column drops a disc, which falls into place", async (t) => {
  const { people: [ann, ben] } = await seat(t, "connect-four", 0);
  await ann.page.emulateMedia({ reducedMotion: "no-preference" });
  await ann.page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.fallen = [];
    Element.prototype.animate = function (...how) {
      globalThis.fallen.push(this.dataset.fallsTo);
      return animate.apply(this, how);
    };
  });
  await ann.move("d6");
  await ben.seesMoves(1);
  await ben.page.locator("#typed-move").fill("4");
  await ben.page.keyboard.press("Enter");
  await ann.hears("d2", "Last move");
  assert.deepEqual(await ann.page.locator("#moves button").allTextContents(), ["↓4", "↓4"]);
  assert.deepEqual(await ann.page.evaluate(() => [...new Set(globalThis.fallen)]), ["d1", "d2"]);
});

test("renju marks a forbidden point, and says why when it is pressed", async (t) => {
  const { people } = await seat(t, "renju", 0);
  for (const [ply, cell] of "f8 a1 g8 a3 h9 a5 h10 a7".split(" ").entries()) await people[ply % 2].move(cell);
  const [ann] = people;
  await ann.hears("h8", "forbidden to X");
  assert.equal(await ann.page.locator(".forbidden").count(), 1);
  await ann.page.locator('[data-cell="h8"]').click({ force: true });
  await ann.sees("#problem", "two open threes");
});
