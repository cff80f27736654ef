import { groupBy } from "@modmend/binary/internal";
import { compileSource } from "@modmend/fixtures";
import { filesAfter, gameCommits, readBlobs, sourcePathOf } from "@modmend/fixtures/node";
import { playerRules } from "@modmend/toolkit";
import { type ReplayOptions, seededRandom } from "./harness.js";

/** One content that a game file has had, as git has it. None of our history code takes part in finding it. */
export interface RealVersion {
  readonly build: string;
  /** The decompiled text. */
  text(): Uint8Array;
  /** The file as a mod would ship it. */
  compiled(): Uint8Array;
}

/** A mergeable file that the newest build has. */
export interface RealFile {
  readonly path: string;
  /** Oldest first. */
  readonly versions: readonly RealVersion[];
}

const HEROES = "scripts/heroes.vdata_c";
const KINDS = playerRules.flatMap(({ kind }) => kind ?? []);
const GROUPS: Record<string, string> = {
  vdata: "tables",
  vsndevts: "sound events",
  vsndstck: "sound stacks",
  txt: "text",
  xml: "layouts",
  css: "style sheets",
};

/** Every such file, under the name of its group. */
export function realFiles(): (RealFile & { group: string })[] {
  const commits = gameCommits();
  // `citadel` sorts first, and hides a file of `core`.
  const bySource = groupBy([...filesAfter(commits).keys()].sort(), sourcePathOf);
  return [...bySource].flatMap(([source, [file]]) => {
    const path = KINDS.map((kind) => kind.resourceOf(source)).find(Boolean);
    if (!path) return [];
    const versions = commits.flatMap(({ build, changes }) => {
      const blob = changes.get(file);
      const text = () => readBlobs([blob ?? ""])[0] as Uint8Array;
      return blob ? { build, text, compiled: () => (path === source ? text() : compileSource(source, text())) } : [];
    });
    const extension = source.slice(source.lastIndexOf(".") + 1);
    return { path, versions, group: path === HEROES ? "hero table" : (GROUPS[extension] ?? extension) };
  });
}

/** The cases that a run takes: all that `only` names, or in a quick run a seeded few of each group. */
export function sampleOf<T extends { path: string; group: string }>(
  cases: readonly T[],
  { quick, seed, only = "" }: ReplayOptions,
  perGroup: number,
): T[] {
  const named = cases.filter(({ path }) => path.includes(only));
  if (!quick) return named;
  const random = seededRandom(seed);
  const shuffled = named.map((it) => ({ it, rank: random() })).sort((a, b) => a.rank - b.rank);
  const groups = groupBy(shuffled, ({ it }) => it.group);
  return [...groups.values()].flatMap((group) => group.slice(0, perGroup).map(({ it }) => it));
}
