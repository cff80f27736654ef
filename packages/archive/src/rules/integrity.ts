import { defineModRule, type ModContext, type Report, report, type Verdict } from "@modmend/rule";
import type { VpkVerification } from "@modmend/vpk/internal";
import { symptomOf } from "../file-kinds.js";
import { vpksOf } from "../mod-files.js";
import { aboutFiles, firstFew } from "../wording.js";

/** What checking one VPK found. */
export interface IntegrityEvidence {
  /** The result of `Vpk.verify`. */
  readonly verification: VpkVerification;
  /** The paths that it holds more than once. */
  readonly duplicates: readonly string[];
}

const REPACK = "Pack the mod again from its original files.";
const SUMS = { md5: "MD5 sums", chunkHashes: "chunk hashes", signature: "signature" } as const;

/** Checks a VPK against its own checksums. That reads all of it, so a player's host judges each archive once, by itself. */
export const integrity = /* @__PURE__ */ defineModRule({
  id: "archive/integrity",
  revision: 1,
  phase: "reports",
  summary: "Checks a VPK's content against its own checksums.",
  symptom: "crashRisk",
  repairs: false,
  covers: false,
  extensions: [],
  codes: {
    "bad-crc": {
      message: "Its content has CRC {found}, and the archive says {expected}: it was damaged or changed after packing.",
      remedy: REPACK,
      severity: "error",
    },
    "cut-off": {
      message: "The archive ends before this file does.",
      remedy: `Download it again. ${REPACK}`,
      severity: "error",
    },
    "more-damaged": { message: "The same goes for another {files}: {paths}.", remedy: REPACK, severity: "error" },
    "crc-unset": {
      message: "The packer left the CRC at 0 for {files}, so damage would go unnoticed: {paths}.",
      remedy: "Use a packer that writes checksums.",
      impact: "none",
    },
    "bad-sums": {
      message: "Every file has its CRC, but the archive does not match its own {sums}. Some tools refuse such a VPK.",
      remedy: "Use a packer that writes them correctly.",
      impact: "none",
    },
    "duplicate-path": {
      message: "The archive holds this path more than once, and it is not known which the game takes.",
      remedy: "Keep one. Paths that differ only in case or in the kind of slash are the same.",
      impact: "none",
    },
  },
  gather,
  judge: (archives) => ({ findings: archives.flatMap((archive) => judgeIntegrity(archive).findings ?? []) }),
});

async function gather(context: ModContext): Promise<IntegrityEvidence[] | undefined> {
  if (context.audience === "player") return undefined;
  const archives: IntegrityEvidence[] = [];
  for (const { vpk } of vpksOf(context)) {
    const duplicates = vpk.duplicates().flatMap(([first]) => first?.path ?? []);
    archives.push({ verification: await vpk.verify(), duplicates });
  }
  return archives.length > 0 ? archives : undefined;
}

/** Damaged content is an error. Checksums that a packer never wrote are packaging, and leave the status alone. */
export function judgeIntegrity({ verification: { checks, badEntries }, duplicates }: IntegrityEvidence): Verdict {
  const isUnset = ({ entry, actualCrc }: (typeof badEntries)[number]) => entry.crc === 0 && actualCrc !== undefined;
  const unset = badEntries.filter(isUnset).map(({ entry }) => entry);
  const [damaged, rest] = firstFew(badEntries.filter((it) => !isUnset(it)));
  const findings: Report[] = damaged.map(({ entry: { path, crc }, actualCrc }) => {
    const about = { resource: path, symptom: symptomOf([path]) };
    if (actualCrc === undefined) return report("cut-off", about);
    return report("bad-crc", { ...about, found: hex(actualCrc), expected: hex(crc) });
  });
  if (rest.length > 0) findings.push(report("more-damaged", aboutFiles(rest.map(({ entry }) => entry))));
  if (unset[0]) findings.push(report("crc-unset", { ...aboutFiles(unset), resource: unset[0].path }));
  // Damaged content breaks the sums over it too.
  const sums = (["md5", "chunkHashes", "signature"] as const)
    .filter((it) => checks[it] === "bad")
    .map((it) => SUMS[it]);
  if (sums.length > 0 && badEntries.length === 0) findings.push(report("bad-sums", { sums }));
  return {
    findings: [...findings, ...firstFew(duplicates)[0].map((resource) => report("duplicate-path", { resource }))],
  };
}

function hex(crc: number): string {
  return crc.toString(16).padStart(8, "0");
}
