import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { packMod } from "@modmend/fixtures";
import { buildEvents, buildMp3, buildSound } from "@modmend/fixtures/assets";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusAssets } from "@modmend/fixtures/node";
import { createKv3 } from "@modmend/kv3";
import { createResource, writeResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { openVpk } from "@modmend/vpk";
import { expect, test } from "vitest";
import { soundStructure } from "./structure.js";

const PATH = "sounds/click.vsnd_c";
const run = (bytes, input = {}) => testRule(soundStructure, { mod: { [PATH]: bytes }, ...input });
const mp3 = (header) => buildSound({ source: buildMp3(), header });

test.skipIf(!hasCorpus())("every real Deadlock sound passes, and those of older games get a note", async () => {
  const mod = Object.fromEntries((await corpusAssets("vsnd_c")).map(({ name, bytes }) => [name, bytes]));
  const { findings, checked } = await testRule(soundStructure, { mod });
  expect(findings.map(({ code, resource }) => [code, resource])).toEqual([
    ["old-version", "source2/resources/beep.vsnd_c"],
    ["old-version", "source2/resources/death_taser_m_05.vsnd_c"],
  ]);
  expect(checked).toMatchObject([{ resources: 25, covers: true }]);
});

test.each([
  ["a sound that lacks its last byte", buildSound().subarray(0, -1), "audio-cut-off", "defect"],
  ["more samples than bytes", buildSound({ header: { m_nSampleCount: 222 } }), "audio-cut-off", "defect"],
  ["PCM that is called MP3", buildSound({ header: { m_nFormat: "MP3" } }), "not-mp3", "defect"],
  ["another rate than the frames have", mp3({ m_nRate: 48_000 }), "wrong-rate", "defect"],
  ["a renamed MP3 file", buildMp3(), "unreadable", "defect"],
  ["junk", encodeUtf8("\0".repeat(64)), "unreadable", "defect"],
  ["longer audio under an old header", concatBytes([mp3(), buildMp3()]), "stale-header", "symptom"],
  [
    "a length just past the tolerance",
    buildSound({ seconds: 1, header: { m_flDuration: 1.16 } }),
    "stale-header",
    "symptom",
  ],
  ["a loop past the end", buildSound({ header: { m_nLoopStart: 999 } }), "bad-loop", "symptom"],
  ["an empty file", new Uint8Array(), "empty", "none"],
])("reports %s", async (_, bytes, code, impact) => {
  expect((await run(bytes)).findings).toMatchObject([{ code, impact, resource: PATH, symptom: "sound" }]);
});

const sampler = createKv3({ _class: "CVoiceContainerRandomSampler" });

test.each([
  ["a loop", buildSound({ loop: true })],
  ["MP3", mp3()],
  ["a length just within the tolerance", buildSound({ seconds: 1, header: { m_flDuration: 1.14 } })],
  ["a container", writeResource(createResource({ version: 5, blocks: [{ kind: "CTRL", content: sampler }] }))],
])("passes %s", async (_, bytes) => {
  expect(await run(bytes)).toMatchObject({ findings: [], checked: [{ covers: true }] });
});

test("a fault counts only in a sound that an event plays", async () => {
  const playing = (file) => ({ game: { "soundevents/ui.vsndevts_c": buildEvents({ Click: { vsnd_files: file } }) } });
  expect((await run(buildMp3(), playing("sounds/click.vsnd"))).findings).toMatchObject([{ impact: "defect" }]);
  expect((await run(buildMp3(), playing("sounds/other.vsnd"))).findings).toMatchObject([{ severity: "info" }]);
});

test("of many faults, the gravest are listed and the rest share a finding", async () => {
  const stale = concatBytes([mp3(), buildMp3()]);
  const mod = {
    ...Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`a${n}.vsnd_c`, stale])),
    "z.vsnd_c": buildMp3(),
  };
  const { findings } = await runRule(soundStructure, { mod: memoryFiles(mod) });
  expect([findings.length, findings[0].resource, findings.at(-1).resources.length]).toEqual([26, "z.vsnd_c", 16]);
});

test("only the header of a long sound is read", async () => {
  const archive = await packMod({ [PATH]: buildSound({ seconds: 60 }) });
  let bytesRead = 0;
  const read = async (offset, length) => {
    bytesRead += length;
    return archive.subarray(offset, offset + length);
  };
  const mod = await openVpk({ size: archive.length, read });
  bytesRead = 0;
  expect(await runRule(soundStructure, { mod })).toMatchObject({ findings: [], checked: [{ resources: 1 }] });
  expect(bytesRead).toBe(4096);
});
