import { type FileSet, memoryFiles } from "@modmend/binary";
import type { Answer, Finding } from "@modmend/plan";
import { openVpk } from "@modmend/vpk";
import { isVpk } from "@modmend/vpk/internal";
import { type Evaluation, evaluate } from "./engine/evaluate.js";
import { installedGame } from "./engine/game-host.js";
import type { Scene } from "./engine/scene.js";
import type { Rule } from "./rule.js";

/** The bytes of one file or of a whole VPK, several files by game path, or an opened archive. */
export type FilesInput = Uint8Array | Readonly<Record<string, Uint8Array>> | FileSet;

/** What {@link runRule} runs on. */
export interface RuleInput extends Pick<Scene, "history" | "base" | "audience" | "foreign"> {
  /** The mod. Its id is `mod`. */
  mod?: FilesInput;
  /** Further archives, in load order after `mod`. Those with the same id belong to one mod. */
  mods?: readonly { id: string; files: FilesInput; name?: string; fixed?: boolean; firstSeen?: string }[];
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
  return toResult(await evaluate(rules, await toScene(rules, input)), input);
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

export async function toScene(rules: readonly Rule[], input: RuleInput): Promise<Scene> {
  const path = input.path ?? `resource.${rules[0]?.extensions[0] ?? "bin"}`;
  const open = (files: FilesInput, name: string) => openFiles(files, name, path);
  const mods: NonNullable<RuleInput["mods"]> = [
    ...(input.mod ? [{ id: "mod", files: input.mod }] : []),
    ...(input.mods ?? []),
  ];
  const answers = Object.entries(input.answers ?? {});
  return {
    ...input,
    archives: await Promise.all(
      mods.map(async ({ id, files, name = id, fixed = true, firstSeen }, index) => ({
        mod: { id, name, fixed, ...(firstSeen && { firstSeen }) },
        label: `pak${String(index + 1).padStart(2, "0")}_dir.vpk`,
        files: await open(files, id),
      })),
    ),
    game: input.game && installedGame(await open(input.game, "game"), input.build),
    answers: Object.fromEntries(answers.map(([key, it]) => [key, typeof it === "string" ? { option: it } : it])),
  };
}

/** Anything else would be read as a game with no files, and every reference would seem broken. */
async function openFiles(files: FilesInput, name: string, path: string): Promise<FileSet> {
  const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
  if (files instanceof Uint8Array) {
    if (!isZip(files)) return isVpk(files) ? openVpk(files, { file: name }) : memoryFiles({ [path]: files });
  } else if (isFileSet(files)) return files;
  else if (
    Object.prototype.toString.call(files) === "[object Object]" &&
    Object.values(files).every(ArrayBuffer.isView)
  ) {
    return memoryFiles(files);
  }
  throw new TypeError(
    `${name} must be the bytes of a file or a VPK, a record of bytes by game path, or an opened VPK.`,
  );
}

function isFileSet(files: Exclude<FilesInput, Uint8Array>): files is FileSet {
  return typeof files.read === "function";
}
