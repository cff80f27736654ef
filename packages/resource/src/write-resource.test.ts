import { equalBytes } from "@modmend/binary/internal";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusResources } from "@modmend/fixtures/kv3";
import { createKv3, encodeKv3 } from "@modmend/kv3";
import { describe, expect, test } from "vitest";
import { createResource, readResource, writeResource } from "./index.js";
import { compileLayout, compileScript, compileStyle } from "./panorama/index.js";

const saved = (resource) => readResource(writeResource(resource));
const stored = (blocks) =>
  saved(createResource({ version: 0, blocks: Object.entries(blocks).map(([kind, content]) => ({ kind, content })) }));
const kinds = ({ blocks }) => blocks.map(({ kind }) => kind);

describe("the KV3 version", () => {
  test.each([4, 5])("of a v%i block stays through several edits, whatever replaces it", (version) => {
    const other = stored({ DATA: encodeKv3(createKv3({ a: 2 }), { version: 9 - version }) }).kv3("DATA");
    const draft = stored({ DATA: encodeKv3(createKv3({ a: 1 }), { version }) }).withBlock("DATA", other);
    for (const it of [draft, draft.withBlock("DATA", createKv3({ a: 3 }))])
      expect(saved(it).kv3("DATA").version).toBe(version);
  });

  test.each([
    ["material", { m_shaderName: "pbr.vfx" }, 5],
    ["clip", { m_compressedPoseData: new Uint8Array(6) }, 5],
    ["particle", { _class: "CParticleSystemDefinition" }, 5],
    ["table", { _class: "hero" }, 4],
  ])("of a new %s, and of an edited one that was v4", (_, data, version) => {
    const edited = stored({ DATA: encodeKv3(createKv3(data)) }).withBlock("DATA", createKv3({ ...data, more: 1 }));
    expect([stored({ DATA: createKv3(data) }), saved(edited)].map((it) => it.kv3("DATA").version)).toEqual([
      version,
      version,
    ]);
  });
});

describe("FLCI", () => {
  const table = () => stored({ DATA: createKv3({ a: { x: 1 }, b: [1, 2] }), FLCI: createKv3({ flc_count: 6 }) });

  test.each([
    ["stays when a value changes", (data) => data.setIn(["a", "x"], "text"), ["DATA", "FLCI", "RERL"]],
    ["goes when one is added", (data) => data.setIn(["a", "y"], 2), ["DATA", "RERL"]],
    ["goes when one is removed", (data) => data.deleteIn(["b", 1]), ["DATA", "RERL"]],
    [
      "goes when both leave the count as it was",
      (data) => data.setIn(["a", "y"], 2).deleteIn(["b", 1]),
      ["DATA", "RERL"],
    ],
  ])("%s", (_, edit, expected) => {
    const data = edit(table().kv3("DATA"));
    for (const content of [data, encodeKv3(data)]) {
      const written = saved(table().withBlock("DATA", content).withReferences(["a.vmat"]));
      expect([kinds(written), written.references().length]).toEqual([expected, 1]);
    }
  });

  test("stays when the caller has replaced it too", () => {
    const draft = table()
      .withBlock("DATA", createKv3({}))
      .withBlock("FLCI", createKv3({ flc_count: 1 }));
    expect(kinds(saved(draft))).toEqual(["DATA", "FLCI"]);
  });

  test.skipIf(!hasCorpus())("of a real table is kept byte for byte, or dropped", async () => {
    const table = (await corpusResources()).map(({ bytes }) => readResource(bytes)).find((it) => it.has("FLCI"));
    const withMember = (key) => saved(table.withBlock("DATA", table.kv3("DATA").setIn([key], "edited")));
    expect(equalBytes(withMember("generic_data_type").block("FLCI"), table.block("FLCI"))).toBe(true);
    expect(withMember("added").has("FLCI")).toBe(false);
  });
});

test("a compiled source's RED2 has every list that other readers need", () => {
  const lists = [
    "m_AdditionalInputDependencies",
    "m_ArgumentDependencies",
    "m_SpecialDependencies",
    "m_AdditionalRelatedFiles",
  ];
  for (const resource of [compileLayout("<root><Panel/></root>"), compileStyle("a{}"), compileScript("1")]) {
    const record = saved(resource).kv3("RED2").object();
    expect(["m_InputDependencies", ...lists].map((key) => record.array(key).length)).toEqual([1, 0, 0, 0, 0]);
  }
});
