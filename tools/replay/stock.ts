import { groupBy } from "@modmend/binary/internal";
import { isBundled } from "../history/selection.js";
import { contentOf } from "./content.js";
import type { Replay } from "./harness.js";
import { editsIn, Player } from "./pipeline.js";
import { realFiles, sampleOf } from "./real-versions.js";
import { differingLeaves } from "./table-values.js";

const QUICK_PER_GROUP = 6;

/** Every version of every file that the bundle covers, as an unedited mod on the newest build, under all the rules. */
export const stockReplay: Replay = {
  name: "stock",
  async run(options) {
    const player = new Player(String(Number.MAX_SAFE_INTEGER));
    const files = realFiles().filter(({ path }) => isBundled(path));
    const cases = files.flatMap(({ path, group, versions }) => versions.map((version) => ({ path, group, version })));
    const failures: string[] = [];
    const results: { group: string; path: string; matched: boolean; unedited: boolean; equal: boolean }[] = [];
    for (const [path, ofFile] of groupBy(sampleOf(cases, options, QUICK_PER_GROUP), (it) => it.path)) {
      options.log(path);
      const today = contentOf(path, await player.game.files.read(path));
      for (const { group, version } of ofFile) {
        const { plan, loaded } = await player.check({ [path]: version.compiled() });
        const edits = editsIn(plan, path);
        const [wrong] = differingLeaves(today, contentOf(path, loaded(path)));
        const matched = plan.baselines.some(({ state }) => state === "matched");
        results.push({ group, path, matched, unedited: edits === 0, equal: !wrong });
        if (edits > 0) failures.push(`${path} ${version.build} has ${edits} edits`);
        if (wrong) failures.push(`${path} ${version.build} is not the game's file after repair: ${wrong.join(".")}`);
      }
    }
    const groups = [...groupBy(results, ({ group }) => group), ["all", results] as const];
    const rows = groups.map(([group, all]) => {
      const counts = (["matched", "unedited", "equal"] as const).map((key) => all.filter((it) => it[key]).length);
      return [group, new Set(all.map(({ path }) => path)).size, all.length, ...counts].map(String);
    });
    return { table: [["Kind", "files", "versions", "matched", "no edits", "equal to the game's"], ...rows], failures };
  },
};
