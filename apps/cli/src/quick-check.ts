import { parseArgs } from "node:util";
import { unchangedCheck } from "@modmend/toolkit/launch/internal";
import { renderCheck } from "./render/check.js";
import { Terminal } from "./terminal/terminal.js";

const options = { game: { type: "string" }, state: { type: "string" }, json: { type: "boolean" } } as const;

/** Prints the last report if the line is a plain `check` and nothing has changed since. Otherwise it gives `false`. */
export function runUnchangedCheck(args: readonly string[]): boolean {
  const line = args.includes("check") ? parseCheck(args) : undefined;
  const report = line && unchangedCheck({ game: line.game, state: line.state });
  if (report) Terminal.forProcess(args).result(report, (it, style) => renderCheck(it, style, { detailed: false }));
  return Boolean(report);
}

function parseCheck(args: readonly string[]) {
  try {
    const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
    return positionals.join() === "check" && !args.includes("--") ? values : undefined;
  } catch {
    // The whole program knows more options, and words a wrong one.
    return undefined;
  }
}
