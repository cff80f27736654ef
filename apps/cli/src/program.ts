import { removeAbandoned } from "@modmend/binary/node/internal";
import { describeError } from "@modmend/plan/internal";
import { afterGame } from "@modmend/toolkit/launch/internal";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAppCommand } from "./commands/app.js";
import { addBisectCommand } from "./commands/bisect.js";
import { addBuildCommand } from "./commands/build.js";
import { addCatalogCommand } from "./commands/catalog.js";
import { addChangesCommand } from "./commands/changes.js";
import { addCheckCommands } from "./commands/check.js";
import { addDemoCommand } from "./commands/demo.js";
import { addDiffCommand } from "./commands/diff.js";
import { addDumpCommand } from "./commands/dump.js";
import { addExplainCommand } from "./commands/explain.js";
import { addExportCommand } from "./commands/export.js";
import { addExtractCommand } from "./commands/extract.js";
import { addFixCommands } from "./commands/fix.js";
import { addHistoryCommands } from "./commands/history.js";
import { addLaunchCommand, withoutStrayLaunchWords } from "./commands/launch.js";
import { addModsCommands } from "./commands/mods.js";
import { addRebaseCommand } from "./commands/rebase.js";
import { addReportCommand } from "./commands/report.js";
import { addRigCommand } from "./commands/rig.js";
import { addSetupCommands } from "./commands/setup.js";
import { addShortcutCommands } from "./commands/shortcuts.js";
import { addStateCommands } from "./commands/state.js";
import { addUnpackCommand } from "./commands/unpack.js";
import { addValidateCommand } from "./commands/validate.js";
import { setEngineFlags } from "./engine-flags.js";
import { EXIT } from "./exit-codes.js";
import { parseSteamLaunch } from "./steam-launch.js";
import { Terminal } from "./terminal/terminal.js";

const GROUPS = {
  "For players:": [
    addAppCommand,
    addDemoCommand,
    addCheckCommands,
    addFixCommands,
    addExplainCommand,
    addBisectCommand,
    addReportCommand,
    addLaunchCommand,
    addSetupCommands,
    addModsCommands,
    addShortcutCommands,
    addStateCommands,
  ],
  "For authors and validators:": [
    addBuildCommand,
    addRebaseCommand,
    addChangesCommand,
    addUnpackCommand,
    addValidateCommand,
    addDiffCommand,
    addExportCommand,
    addRigCommand,
    addCatalogCommand,
    addExtractCommand,
    addHistoryCommands,
    addDumpCommand,
  ],
};

/** The start of the process, for every line but a launch with nothing to do. */
export function main(args: readonly string[]): Promise<number> {
  setEngineFlags();
  removeAbandoned();
  return runProgram(args);
}

/** Finishes a launch that the small bundle has run: looks for a crash, and tells of it. */
export async function afterLaunch(args: readonly string[], exitCode: number): Promise<void> {
  const { game, state, words } = parseSteamLaunch(args) ?? {};
  const { notes } = await afterGame({ game, state, command: words }, exitCode);
  for (const note of notes) Terminal.forProcess(args).tellNote(note);
}

/** Runs one command line and gives its exit code. Every failure becomes a message, never a stack trace. */
export async function runProgram(args: readonly string[], terminal = Terminal.forProcess(args)): Promise<number> {
  let requestedText = "";
  const program = new Command("modmend")
    .description("Keeps Deadlock mods working after game patches. It only reads your mods and the game's archives.")
    .version(manifest.version)
    .option("--game <dir>", "the game folder, game or game/citadel (default: found through Steam)")
    .option("--state <dir>", "where choices and history are kept (default: MODMEND_STATE, or the data folder)")
    .option("--online", "look up old game files on GitHub, for this command only")
    .option("--json", "print one JSON document, and everything else on standard error")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => {
        requestedText += text;
      },
      writeErr: (text) => terminal.tell(...text.trimEnd().split("\n")),
      // An error quotes the word that was wrong, which may be a file's name.
      outputError: (text) => terminal.tell(text.trimEnd().replace("\n(Did you mean", " (Did you mean")),
    })
    .showHelpAfterError("Add --help to see how the command is used.")
    .exitOverride();
  addCommands(program, terminal);
  try {
    await program.parseAsync(args.length > 0 ? withoutStrayLaunchWords(args, terminal) : ["--help"], { from: "user" });
    await runDeferred(terminal);
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return endUnparsed(error, requestedText.trimEnd(), terminal);
    terminal.fail(describeError(error), error);
    return EXIT.couldNotRun;
  } finally {
    terminal.clearProgress();
  }
}

export function addCommands(program: Command, terminal: Terminal): void {
  for (const [heading, adders] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const add of adders) add(program, terminal);
  }
}

/** The result stands, so a failure here is only told. */
async function runDeferred(terminal: Terminal): Promise<void> {
  for (const work of terminal.deferred) {
    for (const note of await work().catch((error) => [describeError(error)])) terminal.tellNote(note);
  }
}

/** Ends a line that asked for help or the version, or that was wrong. The parser has already told the reason. */
function endUnparsed({ code, exitCode, message }: CommanderError, text: string, terminal: Terminal): number {
  if (exitCode === 0) {
    terminal.result({ schemaVersion: 1, [code === "commander.version" ? "version" : "help"]: text }, () => text);
    return EXIT.ran;
  }
  const reason = code === "commander.help" ? "Name a command. --help lists them." : message.replace(/^error: /, "");
  if (terminal.json) terminal.printJson({ schemaVersion: 1, error: { code: "usage", message: reason } });
  return EXIT.couldNotRun;
}
