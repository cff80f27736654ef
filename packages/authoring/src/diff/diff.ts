import { uncompiled } from "@modmend/archive";
import type { FileSet } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { Download, DownloadOptions } from "@modmend/download";
import { chooseVariant } from "@modmend/download/internal";
import { makePlan } from "@modmend/overlay";
import type { DiffReport, Note } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { isCarriedByEveryMod, kindOf } from "@modmend/rule/internal";
import { sourceResults } from "@modmend/validate/internal";
import {
  type AuthorChoices,
  type AuthorEvidence,
  type AuthorPlan,
  mergingRules,
  planForAuthor,
} from "./author-plan.js";
import { isAboutBaseline, isUndated, KEEP, MOD_ID } from "./author-questions.js";
import { readSource } from "./read-source.js";

/** Settings of `diff`. */
export interface DiffOptions extends DownloadOptions, AuthorChoices, AuthorEvidence {}

/** Lists an author's real edits, apart from what has merely gone stale. */
export async function diffDownload(
  all: readonly Rule[],
  download: Download,
  options: AuthorChoices & AuthorEvidence,
): Promise<DiffReport> {
  const variant = await readSource(chooseVariant(download, options.variant), all, options.game, options);
  const rules = mergingRules(all).filter(({ compile }) => !compile);
  const sources = [...variant.compiled].filter(([path]) => kindOf(rules, path)).map(([, it]) => it.sources[0]);
  const planned = await planForAuthor(variant, [...rules, uncompiled], options);
  const { plan, questions } = planned;
  const edits = [...plan.edits, ...(await undatedEdits(planned, rules, options))];
  const resources = plan.baselines.map(({ resource, state, builds, reverts = null }) => {
    const listed = edits
      .filter((it) => it.resource === resource)
      .map(({ mod: _, resource: _path, result: _result, ...edit }) => edit);
    return { resource, state, builds, reverts, edits: listed };
  });
  const review = questions.filter((it) => !it.answer && isAboutBaseline(it));
  const compared = new Set(resources.map(({ resource }) => resource));
  // A file that would be compared had it been compiled is not passed over in silence.
  const findings = plan.findings.filter(
    ({ rule, resource }) => rule !== uncompiled.id || kindOf(rules, resource) || kindOf(rules, `${resource}_c`),
  );
  const isDamaged = findings.some(
    ({ severity, resource }) => severity === "error" && kindOf(rules, resource) && !compared.has(resource),
  );
  return {
    schemaVersion: 1,
    outcome:
      isDamaged || variant.faults.some(({ code }) => code !== "cannot-compile")
        ? "unreadable"
        : review.length > 0
          ? "reviewRequired"
          : "compared",
    name: variant.label,
    build: plan.build,
    resources: resources.sort((a, b) => (a.resource < b.resource ? -1 : 1)),
    otherFiles: await sortOthers(variant.files, new Set([...compared, ...sources]), options.game.files),
    review,
    findings: [...sourceResults(variant, MOD_ID).findings, ...findings],
    notes: [...download.notes, ...planned.notes, ...(download.form === "folder" ? [] : sources.map(sourceNote))],
  };
}

function sourceNote(path: string): Note {
  const message = `${path} is source text, and was compared as if compiled. The game reads only its compiled form: build the mod from it.`;
  return { code: "compared-as-source", message };
}

/** A file that cannot be dated is compared with today's. */
async function undatedEdits({ questions, input }: AuthorPlan, rules: readonly Rule[], { game }: AuthorEvidence) {
  const undated = questions.filter((it) => isUndated(it) && (it.answer ?? KEEP) === KEEP).map((it) => it.resource);
  if (undated.length === 0) return [];
  const forInterface = rules.filter(({ phase }) => phase === "interface");
  const { plan } = await makePlan(forInterface, { ...input, base: { files: game.files } });
  return plan.edits.filter(({ resource }) => undated.includes(resource));
}

async function sortOthers(mod: FileSet, compared: ReadonlySet<string>, game: FileSet) {
  const others: DiffReport["otherFiles"] = [];
  for (const path of mod.paths().toSorted()) {
    if (compared.has(path) || isCarriedByEveryMod(path)) continue;
    const isSame = mod.size(path) === game.size(path) && equalBytes(await mod.read(path), await game.read(path));
    others.push({ path, state: isSame ? "identical" : game.has(path) ? "replaced" : "new" });
  }
  return others;
}
