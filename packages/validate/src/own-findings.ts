import type { Finding, Plan } from "@modmend/plan";
import type { OtherFile } from "@modmend/plan/internal";
import { action, listed } from "@modmend/plan/internal";

export const REPAIR_NEEDED = "repair-needed";
const CONTENTS_RULE = "download/contents";
export const SOURCE_RULE = "source/compile";
const REVIEW_RULE = "download/review";

const CONTENTS = {
  executable: {
    message: "The download holds a program or script, which modmend never runs:",
    remedy: "A mod needs none. Remove it, or tell players what it does.",
  },
  gameinfo: {
    message: "The download holds a whole gameinfo.gi, which goes stale and replaces the player's own search paths:",
    remedy: "Remove it, and list the lines that players must add.",
  },
};

/** The codes that `validate` reports by itself, by rule. */
export const OWN_CODES: Readonly<Record<string, readonly string[]>> = {
  [CONTENTS_RULE]: Object.keys(CONTENTS),
  [REVIEW_RULE]: ["players-asked"],
  [SOURCE_RULE]: ["cannot-compile", "invalid-source"],
};

/** A mod that needs a repair is out of date as published, whether or not the repair is held back. */
export function repairFindings({ repairs, blocked }: Pick<Plan, "repairs" | "blocked">, archive: string): Finding[] {
  const needed = [
    ...repairs.map((it) => ({
      ...it,
      remedy: "Rebuild it on today's game, or publish a repaired export.",
      next: action("export"),
    })),
    ...blocked.map((it) => ({ ...it, remedy: "Rebuild it on today's game.", next: undefined })),
  ];
  return needed.map(({ rule, mod, resource, message, symptom, remedy, next }) => ({
    rule,
    code: REPAIR_NEEDED,
    severity: symptom === "crashRisk" ? "error" : "warning",
    mod,
    archive,
    resource,
    message: `Needs a repair on today's game. ${message}`,
    remedy,
    ...(next && { next }),
    symptom,
    impact: "symptom",
  }));
}

/** Something that is asked or decided for players, about a file that no other finding speaks of. */
export function reviewFindings(review: Plan["review"], others: readonly Finding[], mod: string, archive: string) {
  const reported = new Set(others.filter(({ severity }) => severity !== "info").map(({ resource }) => resource));
  return review
    .filter(({ resource }) => !reported.has(resource))
    .map(
      ({ resource, message }): Finding => ({
        rule: REVIEW_RULE,
        code: "players-asked",
        severity: "warning",
        mod,
        archive,
        resource,
        message: `Repairing this file for players takes a guess that only you can spare them: ${message}`,
        remedy: "Rebuild it on today's game, or publish an export that says what it was made from.",
        next: { action: "export", args: { option: "base" } },
        impact: "none",
      }),
    );
}

export function contentsFindings(otherFiles: readonly OtherFile[], mod: string): Finding[] {
  return Object.entries(CONTENTS).flatMap(([code, { message, remedy }]): Finding[] => {
    const paths = otherFiles.filter(({ kind }) => kind === code).map(({ path }) => path);
    if (paths.length === 0) return [];
    const found = listed(paths, { most: 5 });
    const about = { rule: CONTENTS_RULE, code, mod, resource: "", found, remedy };
    return [{ ...about, severity: "warning", message: `${message} ${found}.`, impact: "none" }];
  });
}
