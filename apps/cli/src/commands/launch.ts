import type { Command } from "commander";
import { installOptions } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import { runLaunch } from "./run-launch.js";

const TAKES_VALUE = /^--(game|state)$/;

export function addLaunchCommand(program: Command, terminal: Terminal): void {
  program
    .command("launch")
    .description("bring the overlay up to date, then start the game through Steam, or run a command")
    .usage("[options] [-- command...]")
    .argument("[command...]", "after --, the program to run and its arguments, such as Steam's %command%")
    .option("--no-mods", "start the game once with no mod loaded")
    .action((words: string[], { mods }: { mods: boolean }, command: Command) =>
      runLaunch({ ...installOptions(command, terminal), noMods: !mods }, words, terminal),
    );
}

/**
 * A game option pasted on the wrong side of `--`, or an option of another version of ours, must not keep the game from
 * starting. Such words are named and left out. Other command lines are returned as they are.
 */
export function withoutStrayLaunchWords(args: readonly string[], terminal: Terminal): readonly string[] {
  const end = args.indexOf("--");
  if (end < 0 || end === args.length - 1) return args;
  const own = args.slice(0, end);
  const isOurs = (word: string, index: number) =>
    /^(-h|--help|--json|--online|--no-mods|--(game|state)=.*)$/s.test(word) ||
    (TAKES_VALUE.test(word) && index + 1 < end) ||
    TAKES_VALUE.test(own[index - 1] ?? "");
  const [command, ...strays] = own.filter((word, index) => !isOurs(word, index));
  if (command !== "launch" || strays.length === 0) return args;
  terminal.tell(`modmend: Left out ${strays.join(" ")}. Options for the game go at the end of the line.`);
  return [command, ...own.filter(isOurs), ...args.slice(end)];
}
