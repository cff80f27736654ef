import type { Dump } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { loadToolkit } from "../install-options.js";
import { plain, plainLines } from "../terminal/plain-text.js";
import type { Terminal } from "../terminal/terminal.js";

export function addDumpCommand(program: Command, terminal: Terminal): void {
  program
    .command("dump")
    .description("list a VPK's entries, or print a resource's blocks as text KV3")
    .argument("<file>", "a VPK, a compiled resource or a KV3 file")
    .argument("[path]", "a file inside the VPK")
    .option("--block <kind>", "print only this block: a kind such as DATA, or a position in the table")
    .action(async (file: string, path: string | undefined, { block }: { block?: string }) => {
      const dump = await (await loadToolkit()).dumpFile(file, { path, block });
      terminal.result(dump, (it) => renderDump(it, block !== undefined));
    });
}

function renderDump(dump: Dump, bare: boolean): string {
  if (dump.kind === "kv3") return plainLines(dump.text.trimEnd());
  if (dump.kind === "vpk") {
    const entries = dump.entries.map(({ path, size, crc }) => `${String(size).padStart(11)}  ${crc}  ${plain(path)}`);
    return [
      `VPK version ${dump.version}, ${counted(entries.length, "entry", "entries")}`,
      `${"Bytes".padStart(11)}  CRC-32    Path`,
      ...entries,
    ].join("\n");
  }
  const blocks = dump.blocks.map(({ index, kind, size, text, error }) => {
    const heading = `// Block ${index}: ${plain(kind)}, ${counted(size, "byte")}`;
    if (text === undefined) return `${heading}, ${error ? `unreadable: ${plain(error)}` : "not KV3"}`;
    // One block alone is printed as a file that a KV3 reader accepts.
    return `${bare && dump.blocks.length === 1 ? "" : `${heading}\n`}${plainLines(text.trimEnd())}`;
  });
  const heading = `// Resource version ${dump.version}, ${counted(blocks.length, "block")}`;
  return (bare ? blocks : [dump.summary ? `${heading}\n// ${plain(dump.summary)}` : heading, ...blocks]).join("\n\n");
}
