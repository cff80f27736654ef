import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { SteamComputer } from "./check-steam.js";
import type { Wine } from "./wine.js";

// The executable is the only Node here. A copy of it becomes Steam by this script, which every other program passes over.
const PRELOAD = 'if (/steam\\.exe$/i.test(process.execPath)) require("C:/as-steam.cjs");\n';
const AS_STEAM = { NODE_OPTIONS: "--require C:/preload.cjs" };

export async function wineSteam(wine: Wine, program: string): Promise<SteamComputer> {
  const file = (name: string) => join(wine.drive, name);
  const root = file("Program Files (x86)/Steam");
  mkdirSync(root, { recursive: true });
  copyFileSync(program, join(root, "steam.exe"));
  copyFileSync(new URL("as-steam.cjs", import.meta.url), file("as-steam.cjs"));
  writeFileSync(file("preload.cjs"), PRELOAD);
  // Steam registers its addresses when it is installed.
  const handler = `"${wine.path(join(root, "steam.exe"))}" -- "%1"`;
  await wine.run("reg", ["add", "HKCR\\steam\\shell\\open\\command", "/ve", "/d", handler, "/f"]);
  const waitFor = async (isDone: () => boolean) => {
    for (let waited = 0; waited < 1200 && !isDone(); waited++) await pause(100);
  };
  const text = (name: string) => (existsSync(file(name)) ? readFileSync(file(name), "utf8") : "");
  return {
    cli: wine.cli(program),
    root,
    setLaunchOptions: (line) => writeFileSync(file("steam.json"), JSON.stringify({ line })),
    async played(start) {
      rmSync(file("ended"), { force: true });
      await start();
      await waitFor(() => text("ended").includes("\n"));
      return text("ended").trim();
    },
    open: (shortcut) => wine.run("start", ["/wait", shortcut], AS_STEAM),
    runLine(line) {
      rmSync(file("printed"), { force: true });
      writeFileSync(file("line.bat"), `@${line} > C:\\printed\r\n`);
      return wine.run("cmd", ["/c", "C:\\line.bat"], AS_STEAM);
    },
    async whileRunning(start, use) {
      const ended = start();
      try {
        await waitFor(() => text("printed").includes("\n"));
        await use(text("printed"));
      } finally {
        await wine.stop();
        await ended;
      }
    },
  };
}
