// A user's program. It is copied beside the installed tarballs, and runs there in Node and, bundled, in Chromium.
import { createKv3, decodeKv3, encodeKv3, parseKv3Text } from "@modmend/kv3";
import { createResource, writeResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { poseDrift } from "@modmend/skeleton";
import { openVpk, writeVpk } from "@modmend/vpk";

function skeleton(leaves) {
  const poses = [0, ...Object.values(leaves)].map((z) => [0, 0, z, 1, 0, 0, 0, 1]);
  const content = createKv3({
    m_boneIDs: ["base", ...Object.keys(leaves)],
    m_parentIndices: poses.map((_, index) => (index === 0 ? -1 : 0)),
    m_parentSpaceReferencePose: poses,
    m_modelSpaceReferencePose: poses,
  });
  return writeResource(createResource({ version: 0, blocks: [{ kind: "DATA", content }] }));
}

const vpk = await openVpk(await writeVpk({ "scripts/hero.kv3": encodeKv3(parseKv3Text("{ health = 550 }")) }));
const game = skeleton({ claw: 2, mast: 40 });
const reordered = await runRule(poseDrift, { mod: skeleton({ mast: 40, claw: 2 }), game });
const moved = await runRule(poseDrift, { mod: skeleton({ mast: 41, claw: 2 }), game });

console.log(
  JSON.stringify({
    health: decodeKv3(await vpk.read("scripts/hero.kv3"))
      .object()
      .number("health"),
    repairs: reordered.repairs.map(({ rule }) => rule),
    refusals: moved.refusals.map(({ code }) => code),
  }),
);
