import { FormatError } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import { type Animation, readClip } from "@modmend/resource/clip";
import {
  type Context,
  defineRule,
  type Evidence,
  type Report,
  type ResourceContext,
  report,
  type Verdict,
} from "@modmend/rule";
import { HERO_NAME_FACTS, heroNameOf } from "@modmend/rule/internal";
import { clipFact } from "../closure/links.js";
import { referencedFile } from "../resource-path.js";
import { type SkeletonSummary, skeletonFact } from "../summary.js";
import { gameClipIsAlike, nonFiniteTrack } from "../tracks/clip-faults.js";
import { viewOrFault } from "../well-formed.js";

const remedy = "Recompile the clip against the skeleton that the game will load.";

/** What {@link judgeTrackCount} looks at. */
export interface TrackCountEvidence {
  /** The clip, or the error that says why its tracks and words do not add up. */
  readonly clip: Animation | FormatError;
  /** The skeleton that the game would load, by compiled path, for the clip and each secondary animation. */
  readonly skeletons: ReadonlyMap<string, Evidence<Pick<SkeletonSummary, "bones">>>;
  /** True when the game's own clip has the same skeleton and track count, which makes a mismatch only `info`. */
  readonly likeGame?: boolean;
}

/** Checks a clip, and each secondary animation in it, against the skeleton that the game would load for it. */
export const trackCount = /* @__PURE__ */ defineRule({
  id: "clip/track-count",
  revision: 1,
  phase: "clips",
  summary: "Reports a clip that is damaged, or whose tracks do not match the bones of its effective skeleton.",
  symptom: "animations",
  repairs: false,
  extensions: ["vnmclip_c"],
  codes: {
    "count-mismatch": { message: "{which} has {found} tracks, but {skeleton} has {expected} bones.", remedy },
    "skeleton-missing": {
      message: "{which} names the skeleton {skeleton}, which neither the game nor a mod has.",
      remedy,
    },
    "stream-damaged": {
      message: "The clip's motion data does not add up: {reason}.",
      remedy: "Recompile the clip.",
      severity: "error",
    },
    "track-not-finite": {
      message: "Track {track} holds {found}; every number must be finite.",
      remedy: "Recompile the clip.",
      severity: "error",
    },
  },
  facts: [skeletonFact, clipFact, ...HERO_NAME_FACTS],
  displayName: heroNameOf,
  gather,
  judge: judgeTrackCount,
});

function animationsIn(clip: Animation): Animation[] {
  return [clip, ...clip.secondary.flatMap(animationsIn)];
}

async function gather(context: ResourceContext): Promise<TrackCountEvidence> {
  const resource = await context.file.resource();
  const clip = viewOrFault(() => readClip(resource));
  const skeletons = new Map<string, Evidence<SkeletonSummary>>();
  if (clip instanceof FormatError) return { clip, skeletons };
  for (const { skeleton } of animationsIn(clip)) {
    const path = referencedFile(skeleton);
    skeletons.set(path, await context.shared(effectiveSkeleton, path));
  }
  const own = skeletons.get(referencedFile(clip.skeleton));
  const fits = own?.state === "present" && own.value.bones.length === clip.tracks.length;
  return { clip, skeletons, likeGame: !fits && (await gameClipIsAlike(context, clip)) };
}

async function effectiveSkeleton(context: Context, path: string): Promise<Evidence<SkeletonSummary>> {
  if (!skeletonFact.appliesTo(path)) return { state: "absent" };
  if (context.providers(path).length === 0) return context.game.fact(skeletonFact, path);
  const file = context.effective(path);
  if (file.state !== "present") return file;
  const value = await ifReadable(() => skeletonFact.extract(file.value));
  return value ? { state: "present", value } : { state: "unknown", needs: `a readable ${path}` };
}

/** The judgement of {@link trackCount}. */
export function judgeTrackCount({ clip, skeletons, likeGame }: TrackCountEvidence): Verdict {
  if (clip instanceof FormatError) return { findings: [report("stream-damaged", { reason: clip.reason })] };
  const findings: Report[] = [];
  const skips: string[] = [];
  for (const animation of animationsIn(clip)) {
    const damage = nonFiniteTrack(animation);
    if (damage) findings.push(report("track-not-finite", damage));
    const path = referencedFile(animation.skeleton);
    const skeleton = skeletons.get(path) ?? { state: "unknown", needs: path };
    const isMain = animation === clip;
    const about = {
      which: isMain ? "The clip" : "A secondary animation",
      skeleton: path || undefined,
      harmless: isMain && likeGame,
    };
    if (skeleton.state === "unknown") skips.push(skeleton.needs);
    else if (skeleton.state === "absent") findings.push(report("skeleton-missing", about));
    else if (skeleton.value.bones.length !== animation.tracks.length) {
      findings.push(
        report("count-mismatch", { ...about, found: animation.tracks.length, expected: skeleton.value.bones.length }),
      );
    }
  }
  return { findings, skips };
}
