import type { UnpackOptions } from "@modmend/authoring/node/internal";
import type { UnpackReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNotes } from "../render/notes.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { inputOptions, withInput } from "./diff-options.js";

const LISTED = 10;

export function addUnpackCommand(program: Command, terminal: Terminal): void {
  withInput(program.command("unpack"))
    .description("write a mod's files in a folder")
    .requiredOption("--out <dir>", "the folder to write in")
    .option("--text", "write XML, CSS, text KV3, MP3, WAV and PNG, which build takes back")
    .option("--force", "replace files that differ")
    .action(
      async (input: string, flags: Pick<UnpackOptions, "out" | "text" | "force" | "variant">, command: Command) => {
        const { unpack } = await loadToolkit();
        const report = await unpack({ ...(await inputOptions(input, command, terminal)), ...flags });
        terminal.result(report, renderUnpack);
        if (report.refused.length > 0) terminal.exitCode = EXIT.couldNotRun;
      },
    );
}

function renderUnpack({ files, refused, out, notes }: UnpackReport, style: Style): string {
  const sources = files.filter(({ path, from }) => !path.endsWith(from)).length;
  const reasons = refused.map(({ path, reason }) => plain(`${path}: ${reason}`));
  return paragraphs(
    `Wrote ${counted(files.length, "file")} in ${plain(out)}${sources > 0 ? `, ${sources} of them as source` : ""}.`,
    refused.length > 0 &&
      `${style.colors.yellow(`Not written (${refused.length}):`)}\n${bullets(reasons, style, LISTED)}`,
    refused.some(({ state }) => state === "different") && "Use an empty folder, or add --force to replace those files.",
    renderNotes(notes, style),
  );
}
