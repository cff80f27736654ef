import { freezeEdits, listEdits, matchBaseline } from "@modmend/history";
import { distance } from "@modmend/history/internal";
import { readResource, writeResource } from "@modmend/resource";
import { compileParticle, printParticle, readParticle } from "@modmend/resource/particle";
import { defineRebaseRule, type ResourceRule, type TreeEvidence, type Verdict } from "@modmend/rule";
import { defineKv3Kind, type Kv3File } from "@modmend/rule/internal";

/** A copy that differs from a version in more than this share of its values is another effect, and no edit of it. */
const MOST_EDITED_SHARE = 0.5;
/** A colour is four values, so even the smallest effect can be recoloured. */
const ALWAYS_AN_EDIT = 4;

type Evidence = TreeEvidence<Kv3File>;

const rebase = /* @__PURE__ */ defineRebaseRule({
  id: "particle/rebase",
  revision: 3,
  summary:
    "Carries the game's later changes into an edited particle system, when the version that it was made from is on record.",
  symptom: "appearance",
  kind: /* @__PURE__ */ defineKv3Kind({
    id: "particle-fingerprint-1",
    extensions: ["vpcf_c"],
    source: {
      pathOf: (path) => path.replace(/_c$/, ""),
      compile: (bytes, file) => writeResource(compileParticle(bytes, { file })),
      decompile: (bytes, file) => printParticle(readResource(bytes, { file })),
    },
  }),
});

/** Gives a recolour the game's later changes, and merges mods that edit different parts of one effect. It never asks. */
export const particleRebase: ResourceRule<Evidence> = {
  ...rebase,
  combines: "fixed",
  // The game has thousands of effects. A baseline file holds none of them, and has no history to rebase them from.
  facts: [],
  gather: async (context) => (context.game.file(context.path).state === "present" ? rebase.gather(context) : undefined),
  judge: judgeParticleRebase,
};

/** The pure judgement of {@link particleRebase}. Where mods conflict, the first has the whole effect, as in the game. */
export function judgeParticleRebase(evidence: Evidence): Verdict {
  const unproved = new Set<string | undefined>();
  const copies = evidence.copies.flatMap((copy) => {
    if (copy.editList !== undefined || evidence.game.past.declared) return copy;
    const known = knownBase(copy, evidence.game);
    if (known?.isProved === false) unproved.add(copy.mod.id);
    return known ? { ...copy, editList: freezeEdits({ base: known.base, mod: copy.fingerprint }) } : [];
  });
  const [winner] = copies;
  // `particle/references` reports a file that cannot be read.
  if (!winner || winner.mod.id !== evidence.winner.id) return {};
  const merged = rebase.judge({ ...evidence, copies, unreadable: [] });
  const verdict = merged.review?.length ? rebase.judge({ ...evidence, copies: [winner], unreadable: [] }) : merged;
  const baselines = verdict.baselines?.map((it) =>
    unproved.has(it.mod) ? { ...it, state: "approximate" as const } : it,
  );
  return Object.assign(verdict, { baselines });
}

/**
 * The version that a copy was made from. An effect's history starts on the day that an install first sees it, so an
 * older source can seldom be ruled out. Short of that proof, the copy must show no trace of another version.
 */
function knownBase(copy: Evidence["copies"][number], game: Evidence["game"]) {
  if (!canBeMerged(copy, game)) return undefined;
  const { fingerprint: mod, age } = copy;
  const { state, versions, isLikely } = matchBaseline(mod, { ...game.past, ...age });
  const base = versions[0]?.fingerprint;
  if (!base || distance(mod, base) > Math.max(ALWAYS_AN_EDIT, base.leaves * MOST_EDITED_SHARE)) return undefined;
  if (state === "matched") return { base, isProved: true };
  // What it lacks may be newer than the copy, or deleted by its author, and either guess can spoil the effect.
  const lacksNothing = listEdits({ base, mod }).every(({ kind }) => kind !== "removed");
  return isLikely && lacksNothing ? { base, isProved: false } : undefined;
}

function canBeMerged({ file }: Evidence["copies"][number], game: Evidence["game"]): boolean {
  const [own, today] = [file, game.file].map((it) => it && readParticle(it.resource));
  // The engine converts an older format as it loads it, and a merge of two formats would be in neither.
  if (!own || own.format !== today?.format) return false;
  const draws = ({ functions, children, maxParticles }: typeof own) =>
    children.length > 0 || (maxParticles > 0 && functions.renderers.length > 0);
  // An effect that was emptied to hide it must not get the game's new parts.
  return draws(own) || !draws(today);
}
