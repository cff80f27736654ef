import { type Fingerprint, freezeEdits, matchBaseline } from "@modmend/history";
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
  revision: 2,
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
  const copies = evidence.copies.flatMap((copy) => {
    const base = copy.editList === undefined && !evidence.game.past.declared && findBase(copy, evidence.game);
    if (base === undefined) return [];
    return base ? { ...copy, editList: freezeEdits({ base, mod: copy.fingerprint }) } : copy;
  });
  const [winner] = copies;
  // `particle/references` reports a file that cannot be read.
  if (!winner || winner.mod.id !== evidence.winner.id) return {};
  const merged = rebase.judge({ ...evidence, copies, unreadable: [] });
  const verdict = merged.review?.length ? rebase.judge({ ...evidence, copies: [winner], unreadable: [] }) : merged;
  // The nearest version is a good enough base for an effect, but no proof.
  const guessed = evidence.copies
    .filter(
      (copy) =>
        !copies.includes(copy) &&
        matchBaseline(copy.fingerprint, { ...evidence.game.past, ...copy.age }).state !== "matched",
    )
    .map(({ mod }) => mod.id);
  const baselines = verdict.baselines?.map((it) =>
    guessed.includes(it.mod ?? "") ? { ...it, state: "approximate" as const } : it,
  );
  return Object.assign(verdict, { baselines });
}

/** The nearest version, and of equally near ones the newest, since that leaves a copy as it is. */
function findBase({ fingerprint, file }: Evidence["copies"][number], game: Evidence["game"]): Fingerprint | undefined {
  const [own, today] = [file, game.file].map((it) => it && readParticle(it.resource));
  // The engine converts an older format as it loads it, and a merge of two formats would be in neither.
  if (!own || own.format !== today?.format) return undefined;
  const draws = ({ functions, children, maxParticles }: typeof own) =>
    children.length > 0 || (maxParticles > 0 && functions.renderers.length > 0);
  // An effect that was emptied to hide it must not get the game's new parts.
  if (!draws(own) && draws(today)) return undefined;
  const versions = [game.fingerprint, ...(game.past.series?.versions ?? []).map((it) => it.fingerprint).reverse()];
  const ranked = versions.map((version) => ({ version, apart: distance(fingerprint, version) }));
  const { version, apart } = ranked.reduce((best, next) => (next.apart < best.apart ? next : best));
  return apart <= Math.max(ALWAYS_AN_EDIT, version.leaves * MOST_EDITED_SHARE) ? version : undefined;
}
