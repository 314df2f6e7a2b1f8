// The analysis board, the lesson, and going through one's mistakes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { PROGRAM } from "./server.js";
import { DESKTOP, PHONE, club, launch, play } from "./support.js";

const browser = await launch();
after(() => browser.close());

const nodes = (...options) => JSON.parse(execFileSync(PROGRAM, ["analyze", "--json", ...options])).nodes;

test("the analysis board takes moves for both sides, and its address shares them", async (t) => {
  const { visitor } = await club(t, browser);
  const [ann, ben] = [await visitor(DESKTOP), await visitor(PHONE)];
  await ann.open("/analysis");
  for (const [ply, cell] of ["b2", "b3"].entries()) {
    await ann.move(cell);
    await ann.seesMoves(ply + 1);
  }
  assert.deepEqual(await ann.page.context().cookies(), []);
  await ann.press("#values");
  await ann.sees("#comment", "X");
  await ann.sees("#candidates", "+5");
  await ann.press("#candidates button:first-child");
  await ann.sees("#comment", "longest defence");
  await ann.press("#to-start");
  await ann.hears("b2", "empty");
  await ann.press("#forward");
  await ann.hears("b2", "Last move");

  await ben.page.goto(ann.page.url());
  await ben.seesMoves(3);
  await ben.hears("b3", "empty");
  await ben.move("a1");
  await ben.seesMoves(2);
  await ben.page.goBack();
  await ben.seesMoves(3);
});

test("it opens pasted moves, a problem from a file, and says what is wrong with others", async (t) => {
  const ann = await (await club(t, browser)).visitor(DESKTOP);
  const paste = async (text) => {
    await ann.press("#import summary");
    await ann.page.fill("#record", text);
    await ann.press("#paste button");
  };
  await ann.open("/analysis");
  await paste("1. h8 i9 2. j10");
  await ann.hears("j10", "Last move");
  assert.equal(await ann.page.inputValue("#variant"), "gomoku");
  await paste("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n");
  await ann.hears("i7", "Last move");
  ann.expected = [/4\d\d/];
  await paste("h8 h8");
  await ann.sees("#problem", "taken");

  const problem = "\uFEFF(;FF[4]GM[4]SZ[15]\r\nAB[hh][ih][jh]AW[aa]PL[B])";
  await ann.page.setInputFiles("#file", { name: "problem.sgf", mimeType: "text/plain", buffer: Buffer.from(problem) });
  await ann.hears("a15", "O");
  await ann.press("#values");
  await ann.press("#line button:last-child");
  await ann.seesMoves(3);
  await ann.page.reload();
  await ann.hears("i8", "winning line");
});

test("without guests the board still takes moves, and the engine is for members", async (t) => {
  const ann = await (await club(t, browser, { TTT_WEB_GUESTS: "off" })).visitor(DESKTOP);
  ann.expected = [/40[13]/];
  await ann.open("/analysis?variant=connect-four&moves=4453");
  await ann.seesMoves(4);
  await ann.page.fill("#typed-move", "4");
  await ann.press("#typed button");
  await ann.hears("d3", "Last move");
  await ann.press("#values");
  await ann.sees("#comment", "sign in from your chat");
});

test("the lesson's counts are those of ttt analyze", async (t) => {
  const ann = await (await club(t, browser)).visitor(DESKTOP);
  for (const [name, value] of [["tree", "((3 12 8) (2 4 6) (14 5 2))"], ["tree", "min(max(1,(2 3)),max(5,0),4)"], ["moves", "b2 a3 c1 c3 b3"], ["moves", "b2 a3"]]) {
    await ann.open(`/learn?${new URLSearchParams({ [name]: value })}`);
    const [all, pruned] = ["minimax", "alpha-beta"].map((search) => nodes(`--${name}`, value, "--search", search));
    await ann.page.locator("#tree svg").first().waitFor();
    const counts = () => Promise.all(["#visited", "#size", "#saved"].map(async (it) => Number(await ann.page.textContent(it))));
    await ann.press("#to-end");
    assert.deepEqual(await counts(), [all, all, 0]);
    await ann.press('[value="alpha_beta"]');
    await ann.page.locator("#forward:focus").waitFor();
    await ann.press("#to-end");
    assert.deepEqual(await counts(), [pruned, all, all - pruned]);
  }
});

test("the lesson asks for values and cuts, and takes a tree with leaves that are never read", async (t) => {
  const ann = await (await club(t, browser)).visitor(PHONE);
  await ann.open("/learn?tree=((3 -2)(-5 x))");
  await ann.page.locator('[value="minimax"]:disabled').waitFor();
  await ann.press("#quiz");
  const goOn = async (question) => {
    while (!(await ann.page.isVisible(question))) await ann.press("#forward");
  };
  await goOn("#ask-cut");
  await ann.press("#cut");
  await ann.sees("#mark", "Not quite");
  await ann.page.fill("#value", " −2,0");
  await ann.press("#ask-value button");
  await ann.sees("#mark", "Right");
  await goOn("#ask-cut");
  await ann.press("#go-on");
  await goOn("#ask-cut");
  await ann.press("#cut");
  await ann.sees(".telling", "Right! Cut-off: α=−2 ≥ β=−5");
  await ann.sees("#saved", "1");

  ann.expected = [/400/];
  await ann.page.fill('[name="tree"]', "((1 2) (3");
  await ann.press('[data-source="tree"] button');
  await ann.sees("#problem", "never closed");
});

test("a review takes a player through their mistakes, and judges each try", async (t) => {
  const { visitor } = await club(t, browser);
  const [ann, ben] = [await visitor(DESKTOP), await visitor(PHONE)];
  await ben.join(await ann.invite("classic"));
  await play(ann, ben, "a3 a2 c2 a1 b3 c3 b2 b1 c1");
  await ben.press("#open-review");
  await ben.press("#learn");
  await ben.sees("#comment", "O played a2 here");
  await ben.move("c1");
  await ben.sees('#comment[data-verdict="wrong"]', "X can now force a win");
  await ben.press("#once-more");
  await ben.move("b2");
  await ben.sees('#comment[data-verdict="right"]', "ends in a draw");
  await ben.press("#next-exercise");
  await ben.sees("#comment", "O played a1 here");
  await ben.press("#answer");
  await ben.sees("#comment", "Better was");
  await ben.press("#end-exercise");
  await ben.press("#to-analysis");
  await ben.page.waitForURL(/analysis/);
  await ben.seesMoves(9);
});

test("a hint has a button that plays it", async (t) => {
  const ann = await (await club(t, browser)).visitor(PHONE);
  await ann.start("classic", '[data-level="10"]');
  await ann.press("#hint");
  await ann.press("#follow-hint");
  await ann.seesMoves(2);
  await ann.page.locator("#follow-hint").waitFor({ state: "hidden" });
});
