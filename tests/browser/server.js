// The real binary, serving the web board on loopback from a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = resolve(process.env.TTT_PROGRAM ?? "target/debug/ttt");

export class Server {
  folder = mkdtempSync(join(tmpdir(), "ttt-browser-"));
  log = "";

  constructor(settings = {}) {
    this.settings = { TTT_WEB_ADDR: "127.0.0.1:0", TTT_THINK_TIME: "30ms", ...settings };
  }

  /** After a first start, it comes back on the same port. */
  async start() {
    this.process = spawn(PROGRAM, ["web"], { cwd: this.folder, env: this.settings });
    this.process.stderr.on("data", (text) => (this.log += text));
    for await (const line of createInterface(this.process.stdout)) {
      this.settings.TTT_WEB_ADDR = /127\.0\.0\.1:\d+/.exec(line)[0];
      this.url = `http://${this.settings.TTT_WEB_ADDR}`;
      return this;
    }
    throw new Error(`The server did not start: ${this.log}`);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
