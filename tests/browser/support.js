// Chromium, and the people who use it. Every page's console is checked when its test ends.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const QUIET = ["--disable-quic", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: QUIET });
}

/** A server and its visitors, all of which end with the test `t`. */
export async function club(t, browser, settings) {
  const server = await new Server(settings).start();
  const people = [];
  t.after(async () => {
    await Promise.all(people.map((person) => person.context.close()));
    await server.close();
    assert.deepEqual(people.flatMap((person) => person.errors), []);
    assert.doesNotMatch(server.log, /ERROR|panicked/);
  });
  const visitor = async (device = DESKTOP, hand = device.hasTouch ? "touch" : "mouse") => {
    const person = await Person.in(await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...device }), hand);
    people.push(person);
    return person;
  };
  return { server, visitor };
}

export class Person {
  errors = [];
  /** The errors that this test causes on purpose. Chromium logs each request that fails or is refused. */
  expected = [];

  static async in(context, hand) {
    const person = Object.assign(new Person(), { context, hand });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (error) => person.errors.push(error.error().stack));
    context.on("console", (message) => {
      const isExpected = person.expected.some((pattern) => pattern.test(message.text()));
      if (message.type() === "error" && !isExpected) person.errors.push(message.text());
    });
    person.page = await context.newPage();
    return person;
  }

  /** The same person in another tab. */
  async newTab() {
    return Object.assign(new Person(), this, { page: await this.context.newPage() });
  }

  open(address) {
    return this.page.goto(address);
  }

  async press(selector) {
    const control = this.page.locator(selector);
    if (this.hand === "touch") return control.tap();
    if (this.hand === "mouse") return control.click();
    await control.waitFor();
    await control.press("Enter");
  }

  /** Starts a game from the home page, with `choice` as the second press. */
  async start(variant, choice, name) {
    await this.page.goto("/");
    const isNamed = await this.page.locator(`[data-variant="${variant}"]`).count();
    await this.press(`[data-variant="${isNamed ? variant : ""}"]`);
    if (!isNamed) await this.page.fill("#size", variant);
    if (name) await this.page.fill("#name", name);
    await this.press(choice);
    await this.page.locator(".cells").waitFor({ state: "attached" });
  }

  /** Makes a challenge, and returns its link. */
  async invite(variant, clock = "off", name = undefined) {
    await this.start(variant, `[data-clock="${clock}"]`, name);
    return this.page.inputValue("#link");
  }

  async join(link, name) {
    await this.page.goto(link);
    if (name) await this.page.fill("#name", name);
    await this.press("#join button");
    await this.page.waitForURL(/\/game\//);
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  /** Plays a cell as soon as it can be played, in the way that this person's hand does. */
  async move(name) {
    const cell = this.page.locator(`[data-cell="${name}"][aria-disabled="false"]`);
    if (this.hand === "mouse") return cell.click();
    if (this.hand === "touch") {
      await cell.tap();
      if (await this.page.locator("#tap-again").isVisible()) await cell.tap();
      return;
    }
    await cell.waitFor();
    const cursor = this.page.locator('.cells [tabindex="0"]');
    await cursor.focus();
    const from = await cursor.getAttribute("data-cell");
    const [right, up] = [name.charCodeAt(0) - from.charCodeAt(0), name.slice(1) - from.slice(1)];
    for (let step = 0; step < Math.abs(right); step++) await this.page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
    for (let step = 0; step < Math.abs(up); step++) await this.page.keyboard.press(up > 0 ? "ArrowUp" : "ArrowDown");
    await this.page.keyboard.press("Enter");
  }

  /** Waits until an element is shown with this text. */
  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).waitFor();
  }

  /** Waits until a screen reader would say this of a cell. */
  hears(cell, words) {
    return this.page.locator(`[data-cell="${cell}"][aria-label*="${words}"]`).waitFor();
  }

  /** Waits until the list has just this many moves. */
  seesMoves(count) {
    return this.page.waitForFunction((wanted) => document.querySelectorAll("#moves li").length === wanted, count);
  }

  /** The game of this page, as the server has it. */
  async game() {
    const id = await this.page.evaluate(() => JSON.parse(document.getElementById("game").textContent).id);
    return (await this.context.request.get(`/api/v1/games/${id}`)).json();
  }

  async isAccessible() {
    await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`), []);
    assert.equal(await this.page.evaluate(() => document.documentElement.scrollWidth), this.page.viewportSize().width);
  }
}

/** Has two people play these moves in turn, the first of them beginning. */
export async function play(one, other, moves) {
  for (const [index, move] of moves.split(" ").entries()) await [one, other][index % 2].move(move);
}
