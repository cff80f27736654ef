import type { GameListing, SetupReport } from "@modmend/plan";
import { type Command, Option } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { paragraphs, renderNotes } from "../render/notes.js";
import { table } from "../terminal/layout.js";
import { offerOnline } from "../terminal/offer-online.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { thisLauncher } from "./setup-launcher.js";

export function addSetupCommands(program: Command, terminal: Terminal): void {
  program
    .command("setup")
    .description("print the launch options that make Steam run modmend before the game")
    .option("--existing <options>", "the launch options to keep (default: those that Steam has now)")
    .action(async ({ existing }: { existing?: string }, command: Command) => {
      const options = { ...installOptions(command, terminal), existing, launcher: thisLauncher() };
      await offerOnline(options, terminal);
      terminal.result(await (await loadToolkit()).setup(options), renderSetup);
    });

  program
    .command("games")
    .description("list the installs of the game, or remember the one to use")
    .option("--use <dir>", "use this game folder whenever --game is not given")
    .addOption(new Option("--forget", "go back to finding the game through Steam").conflicts("use"))
    .action(async ({ use, forget }: { use?: string; forget?: boolean }, command: Command) => {
      const { state } = installOptions(command, terminal);
      terminal.result(await (await loadToolkit()).findGames({ state, remember: forget ? null : use }), renderGames);
    });
}

function renderSetup({ launchOptions, existing, alreadySet, launcher, notes }: SetupReport, style: Style): string {
  const steps = "In Steam, right-click Deadlock and choose Properties. Replace the Launch Options with this line:";
  return paragraphs(
    alreadySet ? "The launcher is up to date, and Steam already has this line:" : steps,
    // The line is never wrapped or indented, so that it can be copied whole.
    plain(launchOptions),
    `${existing && !alreadySet ? "It keeps your present options. " : ""}Pressing Play then brings your mods up to date first.`,
    `The line runs ${plain(launcher)}. Without that file, it just starts the game.`,
    renderNotes(notes, style),
  );
}

function renderGames({ games, problems }: GameListing, style: Style): string {
  const rows = games.map(({ path, build, source, selected }) => [
    selected ? "in use" : "",
    plain(path),
    `${build ? `build ${plain(build)}, ` : ""}${source === "steam" ? "found through Steam" : "remembered"}`,
  ]);
  const none = 'Deadlock was not found. Give its folder once with "modmend games --use DIR".';
  return paragraphs(games.length > 0 ? table(rows, style.width) : none, renderNotes(problems, style));
}
