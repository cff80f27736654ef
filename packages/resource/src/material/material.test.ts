import { ByteWriter } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { corpusResources } from "@modmend/fixtures/kv3";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { corpusVpk } from "@modmend/fixtures/node";
import { describe, expect, test } from "vitest";
import { createResource, readResource, writeResource } from "../index.js";
import {
  enabledFeatures,
  readMaterial,
  readTexture,
  repeatedParameters,
  sameTexture,
  withMaterialName,
  withoutParameter,
  withParameter,
} from "./index.js";

const real = (path) => readResource(readCorpus(path));
const VANILLA = "deadlock/loose/vpkmerge";

describe.skipIf(!hasCorpus())("real files", () => {
  test("each Deadlock material's slots hold exactly its references, and no parameter repeats", async () => {
    const files = (await corpusResources()).filter(({ name }) => /^deadlock.*\.vmat_c$/.test(name));
    expect(files).toHaveLength(17);
    for (const { name, bytes } of files) {
      const resource = readResource(bytes);
      const material = readMaterial(resource);
      const slots = new Set(material.parameters.textures.map(({ value }) => value));
      expect(slots, name).toEqual(new Set(resource.references().map((it) => it.name)));
      expect([material.shader, repeatedParameters(material)], name).toEqual(["pbr.vfx", []]);
    }
  });

  test("features are the ints that are on", () => {
    const material = readMaterial(real(`${VANILLA}/models/heroes_wip/necro/materials/picker_hand_glow.vmat_c`));
    expect(enabledFeatures(material)).toEqual({
      F_ADDITIVE_BLEND: 1,
      F_DISABLE_DEPTH_WRITE: 1,
      F_TRANSLUCENT: 1,
      F_UNLIT: 1,
    });
  });

  test("a material from before KV3 is named as such", () => {
    expect(() => readMaterial(real("source2/resources/reflectivity_90b.vmat_c"))).toThrow(/legacy-layout/);
  });

  test("two compilations of the white mask are the same texture, and the black one is not", async () => {
    const vpk = await corpusVpk("deadlock/mods/sinner-light-fix/pak26_dir.vpk");
    const white = readResource(await vpk.read("materials/default/default_mask_tga_344101f8.vtex_c"));
    const fathom = (name) =>
      real(`deadlock/loose/purple-hand-hero-draft/models/heroes_epic/fathom/materials/slork_armor_vmat_${name}.vtex_c`);
    expect(readTexture(white)).toMatchObject({
      width: 4,
      height: 4,
      depth: 1,
      format: 27,
      mipCount: 1,
      isYCoCg: false,
    });
    expect(fathom("g_tambientocclusion_9782fd5c").block("RED2")).not.toEqual(white.block("RED2"));
    expect(sameTexture(white, fathom("g_tambientocclusion_9782fd5c"))).toBe(true);
    expect(sameTexture(white, fathom("g_tselfillummask_73100e5a"))).toBe(false);
  });

  test("YCoCg is read from the record of the compilation", () => {
    expect(readTexture(real(`${VANILLA}/unplaced/radiant_regeneration_psd_ycocg.vtex_c`)).isYCoCg).toBe(true);
    expect(readTexture(real("source2/resources/DXT5_lava_drops_sheet.vtex_c")).isYCoCg).toBe(false);
  });
});

test("edits replace, add and remove parameters, and a new texture is referenced", () => {
  let resource = readResource(buildMaterial({ floats: { a: 0, b: 1 }, expressions: ["a", "b"] }));
  resource = withParameter(withParameter(resource, "floats", "a", 2.5), "floats", "c", 3);
  resource = withParameter(withoutParameter(resource, "expressions", "a"), "textures", "g_tColor", "New.vtex_c");
  const written = readResource(writeResource(withMaterialName(resource, "materials/b.vmat_c")));
  expect(readMaterial(written)).toMatchObject({
    name: "materials/b.vmat",
    parameters: {
      floats: [
        { name: "a", value: 2.5 },
        { name: "b", value: 1 },
        { name: "c", value: 3 },
      ],
      textures: [{ name: "g_tColor", value: "new.vtex" }],
      expressions: [{ name: "b" }],
    },
  });
  expect(written.kv3("DATA").getIn(["m_floatParams", 2, "m_flValue"]).kind).toBe("float");
  expect(written.references()).toMatchObject([{ name: "new.vtex" }]);
});

describe("textures", () => {
  const same = (a, b) => sameTexture(readResource(a), readResource(b));
  const reblocked = (...extra) => {
    const texture = readResource(buildTexture());
    const blocks = [...extra, { kind: "DATA", content: texture.block("DATA") }];
    return writeResource(createResource({ version: 1, blocks, tail: texture.tail }), { keepTail: true });
  };

  test("that differ only in where they were compiled are the same", () => {
    expect(same(buildTexture({ compiledIn: "citadel_addons/mine" }), buildTexture())).toBe(true);
  });

  test.each([
    ["pixels", () => buildTexture({ shade: 0 })],
    ["number of pixels", () => concatBytes([buildTexture(), new Uint8Array(1)])],
    ["header", () => buildTexture({ width: 2 })],
    ["version", () => buildTexture().with(6, 2)],
    ["colour space", () => buildTexture({ isYCoCg: true })],
    ["blocks", () => reblocked({ kind: "CTRL", content: new Uint8Array(1) })],
    ["declared size", () => buildTexture().fill(0, 0, 4)],
  ])("that differ in %s are not", (_, other) => {
    expect([same(other(), buildTexture()), same(buildTexture(), other())]).toEqual([false, false]);
  });

  test("say that they are YCoCg in REDI too", () => {
    const setting = "Texture Compiler Version Image YCoCg Conversion";
    const redi = new ByteWriter().bytes(new Uint8Array(24)).u32(8).u32(1);
    redi
      .u32(16)
      .u32(13 + setting.length)
      .u32(1)
      .u32(0)
      .cString(setting)
      .cString("CompileTexture");
    expect(same(reblocked({ kind: "REDI", content: redi.finish() }), buildTexture({ isYCoCg: true }))).toBe(true);
  });
});
