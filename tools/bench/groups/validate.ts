import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { corpusPath, readCorpus } from "@modmend/fixtures/corpus";
import { zipOf } from "@modmend/fixtures/downloads";
import { writeVpk } from "@modmend/vpk";
import type { Row, Subject } from "../row.js";
import { quietEnvironment } from "../yardsticks.js";

const ARCHIVES = 200;
const SKIN = "deadlock/loose/purple-hand-hero-draft/models/heroes_epic/violet/violet.vmdl_c";
const CLI = fileURLToPath(new URL("../../../apps/cli/dist/modmend.js", import.meta.url));

let uploads: Promise<string> | undefined;

/** The real mods and a real skin in turn, every other round as zips. */
async function writeUploads(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "modmend-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const published = readdirSync(corpusPath("deadlock/mods"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".vpk"))
    .map((path) => readCorpus("deadlock/mods", path));
  const vpks = [...published, await writeVpk({ "models/heroes_wip/unicorn/unicorn.vmdl_c": readCorpus(SKIN) })];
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
      return () => {
        const { status } = spawnSync(process.execPath, args, { env: quietEnvironment(), stdio: "ignore" });
        if (status !== 0 && status !== 1) throw new Error(`validate exited with ${status}`);
      };
    },
  };
}

export const validateRows: Row[] = [
  {
    id: "validate/batch",
    ...batch(`Validate ${ARCHIVES} archives on two threads`, 2),
    yardstick: batch("one thread", 1),
    target: 1 / 1.6,
  },
];
