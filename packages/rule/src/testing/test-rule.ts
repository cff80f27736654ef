import { type FileSet, layeredFiles, memoryFiles, sha256Hex } from "@modmend/binary";
import { type Evaluation, evaluate } from "../engine/evaluate.js";
import { summarisedGame, summariseGame } from "../engine/game-host.js";
import type { Scene } from "../engine/scene.js";
import type { Rule } from "../rule.js";
import { type RuleInput, type RuleResult, toResult, toScene } from "../run-rule.js";

/** What {@link testRule} runs on. */
export interface RuleTestInput extends RuleInput {
  /** Gives the rules only what a game summary made from `game` would hold. */
  baselineOnly?: boolean;
}

/**
 * Runs rules as `runRule` does, and throws unless they keep the contract: no rule crashed, every output verified, no
 * input byte changed, and a second run on the repaired files has nothing left to repair.
 */
export async function testRule(rule: Rule | readonly Rule[], input: RuleTestInput): Promise<RuleResult> {
  const rules = [rule].flat();
  const given = await toScene(rules, input);
  const watch = new InputWatch();
  const scene: Scene = {
    ...given,
    archives: given.archives.map((archive) => ({ ...archive, files: watch.files(archive.files) })),
    game:
      given.game && input.baselineOnly
        ? summarisedGame(
            structuredClone(
              await summariseGame(
                given.game,
                rules.flatMap((it) => it.facts ?? []),
              ),
            ),
          )
        : given.game,
  };
  const first = await evaluate(rules, scene);
  assertNoFailure(first);
  watch.assertUnchanged();
  if (first.files.size > 0) {
    const second = await evaluate(rules, repaired(scene, first));
    assertNoFailure(second);
    const [again] = second.repairs;
    if (again) throw new Error(`A second run of ${again.rule} repaired ${again.resource} again: ${again.message}`);
  }
  return toResult(first, input);
}

function assertNoFailure({ findings }: Evaluation): void {
  const failure = findings.find(({ code }) => code === "rule-failed" || code === "output-unverified");
  if (failure) throw new Error(`${failure.rule} on ${failure.resource}: ${failure.message}`);
}

/** The scene in which each output replaces its path, in the first archive of the mod that it was made for. */
function repaired(scene: Scene, { files, repairs }: Evaluation): Scene {
  const homeOf = (path: string) => {
    const mod = repairs.find(({ outputs }) => outputs.includes(path))?.mod;
    return scene.archives.find((archive) => archive.mod.id === mod) ?? scene.archives[0];
  };
  const archives = scene.archives.map((archive) => {
    const untouched: FileSet = {
      ...layeredFiles([archive.files]),
      has: (path) => !files.has(path) && archive.files.has(path),
      paths: (extension) => archive.files.paths(extension).filter((path) => !files.has(path)),
    };
    const outputs = Object.fromEntries([...files].filter(([path]) => homeOf(path) === archive));
    return { ...archive, files: layeredFiles([memoryFiles(outputs), untouched]) };
  });
  return { ...scene, archives, answers: {}, base: undefined };
}

class InputWatch {
  readonly #handedOut: { path: string; bytes: Uint8Array; hash: string }[] = [];

  /** Hooks `read` through a proxy, so that an opened VPK stays recognisable as one. */
  files(files: FileSet): FileSet {
    const read = async (path: string) => {
      const bytes = await files.read(path);
      this.#handedOut.push({ path, bytes, hash: sha256Hex(bytes) });
      return bytes;
    };
    return new Proxy(files, {
      get(target, name) {
        const member: unknown = name === "read" ? read : Reflect.get(target, name);
        return typeof member === "function" ? member.bind(target) : member;
      },
    });
  }

  assertUnchanged(): void {
    const changed = this.#handedOut.find(({ bytes, hash }) => sha256Hex(bytes) !== hash);
    if (changed) throw new Error(`A rule changed the bytes of its input ${changed.path}`);
  }
}
