import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { nativeCli } from "../pack/shipped-parts.js";
import type { SteamComputer } from "./check-steam.js";

// Steam hands the launch options to a shell, with the game in place of %command%.
const STEAM = `#!/bin/sh
[ "$1" = steam://rungameid/1422450 ] || exit 1
sh -c "$(sed 's|%command%|"$HOME/game"|' "$HOME/launch-options")" && mv "$HOME/arguments" "$HOME/ended"
`;

/** A home folder whose `steam` is a script. `command` is modmend. */
export function linuxSteam(home: string, command: string[]): SteamComputer {
  const file = (name: string) => join(home, name);
  mkdirSync(file("bin"), { recursive: true });
  const scripts = {
    "bin/steam": STEAM,
    "bin/modmend": `#!/bin/sh\nexec ${command.map((word) => `'${word}'`).join(" ")} "$@"\n`,
    game: '#!/bin/sh\necho "$@" > "$HOME/arguments"\n',
  };
  for (const [name, text] of Object.entries(scripts)) writeFileSync(file(name), text, { mode: 0o755 });
  const env = { HOME: home, PATH: `${file("bin")}:/usr/bin:/bin` };
  let latest: ChildProcess | undefined;
  const runLine = (line: string) => {
    latest = spawn("/bin/sh", ["-c", `exec ${line}`], { env, stdio: ["ignore", "pipe", "ignore"] });
    return once(latest, "exit");
  };
  return {
    cli: nativeCli(file("bin/modmend"), env),
    root: file(".local/share/Steam"),
    setLaunchOptions: (line) => writeFileSync(file("launch-options"), line),
    async played(start) {
      rmSync(file("ended"), { force: true });
      await start();
      for (let waited = 0; waited < 600 && !existsSync(file("ended")); waited++) await pause(100);
      return existsSync(file("ended")) ? readFileSync(file("ended"), "utf8").trim() : "The game did not run.";
    },
    open: (shortcut) => runLine(/^Exec=(.*)$/m.exec(readFileSync(shortcut, "utf8"))?.[1] ?? "false"),
    runLine,
    async whileRunning(start, use) {
      const ended = start();
      const program = latest;
      try {
        const lines = program?.stdout && createInterface(program.stdout)[Symbol.asyncIterator]();
        await use((await lines?.next())?.value ?? "");
      } finally {
        program?.kill();
        await ended;
      }
    },
  };
}
