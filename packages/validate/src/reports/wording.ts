import { groupBy } from "@modmend/binary/internal";
import type { ModVerdict, ValidateReport } from "@modmend/plan";
import { counted, formatSize, listed } from "@modmend/plan/internal";

export const OUTCOME_LABELS = {
  passed: "Passed",
  warnings: "Passed with warnings",
  failed: "Failed",
  unusable: "Could not be opened",
} as const satisfies Record<ModVerdict["outcome"], string>;

/** The words that every form of a report shares. They hold text from the mod, which the caller must escape. */
export interface VerdictWording {
  /** The input, and the variant where the input can hold several. */
  title: string;
  /** The outcome, with the counts. */
  outcome: string;
  /** The number of files and their size. */
  contents: string;
  /** The checks that ran. */
  checked: string;
  /** The checks that could not run, one line for each thing that was missing. */
  skipped: string[];
  /** Alternatives, assumptions and files outside the mod. */
  remarks: string[];
}

/** Words one verdict for people. */
export function describeVerdict(verdict: ModVerdict): VerdictWording {
  const { input, name, form, files, counts, checked, alternatives, otherFiles } = verdict;
  const isWholeInput = form === null || form === "vpk" || form === "file" || input.endsWith(files[0] ?? "");
  const beside = listed(
    otherFiles.map(({ path }) => path),
    { most: 5 },
  );
  return {
    title: isWholeInput ? input : `${input} > ${input.includes(`${name}.`) ? files[0] : name}`,
    outcome: [OUTCOME_LABELS[verdict.outcome], describeCounts(counts)].filter(Boolean).join(": "),
    contents: `${counted(verdict.fileCount, "file")}, ${formatSize(verdict.size)}`,
    checked: checked.map(({ rule }) => rule).join(", ") || "no rule could judge them",
    skipped: [...groupBy(verdict.skipped, ({ needs }) => needs)].map(
      ([needs, skips]) => `(needs ${needs}): ${[...new Set(skips.map(({ rule }) => rule))].join(", ")}`,
    ),
    remarks: [
      ...(verdict.since ? [describePatch(verdict.since)] : []),
      ...(alternatives.length > 0
        ? [`An alternative to ${alternatives.join(", ")}: they provide the same paths.`]
        : []),
      ...(otherFiles.length > 0 ? [`Also in the download: ${beside}.`] : []),
      ...verdict.notes.map(({ message }) => message),
    ],
  };
}

/** Words a whole report: its totals, then what it was judged against. */
export function describeValidation({ mods, counts, evidence, build, shard, since }: ValidateReport): [string, string] {
  const outcomes = Object.entries(OUTCOME_LABELS).flatMap(([outcome, label]) => {
    const count = mods.filter((mod) => mod.outcome === outcome).length;
    return count > 0 ? `${count} ${label.toLowerCase()}` : [];
  });
  const totals = [
    `${shard ? `Shard ${shard.index}/${shard.count}, ` : ""}${counted(mods.length, "mod")}`,
    since && ` with a new verdict since build ${since.build ?? "unknown"}`,
    mods.length > 0 ? `: ${outcomes.join(", ")}.` : ".",
    describeCounts(counts) && ` ${describeCounts(counts)}.`,
    since && ` ${counted(since.unchanged, "verdict is", "verdicts are")} as before`,
    since && (since.evidence === "history" ? ", as far as tables, text, layouts and styles go." : "."),
  ];
  const basis = {
    game: `Compared with Deadlock build ${build ?? "unknown"}.`,
    baseline: `Compared with a baseline file of Deadlock build ${build ?? "unknown"}.`,
    none: "No game was given, so the checks that need one were skipped.",
  };
  return [totals.join(""), `${basis[evidence]} These are checks on files: nothing was tested in the game.`];
}

function describePatch({ outcome, added, gone }: NonNullable<ModVerdict["since"]>): string {
  const list = (title: string, findings: ModVerdict["findings"]) => {
    const names = new Set(findings.map(({ code, resource }) => (resource ? `${code} in ${resource}` : code)));
    return names.size > 0 ? ` ${title}: ${listed(names, { most: 5 })}.` : "";
  };
  return `Before the patch: ${OUTCOME_LABELS[outcome].toLowerCase()}.${list("New", added)}${list("Gone", gone)}`;
}

function describeCounts({ error, warning, info, ignored }: ModVerdict["counts"]): string {
  const parts = [
    error && counted(error, "error"),
    warning && counted(warning, "warning"),
    info && counted(info, "note"),
    ignored && `${ignored} ignored`,
  ];
  return parts.filter(Boolean).join(", ");
}
