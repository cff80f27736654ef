import { encodeUtf8, toByteSource } from "@modmend/binary";
import { decodeUtf8, orUndefined } from "@modmend/binary/internal";
import { minidump } from "@modmend/fixtures/steam";
import { parseLogClues } from "@modmend/game";
import { readDumpComment } from "@modmend/game/internal";
import { decodeBinaryKv1, encodeBinaryKv1, encodeKv1, kv1ToJson, parseKv1 } from "@modmend/kv1";
import { readTokenFile } from "@modmend/localization";
import { readResource } from "@modmend/resource";
import { parseLayoutXml, printLayoutXml, readLayout, readStyle } from "@modmend/resource/panorama";
import { parseSheet, printSheet } from "../../../packages/hud/src/style/sheet.js";
import { mutateBytes, mutateText } from "../mutate-bytes.js";
import { filesLike, resourcesLike } from "../seeds.js";
import type { Target } from "../target.js";

const FATAL = "FATAL ERROR: attempting to render with error material.\nmaterials/sample/lantern.vmat";

export const textTargets: Target[] = [
  {
    name: "crash-dump",
    isGenerated: true,
    seeds: () => [minidump(FATAL), minidump(FATAL, { utf16: true }), minidump("Crash\nUptime( 770.582083 )")],
    run: async (seed, random) => parseLogClues(await readDumpComment(toByteSource(mutateBytes(seed, random)))),
  },
  {
    name: "kv1",
    seeds: () => filesLike("install", /(\.gi|\.acf|libraryfolders.*\.vdf)$/, 20_000),
    run(seed, random) {
      const document = parseKv1(mutateText(seed, random));
      return [kv1ToJson(document), encodeKv1(document)];
    },
  },
  {
    name: "kv1-binary",
    seeds: () => filesLike("install", /shortcuts\.vdf$/, 20_000),
    run: (seed, random) => encodeBinaryKv1(decodeBinaryKv1(mutateBytes(seed, random))),
  },
  {
    name: "token-file",
    // Real token files are large, and one that is cut short is still read.
    seeds: () => filesLike("deadlock/loose", /localization.*\.txt$/, 2_000_000).map((bytes) => bytes.subarray(0, 4096)),
    run: (seed, random) => readTokenFile(mutateText(seed, random)),
  },
  {
    name: "layout-xml",
    async seeds() {
      const layouts = await resourcesLike(/^deadlock.*\.vxml_c$/, 3000);
      return layouts.map((bytes) => encodeUtf8(printLayoutXml(readLayout(readResource(bytes)))));
    },
    run: (seed, random) => printLayoutXml(parseLayoutXml(mutateText(seed, random))),
  },
  {
    name: "css",
    async seeds() {
      const sheets = await resourcesLike(/^deadlock.*\.vcss_c$/, 8000);
      return sheets.map((bytes) => encodeUtf8(readStyle(readResource(bytes))));
    },
    run(seed, random) {
      const sheet = parseSheet(decodeUtf8(mutateText(seed, random)));
      // A repair prints what it read, so printing must not join, split or lose statements.
      const again = orUndefined(() => parseSheet(printSheet(sheet)));
      if (again?.children.length !== sheet.children.length) throw new Error("Its printed form reads differently");
    },
  },
];
