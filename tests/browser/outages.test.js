// A reload, a second tab and a connection that fails in any way lose nothing and double nothing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { club, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Stands between a page and the server. Its newest socket can be made deaf or mute, without being closed. */
async function wiretap(person) {
  const line = { sockets: [] };
  await person.page.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    const socket = { page, dropsOrders: false, dropsFrames: false };
    page.onMessage((message) => socket.dropsOrders || server.send(message));
    server.onMessage((message) => socket.dropsFrames || page.send(message));
    line.sockets.push(socket);
  });
  return line;
}

async function duel(t) {
  const { server, visitor } = await club(t, browser);
  const [ann, ben] = [await visitor(), await visitor()];
  const line = await wiretap(ann);
  await ben.join(await ann.invite("gomoku", "10+5"));
  await ann.sees("#headline", "Your move");
  return { server, ann, ben, line };
}

test("a move whose answer is lost is shown at once, and made once", async (t) => {
  const { ann, ben, line } = await duel(t);
  line.sockets[0].dropsFrames = true;
  await ann.move("h8");
  await ann.hears("h8", "X, Last move");
  await ben.move("h9");
  await line.sockets[0].page.close();
  await ann.seesMoves(2);
  await ann.move("h7");
  await ben.seesMoves(3);
  assert.equal(await ann.page.locator("#problem").isVisible(), false);
});

test("a socket that has died in silence, as a sleeping phone's does, is replaced", async (t) => {
  const { ann, ben, line } = await duel(t);
  Object.assign(line.sockets[0], { dropsOrders: true, dropsFrames: true });
  await ann.move("h8");
  await ben.hears("h8", "X, Last move");
  assert.deepEqual([line.sockets.length, (await ben.game()).moves], [2, ["h8"]]);
});

test("a resignation outlasts an overload, and a move that the opponent makes meanwhile", async (t) => {
  const { ann, ben } = await duel(t);
  await ann.move("h8");
  await ben.seesMoves(1);
  let isOverloaded = true;
  ann.expected = [/503/];
  await ann.page.routeWebSocket(/socket/, (socket) => (isOverloaded ? socket.close() : socket.connectToServer()));
  await ann.page.route(/v1\/games\/\w+$/, (route) => route.fulfill({ status: 503, json: { code: "overloaded", detail: "Too busy." } }));
  await ann.page.reload();
  await ann.press("#ask-resign");
  await ann.press('[data-action="resign"]');
  await ann.page.waitForResponse((response) => response.status() === 503);
  await ben.move("h9");
  await ben.sees("#headline", "Waiting");
  isOverloaded = false;
  await ben.sees("#headline", "You win!");
});

test("a second tab follows the first, and a reload shows the same clock", async (t) => {
  const { ann, ben } = await duel(t);
  const other = await ann.newTab();
  await other.page.goto(ann.page.url());
  await other.move("h8");
  await ann.seesMoves(1);
  await ben.move("h9");
  await ann.move("h7");
  await other.seesMoves(3);
  const clock = await other.page.textContent("#near .clock");
  await other.page.reload();
  await other.sees("#near .clock", clock);
});

test("a call that gets no answer says so, and works when it is tried again", async (t) => {
  const { server, visitor } = await club(t, browser);
  const ann = await visitor();
  ann.expected = [/ERR_CONNECTION/];
  await ann.page.goto("/");
  await ann.press('[data-variant="classic"]');
  await server.kill();
  await ann.press('[data-level="1"]');
  await ann.sees("#problem", "cannot be reached");
  await server.start();
  await ann.page.dblclick('[data-level="1"]');
  await ann.sees("#headline", "Your move");
  await ann.page.goBack();
  await ann.page.locator(".games li").waitFor();
  assert.equal(await ann.page.locator(".games li").count(), 1);
});
