import { sha256Hex } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { describe, expect, test } from "vitest";
import { openVpk, writeVpk } from "./index.js";
import { openVpkFile } from "./node/index.js";

const records = (hasCorpus() ? ["source2", "deadlock"] : []).flatMap((set) =>
  Object.entries(JSON.parse(decodeUtf8(readCorpus(set, "expected.json"))).files).map(([path, record]) => [
    `${set}/${path}`,
    record,
  ]),
);
const archives = records.filter(([, { kind }]) => kind === "vpk");

async function describeEntries(vpk) {
  const missing = new Set((await vpk.unreadableEntries()).map(({ entry }) => entry.index));
  const described = vpk.entries().map(async (entry) => ({
    path: entry.storedPath,
    crc: entry.crc.toString(16).padStart(8, "0"),
    size: entry.size,
    preload: entry.preloadSize,
    archive: entry.archiveIndex,
    offset: entry.offset,
    sha256: missing.has(entry.index) ? undefined : sha256Hex(await vpk.read(entry.storedPath)),
  }));
  return Promise.all(described);
}

describe.skipIf(!hasCorpus())("real archives, against an independent reader", () => {
  test.each(archives.filter(([, { verdict }]) => verdict !== "malformed"))("%s", async (path, expected) => {
    const vpk = await openVpkFile(corpusPath(path));
    expect(vpk.header).toMatchObject({ version: expected.version, treeSize: expected.treeSize });
    if (expected.version === 2) {
      expect(vpk.header).toMatchObject({
        dataSize: expected.dataSize,
        chunkHashesSize: expected.chunkHashSectionSize,
        closingSumsSize: expected.md5SectionSize,
        signatureSize: expected.signatureSectionSize,
      });
    }
    const byPath = (a, b) => (a.path < b.path ? -1 : 1);
    expect((await describeEntries(vpk)).sort(byPath)).toEqual(expected.entries.toSorted(byPath));
    expect(await vpk.verify()).toMatchObject({ verdict: expected.verdict, checks: expected.checks });
  });

  test.each(archives.filter(([, { verdict }]) => verdict === "malformed"))("%s is malformed", async (path) => {
    await expect(openVpkFile(corpusPath(path))).rejects.toMatchObject({ code: "malformed-tree" });
  });

  test.each(records.filter(([, { kind }]) => kind === "vpk-archive"))("%s is a numbered file", async (path) => {
    await expect(openVpkFile(corpusPath(path))).rejects.toMatchObject({ code: "numbered-file" });
  });

  test.each(archives.filter(([path]) => path.startsWith("deadlock")))("%s survives repacking", async (path) => {
    const original = await openVpkFile(corpusPath(path));
    const copy = await openVpk(await writeVpk(original.paths().map((name) => [name, original.source(name)])));
    const content = async (vpk) => new Map((await describeEntries(vpk)).map((entry) => [entry.path, entry.sha256]));
    expect(await content(copy)).toEqual(await content(original));
    expect((await copy.verify()).verdict).toBe("valid");
  });

  test.each(["fall_2025_rewardfx", "monster_hunter_dashboard_balek3_chunk_hash"])(
    "one changed byte of %s fails its chunk hash and one CRC",
    async (name) => {
      const bytes = readCorpus(`source2/vpk/${name}.vpk`);
      bytes[5000] ^= 1;
      const { checks, badEntries } = await (await openVpk(bytes)).verify();
      expect(checks).toMatchObject({ md5: "bad", chunkHashes: "bad", crc: "bad" });
      expect(badEntries).toHaveLength(1);
    },
  );

  test.each([
    ["signature", -1],
    ["key", -1060],
  ])("a changed %s fails in the new form too", async (_, position) => {
    const bytes = readCorpus("source2/vpk/cs2_new_signature_actually_signed.vpk");
    bytes[bytes.length + position] ^= 1;
    expect((await (await openVpk(bytes)).verify()).verdict).toBe("bad-signature");
  });
});
