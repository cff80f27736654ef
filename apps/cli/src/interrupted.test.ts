import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { packMod } from "@modmend/fixtures";
import { zipOf } from "@modmend/fixtures/downloads";
import { describe, expect, test } from "vitest";
import { sampleGame, scratchFolder } from "./test/sample.js";

const CLI = fileURLToPath(new URL("../dist/modmend.js", import.meta.url));

const film = new Uint8Array(2 ** 21);
const films = (count) =>
  packMod(Object.fromEntries(Array.from({ length: count }, (_, n) => [`films/${n}.webm`, film])));
const temporary = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.includes("tmp-modmend"));

async function player() {
  const { options } = await sampleGame();
  const folder = scratchFolder();
  const [out, temp] = [join(folder, "out"), join(folder, "temp")];
  for (const path of [out, temp]) mkdirSync(path);
  const line = (args) => [CLI, "--game", options.game, "--state", options.state, ...args];
  const env = { ...process.env, TMPDIR: temp };
  return {
    out,
    temp,
    file(name, bytes) {
      writeFileSync(join(folder, name), bytes);
      return join(folder, name);
    },
    run: (...args) => spawnSync(process.execPath, line(args), { env }).status,
    /** Starts a command, and gives it once it has something temporary in `watched`. */
    async caught(watched, ...args) {
      const child = spawn(process.execPath, line(args), { env, stdio: "ignore" });
      const ended = once(child, "exit");
      while (child.exitCode === null && temporary(watched).length === 0) await pause(1);
      const stop = async (signal) => child.kill(signal) && child.kill("SIGCONT") && (await ended)[1];
      child.kill("SIGSTOP");
      return { stop };
    },
  };
}

// Windows has no way to send a signal but to end the process.
describe.skipIf(!existsSync(CLI) || process.platform === "win32")("a command that is stopped part-way", () => {
  test.each([
    ["export", (out) => ["--yes", "--out", join(out, "copy.vpk")]],
    ["unpack", (out) => ["--out", out]],
  ])("Ctrl+C during %s leaves no temporary file", async (command, flags) => {
    const { out, file, caught } = await player();
    const running = await caught(out, command, file("films.vpk", await films(48)), ...flags(out));
    expect(await running.stop("SIGINT")).toBe("SIGINT");
    expect(temporary(out)).toEqual([]);
  });

  test("what a killed export left goes with the next one", async () => {
    const { out, file, caught, run } = await player();
    const args = ["export", file("films.vpk", await films(48)), "--yes", "--out", join(out, "copy.vpk")];
    await (await caught(out, ...args)).stop("SIGKILL");
    expect(temporary(out)).toHaveLength(1);
    expect([run(...args), temporary(out)]).toEqual([0, []]);
  });

  test("a killed add's download goes with the next command, and a living one's stays", async () => {
    const { temp, file, caught, run } = await player();
    const running = await caught(temp, "mods", "add", file("Films.zip", await zipOf({ "a_dir.vpk": await films(24) })));
    run("--version");
    const kept = readdirSync(temp);
    await running.stop("SIGKILL");
    expect([kept.length, readdirSync(temp)]).toEqual([1, kept]);
    expect([run("--version"), readdirSync(temp)]).toEqual([0, []]);
  });
});
