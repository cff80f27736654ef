import { sha256Hex } from "@modmend/binary";
import { inSentence, listed, possessive } from "@modmend/plan/internal";
import type { Context, Provider } from "../context.js";
import { heroNameOf } from "../names/hero-name.js";
import type { PlayerWording, Question } from "../verdict.js";
import type { ProviderIndex } from "./providers.js";

const LISTED_PATHS = 50;

/**
 * One question for each set of archives that supply different models at one path. Models are never merged, but the
 * losers' other files still load, and may not suit the winner.
 */
export async function overlappingModels(providers: ProviderIndex, context: Context): Promise<Question[]> {
  const groups = new Map<string, { rivals: readonly Provider[]; paths: string[]; identity: string }>();
  for (const path of providers.paths("vmdl_c")) {
    const rivals = providers.of(path);
    if (rivals.length < 2) continue;
    const stamps = await Promise.all(rivals.map(({ archive }) => archive.files.stamp(path)));
    if (new Set(stamps).size < 2) continue;
    const archives = rivals.map(({ archive }) => archive.label).join("\n");
    const group = groups.get(archives) ?? { rivals, paths: [], identity: [path, ...stamps.toSorted()].join("\n") };
    group.paths.push(path);
    groups.set(archives, group);
  }
  const questions = [...groups.values()].map(async ({ rivals, paths, identity }): Promise<Question> => {
    const hero = await heroNameOf(context, paths[0] ?? "");
    const [active, ...others] = rivals.map(({ mod, archive }) => `${mod.name} (${archive.label})`);
    const mods = [...new Set(rivals.map(({ mod }) => mod.id))];
    return {
      kind: "overlap",
      key: `overlap:${sha256Hex(identity).slice(0, 12)}`,
      resource: paths[0] ?? "",
      mods,
      message:
        `${active} is the active model${hero ? ` for ${hero}` : ""}, and hides ${listed(others)}. Their other files still load and may not ` +
        `suit it. Turn off the ${mods.length > 1 ? "skins" : "variants"} that you do not use.`,
      options: [{ id: "continue", label: "Keep the load order as it is" }],
      default: "continue",
      details: [{ label: "Models at the same path", count: paths.length, items: paths.slice(0, LISTED_PATHS) }],
      player: wordingFor(rivals, hero),
    };
  });
  return Promise.all(questions);
}

function wordingFor(rivals: readonly Provider[], hero: string | undefined): PlayerWording {
  const [shown, ...hidden] = new Map(rivals.map(({ mod }) => [mod.id, inSentence(mod.name)])).values();
  const about = [hero ? `${possessive(hero)} model` : "the same model"];
  if (hidden.length === 0) {
    const message =
      "{mods} has several variants of {about} turned on. The game shows the first, with parts of the others.";
    return {
      topic: "conflict",
      message,
      about,
      labels: { continue: "Keep the first. To see another, turn off the rest" },
    };
  }
  return {
    topic: "conflict",
    message: `{mods} ${hidden.length > 1 ? "all" : "both"} replace {about}. The game can show only one, and may mix in parts of the other.`,
    about,
    labels: { continue: `Keep seeing ${shown}. To see ${listed(hidden, { or: true })} instead, turn off ${shown}` },
  };
}
