import { type Library, scratchFolder, sharedInstall } from "../installs/installs.js";
import { CLI, timeNode } from "../process/time-node.js";
import type { Row, Subject } from "../row.js";
import { S } from "../yardsticks.js";

function firstCheck(name: string, library: Library): Subject {
  return {
    name,
    async prepare() {
      const game = await sharedInstall(library);
      return () => timeNode([CLI, "--game", game, "--state", scratchFolder(), "check"], { memory: true });
    },
  };
}

export const scaleRows: Row[] = [
  {
    id: "check/first",
    ...firstCheck("First `check` of the standard library", "standard"),
    yardstick: S,
    target: 120,
    memory: { text: "500 MB", limit: () => 500 },
    runs: 3,
  },
  {
    id: "check/tenfold",
    ...firstCheck("First `check` of ten times the mods", "tenfold"),
    yardstick: firstCheck("× standard", "standard"),
    target: 11,
    memory: { text: "1.5 × standard", limit: (standard) => 1.5 * standard },
    runs: 1,
  },
  {
    id: "check/huge-mod",
    ...firstCheck("First `check` of a 2 GB mod of sounds and textures", "hugeMod"),
    yardstick: firstCheck("× 1 MB mod", "smallMod"),
    memory: { text: "50 MB more", limit: (small) => small + 50 },
    runs: 3,
  },
];
