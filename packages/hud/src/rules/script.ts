import { extensionOf } from "@modmend/binary/internal";
import { counted } from "@modmend/plan/internal";
import { type Context, defineFact, defineRule, known, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { gameFactIfReadable } from "@modmend/rule/internal";
import { codeOf, scriptHistory, statementsOf } from "../script-history.js";

/** What the compiler writes for Deadlock. It stands in where the game ships no script of that kind. */
const USUAL_VERSIONS: Readonly<Record<string, number>> = { vjs_c: 4 };
/** How many of the game's scripts are looked at for the format that they are in. */
const SAMPLED_SCRIPTS = 5;

/** What {@link judgeScript} judges. Statements are hashes, as history keeps them. */
export interface ScriptEvidence {
  readonly path: string;
  /** The version of the compiled file. */
  readonly version: number;
  /** The versions that the game's own scripts have. Empty when that is not known. */
  readonly gameVersions: readonly number[];
  readonly statements: readonly string[];
  /** The game's script at that path. */
  readonly today?: readonly string[] | undefined;
  /** The versions of it that are on record, oldest first. */
  readonly recorded: readonly { readonly build: string; readonly statements: readonly string[] }[];
  /** False when the game never asks for the file. */
  readonly isLoaded: boolean;
}

const scriptFact = /* @__PURE__ */ defineFact({
  id: "script-1",
  appliesTo: (path) => /\.v[jt]s_c$/.test(path),
  async extract(file) {
    const resource = await file.resource();
    return { version: resource.version, statements: statementsOf(codeOf(resource, file.path)) };
  },
});

/** Reports a script in another format than the game's, and one that hides the game's later changes. None is ever run. */
export const hudScript = /* @__PURE__ */ defineRule({
  id: "hud/script",
  revision: 1,
  phase: "reports",
  summary:
    "Reports a script in a format that the game's own are not in, or a copy of one that the game has since changed.",
  symptom: "interface",
  repairs: false,
  decisive: true,
  extensions: ["vjs_c", "vts_c"],
  facts: [scriptFact],
  tracks: scriptHistory,
  codes: {
    "script-version": {
      player: "One of its scripts is in a format that the game may not load.",
      message: "This is a version {found} script, and the game's are version {expected}, so it may not load.",
      remedy: "Compile it again with today's tools.",
    },
    "script-outdated": {
      player: "It replaces part of the game's interface code with an older version.",
      message:
        "It was made from the game's script of build {found}. The game has changed that since, and this copy hides the change.",
      remedy: "Make the same edits to today's script, or move them to a script of the mod's own.",
    },
    "script-differs": {
      message:
        "It lacks {statements} of the game's own script. Either its author took those out, or the game has added them since.",
      remedy: "Compare it with today's script, or move the edits to a script of the mod's own.",
      impact: "none",
    },
  },
  gather,
  judge: judgeScript,
});

async function gather(context: ResourceContext): Promise<ScriptEvidence> {
  const { path } = context;
  const { version, statements } = await scriptFact.extract(context.file);
  const own = known(await context.game.fact(scriptFact, path));
  const gameVersions = own?.version === version ? [version] : await context.shared(versionsInGame, extensionOf(path));
  const versions = own ? ((await context.history.series(path))?.versions ?? []) : [];
  return {
    path,
    version,
    gameVersions,
    statements,
    today: own?.statements,
    recorded: versions.map(({ build, fingerprint }) => ({ build, statements: fingerprint.names() })),
    isLoaded: gameVersions.includes(version) || (await context.reach.isLoaded(path)),
  };
}

async function versionsInGame(context: Context, extension: string): Promise<number[]> {
  const versions = new Set<number>();
  for (const path of (known(context.game.paths(extension)) ?? []).toSorted().slice(0, SAMPLED_SCRIPTS)) {
    const script = await gameFactIfReadable(context, scriptFact, path);
    if (script) versions.add(script.version);
  }
  const usual = USUAL_VERSIONS[extension];
  return versions.size === 0 && usual ? [usual] : [...versions];
}

/** The pure judgement of {@link hudScript}. A copy is out of date when it is nearer to an earlier version than to today's. */
export function judgeScript(evidence: ScriptEvidence): Verdict {
  const { version, gameVersions, isLoaded } = evidence;
  const { findings = [], skips } = judgeAge(evidence);
  if (gameVersions.length === 0 || gameVersions.includes(version)) return { findings, skips };
  const format = report("script-version", { found: version, expected: gameVersions.join(" or "), harmless: !isLoaded });
  return { findings: [format, ...findings], skips };
}

function judgeAge({ path, statements, today, recorded }: ScriptEvidence): Verdict {
  if (!today) return {};
  const earlier = recorded
    .filter((version) => distance(version.statements, today) > 0)
    .map(({ build, statements: old }) => ({ build, distance: distance(old, statements) }));
  const [nearest] = earlier.sort((a, b) => a.distance - b.distance);
  const fromToday = distance(today, statements);
  if (nearest && nearest.distance < fromToday)
    return { findings: [report("script-outdated", { found: nearest.build })] };
  const lacking = countMissing(today, statements);
  if (lacking === 0 || (nearest && nearest.distance > fromToday)) return {};
  return {
    findings: [report("script-differs", { statements: counted(lacking, "statement") })],
    skips: [`the version of ${path} that it was made from`],
  };
}

function distance(a: readonly string[], b: readonly string[]): number {
  return countMissing(a, b) + countMissing(b, a);
}

function countMissing(wanted: readonly string[], from: readonly string[]): number {
  const present = new Set(from);
  return wanted.filter((statement) => !present.has(statement)).length;
}
