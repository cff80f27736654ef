import type { ArchiveMember } from "@modmend/download/internal";
import type { ArchiveFault } from "@modmend/download/node/internal";

export type Listed = { members: ArchiveMember[] } | { fault: ArchiveFault };

const LINK_FIELDS = ["Symbolic Link", "Hard Link", "Link"];

/** Reads the output of `7z l -slt`: facts about the archive, a rule, then `Name = value` lines for each member. */
export function readListing(output: readonly string[], errors: readonly string[], exitCode: number): Listed {
  // The archive's comment comes before the rule, and may hold anything.
  const rule = output.lastIndexOf("----------");
  const preamble = [...(rule < 0 ? output : output.slice(0, rule)), ...errors].join("\n");
  if (/^Multivolume = \+|^(ERROR = )?Missing volume/m.test(preamble)) return { fault: "split" };
  if (exitCode !== 0 || rule < 0) {
    // Names that are encrypted too make it ask for a password, and it gets no answer.
    if (/^Enter password/m.test(preamble)) return { fault: "encrypted" };
    return { fault: /Unexpected end of archive/.test(preamble) ? "truncated" : "damaged" };
  }
  const records: Map<string, string>[] = [];
  for (const line of output.slice(rule + 1)) {
    const split = line.indexOf(" = ");
    if (line.startsWith("Path = ")) records.push(new Map());
    if (split > 0) records.at(-1)?.set(line.slice(0, split), line.slice(split + 3));
  }
  return { members: records.map(describeMember) };
}

function describeMember(record: ReadonlyMap<string, string>): ArchiveMember {
  const attributes = record.get("Attributes") ?? "";
  // Windows attribute letters come first, where L is a reparse point. A Unix mode may follow.
  const link = /^[A-Z]*L|(^| )[lbcs][r-][w-]/.test(attributes) || LINK_FIELDS.some((field) => record.get(field));
  const folder = record.get("Folder") === "+" || /^[A-Z]*D|(^| )d[r-][w-]/.test(attributes);
  const crc = record.get("CRC");
  return {
    path: record.get("Path") ?? "",
    size: Number(record.get("Size") || 0),
    kind: link ? "link" : folder ? "folder" : "file",
    encrypted: record.get("Encrypted") === "+",
    crc: crc ? Number.parseInt(crc, 16) : undefined,
  };
}
