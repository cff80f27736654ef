import { type History, versionAt } from "@modmend/history";
import type { Finding, ModVerdict, ValidateReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import type { Fact, Rule } from "@modmend/rule";
import type { GameHost } from "@modmend/rule/internal";
import { kindsOf } from "@modmend/rule/internal";

/** The game on either side of a patch. Both hold summaries only, so that any difference in a verdict is the patch's. */
export interface Patch {
  readonly about: Omit<NonNullable<ValidateReport["since"]>, "unchanged">;
  readonly before: GameHost;
  readonly after: GameHost;
}

interface Shipped {
  readonly history: History;
  readonly builds: ReadonlyMap<string, readonly string[]>;
}

/** `since` is an older baseline file, or a build, of which history knows the mergeable files. */
export function patchSince(
  since: GameHost | string,
  today: GameHost | undefined,
  rules: readonly Rule[],
  shipped: Shipped,
): Patch {
  if (!today)
    throw new ModmendError("usage", "To see what a patch changed, give today's game or its baseline file too.");
  const after: GameHost = {
    ...today,
    summarised: true,
    file: () => undefined,
    fact: async (fact, path) => (fact.appliesTo(path) ? today.fact(fact, path) : undefined),
  };
  if (typeof since !== "string")
    return { about: { build: since.build ?? null, evidence: "baseline" }, before: since, after };
  assertOnRecord(since, today, shipped);
  const kinds = kindsOf(rules);
  async function fact<T>(wanted: Fact<T>, path: string) {
    const summary = await after.fact(wanted, path);
    const kind = kinds.find((it) => it.summary === wanted && it.resourceOf(path) === path);
    const old = summary && kind && versionAt(await shipped.history.series(path), String(since));
    return old && kind.summaryOf ? { value: kind.summaryOf(old.fingerprint, summary.value) as T } : summary;
  }
  const before = since === today.build ? after : { ...after, build: since, fact };
  return { about: { build: since, evidence: "history" }, before, after };
}

function assertOnRecord(since: string, today: GameHost, { builds }: Shipped): void {
  const known = [...new Set([...builds.values()].flat())].map(Number);
  const [first, last] = [Math.min(...known), Math.max(...known)];
  if (Number(since) > Number(today.build)) {
    throw new ModmendError("invalid-build", `Build ${since} is newer than this game, which is build ${today.build}.`);
  }
  if (since === today.build || (Number(since) >= first && Number(since) <= last)) return;
  const message = `The history that ships with modmend covers builds ${first} to ${last}, and not "${since}". Give a baseline file of that build in its place.`;
  throw new ModmendError("invalid-build", message);
}

/** The errors and warnings that came and went, and the outcome that `verdict` had without the new ones. */
export function whatChanged(
  verdict: ModVerdict,
  before: ModVerdict,
  after: ModVerdict,
): NonNullable<ModVerdict["since"]> {
  // An older baseline file lacks the summaries of newer rules, and a check that did not run has changed nothing.
  const skipped = new Set([...before.skipped, ...after.skipped].map(({ rule, resource }) => `${rule} ${resource}`));
  const onlyIn = (one: ModVerdict, other: ModVerdict) => {
    const others = new Set(other.findings.map(keyOf));
    const isJudged = ({ rule, resource }: Finding) => !skipped.has(`${rule} ${resource}`);
    return one.findings.filter((it) => it.severity !== "info" && isJudged(it) && !others.has(keyOf(it)));
  };
  const [added, gone] = [onlyIn(after, before), onlyIn(before, after)];
  const isNew = (finding: Finding) => added.some((it) => keyOf(it) === keyOf(finding));
  return { outcome: outcomeOf([...verdict.findings.filter((it) => !isNew(it)), ...gone]), added, gone };
}

const keyOf = ({ rule, code, severity, resource, place }: Finding) =>
  [rule, code, severity, resource, place].join("\n");

export function outcomeOf(findings: readonly Finding[]): ModVerdict["outcome"] {
  const has = (wanted: Finding["severity"]) => findings.some(({ severity }) => severity === wanted);
  return has("error") ? "failed" : has("warning") ? "warnings" : "passed";
}
