import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { packMod } from "@modmend/fixtures";
import { tableMod } from "@modmend/fixtures/demo";
import { openVpkFile } from "@modmend/vpk/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { sampleGame, scratchFolder } from "../test/sample.js";
import { sevenZipOf } from "../test/seven-zip.js";

const CLI = fileURLToPath(new URL("../../dist/modmend.js", import.meta.url));
const RIVAL = tableMod("Glass Knight", { knight: { EMaxHealth: 300 } });

function start(args, env = process.env) {
  const child = spawn(process.execPath, [CLI, ...args], { env, stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void child.kill());
  return { child, exited: once(child, "exit").then(([code]) => code) };
}

async function post(url, route, body) {
  const text = await (await fetch(`${url}api/${route}`, { method: "POST", body })).text();
  return JSON.parse(text.trim().split("\n").at(-1));
}

/** Steam's line around a game that exits with 7, and a "browser" that only writes down the address that it is given. */
function launcher({ game, state }) {
  const folder = scratchFolder();
  const [browser, opened] = [join(folder, "browser"), join(folder, "opened")];
  writeFileSync(opened, "");
  writeFileSync(browser, `#!/bin/sh\necho "$1" >> "${opened}"\n`, { mode: 0o755 });
  const screen = { HOME: folder, DISPLAY: ":0", MODMEND_BROWSER: browser };
  const command = [process.execPath, "-e", "process.exit(7)"];
  const windows = () => readFileSync(opened, "utf8").split("\n").slice(0, -1);
  let answered = 0;
  return {
    screen,
    steam: { ...screen, SteamAppId: "1422450" },
    launch: (env) => start(["launch", "--state", state, "--game", game, "--", ...command], env).exited,
    windows,
    async answer(action) {
      await expect.poll(() => windows()[answered], { timeout: 60_000 }).toContain("--app=");
      const { url } = await fetch(windows()[answered++].replace("--app=", ""));
      const { launch } = (await post(url, "info")).result;
      await post(url, "answerLaunch", JSON.stringify({ action })).catch(() => {});
      return launch;
    },
  };
}

describe.skipIf(!existsSync(CLI) || process.platform === "win32")("the built app", () => {
  test("--no-open --json prints its address, serves the demo, opens 7z, and stops on a signal", async () => {
    const { child, exited } = start(["app", "--demo", "--no-open", "--json"]);
    const { url } = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
    expect(await (await fetch(url)).text()).toContain("<title>modmend</title>");
    expect((await post(url, "check")).result.mods).toHaveLength(7);

    const drop = crypto.randomUUID();
    await post(url, `upload?drop=${drop}&name=knight.7z`, await sevenZipOf({ "pak01_dir.vpk": await packMod(RIVAL) }));
    expect((await post(url, "inspectDownload", JSON.stringify({ drop, file: "knight.7z" }))).result.form).toBe("7z");
    child.kill("SIGTERM");
    expect(await exited).toBe(0);
  });

  test.runIf(process.platform === "linux")("a shortcut opens the window with --app, and plays without", async () => {
    const { game, state } = (await sampleGame()).options;
    const env = { HOME: scratchFolder() };
    const run = (...args) =>
      JSON.parse(
        execFileSync(process.execPath, [CLI, "--game", game, "--state", state, "--json", "shortcuts", ...args], {
          env,
        }),
      );
    const tasks = ({ shortcuts }) =>
      shortcuts.map(({ path }) => /^Exec=.*? (app|launch) /m.exec(readFileSync(path, "utf8"))[1]);
    expect(tasks(run("add", "--app"))).toEqual(["app"]);
    expect(tasks(run("add")).sort()).toEqual(["app", "launch"]);
    expect(run("remove").shortcuts).toEqual([]);
  });

  test("a launch from Steam opens the review once, and one from elsewhere never does", async () => {
    const { install, options } = await sampleGame();
    await install.addMod(8, RIVAL);
    const { screen, steam, launch, windows, answer } = launcher(options);

    expect(await launch(screen)).toBe(7);
    expect(windows()).toEqual([]);

    await install.addMod(8, tableMod("Glass Knight", { knight: { EMaxHealth: 250 } }));
    const launched = launch(steam);
    expect((await answer("cancel")).kind).toBe("review");
    expect(await launched).toBe(3);

    expect(await launch(steam)).toBe(7);
    expect(windows()).toHaveLength(1);
  });

  test("with automatic fixing off, every launch from Steam offers in a window, and fixes only when told to", async () => {
    const { install, options, run } = await sampleGame();
    const { steam, launch, answer } = launcher(options);
    await run("settings", "--auto-fix", "off");
    const respond = async (action) => {
      const [code, { kind }] = await Promise.all([launch(steam), answer(action)]);
      // A layout that would end the game is covered either way, so the overlay is there.
      const overlay = await openVpkFile(join(install.citadel, "modmend/pak01_dir.vpk"));
      return [kind, code, overlay.has("scripts/heroes.vdata_c")];
    };
    expect(await respond("later")).toEqual(["offer", 7, false]);
    expect(await respond("approve")).toEqual(["offer", 7, true]);
  });
});
