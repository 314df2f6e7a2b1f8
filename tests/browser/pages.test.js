// A tour of every page and state, in which axe finds no violation and nothing is wider than the screen.
// With SCREENSHOTS set to a folder, it saves a picture of each, and takes in every size, theme and language.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, club, launch, play } from "./support.js";

const FOLDER = process.env.SCREENSHOTS;
const TOURS = [
  ["phone", "light", "de"],
  ["desktop", "dark", "en"],
  ...(FOLDER ? [["phone", "dark", "en"], ["desktop", "light", "de"], ["desktop", "light", "en"], ["phone", "light", "ar"]] : []),
];
const GOMOKU = "h8 i9 g9 i7 i8 g8 j8 h9 f7 j9 k9 h7 f9 g7 j7 i10 f8 f10";

const browser = await launch();
after(() => browser.close());

for (const [size, colorScheme, locale] of TOURS) {
  const tour = `${size}-${colorScheme}-${locale}`;
  test(`every page and state: ${tour}`, async (t) => {
    const { server, visitor } = await club(t, browser);
    const device = { ...(size === "phone" ? PHONE : DESKTOP), colorScheme, locale };
    const [ann, ben, cy] = [await visitor(device), await visitor(device), await visitor(device)];
    let count = 0;
    const look = async (person, state, ready = "main") => {
      await person.page.locator(ready).first().waitFor();
      assert.equal(await person.page.getAttribute("html", "lang"), locale);
      if (FOLDER) await person.page.screenshot({ path: `${FOLDER}/${tour}/${String(++count).padStart(2, "0")}-${state}.png` });
      await t.test(state, () => person.isAccessible());
    };
    await beginning(ann, look);
    await againstTheBot(ann, look);
    await betweenFriends(ann, ben, cy, look);
    await otherVariants(ann, ben, look);
    await puzzles(ben, look);
    await study(ben, look);
    await Promise.all([ben.page.close(), cy.page.close()]);
    await theRest(ann, server, look);
  });
}

async function beginning(ann, look) {
  await ann.page.goto("/");
  await look(ann, "home", ".drawing");
  await ann.press('[data-variant="gomoku"]');
  await look(ann, "setup");
  await ann.press("#setup-close");
  await ann.press('[data-variant=""]');
  await ann.page.fill("#size", "40x40");
  await ann.press("#setup summary");
  ann.expected = [/400/];
  await ann.press('[data-level="1"]');
  await look(ann, "bad-size", "#problem");
}

async function againstTheBot(ann, look) {
  await ann.start("classic", '[data-level="10"]');
  await ann.move("b2");
  await ann.seesMoves(2);
  await ann.press("#hint");
  await look(ann, "hint", "#advice p");
  await ann.press("#ask-resign");
  await look(ann, "resigning");
  await ann.press('[data-action="resign"]');
  await look(ann, "lost", "#new-game");
}

async function betweenFriends(ann, ben, cy, look) {
  const link = await ann.invite("gomoku", "10+5", "Ann");
  await look(ann, "invite");
  await ben.page.goto(link);
  await look(ben, "join", ".drawing");
  await ben.join(link, "Ben");
  await cy.page.goto(link);
  await play(ann, ben, GOMOKU);
  await ann.sees("#onlooker-count", "1");
  await ann.seesMoves(18);
  await look(ann, "playing");
  await look(cy, "watching");
  if (ann.hand === "touch") {
    await ann.cell("e6").tap();
    await look(ann, "ghost", "#tap-again");
    await ann.cell("h8").tap({ force: true });
  }
  await ben.press('[data-action="draw"]');
  await look(ann, "offer", "#request");
  await ann.press('[data-action="decline"]');
  await ann.page.locator("#request").waitFor({ state: "hidden" });
  await play(ann, ben, "f6 a1 f5");
  await look(ann, "won", "#new-game");
  await ann.press('[data-action="rematch"]');
  await look(ben, "rematch-wanted", "#request");
  await ben.press("#open-review");
  await ben.page.locator("#graph").waitFor();
  await look(ben, "review");
}

async function otherVariants(ann, ben, look) {
  await ben.join(await ann.invite("ultimate", "1d"), "Bartholomäus-Maximilian von Ö");
  await play(ann, ben, "e5 d6 b8 e6 e8 f6 g7 b2 h3");
  await ann.seesMoves(9);
  await look(ann, "ultimate");
  await ben.join(await ann.invite("vanishing"));
  await play(ann, ben, "b2 c2 a3 c1 c3 b3");
  await look(ann, "vanishing", ".fading");
  await ben.join(await ann.invite("swap2", "5+3"));
  await play(ann, ann, "h8 i9 j7");
  await look(ben, "swap2", '[data-action="more"]');
  await ben.join(await ann.invite("classic"));
  await play(ann, ben, "b2 b3 a3 c1 a1 a2 c3");
  await ben.press("#open-review");
  await look(ben, "classic-review", "#graph");
  await ben.press("#learn");
  await look(ben, "exercise", "#answer");
  await ben.move("b1");
  await look(ben, "exercise-wrong", "#once-more");
  await ann.invite("6x9:4");
  await ann.press('[data-action="withdraw"]');
  await look(ann, "withdrawn", "#new-game");
}

async function puzzles(ben, look) {
  await ben.page.goto("/puzzle?puzzle=next&variant=gomoku");
  await look(ben, "puzzle", ".cells");
  await ben.move(await ben.page.locator('.cells [aria-disabled="false"]').first().getAttribute("data-cell"));
  await look(ben, "puzzle-wrong", "#solution");
  await ben.press("#solution");
  await look(ben, "puzzle-over", "#next");
}

async function study(ben, look) {
  await ben.page.goto(`/analysis?moves=${GOMOKU.slice(0, 17)}`);
  await ben.press("#values");
  await look(ben, "analysis", "#candidates button");
  for (const source of ["tree", "moves"]) {
    await ben.page.goto(source === "tree" ? "/learn" : "/learn?moves=b2 a3 c1 c3 b3");
    await ben.page.locator("#tree svg").first().waitFor();
    await ben.press('[value="alpha_beta"]');
    await ben.press("#quiz");
    for (let step = 0; step < (source === "tree" ? 13 : 30); step++) await ben.press("#forward");
    await look(ben, `lesson-${source}`);
  }
}

async function theRest(ann, server, look) {
  await ann.page.goto("/");
  await look(ann, "home-with-games", ".drawing");
  await ann.page.goto("/privacy");
  await look(ann, "privacy");
  ann.expected = [/404/, /ERR_CONNECTION/];
  await ann.page.goto("/game/0123");
  await look(ann, "not-found");
  await ann.start("5x5", '[data-level="auto"]');
  await ann.move("c3");
  await ann.seesMoves(2);
  await server.kill();
  await look(ann, "offline", "#offline");
  server.settings.TTT_WEB_GUESTS = "off";
  await server.start();
  await ann.page.goto("/");
  await look(ann, "guests-off", ".drawing");
}
