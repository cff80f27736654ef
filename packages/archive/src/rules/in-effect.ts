import { extensionOf } from "@modmend/binary/internal";
import { formatNumber, listed, plural } from "@modmend/plan/internal";
import { defineModRule, type ModContext, report, type Verdict } from "@modmend/rule";
import { displayNamesFact, isCarriedByEveryMod, mentionsFact } from "@modmend/rule/internal";
import { describeUse, rowUsesFact } from "../effect/describe-use.js";
import { gatherEffect } from "../effect/gather-effect.js";
import { heroesFact } from "../effect/hero-folders.js";

const KINDS = {
  vsnd_c: { noun: "sound", verb: "play", symptom: "sound" },
  vtex_c: { noun: "texture", verb: "show", symptom: "appearance" },
  vpcf_c: { noun: "effect", verb: "show", symptom: "appearance" },
} as const;

/** How many of a mod's files of one kind the game still uses, and for what. */
export interface KindInEffect {
  readonly extension: keyof typeof KINDS;
  readonly used: number;
  readonly unused: number;
  /** Those that are shown to be neither. */
  readonly undecided: number;
  /** What the used ones belong to, such as `Haze's Sleep Dagger`. The most frequent come first. */
  readonly uses: readonly string[];
}

/** Says how many of a mod's sounds, textures and effects the game still uses, and what they belong to. */
export const inEffect = /* @__PURE__ */ defineModRule({
  id: "archive/in-effect",
  revision: 1,
  phase: "reports",
  summary: "Says how many of a mod's sounds, textures and effects the game still uses, and what they belong to.",
  symptom: "appearance",
  repairs: false,
  onlyInChecks: true,
  covers: false,
  extensions: [],
  facts: [heroesFact, mentionsFact, rowUsesFact, displayNamesFact],
  codes: {
    "in-effect": { message: "{inUse}{uses}.{rest}", remedy: "Nothing needs doing.", severity: "info" },
  },
  gather,
  judge: judgeInEffect,
});

async function gather(context: ModContext): Promise<KindInEffect[] | undefined> {
  if (!context.files.some(({ path }) => extensionOf(path) in KINDS)) return undefined;
  const { loaded = [], dead = [], undecided = [] } = (await gatherEffect(context)) ?? {};
  // The textures and effects of a model, a material or a layout are parts of that, and no news by themselves.
  const hasOwnUsers = context.files.some(
    ({ path }) => /\.v(?:mdl|mat|xml|css|data)_c$/.test(path) && !isCarriedByEveryMod(path),
  );
  const kinds: KindInEffect[] = [];
  for (const extension of hasOwnUsers ? (["vsnd_c"] as const) : (Object.keys(KINDS) as KindInEffect["extension"][])) {
    const used = loaded.filter((path) => extensionOf(path) === extension);
    if (used.length === 0) continue;
    const count = (files: readonly { path: string }[]) =>
      files.filter(({ path }) => extensionOf(path) === extension).length;
    const uses = await describeUse(context, context.mod.id, used);
    kinds.push({ extension, used: used.length, unused: count(dead), undecided: count(undecided), uses });
  }
  return kinds;
}

/** Words one finding for each kind: "11 of 12 sounds still play: Haze's Sleep Dagger. One is no longer used." */
export function judgeInEffect(kinds: readonly KindInEffect[]): Verdict {
  const findings = kinds.map(({ extension, used, unused, undecided, uses }) => {
    const { noun, verb, symptom } = KINDS[extension];
    const total = used + unused + undecided;
    const share =
      used === total
        ? total === 2
          ? "Both"
          : `All ${formatNumber(total)}`
        : `${formatNumber(used)} of ${formatNumber(total)}`;
    return report("in-effect", {
      inUse: `${total === 1 ? "Its" : share} ${plural(total, noun)} still ${plural(used, `${verb}s`, verb)}`,
      uses: uses.length > 0 ? `: ${listed(uses, { most: 3 })}` : "",
      rest: unused === 0 ? "" : ` ${unused === 1 ? "One is" : `${formatNumber(unused)} are`} no longer used.`,
      found: used,
      expected: total,
      symptom,
    });
  });
  return { findings };
}
