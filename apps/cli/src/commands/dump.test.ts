import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { describe, expect, test } from "vitest";
import { modmend } from "../test/run.js";

describe.skipIf(!hasCorpus())("dump", () => {
  const dump = (file, ...args) => modmend(["dump", corpusPath(file), ...args]);
  const skeleton = "source2/resources/ak47.vnmskel_c";

  test("lists a VPK's entries, and reads a file out of a split one", async () => {
    expect((await dump("source2/vpk/preload.vpk", "--json")).json.entries).toContainEqual(
      expect.objectContaining({ path: "lorem.txt", size: 644 }),
    );
    expect((await dump("source2/vpk/steamdb_test_dir.vpk", "kitten.jpg")).stderr).toMatch(
      /kitten\.jpg.*\[(not-a-resource|uncompiled)\]/,
    );
  });

  test("prints every block, or one alone as a KV3 file", async () => {
    expect((await dump(skeleton)).stdout).toMatch(/Block 0: RED2[\s\S]*Block 1: DATA[\s\S]*m_boneIDs/);
    expect((await dump(skeleton, "--block", "data")).stdout).toMatch(/^<!-- kv3 [\s\S]*m_boneIDs/);
    expect(await dump(skeleton, "--block", "MDAT")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("It has RED2, DATA"),
    });
  });

  test("reads bare binary and text KV3", async () => {
    const bare = await dump("deadlock/loose/vpkmerge/models/heroes_staging/hornet_v3/hornet.vmdl_c.CTRL.kv3bin");
    expect(bare.stdout).toContain("embedded_meshes");
    expect((await dump("source2/text/KeyValues3_CRLF.kv3", "--json")).json.kind).toBe("kv3");
  });
});
