import { fileName } from "@modmend/binary/internal";
import { listed } from "@modmend/plan/internal";
import type { Resource } from "@modmend/resource";
import { readLayout, withLayout } from "@modmend/resource/panorama";
import { defineRule, known, nothingToDo, type ResourceContext, repair, report, type Verdict } from "@modmend/rule";
import { readable } from "../compare/bundled-copy.js";
import { linksFact } from "../compare/facts.js";
import { includedPaths, withoutIncludes } from "../layout/includes.js";

/** A layout as the earlier rules have left it. */
export interface DeadIncludeEvidence {
  /** Its game path. */
  readonly path: string;
  /** The compiled file. */
  readonly resource: Resource;
  /** The includes that resolve nowhere, and that the game's own layout does not have too. */
  readonly dead: readonly string[];
}

/**
 * Takes the includes of scripts that no longer exist out of a player's layout, which cannot load with them. Every
 * panel stays. An author is told by `hud/references` instead, since the script may only have been left out of the mod.
 */
export const deadInclude = defineRule({
  id: "hud/dead-include",
  revision: 1,
  phase: "interface",
  summary: "Stops a layout from including a script that neither the game nor an enabled mod has.",
  symptom: "crashRisk",
  repairs: true,
  covers: false,
  extensions: ["vxml_c"],
  facts: [linksFact],
  codes: {
    "include-dropped": {
      message: "The layout no longer includes {place}, so whatever that file did for it is missing.",
      remedy: "Ship that file with the mod, or remove the include.",
      impact: "symptom",
      symptom: "interface",
    },
  },
  gather,
  judge: judgeDeadInclude,
});

async function gather(context: ResourceContext): Promise<DeadIncludeEvidence | undefined> {
  const { path, game } = context;
  if (context.audience === "author") return undefined;
  // The rules before this one answer for a layout that cannot be read, and for the sheets of one of the game's.
  const read = await readable(context.file, (resource) => ({ resource, layout: readLayout(resource) }));
  if (!read) return undefined;
  const sections = game.has(path).state === "absent" ? ["styles", "scripts"] : ["scripts"];
  const missing = includedPaths(read.layout, ...sections).filter((it) => context.exists(it).state === "absent");
  if (missing.length === 0 || !(await context.reach.isLoaded(path))) return undefined;
  const vanilla = known(await game.fact(linksFact, path)) ?? [];
  return { path, resource: read.resource, dead: missing.filter((it) => !vanilla.includes(it)) };
}

/** The judgement of {@link deadInclude}. */
export function judgeDeadInclude({ path, resource, dead }: DeadIncludeEvidence): Verdict {
  if (dead.length === 0) return nothingToDo;
  const message = `${fileName(path)} stops including ${listed(dead)}, which nothing provides. With that include, the game may exit.`;
  const layout = withoutIncludes(readLayout(resource), dead);
  return {
    ...repair(withLayout(resource, layout), { message, proof: { droppedIncludes: dead.length } }),
    findings: dead.map((place) => report("include-dropped", { place })),
  };
}
