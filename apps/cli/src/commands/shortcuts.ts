import type { ShortcutListing } from "@modmend/plan";
import type { ShortcutKind } from "@modmend/plan/internal";
import { Argument, type Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNotes } from "../render/notes.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { thisLauncher } from "./setup-launcher.js";

const KINDS: readonly ShortcutKind[] = ["desktop", "steam"];

export function addShortcutCommands(program: Command, terminal: Terminal): void {
  const shortcuts = program
    .command("shortcuts")
    .description("desktop and Steam shortcuts that launch through modmend, or open it");

  shortcuts
    .command("list")
    .description("list modmend's shortcuts")
    .action(async () => terminal.result(await (await loadToolkit()).listShortcuts(), renderShortcuts));

  shortcuts
    .command("add")
    .description("add a shortcut; for one in Steam's library, exit Steam first")
    .addArgument(new Argument("[kind]", "where it goes").choices(KINDS).default("desktop"))
    .option("--app", "make one that opens modmend's window, and not the game")
    .option("--account <account>", "the Steam account's number or name (default: the one used last)")
    .action(async (kind: ShortcutKind, { account, app }: { account?: string; app?: boolean }, command: Command) => {
      const options = { ...installOptions(command, terminal), kind, account, launcher: thisLauncher() };
      terminal.result(
        await (await loadToolkit()).addShortcut({ ...options, opens: app ? "app" : "game" }),
        renderShortcuts,
      );
    });

  shortcuts
    .command("remove")
    .description("remove modmend's shortcuts, and no others")
    .addArgument(new Argument("[kind]", "which to remove (default: both)").choices(KINDS))
    .action(async (kind: ShortcutKind | undefined) => {
      terminal.result(await (await loadToolkit()).removeShortcuts({ kind }), renderShortcuts);
    });
}

function renderShortcuts({ shortcuts, notes }: ShortcutListing, style: Style): string {
  const places = shortcuts.map(({ kind, path, account }) =>
    plain(kind === "steam" ? `In the Steam library of ${account}` : path),
  );
  return paragraphs(
    places.length > 0
      ? `modmend's shortcuts:\n${bullets(places, style)}`
      : "modmend has no shortcuts on this computer.",
    renderNotes(notes, style),
  );
}
