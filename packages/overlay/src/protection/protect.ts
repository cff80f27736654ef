import { groupBy } from "@modmend/binary/internal";
import type { Plan } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import type { Evaluation, Scene } from "@modmend/rule/engine";
import { evaluate } from "@modmend/rule/engine";
import { fatalFiles } from "./fatal.js";
import { standInRule } from "./stand-in.js";

/**
 * Puts the game's own file over each loaded one that would make the game exit. That is no repair, and changes no
 * mod's status. It covers the fixed mods, and `guarded`: those that are not fixed and whose player has not said no.
 */
export async function protect(
  rules: readonly Rule[],
  scene: Scene,
  guarded: readonly string[],
  planned: Evaluation,
): Promise<Evaluation & Pick<Plan, "protections">> {
  const judging = (ids: readonly string[]) => ({
    ...scene,
    archives: scene.archives.map((it) => ({ ...it, mod: { ...it.mod, fixed: ids.includes(it.mod.id) } })),
  });
  // An answer about a repair says nothing of the file as it is shipped.
  const shipped =
    guarded.length > 0 ? await evaluate(rules, { ...judging(guarded), answers: {}, withoutReview: true }) : undefined;
  const reads = { ...planned.reads, ...shipped?.reads };
  // The interface rules have asked about these themselves.
  const isSettled = (resource: string) =>
    planned.review.some((it) => it.resource === resource && (it.kind === "mask" || it.key.startsWith("includes:")));
  const fatal = [
    ...fatalFiles(planned).filter(({ resource }) => !isSettled(resource)),
    ...(shipped ? fatalFiles(shipped, { asShipped: true }) : []),
  ];
  if (fatal.length === 0) return { ...planned, reads };

  const byMod = groupBy(fatal, ({ mod }) => mod);
  const masks = await evaluate([standInRule(byMod)], judging([...byMod.keys()]));
  const isMasked = (path: string) => masks.files.has(path);
  // A repair lands whole or not at all.
  const repairs = planned.repairs.filter(({ outputs }) => !outputs.some(isMasked));
  const dropped = planned.repairs.filter((it) => !repairs.includes(it)).flatMap(({ outputs }) => outputs);
  const stays = (path: string) =>
    !isMasked(path) && (!dropped.includes(path) || repairs.some(({ outputs }) => outputs.includes(path)));
  const outputs = [...planned.outputs.filter(({ path }) => stays(path)), ...masks.outputs];
  return {
    ...planned,
    repairs,
    protections: masks.repairs.map(({ mod, outputs: resources, message }) => ({ mod, resources, message })),
    review: [...planned.review, ...masks.review],
    outputs: outputs.sort((a, b) => (a.path < b.path ? -1 : 1)),
    files: new Map([...[...planned.files].filter(([path]) => stays(path)), ...masks.files]),
    reads: { ...reads, ...masks.reads },
  };
}
