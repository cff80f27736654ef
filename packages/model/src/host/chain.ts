import { type Model, readModel } from "@modmend/resource/model";
import type { Context, Verdict } from "@modmend/rule";
import { rebaseStep } from "../bindings/rebase.js";
import { bindingsStep } from "../bindings/restore.js";
import { controlBoneStep } from "../camera/control-bone.js";
import { frameStep } from "../camera/frame.js";
import { interfaceStep } from "../camera/interface.js";
import { settingsStep } from "../camera/settings.js";
import { taggedSoundsStep } from "../sounds/tagged-sounds.js";
import type { Step, StepSubject } from "../step.js";

/** In the order of their rules. The frame is migrated before points are added, since those are already current. */
export function repairSteps(): Step[] {
  return [bindingsStep, rebaseStep, frameStep, settingsStep, controlBoneStep, interfaceStep, taggedSoundsStep];
}

/** Every repair of one model, tried in turn outside the engine's drafts. */
export interface Chain {
  /** Those of the steps that were needed, without a refusal that a later step overcame. */
  readonly verdicts: ReadonlyMap<Step, Verdict>;
  /** The model with every repair that was proved. */
  readonly model: Model;
}

export async function runChain(context: Context, subject: StepSubject): Promise<Chain> {
  const verdicts = new Map<Step, Verdict>();
  let { pair } = subject;
  for (const step of repairSteps()) {
    if (!step.isNeeded(pair)) continue;
    const verdict = step.judge(await step.gather(context, { ...subject, pair }));
    verdicts.set(step, verdict);
    const content = verdict.outputs?.[0]?.content;
    if (content && !(content instanceof Uint8Array)) pair = { ...pair, mod: readModel(content) };
  }
  if (verdicts.get(rebaseStep)?.repairs) verdicts.delete(bindingsStep);
  return { verdicts, model: pair.mod };
}
