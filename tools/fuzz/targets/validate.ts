import { FormatError } from "@modmend/binary";
import { type FileContents, lazyFileSet, packMod, toBytes } from "@modmend/fixtures";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { writeResource } from "@modmend/resource";
import { type ValidateOptions, validate } from "@modmend/toolkit";
import { mutateBytes } from "../mutate-bytes.js";
import { mutateResource } from "../mutate-resource.js";
import type { Random } from "../random.js";
import { filesLike, resourcesLike } from "../seeds.js";
import type { Target } from "../target.js";

const REAL_KINDS = ["vdata_c", "vsndevts_c", "vmat_c", "vnmskel_c", "vnmclip_c", "vxml_c", "vcss_c"];
const MAX_SEED_BYTES = 6000;

/** For each seed, the game path that it is installed at. The game has the undamaged file there, so repairs run too. */
const pathOf = new Map<Uint8Array, string>();
let game: ValidateOptions["game"];

async function modFiles(): Promise<Uint8Array[]> {
  const today = sampleGame(2);
  const real: Record<string, Uint8Array> = {};
  for (const kind of REAL_KINDS) {
    const folder =
      kind === "vxml_c" || kind === "vcss_c" ? "panorama/layout" : kind === "vsndevts_c" ? "soundevents" : "scripts";
    const files = await resourcesLike(new RegExp(`\\.${kind}$`), MAX_SEED_BYTES);
    for (const [index, bytes] of files.slice(0, 4).entries()) real[`${folder}/real_${index}.${kind}`] = bytes;
  }
  game = { files: lazyFileSet(real, today.packed, today.loose ?? {}), build: today.build };
  const contents: FileContents[] = [real, ...sampleMods()];
  for (const [path, content] of contents.flatMap((files) => Object.entries(files))) {
    if (/_c$|_english\.txt$/.test(path) && !path.endsWith(".vsnd_c")) pathOf.set(toBytes(content), path);
  }
  return [...pathOf.keys()];
}

function damage(seed: Uint8Array, path: string, random: Random): Uint8Array {
  return path.endsWith("_c") && random.below(4) > 0
    ? writeResource(mutateResource(seed, random))
    : mutateBytes(seed, random);
}

/** `validate` reports its own faults as results, so they are thrown here for the fuzzer to see. */
async function judge(source: Parameters<typeof validate>[0], options: ValidateOptions): Promise<void> {
  const { mods } = await validate(source, options);
  for (const { errorCode, error, findings } of mods) {
    const crash = findings.find(({ code }) => code === "rule-failed");
    if (crash || errorCode === "internal") throw new Error(crash ? `${crash.rule}: ${crash.message}` : error);
  }
  const [first] = mods;
  if (first?.errorCode) throw new FormatError(first.errorCode, { reason: first.summary });
}

async function downloads(): Promise<Uint8Array[]> {
  const vpks = filesLike("deadlock/mods", /\.vpk$/, 12_000);
  const small = await packMod({ "sounds/a.txt": "a", "readme.txt": "b" });
  const variants = zipOf({ "red/pak01_dir.vpk": small, "blue/pak01_dir.vpk": small, "setup.exe": "MZ" });
  return [...vpks, small, variants, zipOf({ "inner.zip": variants }), zipOf({ "materials/a.vmat": "source" })];
}

export const validateTargets: Target[] = [
  {
    name: "validate-download",
    seeds: downloads,
    run: (seed, random) => judge(mutateBytes(seed, random), { name: "download" }),
  },
  {
    name: "validate-rules",
    seeds: modFiles,
    run(seed, random) {
      const path = pathOf.get(seed) ?? "";
      return judge({ files: { [path]: damage(seed, path, random) } }, { game });
    },
  },
];
