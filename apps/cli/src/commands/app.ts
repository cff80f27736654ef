import type { Command } from "commander";
import { installOptions } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import { thisLauncher } from "./setup-launcher.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
// Somebody who opens the address by hand may well close one tab before opening the next.
const LINGER_WITHOUT_WINDOW_MS = 10_000;

export function addAppCommand(program: Command, terminal: Terminal): void {
  program
    .command("app")
    .description("open the desktop app")
    .option("--demo", "open it on the sample game, and touch nothing of yours")
    .option("--no-open", "print the app's address and keep serving, without opening a window")
    .action(async ({ demo, open }: { demo?: boolean; open: boolean }, command: Command) => {
      const [{ startApp }, { appFiles }] = await Promise.all([import("@modmend/desktop"), import("./app-files.js")]);
      const { game, state, online } = installOptions(command, terminal);
      const lingerMs = open ? undefined : LINGER_WITHOUT_WINDOW_MS;
      const app = await startApp({ files: appFiles(), launcher: thisLauncher(), game, state, online, demo, lingerMs });
      for (const signal of STOP_SIGNALS) process.once(signal, app.close);
      // On one line, so that a program can read it while the server keeps running.
      terminal.print(terminal.json ? JSON.stringify({ schemaVersion: 1, url: app.url }) : `modmend is at ${app.url}`);
      if (open && !(await app.open())) terminal.tell("No window could be opened. Open that address in a browser.");
      terminal.tell("It stops when its window closes, or on Ctrl+C.");
      await app.closed;
      for (const signal of STOP_SIGNALS) process.off(signal, app.close);
    });
}
