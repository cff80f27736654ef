import { groupBy } from "@modmend/binary/internal";
import { counted, formatNumber, listed } from "@modmend/plan/internal";
import { defineModRule, type ModContext, report, type Verdict } from "@modmend/rule";
import { isUncompiled, symptomOf } from "../file-kinds.js";
import { sortFiles } from "../mod-files.js";

/** The files that one other mod replaces too, with other content. */
export interface SharedFiles {
  /** The other mod's name. */
  readonly rival: string;
  /** Its id. */
  readonly rivalId?: string;
  /** Whether the game loads this mod's copies. Otherwise it loads the rival's. */
  readonly wins: boolean;
  readonly paths: readonly string[];
}

/** What {@link judgeOverlap} judges. */
export interface OverlapEvidence {
  /** How many files the mod has, without notes and clutter. */
  readonly files: number;
  readonly shared: readonly SharedFiles[];
}

/** Says which files several enabled mods replace, and who wins. It reads no content. */
export const overlap = /* @__PURE__ */ defineModRule({
  id: "archive/overlap",
  revision: 1,
  phase: "reports",
  summary: "Says which files several enabled mods replace, and whose copies the game loads.",
  symptom: "appearance",
  repairs: false,
  onlyInChecks: true,
  covers: false,
  extensions: [],
  codes: {
    hidden: {
      message: "{found} loads first and replaces {share} too, so the game takes {those} from {found}: {paths}.",
      remedy: "To get this mod's, put it before {found}, or turn {found} off.",
      impact: "none",
    },
    wins: {
      message: "{found} replaces {share} too. This mod loads first, so the game takes {those} from it: {paths}.",
      remedy: "To get those of {found}, put it before this mod.",
      severity: "info",
    },
  },
  gather,
  judge: judgeOverlap,
});

async function gather(context: ModContext): Promise<OverlapEvidence | undefined> {
  const { mod } = context;
  if (context.archives.every((archive) => archive.mod.id === mod.id)) return undefined;
  const { content } = sortFiles(context);
  const contests: { rival: typeof mod; wins: boolean; path: string }[] = [];
  for (const own of content) {
    const { path } = own;
    const [winner, ...others] = context.providers(path);
    if (!winner || others.length === 0 || isUncompiled(path)) continue;
    const wins = winner.mod.id === mod.id;
    const stamp = await own.archive.files.stamp(path);
    for (const { mod: rival, archive } of wins ? others : [winner]) {
      if (rival.id === mod.id || context.isMerged(path, wins ? rival.id : mod.id)) continue;
      if ((await archive.files.stamp(path)) !== stamp) contests.push({ rival, wins, path });
    }
  }
  const shared = [...groupBy(contests, ({ rival, wins }) => `${wins} ${rival.id}`).values()].map((group) => ({
    rival: group[0].rival.name,
    rivalId: group[0].rival.id,
    wins: group[0].wins,
    paths: [...new Set(group.map(({ path }) => path))],
  }));
  return { files: content.length, shared };
}

/** The pure judgement of {@link overlap}. */
export function judgeOverlap({ files, shared }: OverlapEvidence): Verdict {
  const findings = shared.map(({ rival, rivalId, wins, paths }) => {
    const some = paths.length === files ? "all" : formatNumber(paths.length);
    return report(wins ? "wins" : "hidden", {
      found: rival,
      by: rivalId,
      expected: files,
      share: files === 1 ? "this mod's one file" : `${some} of this mod's ${counted(files, "file")}`,
      those: paths.length === 1 ? "that" : "those",
      paths: listed(paths, { most: 3 }),
      resources: paths,
      symptom: symptomOf(paths),
    });
  });
  return { findings };
}
