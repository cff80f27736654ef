import type { Joint } from "@modmend/pose";
import { compiledPath } from "@modmend/resource";
import type { Model } from "@modmend/resource/model";
import type { Mod, Proof, Refusal, Report, Verdict } from "@modmend/rule";
import { refuse, report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { proveSampledRigs } from "../bindings/bindable.js";
import { BINDING_CODES, REBASE_CODES } from "../bindings/codes.js";
import { proveSameSampledRig } from "../bindings/restore.js";
import { describeBindings, isBound, type Sampling } from "../bindings/sampling.js";
import { CONTROL_BONE_CODES, FRAME_CODES, INTERFACE_CODES } from "../camera/codes.js";
import { codeForMissing, isNeededFile } from "../checks/references.js";
import { findStructureFaults, judgeModelStructure, STRUCTURE_CODES } from "../checks/structure.js";
import { isGeneratedBone } from "../rig/append-bones.js";
import { proveRigs } from "../rig/hierarchies.js";
import { objectToPoses, proveSameParents } from "../rig/same-bones.js";
import type { ModelPair } from "../step.js";

const LEGACY_ANIMATION = ["missing-model", "missing-animation"];
const REBUILD = "Rebuild the skin on the hero's current model, at its current path.";

/** The rule's own findings and refusals. */
const OWN_CODES = {
  "not-relocated": {
    message: "The game no longer loads a hero's model from this path, so this one is not shown.",
    remedy: REBUILD,
    breaks: true,
  },
  "target-ambiguous": { message: "{heroes} have used this path, and now use {targets}.", remedy: REBUILD },
  "target-shared": {
    message: "The hero now uses {target}, which is not its own: a skin there would replace {heroes}.",
    remedy: "Keep the mod off until the hero has a model of its own again.",
    player: "{displayName} has no model of their own in this build, so this skin cannot be shown.",
    playerStep: "Turn it off until the game gives them one.",
  },
  "hero-redirected": {
    message: "An enabled mod makes {hero} use {found}; the game's model is {expected}.",
    remedy: "Turn off the mod that changes this hero's model.",
    player: "Another mod gives {displayName} a different model.",
    playerStep: "To see this skin, turn off the mod that changes the game's heroes.",
  },
  "target-missing": {
    message: "The game names {target}, but does not have it.",
    remedy: "Verify the game's files.",
    player: "The game's own model of {displayName} is missing.",
    playerStep: "Verify the game's files in Steam.",
  },
  "target-provided": {
    message: "{provider} already replaces the hero's current model, {target}.",
    remedy: "Turn off {provider} to see this skin.",
  },
  "competing-models": {
    message: "{other}, from {provider}, would move to {target} as well.",
    remedy: "Keep only one skin for this hero turned on.",
    player: "{provider} is a skin for {displayName} too, so neither is shown.",
    playerStep: "Keep only one. To see this one, turn off {provider}.",
  },
  "dependency-missing": {
    message: "The model needs {path}, which is in neither the game nor an enabled mod.",
    remedy: REBUILD,
  },
  "dependency-unreadable": { message: "The model needs {path}, which cannot be read.", remedy: REBUILD },
  "includes-itself": {
    message: "The model includes {target}, so at that path it would include itself.",
    remedy: "Include a copy of the hero's model under another name, or none, and recompile at the current path.",
  },
} as const satisfies Record<string, CodeDefinition>;

/** A move is refused with the code of whichever check failed. The live hero is untouched, so none is a crash risk. */
export function relocationCodes(): Record<string, CodeDefinition> {
  const borrowed: Record<string, CodeDefinition> = {
    ...STRUCTURE_CODES,
    ...BINDING_CODES,
    ...REBASE_CODES,
    ...FRAME_CODES,
    ...CONTROL_BONE_CODES,
    ...INTERFACE_CODES,
  };
  const worded = Object.entries(borrowed)
    .filter(([code]) => !NEVER_BLOCKING.includes(code))
    .map(([code, { message, remedy, player, playerStep }]) => [
      code,
      { message, remedy, ...(playerStep && { player, playerStep }) },
    ]);
  return { ...OWN_CODES, ...Object.fromEntries(worded) };
}

/** Findings that are no defect, or that only stand beside the refusal that explains them. */
const NEVER_BLOCKING = [
  "bindings-missing",
  "old-camera-frame",
  "point-frame-unknown",
  "camera-data-missing",
  "camera-points-missing",
  "unused-unreadable",
];

/** A model tried at its hero's current path. `mod` is the model as shipped, and `game` the one that it would replace. */
export interface RelocationTrial extends ModelPair {
  readonly target: string;
  /** `mod` after every repair that was proved against `game`. */
  readonly repaired: Model;
  /** What the binding and camera repairs reported, refusals first. Leave out a refusal that a later repair overcame. */
  readonly unresolved: readonly Report[];
  /** The references of `repaired` that resolve nowhere, apart from those that `game` has too. */
  readonly missing: readonly string[];
  /** The materials and meshes of `repaired` that cannot be read. Default: none. */
  readonly unreadable?: readonly string[] | undefined;
  /** True when `repaired` includes `target`, directly or through other models. */
  readonly includesTarget?: boolean | undefined;
  /** Another mod that supplies `target`. */
  readonly provider?: Mod | undefined;
  /** The structural faults of `game`. */
  readonly gameFaults?: readonly Report[] | undefined;
  readonly sampling: Sampling;
}

/** What decides whether an old hero model moves: its trial, or the reason why it has no destination. */
export type RelocationEvidence = Proof<RelocationTrial>;

/** The game is reported to exit when it draws a missing material, so a skin that fails any check is better unseen. */
function objectToDependencies({ repaired, target, missing, unreadable = [], includesTarget }: RelocationTrial) {
  const children = repaired.external.childModels.map(compiledPath);
  // Without NM bindings, legacy animation is all that moves the hero.
  const animates = (path: string) => !isBound(repaired) && LEGACY_ANIMATION.includes(codeForMissing(path));
  const path = missing.find((it) => isNeededFile(it, children) || animates(it));
  if (path !== undefined) return refuse("dependency-missing", { path });
  if (unreadable[0] !== undefined) return refuse("dependency-unreadable", { path: unreadable[0] });
  return includesTarget ? refuse("includes-itself", { target }) : undefined;
}

function objectToOtherRig(pair: ModelPair): Refusal | undefined {
  const rigs = proveRigs(pair);
  if (rigs.refused) return rigs;
  const parents = proveSameParents(
    rigs.mod,
    rigs.game.depthFirst.filter((joint) => !isGeneratedBone(joint)),
  );
  return parents.refused ? parents : objectToPoses(parents.pairs.filter(({ mod }) => !movesNothing(pair.mod, mod)));
}

/** The bind pose of such a bone is never seen: animation replaces it, and no geometry is bound to it. */
function movesNothing({ rig }: Model, joint: Joint | undefined): boolean {
  return joint?.children.length === 0 && rig[joint.index]?.sphere === 0;
}

/** No repair looks at a model that is already bound, or at one whose hero is not, so those are compared here. */
function objectToUntestedRig(trial: RelocationTrial): Refusal | undefined {
  const { mod, game } = trial;
  if (!isBound(mod)) return isBound(game) ? undefined : objectToOtherRig(trial);
  const [found, expected] = [describeBindings(mod.bindings), describeBindings(game.bindings)];
  if (found !== expected) return refuse("bindings-differ", { found, expected });
  const rigs = proveSampledRigs(trial, trial.sampling);
  if (rigs.refused) return rigs;
  const required = rigs.required.filter(({ name }) => !movesNothing(mod, rigs.mod.get(name)));
  const rig = proveSameSampledRig(trial, { ...rigs, required });
  if (rig.refused) return rig;
  return rig.absent[0] && refuse("bone-missing", { bone: rig.absent[0].name });
}

function objectToTrial(trial: RelocationTrial): Refusal | undefined {
  const { findings = [] } = judgeModelStructure({ ...trial, faults: findStructureFaults(trial.repaired) });
  const failed = [...findings, ...trial.unresolved].find(
    ({ code, values }) => !values.harmless && !NEVER_BLOCKING.includes(code),
  );
  if (failed) return refuse(failed.code, failed.values);
  return objectToUntestedRig(trial) ?? objectToDependencies(trial);
}

/**
 * Moves a hero's old model to today's path, with every repair that it needs there, or not at all. Its meshes and its
 * material bindings stay the author's.
 */
export function judgeRelocation(evidence: RelocationEvidence): Verdict {
  const failed = ({ refusals }: Refusal) => ({
    refusals,
    findings: [report("not-relocated")],
  });
  if (evidence.refused) return failed(evidence);
  const obstacle = objectToTrial(evidence);
  if (obstacle) return failed(obstacle);
  const { target, repaired, provider } = evidence;
  return {
    outputs: [{ path: target, content: repaired.resource }],
    repairs: [{ message: "Moves the model to where the game now looks for this hero.", proof: { target } }],
    hiddenBy: provider,
    refusals: provider ? [report("target-provided", { target, provider: provider.name, harmless: true })] : [],
  };
}
