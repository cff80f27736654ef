import { equalBytes } from "@modmend/binary/internal";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusResources, kv3Digest } from "@modmend/fixtures/kv3";
import { corpusVpk } from "@modmend/fixtures/node";
import { describe, expect, test } from "vitest";
import { createResource, readResource, resourceId, writeResource } from "./index.js";

describe.skipIf(!hasCorpus())("real resources, against an independent reader", () => {
  test("every block table, tail and reference is reproduced, and every id is computed", async () => {
    const files = await corpusResources();
    expect(files.length).toBeGreaterThan(300);
    for (const { name, bytes, ...expected } of files) {
      const resource = readResource(bytes);
      const hex = (id) => id.toString(16).padStart(16, "0");
      const blocks = resource.blocks.map(({ kind, offset, size, isKv3 }) => [kind, offset, size, isKv3]);
      expect(blocks, name).toEqual(expected.blocks.map(({ type, offset, size, kv3 }) => [type, offset, size, !!kv3]));
      expect(resource.version, name).toBe(expected.version);
      if (name.startsWith("deadlock")) expect(resource.tail.length, name).toBe(bytes.length - expected.declaredSize);
      const references = resource.references();
      expect(
        references.map((it) => ({ id: hex(it.id), name: it.name })),
        name,
      ).toEqual(expected.rerl ?? []);
      expect(
        references.map((it) => resourceId(it.name)),
        name,
      ).toEqual(references.map((it) => it.id));
    }
  });

  test("laying out each Deadlock file again gives its own bytes", async () => {
    const files = (await corpusResources()).filter(({ name }) => name.startsWith("deadlock"));
    expect(files.length).toBeGreaterThan(170);
    const differing = files.filter(({ bytes }) => {
      const original = readResource(bytes);
      const blocks = original.blocks.map(({ kind, index }) => ({ kind, content: original.block(index) }));
      const copy = createResource({ version: original.version, tail: original.tail, blocks });
      return !equalBytes(writeResource(copy, { keepTail: true }), bytes);
    });
    expect(differing.map(({ name }) => name)).toEqual([]);
  });

  test("rewriting the first KV3 block of each file keeps its values, the other blocks and the tail", async () => {
    for (const { name, bytes, blocks } of await corpusResources()) {
      const index = blocks.findIndex(({ kv3, size }) => kv3 && size < 100_000);
      if (index < 0) continue;
      const original = readResource(bytes, { file: name });
      const draft = original.withBlock(index, readResource(bytes).kv3(index));
      const written = readResource(writeResource(draft, { keepTail: true }));
      expect([written.kv3(index).version, kv3Digest(written.kv3(index)).digest], name).toEqual([
        blocks[index].kv3.version === 5 || /^DATA .*\.v(mat|pcf|nmclip)_c$/.test(`${blocks[index].type} ${name}`)
          ? 5
          : 4,
        blocks[index].kv3.digest,
      ]);
      const others = original.blocks.filter((block) => block.index !== index);
      expect(
        others.every((block) => equalBytes(written.block(block.index), original.block(block.index))),
        name,
      ).toBe(true);
      expect(equalBytes(written.tail, original.tail), name).toBe(true);
    }
  });

  test("a mod's text KV3 under a compiled name is recognised", async () => {
    const vpk = await corpusVpk("deadlock/mods/hit-sounds/pak01_dir.vpk");
    expect(vpk.paths("vsndevts_c")).toHaveLength(2);
    for (const file of vpk.paths("vsndevts_c")) {
      const bytes = await vpk.read(file);
      expect(() => readResource(bytes, { file })).toThrow(/vsndevts_c: it is text KV3.*\[uncompiled\]/);
    }
  });
});
