import { groupBy } from "@modmend/binary/internal";
import { compileKv3 } from "@modmend/fixtures";
import type { GitHub } from "@modmend/fixtures/node";
import { parseKv3Text } from "@modmend/kv3";
import { contentOf } from "./content.js";
import { median, percent, type ReplayOptions, type ReplayResult, seededRandom } from "./harness.js";
import type { Player } from "./pipeline.js";
import type { RealVersion } from "./real-versions.js";
import { countRefreshed, holds } from "./table-checks.js";
import { applyEdits, type SeededEdit, seedEdits, territoryOf } from "./table-edits.js";
import { at, type Plain, toPlain } from "./table-values.js";

/** The same versions of the tables with nine seeded edits each: how much of the game's and of the author's comes out. */
export async function editedTables(
  player: Player,
  github: GitHub,
  cases: readonly { path: string; group: string; version: RealVersion }[],
  { seed, log }: ReplayOptions,
): Promise<ReplayResult> {
  const rows: string[][] = [];
  for (const [group, ofGroup] of groupBy(cases, (it) => it.group)) {
    const totals = [undefined, github.env].map((env) => {
      const refreshed = { stale: 0, staleRefreshed: 0, changed: 0, changedRefreshed: 0 };
      return { env, ...refreshed, matched: 0, values: 0, kept: 0, downloads: [] as number[] };
    });
    for (const { path, version } of ofGroup) {
      log(`${path} ${version.build}, edited`);
      const document = parseKv3Text(version.text());
      const edits = seedEdits(document, [{ document }], seededRandom(`${seed} ${path} ${version.build}`));
      const mod = applyEdits(document, edits);
      const today = contentOf(path, await player.game.files.read(path));
      const tables = { old: toPlain(document.root), mod: toPlain(mod.root), today };
      // A cloned row rightly follows its donor, and so does not stay as it was.
      const valued = edits.filter((edit) => edit.value && edit.kind !== "clone" && isPlaceKept(edit, tables));
      for (const total of totals) {
        github.requests.length = 0;
        const outcome = await player.check({ [path]: compileKv3(mod) }, total.env);
        const loaded = contentOf(path, outcome.loaded(path));
        countRefreshed(tables, edits, { loaded }, total);
        total.matched += Number(outcome.plan.baselines[0]?.state === "matched");
        total.values += valued.length;
        total.kept += valued.filter((it) => it.value && holds(at(loaded, territoryOf(it)), toPlain(it.value))).length;
        total.downloads.push(github.requests.filter(({ kind }) => kind === "download").length);
      }
    }
    for (const { env, downloads, ...it } of totals) {
      const shares = [percent(it.staleRefreshed, it.stale), percent(it.changedRefreshed, it.changed)];
      const requests = env ? `${median(downloads)} / ${Math.max(...downloads)}` : "-";
      const kept = `${it.kept} of ${it.values}`;
      rows.push([group, env ? "online" : "offline", `${ofGroup.length}`, `${it.matched}`, kept, ...shares, requests]);
    }
  }
  const figures = ["author's values kept", "stale leaves refreshed", "changed values refreshed"];
  return {
    table: [["Edited", "history", "cases", "matched", ...figures, "downloads, median / most"], ...rows],
    failures: [],
  };
}

/** An edit to something that the game has since removed has nowhere to go. */
function isPlaceKept(edit: SeededEdit, { old, today }: { old: Plain; today: Plain }): boolean {
  const place = territoryOf(edit);
  return at(today, at(old, place) === undefined ? place.slice(0, -1) : place) !== undefined;
}
