import type { Command } from "commander";
import type { Terminal } from "../terminal/terminal.js";

export function addDemoCommand(program: Command, terminal: Terminal): void {
  program
    .command("demo")
    .description("build a sample game with out-of-date mods, then check and fix them")
    .option("--keep <dir>", "build it in this new or empty folder, and leave it there")
    .action(async (_, command: Command) => {
      const { runDemo, renderDemo } = await import("../demo.js");
      terminal.result(await runDemo(command.optsWithGlobals()), renderDemo);
    });
}
