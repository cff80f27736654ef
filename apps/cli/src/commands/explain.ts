import type { Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { renderExplanation } from "../render/explain.js";
import { readPipedText } from "../terminal/piped-text.js";
import type { Terminal } from "../terminal/terminal.js";

const EXAMPLES = `
Examples:
  modmend explain "Clockwork Knight"          why that mod does nothing
  modmend explain panorama/layout/hud.xml     who provides that file, in order
  modmend explain "Unable to find child ..."  which mod a pasted error points to
  modmend explain - < error.txt               the same, from standard input
  modmend explain                             the game's last crash dump, or its console.log`;

export function addExplainCommand(program: Command, terminal: Terminal): void {
  program
    .command("explain")
    .description("say why a mod does nothing, who provides a path, or which mod an error points to")
    .argument("[subject...]", "a mod, a game path, the text of an error, or - for standard input")
    .option("--log <file>", "trace the errors in this log or crash dump (default: the game's last)")
    .addHelpText("after", EXAMPLES)
    .action(async (words: string[], flags: { log?: string }, command: Command) => {
      const typed = words.length > 0 ? words.join(" ") : undefined;
      const askedForInput = (typed ?? flags.log) === "-";
      const mayBePiped = typed === undefined && flags.log === undefined;
      const text = askedForInput || mayBePiped ? await readPipedText({ expected: askedForInput }) : undefined;
      const question = text === undefined ? { query: typed, log: flags.log } : { text };
      const { explain } = await loadToolkit();
      terminal.result(await explain({ ...installOptions(command, terminal), ...question }), renderExplanation);
    });
}
