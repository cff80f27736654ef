import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { corpusPath, readCorpus } from "@modmend/fixtures/corpus";
import { zipOf } from "@modmend/fixtures/downloads";
import { writeVpk } from "@modmend/vpk";
import { HERO_MOD, SKIN } from "../installs/game.js";
import { scratchFolder } from "../installs/installs.js";
import { CLI, timeNode } from "../process/time-node.js";
import type { Row, Subject } from "../row.js";

const ARCHIVES = 200;

let uploads: Promise<string> | undefined;

/** The real mods and a real skin in turn, every other round as zips. */
async function writeUploads(): Promise<string> {
  const folder = scratchFolder();
  const published = readdirSync(corpusPath("deadlock/mods"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".vpk"))
    .map((path) => readCorpus("deadlock/mods", path));
  const vpks = [
    ...published,
    await writeVpk({ "models/heroes_wip/unicorn/unicorn.vmdl_c": readCorpus(HERO_MOD, SKIN) }),
  ];
  const forms = [...vpks, ...vpks.map((vpk) => zipOf({ "pak01_dir.vpk": vpk }))];
  for (let index = 0; index < ARCHIVES; index++) {
    const form = index % forms.length;
    writeFileSync(join(folder, `upload${index}.${form < vpks.length ? "vpk" : "zip"}`), forms[form] ?? "");
  }
  return folder;
}

function batch(name: string, jobs: number): Subject {
  return {
    name,
    async prepare() {
      uploads ??= writeUploads();
      const args = [CLI, "validate", await uploads, "--jobs", String(jobs)];
      return () => timeNode(args, { exits: [0, 1], cores: jobs });
    },
  };
}

export const validateRows: Row[] = [
  {
    id: "validate/batch",
    ...batch(`\`validate\` on ${ARCHIVES} archives with two cores`, 2),
    yardstick: batch("× one core", 1),
    target: 1 / 1.6,
    runs: 3,
  },
];
