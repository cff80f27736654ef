// pnpm history:namings [CLONE]
// Makes the shipped namings afresh from every commit of a clone of the game's text. Default: the corpus's.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { hasNamings, namingsIn } from "@modmend/archive/internal";
import { groupBy } from "@modmend/binary/internal";
import { gameRepository } from "@modmend/fixtures/node";
import type { Naming } from "@modmend/history";
import { parseKv3Text } from "@modmend/kv3";
import { createResource } from "@modmend/resource";
import { mentionsIn } from "@modmend/rule/internal";
import { toBase85 } from "../../packages/history/src/codec/base85.js";
import { encodeNamings, kindOf, NamingList } from "../../packages/history/src/namings/namings.js";

const CHANGE = /^:\d+ \d+ \w+ (\w+) [AMD]\tgame\/citadel\/pak01_dir\/(.+)$/gm;
const clone = process.argv[2] ?? gameRepository();
const git = (...args: string[]) => execFileSync("git", ["-C", clone, ...args], { maxBuffer: 2 ** 30 });

const log = git("log", "--reverse", "--root", "--raw", "--no-abbrev", "--no-renames", "--format=%x00").toString();
const lists = new Map<string, NamingList>();
const byFile = new Map<string, Naming[]>();
for (const commit of log.split("\0")) {
  const changes = [...commit.matchAll(CHANGE)].filter(([, , source]) => hasNamings(`${source}_c`));
  const current = changes.flatMap(([, blob = "", source]) => {
    const namings = /^0+$/.test(blob) ? [] : readBlob(blob, `${source}_c`);
    byFile.set(`${source}_c`, namings);
    return namings;
  });
  const named = new Set([...byFile.values()].flat().flatMap(({ paths }) => paths));
  for (const [kind, namings] of groupBy(current, kindOf)) {
    lists.set(kind, (lists.get(kind) ?? new NamingList()).with(namings, named));
  }
}

function readBlob(blob: string, file: string): Naming[] {
  const content = parseKv3Text(git("cat-file", "blob", blob), { file });
  return namingsIn(file, mentionsIn(createResource({ version: 0, blocks: [{ kind: "DATA", content }] }), file));
}

const texts = [...lists].map(([kind, list]) => {
  const text = toBase85(encodeNamings(list, "small"));
  console.log(`${kind}: ${text.length} bytes`);
  return `  ${kind}: ${JSON.stringify(text)},\n`;
});
writeFileSync(
  new URL("../../packages/history/src/namings/namings.generated.ts", import.meta.url),
  `// Made by "pnpm history:namings".\nconst namings: Readonly<Record<string, string>> = {\n${texts.join("")}};\nexport default namings;\n`,
);
