import { buildParticle } from "@modmend/fixtures/assets";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusAssets } from "@modmend/fixtures/node";
import { findKv3Difference, kv3 } from "@modmend/kv3";
import { describe, expect, test } from "vitest";
import { readResource, writeResource } from "../index.js";
import { compileParticle, printParticle, readParticle } from "./index.js";

const namesOf = (references) => [...new Set(references.map(({ name }) => name))].sort();

describe.skipIf(!hasCorpus())("real particles", () => {
  test("each names exactly the files that Valve's compiler listed", async () => {
    const particles = await corpusAssets("vpcf_c");
    expect(particles).toHaveLength(27);
    for (const { name, bytes } of particles) {
      const resource = readResource(bytes);
      expect(namesOf(readParticle(resource).references), name).toEqual(namesOf(resource.references()));
    }
  });

  test("each goes to text and back with the same values, format and references", async () => {
    for (const { name, bytes } of await corpusAssets("vpcf_c")) {
      const original = readResource(bytes);
      const again = readResource(writeResource(compileParticle(printParticle(original))));
      expect(findKv3Difference(again.kv3("DATA"), original.kv3("DATA"), "value"), name).toBeUndefined();
      expect(readParticle(again).format, name).toBe(readParticle(original).format);
      expect(namesOf(again.references()), name).toEqual(namesOf(original.references()));
    }
  });
});

test("lists children, functions and references, and what is turned off", () => {
  const m_Children = [{ m_ChildRef: kv3.string("b.vpcf", "resource"), m_flDelay: 0.5, m_bDisableChild: true }];
  const resource = readResource(
    buildParticle({ textures: ["a.vtex"], fields: { m_Children, m_previewModel: "c.vmdl" } }),
  );
  expect(readParticle(resource)).toMatchObject({
    behaviorVersion: 12,
    children: [{ name: "b.vpcf", delay: 0.5, isEndCap: false, disabled: true }],
    functions: { emitters: [], renderers: [{ className: "C_OP_RenderSprites", disabled: false }] },
    references: [
      { name: "a.vtex", place: "m_Renderers[0].m_vecTexturesInput[0].m_hTexture", disabled: false },
      { name: "b.vpcf", place: "m_Children[0].m_ChildRef", disabled: true },
    ],
  });
  expect(printParticle(resource)).toContain("format:vpcf63:");
});

test.each([
  ["a table", "{ hero = 1 }", { code: "not-a-particle" }],
  ["broken text", '{\n_class = "CParticleSystemDefinition"\nm_Children = [ }', { code: "bad-kv3-text", line: 3 }],
  [
    "too many children",
    `{ _class = "CParticleSystemDefinition" m_Children = [${"{},".repeat(4097)}] }`,
    { code: "limit-exceeded" },
  ],
])("refuses %s", (_, text, error) => {
  expect(() => compileParticle(text, { file: "a.vpcf" })).toThrow(
    expect.objectContaining({ ...error, file: "a.vpcf" }),
  );
});
