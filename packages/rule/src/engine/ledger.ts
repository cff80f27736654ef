import type { Blocked, Finding, Plan, Repair } from "@modmend/plan";
import { describeReport } from "../describe-report.js";
import type { Report, Verdict } from "../verdict.js";
import { ENGINE_CODES } from "./engine-codes.js";
import type { ProviderIndex } from "./providers.js";
import type { Subject } from "./subjects.js";

type Lists = "repairs" | "blocked" | "findings" | "skipped" | "checked" | "shadowed" | "baselines" | "edits" | "review";

/** The part of a plan that the rules' verdicts fill. */
export type Entries = Pick<Plan, Lists | "gameFaults">;

/** Why a verdict's outputs may not be written. */
export type Obstacle = Pick<Blocked, "reason" | "by" | "message" | "next">;

/** Turns verdicts into plan entries: worded, attributed to a mod, and each said once. */
export class Ledger {
  readonly entries: Entries = {
    repairs: [],
    blocked: [],
    findings: [],
    skipped: [],
    checked: [],
    shadowed: [],
    baselines: [],
    edits: [],
    review: [],
    gameFaults: [],
  };
  readonly #withoutEdits: boolean;
  readonly #providers: ProviderIndex;
  readonly #seen = new Set<string>();

  constructor(providers: ProviderIndex, withoutEdits = false) {
    this.#withoutEdits = withoutEdits;
    this.#providers = providers;
  }

  /** Everything in a verdict but its repairs and questions, which depend on whether the outputs may be written. */
  observations(subject: Subject, verdict: Verdict): void {
    const about = { mod: subject.mod.id, resource: subject.path };
    for (const report of verdict.findings ?? []) this.finding(subject, report);
    for (const report of verdict.refusals ?? []) this.finding(subject, report, { refusal: true });
    for (const needs of verdict.skips ?? []) this.skip(subject, needs);
    for (const baseline of verdict.baselines ?? []) this.entries.baselines.push({ ...about, ...baseline });
    for (const edit of this.#withoutEdits ? [] : (verdict.edits ?? [])) this.entries.edits.push({ ...about, ...edit });
    if (verdict.repairs?.length) this.#withdrawSuperseded(subject);
    else if (verdict.refusals?.length) this.#lowerSuperseded(subject);
    const onlySkips = verdict.skips?.length && !verdict.findings?.length && !verdict.repairs?.length;
    if (!onlySkips) this.#checked(subject);
  }

  repairs(subject: Subject, verdict: Verdict, outputs: string[], obstacle: Obstacle | undefined): void {
    const { rule } = subject;
    for (const note of verdict.repairs ?? []) {
      const about = {
        rule: rule.id,
        mod: note.mod ?? subject.mod.id,
        resource: note.resource ?? (subject.path || (outputs[0] ?? "")),
        symptom: note.symptom ?? rule.symptom,
      };
      if (obstacle) this.#addOnce("blocked", { ...about, ...obstacle });
      else {
        const proof: Pick<Repair, "proof"> = note.proof ? { proof: finiteProof(note.proof) } : {};
        const named = subject.displayName === undefined ? {} : { displayName: subject.displayName };
        this.entries.repairs.push({ ...about, ...named, message: note.message ?? rule.summary, outputs, ...proof });
      }
    }
  }

  finding(subject: Subject, report: Report, overrides: Partial<Finding> = {}): void {
    const { rule } = subject;
    const mod = report.values.mod ?? subject.mod.id;
    const resource = report.values.resource ?? subject.path;
    const holder = [...this.#providers.of(resource), ...(subject.path ? subject.files : [])].find(
      (it) => it.mod.id === mod,
    );
    const values = { displayName: subject.displayName, ...report.values };
    const worded = describeReport({ ...rule, codes: { ...ENGINE_CODES, ...rule.codes } }, { ...report, values });
    const finding = { ...worded, mod, ...(holder && { archive: holder.archive.label }), resource, ...overrides };
    // Every rule that needs a damaged file fails on it, and the author needs to hear of it once.
    this.#addOnce("findings", finding, report.code === "unreadable" ? ["unreadable", mod, resource] : finding);
  }

  skip({ rule, path, files, mod }: Subject, needs: string): void {
    for (const id of new Set([mod.id, ...files.map((file) => file.mod.id)])) {
      this.#addOnce("skipped", {
        rule: rule.id,
        mod: id,
        resource: path,
        needs,
        repairs: rule.repairs,
        ...(rule.decisive && { decisive: true }),
      });
    }
  }

  question(item: Entries["review"][number]): void {
    this.#addOnce("review", item, item.key);
  }

  shadowed(entries: Entries["shadowed"]): void {
    for (const entry of entries) this.#addOnce("shadowed", entry);
  }

  gameFault(fault: Entries["gameFaults"][number]): void {
    this.#addOnce("gameFaults", fault, fault.resource);
  }

  #checked({ rule, files }: Subject): void {
    for (const { mod } of files) {
      const entry = this.entries.checked.findLast((it) => it.rule === rule.id && it.mod === mod.id);
      if (entry) entry.resources++;
      else this.entries.checked.push({ rule: rule.id, mod: mod.id, resources: 1, covers: rule.covers ?? true });
    }
  }

  #withdrawSuperseded(subject: Subject): void {
    if (!subject.rule.supersedes) return;
    this.entries.findings = this.entries.findings.filter((finding) => !isSuperseded(finding, subject));
  }

  #lowerSuperseded(subject: Subject): void {
    const { rule, path } = subject;
    const own = this.entries.findings.filter((it) => it.refusal && it.rule === rule.id && it.resource === path);
    const isRepeated = (finding: Finding) =>
      finding.refusal && isSuperseded(finding, subject) && own.some(({ code }) => code === finding.code);
    this.entries.findings = this.entries.findings.filter((finding) => !isRepeated(finding));
    for (const finding of this.entries.findings) {
      if (!finding.refusal || !isSuperseded(finding, subject)) continue;
      Object.assign(finding, { severity: "info", impact: "none" });
      delete finding.player;
    }
  }

  #addOnce<K extends keyof Entries>(list: K, entry: Entries[K][number], identity: unknown = entry): void {
    const key = JSON.stringify([list, identity]);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    (this.entries[list] as Entries[K][number][]).push(entry);
  }
}

function isSuperseded(finding: Finding, { rule, path }: Subject): boolean {
  return finding.resource === path && (rule.supersedes?.includes(finding.rule) ?? false);
}

// JSON has no NaN, infinity or negative zero, and a stored plan must equal the one that was made.
function finiteProof(proof: NonNullable<Repair["proof"]>): NonNullable<Repair["proof"]> {
  const storable = (value: string | number | boolean) =>
    typeof value !== "number" ? value : Number.isFinite(value) ? value + 0 : String(value);
  return Object.fromEntries(Object.entries(proof).map(([name, value]) => [name, storable(value)]));
}
