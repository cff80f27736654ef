import { encodeUtf8, layeredFiles, memoryFiles } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { plantFault } from "@modmend/fixtures/faults";
import { readFolder, snapshot } from "@modmend/fixtures/node";
import { printKv3Text } from "@modmend/kv3";
import { readResource, writeResource } from "@modmend/resource";
import { openVpk } from "@modmend/vpk";
import { describe, expect, test } from "vitest";
import { validate } from "./index.js";

const DRAFT = "deadlock/loose/purple-hand-hero-draft";
const CELESTE = "models/heroes_wip/unicorn/unicorn.vmdl_c";
const TABLE = "scripts/generic_data.vdata_c";
const HEROES = "scripts/heroes.vdata_c";
const SINNER = "deadlock/mods/sinner-light-fix/pak26_dir.vpk";

async function filesOf(vpkPath) {
  const vpk = await openVpk(readCorpus(vpkPath));
  return Object.fromEntries(await Promise.all(vpk.paths().map(async (path) => [path, await vpk.read(path)])));
}

const MODS = {
  skin: () => ({ files: { [CELESTE]: readCorpus(DRAFT, "models/heroes_epic/violet/violet.vmdl_c") } }),
  materials: async () => ({ files: await filesOf(SINNER) }),
  table: async () => ({ files: await filesOf("deadlock/mods/outline-colours/pak05_dir.vpk") }),
  heroes: () => ({ files: { [HEROES]: readCorpus(DRAFT, HEROES) } }),
  packed: () => readCorpus(SINNER),
};

let game;
async function problemsIn(source) {
  const celeste = () => memoryFiles({ [CELESTE]: readCorpus(DRAFT, "models/heroes_epic/violet/anim_ref.vmdl_c") });
  game ??= {
    build: "6405",
    files: layeredFiles([snapshot(6405, { only: /^scripts\/(generic|heroes)/ }).files, celeste()]),
  };
  const { mods } = await validate(source, { game, name: "pak01_dir.vpk" });
  return mods[0].findings.filter(({ severity }) => severity !== "info");
}

const untouched = new Map();
const identity = ({ rule, code, resource, place, found }) => [rule, code, resource, place, found].join();

/** The problems that the mod has only once the fault is planted. */
async function causedBy(mod, plant) {
  if (!untouched.has(mod)) untouched.set(mod, (await problemsIn(await MODS[mod]())).map(identity));
  return (await problemsIn(plant(await MODS[mod]()))).filter((it) => !untouched.get(mod).includes(identity(it)));
}

describe.skipIf(!hasCorpus())("one fault planted in a real mod is named with its place", () => {
  test.each([
    ["misspeltBone", { place: "arm_lowr_L", nearest: expect.arrayContaining(["arm_lower_L"]) }],
    ["mirrored", { rule: "rig/mirror" }],
    ["rescaled", { rule: "rig/scale" }],
    ["turned", { rule: "rig/facing" }],
    ["insideOut", { rule: "rig/winding" }],
    ["unweighted", { rule: "rig/weights" }],
  ])("a model that is %s", async (fault, finding) => {
    const caused = await causedBy("skin", ({ files }) => ({ files: { [CELESTE]: plantFault(files[CELESTE], fault) } }));
    expect(caused).toContainEqual(
      expect.objectContaining({ resource: CELESTE, place: expect.any(String), ...finding }),
    );
  });

  test("a missing texture, with the misspelt file as the nearest", async () => {
    let texture;
    const caused = await causedBy("materials", ({ files }) => {
      texture = Object.keys(files).find((path) => path.startsWith("models/") && path.endsWith(".vtex_c"));
      const { [texture]: bytes, ...rest } = files;
      return { files: { ...rest, [texture.replace(".vtex_c", "2.vtex_c")]: bytes } };
    });
    const found = texture.slice(0, -"_c".length);
    const nearest = expect.arrayContaining([found.replace(".vtex", "2.vtex")]);
    expect(caused).toContainEqual(
      expect.objectContaining({ code: "missing-texture", found, nearest, place: expect.stringMatching(/^g_t/) }),
    );
  });

  test("a retired enum", async () => {
    const found = "MODIFIER_VALUE_BULLET_SHIELD_BREAK_REGEN_COOLDOWN"; // The engine had it until build 5554.
    const caused = await causedBy("heroes", ({ files }) => {
      const table = readResource(files[HEROES]);
      const heroes = table.kv3("DATA");
      const hero = [...heroes.object().keys()].findLast((key) => heroes.getIn([key, "m_mapPurchaseBonuses"]));
      const edited = heroes.setIn([hero, "m_mapPurchaseBonuses", "EItemSlotType_Tech", 0, "m_ValueType"], found);
      return { files: { [HEROES]: writeResource(table.withBlock("DATA", edited)) } };
    });
    const nearest = expect.arrayContaining([expect.stringMatching(/^MODIFIER_VALUE_/)]);
    expect(caused).toContainEqual(
      expect.objectContaining({ resource: HEROES, found, nearest, place: expect.stringContaining("hero_") }),
    );
  });

  test("an uncompiled file", async () => {
    const asText = ({ files }) => ({
      files: { [TABLE]: encodeUtf8(printKv3Text(readResource(files[TABLE]).kv3("DATA"))) },
    });
    expect(await causedBy("table", asText)).toContainEqual(
      expect.objectContaining({ rule: "archive/uncompiled", resource: TABLE }),
    );
  });

  test("a bad CRC", async () => {
    const vpk = await openVpk(readCorpus(SINNER));
    const { path, offset, size } = vpk.entries().find((entry) => entry.path.endsWith(".vtex_c"));
    const last = vpk.header.headerSize + vpk.header.treeSize + offset + size - 1;
    const caused = await causedBy("packed", (bytes) => new Uint8Array(bytes).with(last, bytes[last] ^ 1));
    expect(caused).toContainEqual(expect.objectContaining({ rule: "archive/integrity", resource: path }));
  });
});

describe.skipIf(!hasCorpus())("the faults that real mods were published with", () => {
  const uncompiledIn = async (vpk) =>
    (await validate(readCorpus("deadlock/mods", vpk))).mods[0].findings
      .filter(({ rule, severity }) => rule === "archive/uncompiled" && severity !== "info")
      .map(({ resource }) => resource);

  test("text under a compiled name, found with no game", async () => {
    const files = Object.entries(await filesOf("deadlock/mods/hit-sounds/pak01_dir.vpk"));
    const texts = files.filter(
      ([path, bytes]) => path.endsWith("_c") && decodeUtf8(bytes.subarray(0, 12)).includes("kv3"),
    );
    expect(texts).toHaveLength(2);
    expect((await uncompiledIn("hit-sounds/pak01_dir.vpk")).sort()).toEqual(texts.map(([path]) => path).sort());
  });

  test("an uncompiled table, which the same mod's next release compiles", async () => {
    expect(await uncompiledIn("outline-colours-uncompiled/pak05_dir.vpk")).toEqual(["scripts/generic_data.vdata"]);
    expect(await uncompiledIn("outline-colours/pak05_dir.vpk")).toEqual([]);
  });

  test("Fathom's missing colour textures", async () => {
    const isFathoms = ([path]) => path.startsWith("models/heroes_epic/fathom/materials/");
    const files = Object.fromEntries(Object.entries(readFolder(corpusPath(DRAFT))).filter(isFathoms));
    const missing = (await problemsIn({ files })).filter(({ code }) => code === "missing-texture");
    expect(missing).toContainEqual(
      expect.objectContaining({ place: "g_tColor", found: expect.stringContaining("fathom") }),
    );
  });
});
