import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { ValidateReport } from "@modmend/plan";
import { GAME_EXIT_CODE, type Installed, type SampleGame } from "./main-job.js";
import { run, userEnvironment } from "./run.js";
import { ROOT } from "./workspace.js";

/** A CLI that runs directly on this computer. */
export function nativeCli(program: string, env = userEnvironment()): Installed {
  return {
    run: (args) => run(program, args, { env }),
    path: (path) => path,
    game: [process.execPath, "-e", `process.exit(${GAME_EXIT_CODE})`],
  };
}

/** Two inputs and two jobs need the validation worker, and one of them is a 7z, which needs the shipped 7-Zip. */
export async function checkWorkers(cli: Installed, game: SampleGame, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, "mod.7z");
  writeFileSync(archive, await sevenZipOf("pak01_dir.vpk", readFileSync(game.overlay)));
  const { stdout, stderr } = await cli.run([
    "validate",
    "--json",
    "--jobs",
    "2",
    cli.path(archive),
    cli.path(game.overlay),
  ]);
  assert.ok(stdout, stderr);
  const { outcome, mods }: ValidateReport = JSON.parse(stdout);
  assert.notEqual(outcome, "unusable", stdout);
  assert.equal(mods.length, 2);
  assert.ok(mods[0]?.contentHash);
  assert.equal(mods[0].contentHash, mods[1]?.contentHash);
}

/** Starts the app and loads the window's page. By default that is on the sample game, which its worker builds. */
export async function checkApp(
  program: string,
  { env = userEnvironment(), args = ["app", "--demo", "--no-open"] } = {},
): Promise<void> {
  const app = spawn(program, args, { env, timeout: 120_000 });
  const closed = once(app, "close");
  try {
    const { value: line } = await createInterface(app.stdout)[Symbol.asyncIterator]().next();
    await checkWindowPage(line);
  } finally {
    app.kill();
    await closed;
  }
}

/** Loads the page at the address that the app has printed. */
export async function checkWindowPage(line: string): Promise<void> {
  const url = /http:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0];
  assert.ok(url, `The app gave no address: ${line}`);
  const page = await fetch(url);
  assert.equal(page.status, 200);
  assert.match(await page.text(), /<script/);
}

async function sevenZipOf(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  const sevenZip = await createRequire(join(ROOT, "apps/cli/package.json"))("7z-wasm")({ print() {} });
  sevenZip.FS.writeFile(`/${name}`, bytes);
  // 7-Zip's own exit code would replace that of this process.
  const { exitCode } = process;
  sevenZip.callMain(["a", "-bso0", "-bsp0", "/out.7z", `/${name}`]);
  process.exitCode = exitCode;
  return sevenZip.FS.readFile("/out.7z");
}
