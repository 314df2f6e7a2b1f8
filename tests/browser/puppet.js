// One person in a browser, for the tests that are written in Rust. Each line of input is a JSON array with a
// method of Person and its arguments. It is answered with `done`, or with what went wrong.

import { createInterface } from "node:readline";
import { PHONE, Person, launch } from "./support.js";

const browser = await launch();
const person = await Person.in(await browser.newContext({ reducedMotion: "reduce", ...PHONE }), "touch");
// These tests kill the server on purpose.
person.expected.push(/ERR_CONNECTION|WebSocket connection/);

for await (const line of createInterface(process.stdin)) {
  const [method, ...values] = JSON.parse(line);
  try {
    await person[method](...values);
    console.log(person.errors.length === 0 ? "done" : JSON.stringify(person.errors));
  } catch (error) {
    console.log(JSON.stringify(`${error} on: ${await person.page.innerText("body")}`));
  }
}
await browser.close();
