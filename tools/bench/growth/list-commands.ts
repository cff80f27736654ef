// Prints every command of the program, one on each line. It runs on the program's source, in a process of its own.
import { createRequire } from "node:module";
import { addCommands } from "../../../apps/cli/src/program.js";
import { Terminal } from "../../../apps/cli/src/terminal/terminal.js";

type Command = Parameters<typeof addCommands>[0];

const namesIn = (parent: Command): string[] =>
  parent.commands.flatMap((it) =>
    it.commands.length > 0 ? namesIn(it).map((name) => `${it.name()} ${name}`) : it.name(),
  );

const { program } = createRequire(new URL("../../../apps/cli/", import.meta.url))("commander");
addCommands(program, Terminal.forProcess([]));
console.log(namesIn(program).join("\n"));
