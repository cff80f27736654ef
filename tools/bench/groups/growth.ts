import { COMMANDS, ROUTES, type Served } from "../growth/steps.js";
import { makeWorld, type Sizes, type World } from "../growth/world.js";
import { LAUNCH, request } from "../process/player.js";
import type { Row } from "../row.js";

const EVERYTHING: Sizes = { mods: 40, downloads: 50, tokens: 4000, rows: 400, panels: 200, files: 200 };

/** One thing alone, and much of it, so that nothing else hides how it grows. */
const ALONE: Record<string, Sizes> = {
  "hud-mods": { hudMods: 9, panels: 150 },
  "new-tokens": { newTokens: 49_000 },
  tokens: { tokens: 20_000 },
  rows: { rows: 3000 },
  panels: { panels: 1000 },
  files: { files: 2800 },
};

/** Ten times the first of the sizes, or with `all` of each. */
function scaled(sizes: Sizes, factor: number, all = false): Sizes {
  return Object.fromEntries(
    Object.entries(sizes).map(([key, size], index) => [key, all || index === 0 ? size * factor : size]),
  );
}

/** `prepare` is given 1 or 10. Each runs once, since it changes its install. */
function growthRow(id: string, name: string, prepare: (factor: number) => ReturnType<Row["prepare"]>): Row {
  return {
    id: `growth/${id}`,
    name,
    prepare: () => prepare(10),
    yardstick: { name: "× small", prepare: () => prepare(1) },
    target: 11,
    runs: 1,
  };
}

function once<T>(make: (factor: number) => Promise<T>): (factor: number) => Promise<T> {
  const made = new Map<number, Promise<T>>();
  return (factor) => made.get(factor) ?? (made.set(factor, make(factor)).get(factor) as Promise<T>);
}

const forCommands = once<World>((factor) => makeWorld(scaled(EVERYTHING, factor, true)));
const forRoutes = once<Served>(async (factor) => {
  const world = await makeWorld(scaled(EVERYTHING, factor, true));
  const { url } = await world.serve();
  // The server stops when no window holds this open.
  void fetch(new URL("api/presence", url))
    .then((response) => response.text())
    .catch(() => {});
  return { ...world, url };
});

const rows: Row[] = [
  ...Object.entries(ALONE).map(([name, sizes]) =>
    growthRow(`alone/${name}`, `\`launch\` with ten times ${Object.values(sizes)[0]}`, async (factor) => {
      const { run } = await makeWorld(scaled(sizes, factor));
      return () => run(LAUNCH, { untilOutput: true });
    }),
  ),
  ...Object.entries(COMMANDS).map(([name, argsOf]) =>
    growthRow(`command/${name}`, "Ten times the input", async (factor) => {
      const world = await forCommands(factor);
      const args = [...name.split(" "), ...argsOf(world)];
      return () => world.run(args, { exits: ["validate", "rig"].includes(name) ? [0, 1] : [0] });
    }),
  ),
  ...Object.entries(ROUTES).map(([name, inputOf]) =>
    growthRow(`route/${name}`, "Ten times the input", async (factor) => {
      const world = await forRoutes(factor);
      const input = await inputOf(world);
      return () => request(world.url, name, input);
    }),
  ),
];

/** Elsewhere, `setup` and the shortcuts could not be kept away from the real Steam and desktop. */
export const growthRows = process.platform === "linux" ? rows : [];
