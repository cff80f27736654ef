import { sha256Hex } from "@modmend/binary";
import type { History } from "@modmend/history";
import type { ModelBindings } from "@modmend/history/internal";
import type { Plan } from "@modmend/plan";
import type { CompiledSource, ModArchive } from "../context.js";
import { assertExtensions, PHASES, type Rule } from "../rule.js";
import type { Draft } from "./drafts.js";
import { reasonOf } from "./failures.js";
import type { Entries } from "./ledger.js";
import { Pass, type PassState } from "./pass.js";
import { type CompiledSources, ProviderIndex } from "./providers.js";
import { type ReadKey, stampRead } from "./reads.js";
import type { Scene } from "./scene.js";
import { viewGame } from "./workspace.js";

/** The rules' part of a plan, with the verified bytes of each output. */
export interface Evaluation extends Entries, Pick<Plan, "outputs" | "reads"> {
  /** The content of each of `outputs`, by game path. */
  files: Map<string, Uint8Array>;
}

/** Runs rules on a scene, phase by phase, then encodes and verifies each output. No input is changed. */
export async function evaluate(rules: readonly Rule[], scene: Scene): Promise<Evaluation> {
  rules.forEach(assertExtensions);
  const reads = new Set<ReadKey>();
  const state: PassState = {
    scene: { ...scene, history: scene.history && withFixedBindings(scene.history) },
    rules: rules
      .filter((rule) => !(scene.onlyRepairs && rule.onlyInChecks))
      .sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase)),
    providers: new ProviderIndex(scene.archives, await compileSources(rules, scene, reads)),
    reads,
    unverified: new Map(),
  };
  // Later rules may have built on an output that turns out unusable, so the pass is repeated without it.
  // Each repeat bars at least one more path.
  for (;;) {
    const { entries, drafts } = await new Pass(state).run();
    if (scene.game?.summarised) for (const repair of entries.repairs) repair.outputs = [];
    const encoded = await encodeDrafts(scene.game?.summarised ? new Map() : drafts, state);
    if (encoded) return { ...entries, ...encoded, reads: await stampReads(state, encoded.outputs) };
  }
}

/** Keeps the bindings that rules saw: reads are stamped at the end, when another process may have recorded more. */
function withFixedBindings(history: History): History {
  let bindings: Promise<ModelBindings> | undefined;
  return {
    series: (resource) => history.series(resource),
    modelBindings: () => (bindings ??= history.modelBindings()),
    namings: async (path) => (await history.namings?.(path)) ?? [],
    enums: (build) => history.enums(build),
  };
}

async function compileSources(rules: readonly Rule[], scene: Scene, reads: Set<ReadKey>): Promise<CompiledSources> {
  const game = viewGame(scene, reads);
  const compiled = new Map<ModArchive, Map<string, CompiledSource>>();
  for (const archive of scene.archives.filter(({ mod }) => mod.fixed)) {
    const made = (await Promise.all(rules.map((rule) => rule.compile?.(archive.files, game) ?? []))).flat();
    // Another archive of the same mod may hold the compiled form.
    const siblings = scene.archives.filter((it) => it !== archive && it.mod.id === archive.mod.id);
    const lacking = made.filter(({ path }) => !siblings.some(({ files }) => files.has(path)));
    compiled.set(archive, new Map(lacking.map((it) => [it.path, it])));
  }
  return compiled;
}

async function encodeDrafts(drafts: ReadonlyMap<string, Draft>, { unverified, scene }: PassState) {
  const files = new Map<string, Uint8Array>();
  const outputs: Plan["outputs"] = [];
  for (const draft of [...drafts.values()].sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const { path } = draft;
    try {
      const bytes = await draft.bytes();
      const editList = scene.withoutEdits ? undefined : draft.editList?.();
      files.set(path, bytes);
      outputs.push({ path, size: bytes.length, sha256: sha256Hex(bytes), ...(editList && { editList }) });
    } catch (error) {
      unverified.set(path, reasonOf(error));
    }
  }
  return files.size === drafts.size ? { files, outputs } : undefined;
}

async function stampReads({ reads, scene }: PassState, outputs: Plan["outputs"]): Promise<Plan["reads"]> {
  const stamps: Plan["reads"] = {};
  const keys = new Set([...reads, ...outputs.map(({ path }) => `foreign:${path}`)]);
  for (const key of [...keys].sort()) stamps[key] = await stampRead(key, scene);
  return stamps;
}
