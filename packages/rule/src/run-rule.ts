import { type FileSet, memoryFiles } from "@modmend/binary";
import type { Answer, Finding } from "@modmend/plan";
import { type Evaluation, evaluate } from "./engine/evaluate.js";
import { installedGame } from "./engine/game-host.js";
import type { Scene } from "./engine/scene.js";
import type { Rule } from "./rule.js";

/** One file's bytes, several files by game path, or an opened archive. */
export type FilesInput = Uint8Array | Readonly<Record<string, Uint8Array>> | FileSet;

/** What {@link runRule} runs on. */
export interface RuleInput extends Pick<Scene, "history" | "base" | "audience" | "foreign"> {
  /** The mod. Its id is `mod`. */
  mod?: FilesInput;
  /** Further archives, in load order after `mod`. Those with the same id belong to one mod. */
  mods?: readonly { id: string; files: FilesInput; name?: string; fixed?: boolean }[];
  /** The game's files. Without them, whatever needs a game is skipped. */
  game?: FilesInput;
  /** The game's build number. */
  build?: string;
  /** The game path of inputs that are bare bytes. Default: `resource.` and the first rule's extension. */
  path?: string;
  /** Review answers by key: an option's id, or a stored answer. */
  answers?: Readonly<Record<string, string | Answer>>;
}

/** What {@link runRule} found and made. */
export interface RuleResult extends Evaluation {
  /** The failed proofs. They are not repeated in `findings`. */
  refusals: Finding[];
  /** The repaired bytes, when there is exactly one output or one at the input's `path`. */
  output: Uint8Array | undefined;
}

/** Runs one rule, or several in order, on files in memory. It is the engine that modmend itself uses. */
export async function runRule(rule: Rule | readonly Rule[], input: RuleInput): Promise<RuleResult> {
  const rules = [rule].flat();
  return toResult(await evaluate(rules, toScene(rules, input)), input);
}

export function toResult(evaluation: Evaluation, { path }: RuleInput): RuleResult {
  const { files, findings } = evaluation;
  return {
    ...evaluation,
    findings: findings.filter(({ refusal }) => !refusal),
    refusals: findings.filter(({ refusal }) => refusal),
    output: files.size === 1 ? [...files.values()][0] : files.get(path ?? ""),
  };
}

export function toScene(rules: readonly Rule[], input: RuleInput): Scene {
  const path = input.path ?? `resource.${rules[0]?.extensions[0] ?? "bin"}`;
  const open = (files: FilesInput): FileSet => {
    if (files instanceof Uint8Array) return memoryFiles({ [path]: files });
    return isFileSet(files) ? files : memoryFiles(files);
  };
  const mods = [...(input.mod ? [{ id: "mod", files: input.mod }] : []), ...(input.mods ?? [])];
  const answers = Object.entries(input.answers ?? {});
  return {
    ...input,
    archives: mods.map(({ id, files, name = id, fixed = true }, index) => ({
      mod: { id, name, fixed },
      label: `pak${String(index + 1).padStart(2, "0")}_dir.vpk`,
      files: open(files),
    })),
    game: input.game && installedGame(open(input.game), input.build),
    answers: Object.fromEntries(answers.map(([key, it]) => [key, typeof it === "string" ? { option: it } : it])),
  };
}

function isFileSet(files: Exclude<FilesInput, Uint8Array>): files is FileSet {
  return typeof files.read === "function";
}
