import type { ExtractReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import { bullets, paragraphs } from "../render/notes.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { collect } from "./diff-options.js";

type Flags = { hero?: string[]; out: string; text?: boolean; dependencies: boolean };

const LISTED = 10;

export function addExtractCommand(program: Command, terminal: Terminal): void {
  program
    .command("extract")
    .description("copy game files with everything that they depend on")
    .argument("[paths...]", "game paths of files or folders, file names such as hud.xml, or heroes")
    .option("--hero <name>", "a hero's id or name; can be repeated", collect)
    .option("--text", "write XML, CSS, text KV3, MP3, WAV and PNG, which build takes back")
    .option("--no-dependencies", "take only the files that are named")
    .requiredOption("--out <dir>", "the folder to copy into, outside the game")
    .action(async (paths: string[], { hero, ...flags }: Flags, command: Command) => {
      const { extract } = await loadToolkit();
      const report = await extract({ ...installOptions(command, terminal), ...flags, paths, heroes: hero });
      terminal.result(report, renderExtract);
      if (report.refused.length > 0) terminal.exitCode = EXIT.couldNotRun;
    });
}

function renderExtract({ files, missing, unreadable, refused, out, report }: ExtractReport, style: Style): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 &&
    `${style.colors.yellow(`${title} (${lines.length}):`)}\n${bullets(lines.map(plain), style, LISTED)}`;
  const withReason = ({ path, reason }: { path: string; reason: string }) => `${path}: ${reason}`;
  const reused = files.filter((file) => file.reused).length;
  return paragraphs(
    `Copied ${counted(files.length - reused, "file")} to ${plain(out)}${reused > 0 ? `, which had ${reused} already` : ""}.`,
    section(
      "Missing from the game",
      missing.map(({ path, neededBy }) => (neededBy ? `${path}, needed by ${neededBy}` : path)),
    ),
    section("Dependencies could not be read", unreadable.map(withReason)),
    section("Not written", refused.map(withReason)),
    refused.some(({ state }) => state === "different") &&
      "Nothing is overwritten. Move those files, or use another folder.",
    report !== null && `The hashes are in ${plain(report)}.`,
    "These are the game's own files to work from, and not a mod that is ready to run.",
  );
}
