import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { FileSet } from "@modmend/binary";
import { ByteWriter, crc32, encodeUtf8, memoryFiles, sha256Hex } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { type GameFiles, lazyFileSet, toBytes } from "@modmend/fixtures";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { freezeEdits } from "@modmend/history";
import { runRule } from "@modmend/rule";
import type { GameSummary } from "@modmend/rule/internal";
import {
  EDIT_LISTS_PATH,
  historyAdaptersOf,
  installedGame,
  ruleAppliesTo,
  summariseGame,
} from "@modmend/rule/internal";
import { authorRules, playerRules, validate } from "@modmend/toolkit";
import {
  HEADER_BYTES as BASELINE_HEADER_BYTES,
  encodeBaselineFile,
  openBaselineFile,
} from "@modmend/validate/internal";
// Checksums guard both formats, so these targets go behind them.
import { fromBase85, toBase85 } from "../../../packages/history/src/codec/base85.js";
import { encodeTrees, openTrees } from "../../../packages/history/src/codec/stored-trees.js";
import { mutateBytes, mutateText } from "../mutate-bytes.js";
import { mutateData } from "../mutate-data.js";
import type { Random } from "../random.js";
import type { Target } from "../target.js";

/** For each seed, the file that its edit list is about. */
const listed = new Map<Uint8Array, { path: string; bytes: Uint8Array }>();
let summary: GameSummary;
let game: FileSet;
let mods: Record<string, Uint8Array>[];

const filesOf = ({ packed, loose = {} }: GameFiles) => lazyFileSet(packed, loose);

async function editLists(): Promise<Uint8Array[]> {
  const old = filesOf(sampleGame(0));
  game = filesOf(sampleGame(2));
  listed.clear();
  for (const [path, content] of sampleMods().flatMap((files) => Object.entries(files))) {
    const adapter = historyAdaptersOf(playerRules).find((it) => it.resourceOf(path) === path);
    if (!adapter || !old.has(path)) continue;
    const bytes = toBytes(content);
    const [base, mod] = [adapter.snapshot(await old.read(path), path), adapter.snapshot(bytes, path)];
    listed.set(encodeUtf8(freezeEdits({ base: base.fingerprint, mod: mod.fingerprint })), { path, bytes });
  }
  return [...listed.keys()];
}

function forgeEdits(text: string, random: Random): string {
  const prefix = text.slice(0, text.indexOf(":") + 1);
  const { notes, trees } = openTrees(fromBase85(text.slice(prefix.length)));
  const [digest, undo] = notes as unknown[];
  return prefix + toBase85(encodeTrees({ trees: trees(), notes: [digest, mutateData(undo, random)] }));
}

/** The header ends with the body's size and the CRC-32 of its deflated form. */
function forgeBody(baseline: Uint8Array, random: Random): Uint8Array {
  const body = mutateBytes(inflateRawSync(baseline.subarray(BASELINE_HEADER_BYTES)), random);
  const packed = deflateRawSync(body);
  const header = new ByteWriter().bytes(baseline.subarray(0, BASELINE_HEADER_BYTES - 8));
  return header.u32(body.length).u32(crc32(packed)).bytes(packed).finish();
}

export const storedTargets: Target[] = [
  {
    name: "edit-list",
    isGenerated: true,
    testInputs: 40,
    seeds: editLists,
    async run(seed, random) {
      const { path = "", bytes = seed } = listed.get(seed) ?? {};
      const kind = random.below(6);
      const edits = kind > 1 ? forgeEdits(decodeUtf8(seed), random) : decodeUtf8(seed);
      const lists = { version: 1, files: { [path]: { sha256: sha256Hex(bytes), edits } } };
      const json = encodeUtf8(JSON.stringify(kind === 0 ? mutateData(lists, random) : lists));
      const mod = memoryFiles({ [path]: bytes, [EDIT_LISTS_PATH]: kind === 1 ? mutateText(json, random) : json });
      const rules = playerRules.filter((rule) => rule.repairs && ruleAppliesTo(rule, path));
      // A bad list is no evidence. It never makes a sound file unreadable.
      const { findings } = await runRule(rules, { mod, game });
      const fault = findings.find(({ code }) => ["rule-failed", "output-unverified", "unreadable"].includes(code));
      if (fault) throw new Error(`${fault.rule}: ${fault.message}`);
    },
  },
  {
    name: "baseline-body",
    isGenerated: true,
    seeds() {
      const stamps = { "scripts/heroes.vdata_c": "0000abcd:12", "models/owl.vmdl_c": "00001234:56" };
      const facts = { rig: { "models/owl.vmdl_c": { bones: ["root", "wing"], bytes: new Uint8Array(8), scale: 0.5 } } };
      return [encodeBaselineFile({ build: "6405", stamps, facts })];
    },
    run: (seed, random) =>
      openBaselineFile(random.below(4) === 0 ? mutateBytes(seed, random) : forgeBody(seed, random)).paths.paths(),
  },
  {
    name: "baseline-file",
    isGenerated: true,
    testInputs: 15,
    async seeds() {
      const facts = authorRules.flatMap((rule) => rule.facts ?? []);
      const today = sampleGame(2);
      summary = await summariseGame(installedGame(filesOf(today), today.build), facts);
      mods = sampleMods().map((files) =>
        Object.fromEntries(Object.entries(files).map(([path, it]) => [path, toBytes(it)])),
      );
      return [encodeBaselineFile(summary)];
    },
    // A forged summary may stop the rule that asks for it, which is then a finding. It may stop nothing else.
    async run(seed, random) {
      const facts = mutateData(summary.facts, random) as GameSummary["facts"];
      const baseline = random.below(4) === 0 ? mutateBytes(seed, random) : encodeBaselineFile({ ...summary, facts });
      const [verdict] = (await validate({ files: random.pick(mods) }, { baseline })).mods;
      if (verdict?.errorCode) throw new Error(verdict.error);
    },
  },
];
