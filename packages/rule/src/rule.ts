import type { FileSet } from "@modmend/binary";
import { extensionOf } from "@modmend/binary/internal";
import type { HistoryAdapter } from "@modmend/history";
import type { Finding, Severity, Symptom } from "@modmend/plan";
import { isCarriedByEveryMod } from "./common-files.js";
import type { CompiledSource, Context, GameView, ModContext, ResourceContext } from "./context.js";
import type { Fact } from "./fact.js";
import type { MergeableKind } from "./rebase/kind.js";
import type { Verdict } from "./verdict.js";

/** Rules run phase by phase, and within a phase in the order given. Each sees the outputs of those before it. */
export const PHASES = ["tables", "skeletons", "clips", "models", "materials", "interface", "reports"] as const;

/** One of {@link PHASES}. */
export type Phase = (typeof PHASES)[number];

/** One kind of finding or refusal. `{name}` in its texts stands for the value of that name. */
export interface CodeDefinition {
  /** What was found against what was expected. */
  readonly message: string;
  /** What the author can do about it. */
  readonly remedy: string;
  /** Default: `warning`. */
  readonly severity?: Severity;
  /** Default: the rule's. */
  readonly symptom?: Symptom;
  /** Default: `none` for `info`, and otherwise `defect`, which makes the mod need an update. */
  readonly impact?: Finding["impact"];
  /** True when it defeats the mod, as an unanimated hero does. Such a mod is never called fixed. */
  readonly breaks?: boolean;
  /** What a player is told. Default, for a file with a `{displayName}`: a sentence on the symptom. */
  readonly player?: string;
  /** What a player can do, where that is more than looking for a newer version. */
  readonly playerStep?: string;
}

/** What a rule says about itself. The reference in the docs is generated from it. */
export interface RuleMetadata {
  /** `family/name`. It is public, and never changes. */
  readonly id: string;
  /** Part of every receipt and cached result: raise it whenever the rule's results change. */
  readonly revision: number;
  readonly phase: Phase;
  /** One sentence on what it repairs or reports. */
  readonly summary: string;
  /** What the player notices when this rule has something to repair or report. */
  readonly symptom: Symptom;
  /** Whether it can repair. A mod for which such a rule was skipped is at best `notCovered`. */
  readonly repairs: boolean;
  /** The extensions of the files that it judges, such as `vmdl_c`. Empty for every file. */
  readonly extensions: readonly string[];
  /** Narrows `extensions` by path. */
  appliesTo?(path: string): boolean;
  /** Its findings and refusals, by code. */
  readonly codes: Readonly<Record<string, CodeDefinition>>;
  /**
   * Earlier rules that try for the same end. When this one repairs a file, their findings and refusals on it are
   * withdrawn; when it refuses too, their refusals become `info`, or are withdrawn if it gives the same code.
   */
  readonly supersedes?: readonly string[];
  /** The kind of file that it merges. Declaring it is all it takes for such files to get a history. */
  readonly kind?: MergeableKind;
  /** Game files whose history it compares with, although it merges none. */
  readonly tracks?: HistoryAdapter;
  /** Compiles an archive's sources before any rule runs. Every rule sees the results as the mod's files, and this one judges only them. */
  compile?(files: FileSet, game: GameView): Promise<CompiledSource[]>;
  /** The summaries of game files that it asks for. */
  readonly facts?: readonly Fact[];
  /** What a player calls the thing at a path, such as a hero. It is asked only when there is something to report. */
  displayName?(context: Context, path: string): Promise<string | undefined>;
  /** The symptom of a file that cannot be read at all. Default: `symptom`. */
  readonly unreadableSymptom?: Symptom;
  /** False when passing it says nothing of whether the mod works, as with packaging. Default: true. */
  readonly covers?: boolean;
  /** True when it reads much, and finds nothing that a repair depends on. A launch does not wait for such a rule. */
  readonly onlyInChecks?: boolean;
  /** True when a mod for which it was skipped is at best `notCovered`, although it repairs nothing. */
  readonly decisive?: boolean;
}

/** A rule that judges one path at a time. */
export interface ResourceRule<E = unknown> extends RuleMetadata {
  readonly scope?: "resource";
  /**
   * Whose copies take part. A winner that is not fixed protects the path, and any other such copy stays hidden.
   * - `winner` (default): only the first provider, and only when it is fixed.
   * - `all`: the fixed providers, as for tables and text. Beneath a protecting winner their repair is held back.
   * - `fixed`: the same, as for layouts, but beneath a protecting winner they are not judged.
   */
  readonly combines?: "winner" | "all" | "fixed";
  /** The only place that reads. `undefined` means that the rule has no bearing on this file. */
  gather(context: ResourceContext): Promise<E | undefined>;
  /** A pure function of the evidence. Damaged bytes throw; a failed proof is a returned refusal. */
  judge(evidence: E): Verdict;
}

/** A rule that judges a whole mod, once, if it has any file that the rule applies to. */
export interface ModRule<E = unknown> extends RuleMetadata {
  readonly scope: "mod";
  /** The only place that reads. `undefined` means that the rule has no bearing on this mod. */
  gather(context: ModContext): Promise<E | undefined>;
  /** A pure function of the evidence. Its outputs must name their paths. */
  judge(evidence: E): Verdict;
}

/** Any rule. */
export type Rule = ResourceRule | ModRule;

/** Declares a rule that judges one path at a time. Nothing registers itself: a host runs the rules that it is given. */
export function defineRule<E>(rule: ResourceRule<E>): ResourceRule<E> {
  return rule;
}

/** Declares a rule that judges a whole mod. */
export function defineModRule<E>(rule: Omit<ModRule<E>, "scope">): ModRule<E> {
  return { ...rule, scope: "mod" };
}

/** Whether the copies that several mods have of a path can be merged. */
export function isMergeable(rules: readonly Rule[], path: string): boolean {
  const merges = (rule: Rule) => rule.scope !== "mod" && (rule.combines ?? "winner") !== "winner";
  return rules.some((rule) => merges(rule) && ruleAppliesTo(rule, path)) && !isCarriedByEveryMod(path);
}

/** Throws for an extension that no game path can have, since such a rule would never run, and so never fail. */
export function assertExtensions({ id, extensions }: RuleMetadata): void {
  const wrong = extensions.find((extension) => !/^[^.*/\sA-Z]+$/.test(extension));
  if (wrong === undefined) return;
  throw new TypeError(`${id} has the extension "${wrong}". Write it in lower case with no dot, such as "vdata_c".`);
}

/** Tells whether a rule judges files at a path. */
export function ruleAppliesTo(rule: RuleMetadata, path: string): boolean {
  const extensionFits = rule.extensions.length === 0 || rule.extensions.includes(extensionOf(path));
  return extensionFits && (rule.appliesTo?.(path) ?? true);
}
