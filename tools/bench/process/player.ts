import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { scratchFolder } from "../installs/installs.js";
import { CLI, plainEnvironment, type Timing, timeNode } from "./time-node.js";

/** `launch` with a stand-in for the game, which shows when it has started. */
export const LAUNCH = ["launch", "--", ...(process.platform === "win32" ? ["cmd", "/c"] : []), "echo", "started"];

export type Player = ReturnType<typeof player>;

/** Runs the program on one install, with a new state, an empty home folder, and a Steam that starts nothing. */
export function player(game: string) {
  const home = scratchFolder();
  mkdirSync(join(home, "Desktop"));
  writeFileSync(join(home, "steam"), "#!/bin/sh\n", { mode: 0o755 });
  const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG_|MODMEND_|Steam)/.test(name));
  const env = { ...Object.fromEntries(inherited), HOME: home, PATH: home + delimiter + process.env.PATH };
  const line = ([command = "", ...args]: string[]) => [
    CLI,
    command,
    "--state",
    join(home, "state"),
    "--game",
    game,
    ...args,
  ];
  return {
    game,
    citadel: join(game, "game", "citadel"),
    run: (args: string[], timing?: Timing) => timeNode(line(args), { env, ...timing }),
    /** Starts the app's server. */
    async serve() {
      const options = {
        env: plainEnvironment(env),
        stdio: ["ignore", "pipe", "ignore"] as ["ignore", "pipe", "ignore"],
      };
      const child = spawn(process.execPath, line(["app", "--no-open", "--json"]), options);
      const kill = () => child.kill();
      const ended = once(child, "exit").then(() => process.off("exit", kill));
      process.on("exit", kill);
      for await (const first of createInterface(child.stdout)) {
        return { url: JSON.parse(first).url as string, stop: () => (kill() ? ended : undefined) };
      }
      throw new Error("The app did not start.");
    },
  };
}

/** Makes one request of the app's server, and gives its result. */
export async function request(url: string, route: string, input: object = {}) {
  const body = input instanceof Uint8Array ? new Blob([input as Uint8Array<ArrayBuffer>]) : JSON.stringify(input);
  const lines = await (await fetch(new URL(`api/${route}`, url), { method: "POST", body })).text();
  const { result, error } = JSON.parse(lines.trimEnd().split("\n").at(-1) ?? "");
  if (error) throw new Error(`${route}: ${error.message}`);
  return result;
}
