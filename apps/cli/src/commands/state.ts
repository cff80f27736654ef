import type { RecoverReport, Settings, UninstallReport } from "@modmend/plan";
import { type Command, Option } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { plain } from "../terminal/plain-text.js";
import type { Terminal } from "../terminal/terminal.js";

export function addStateCommands(program: Command, terminal: Terminal): void {
  program
    .command("settings")
    .description("show or change the settings")
    .addOption(new Option("--auto-fix <value>", "whether a launch fixes mods without asking").choices(["on", "off"]))
    .addOption(
      new Option("--online-history <value>", "whether old game files are looked up on GitHub").choices(["on", "off"]),
    )
    .action(async (flags: { autoFix?: string; onlineHistory?: string }, command: Command) => {
      const isOn = (value: string | undefined) => (value ? value === "on" : undefined);
      const change = { autoFix: isOn(flags.autoFix), onlineHistory: isOn(flags.onlineHistory) };
      const now = await (await loadToolkit()).settings({ ...installOptions(command, terminal), ...change });
      terminal.result(now, renderSettings);
    });

  program
    .command("recover")
    .description("set aside stored files that cannot be read, and finish an interrupted operation")
    .action(async (_, command: Command) => {
      terminal.result(await (await loadToolkit()).recover(installOptions(command, terminal)), renderRecovery);
    });

  program
    .command("uninstall")
    .description("remove the overlay, its mount and our shortcuts, and leave the mods")
    .action(async (_, command: Command) => {
      terminal.result(await (await loadToolkit()).uninstall(installOptions(command, terminal)), renderUninstall);
    });
}

function renderSettings({ autoFix, onlineHistory }: Settings): string {
  const word = (isOn: boolean) => (isOn ? "on" : "off");
  return `Automatic fixing is ${word(autoFix)}.\nLooking up old game files on GitHub is ${word(onlineHistory)}.`;
}

function renderRecovery({ recovered, notes }: RecoverReport): string {
  const lines = recovered.map(({ file, setAside, restored }) =>
    plain(
      `${file} is set aside as ${setAside}. ${restored ? "The copy before it is back in use." : "It starts empty."}`,
    ),
  );
  return (
    [...lines, ...notes.map(({ message }) => plain(message))].join("\n") ||
    "Everything stored can be read. Nothing was changed."
  );
}

function renderUninstall({ removed, state, notes }: UninstallReport): string {
  return [
    removed
      ? "Removed the overlay and its lines in gameinfo.gi. Your mods are as they were."
      : "Nothing of modmend's was in the game folder.",
    "If Steam's launch options name modmend, they now only start the game.",
    `Your choices and history are kept in ${plain(state)}.`,
    ...notes.map(({ message }) => plain(message)),
  ].join("\n");
}
