import { areaOf, listed, possessive } from "@modmend/plan/internal";
import { compiledPath } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import type { Mod, ModContext, Output, Rule, Verdict } from "@modmend/rule";
import { defineModRule, known } from "@modmend/rule";
import { chosen, detail, heroNameOf, type Question } from "@modmend/rule/internal";
import type { FatalFile } from "./fatal.js";

const MASK = "mask";
/** The kinds of file that load a layout, a sheet, a model or a material, and that can give way by themselves. */
const HOLDERS = ["vxml_c", "vcss_c", "vmdl_c"];

interface Evidence {
  mod: Mod;
  /** The game's own files, by the path that each takes over. */
  standIns: (Output & { path: string })[];
  /** What a player calls the things that they are. */
  parts: string[];
  answers: ModContext["answers"];
}

/** A rule that puts the game's own files over the fatal ones given, by mod. */
export function standInRule(fatal: ReadonlyMap<string, readonly FatalFile[]>): Rule {
  return defineModRule({
    id: "overlay/stand-in",
    revision: 1,
    phase: "reports",
    summary: "Puts the game's own file over one that would make the game exit.",
    symptom: "crashRisk",
    repairs: true,
    extensions: [],
    codes: {},
    gather: (context) => gather(context, fatal.get(context.mod.id) ?? []),
    judge,
  });
}

async function gather(context: ModContext, fatal: readonly FatalFile[]): Promise<Evidence> {
  const { mod, game, answers } = context;
  const wins = (path: string) => context.providers(path)[0]?.mod.id === mod.id;
  const isGames = (path: string) => known(game.has(path)) !== undefined;
  const paths = new Set<string>();
  for (const { resource, material } of fatal) {
    if (!wins(resource) || (material !== undefined && !(await drawsWith(context, resource, material)))) continue;
    if (isGames(resource)) paths.add(resource);
    // The game has nothing to put over a file of the mod's own, so the files that lead to it give way.
    const holders = isGames(resource) ? [] : HOLDERS.flatMap((extension) => context.modPaths(extension));
    for (const holder of holders.filter((it) => wins(it) && isGames(it))) {
      const { reached } = await context.reach.walk([holder], (path) => !isGames(path));
      if (reached.has(resource)) paths.add(holder);
    }
  }
  const standIns: Evidence["standIns"] = [];
  for (const path of [...paths].sort()) {
    const own = known(game.file(path));
    if (own) standIns.push({ path, content: await own.bytes() });
  }
  return { mod, standIns, parts: await Promise.all(standIns.map(({ path }) => partOf(context, path))), answers };
}

// A model can list a material that it never uses, and still load.
async function drawsWith(context: ModContext, path: string, material: string): Promise<boolean> {
  const file = known(context.effective(path));
  const meshes = file ? readModel(await file.resource()).meshes : [];
  return meshes.some(({ drawCalls }) => drawCalls.some((call) => compiledPath(call.material) === material));
}

async function partOf(context: ModContext, path: string): Promise<string> {
  const hero = path.endsWith(".vmdl_c") && (await heroNameOf(context, path));
  return hero ? `${possessive(hero)} model` : areaOf(path);
}

function judge({ mod, standIns, parts, answers }: Evidence): Verdict {
  if (standIns.length === 0) return {};
  const lost = listed([...new Set(parts)], { most: 3 });
  const question: Question = {
    kind: "mask",
    key: `protect:${mod.id}`,
    resource: standIns[0]?.path ?? "",
    mods: [mod.id],
    message: `${mod.name} would make the game exit, with its version of ${lost}. The game's own can take its place, and the rest of the mod still applies.`,
    options: [
      { id: MASK, label: "Use the game's own", recommended: true },
      { id: "keep", label: "Keep the mod's; the game is likely to exit" },
    ],
    default: MASK,
    details: detail(
      "Files",
      standIns.map(({ path }) => path),
    ),
    decided: true,
    player: {
      topic: "protect",
      about: [...new Set(parts)],
      message: "What {mods} does to {about} would crash the game.",
      labels: {
        [MASK]: "Show that as in the game without mods, and keep the rest of the mod",
        keep: "Keep the mod's version, although the game is likely to crash",
      },
    },
  };
  if (chosen(question, answers) !== MASK) return { review: [question] };
  const message = `${mod.name} would crash the game, so what it does to ${lost} is left out.`;
  return { outputs: standIns, repairs: [{ message }], review: [question] };
}
