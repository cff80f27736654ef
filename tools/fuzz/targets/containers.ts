import { orUndefined } from "@modmend/binary/internal";
import { readResource, writeResource } from "@modmend/resource";
import { openVpk } from "@modmend/vpk";
import { mutateBytes } from "../mutate-bytes.js";
import { filesLike, resourcesLike } from "../seeds.js";
import type { Target } from "../target.js";

export const containerTargets: Target[] = [
  {
    name: "vpk",
    seeds: () => filesLike(".", /\.vpk$/, 60_000).filter(([first]) => first === 0x34),
    async run(seed, random) {
      const vpk = await openVpk(mutateBytes(seed, random));
      vpk.duplicates();
      await vpk.unreadableEntries();
      if (random.below(8) === 0) await vpk.verify();
      if (vpk.paths().length > 0) await vpk.read(random.pick(vpk.paths()));
    },
  },
  {
    name: "resource",
    seeds: () => resourcesLike(/_c$/, 6000),
    run(seed, random) {
      const resource = readResource(mutateBytes(seed, random));
      for (const { index, isKv3 } of resource.blocks)
        orUndefined(() => (isKv3 ? resource.kv3(index) : resource.block(index)));
      writeResource(resource.withReferences(["materials/added.vmat"]), { keepTail: true });
    },
  },
];
