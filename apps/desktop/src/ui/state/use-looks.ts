import { useMemo } from "react";
import type { ResultOf } from "../../api/results.js";
import type { Library } from "./use-library.js";
import { useTask } from "./use-task.js";

export type ModLook = ResultOf<"describeMods">["mods"][number];

/** What each mod is. It is asked again only when the mods' files or the game's build may be others. */
export function useLooks(library: Library | undefined): ReadonlyMap<string, ModLook> {
  const contents = library?.check.mods.map(({ id, checked }) => `${id} ${checked.map((it) => it.resources)}`).sort();
  const stamp = [library?.check.build, contents];
  const { data } = useTask("describeMods", {}, { stamp, enabled: library !== undefined });
  return useMemo(() => new Map(data?.mods.map((look) => [look.id, look])), [data]);
}
