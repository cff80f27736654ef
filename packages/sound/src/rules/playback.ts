import { defineFact, defineModRule, known, type ModContext, report, type Verdict } from "@modmend/rule";
import {
  fewFindings,
  findMentions,
  gameFactIfReadable,
  mentionsFact,
  mentionsOfModSounds,
  soundNamers,
} from "@modmend/rule/internal";
import { modSounds, soundHeaderOf } from "../mod-sounds.js";

/** Encoding adds up to a few MP3 frames of silence, and losing less than this is not heard. */
const LONGER_BY_SECONDS = 0.25;

/** How a sound plays. */
export interface Playback {
  readonly seconds: number;
  readonly loops: boolean;
}

/** One of a mod's sounds, beside what it replaces. */
export interface PlayedSound extends Playback {
  readonly path: string;
  /** The game's own sound at that path, where it could be read. */
  readonly original?: Playback | undefined;
  /** Of the events that play it, the one that states the greatest length. Absent when any of them states none. */
  readonly event?: { readonly name: string; readonly seconds: number } | undefined;
}

/** Voice lines are nine in ten of the game's sounds, and none of them loops. */
const isVoice = (path: string) => path.startsWith("sounds/vo/");

const playbackFact = /* @__PURE__ */ defineFact<Playback | null>({
  id: "playback-1",
  appliesTo: (path) => path.endsWith(".vsnd_c") && !isVoice(path),
  async extract(file) {
    const header = soundHeaderOf(await file.head());
    return header ? { seconds: header.seconds, loops: !!header.loop } : null;
  },
});

/** Compares how a replacement plays with the game's own sound and its events. Neither finding changes a status. */
export const soundPlayback = /* @__PURE__ */ defineModRule({
  id: "sound/playback",
  revision: 1,
  phase: "reports",
  summary: "Reports a replacement that lacks the loop of the game's sound, or that is longer than its event.",
  symptom: "sound",
  repairs: false,
  onlyInChecks: true,
  extensions: ["vsnd_c"],
  facts: [playbackFact, mentionsFact],
  codes: {
    "loop-lost": {
      message: "The game's own sound repeats, and this one does not, so it may stop after {seconds} seconds.",
      remedy: "If it should repeat, mark a loop in the WAV file and compile it again.",
      impact: "none",
    },
    "longer-than-event": {
      message: "It lasts {found} seconds, and the game expects {expected} for {place}, so its end may be cut off.",
      remedy: "Shorten it, or ship that event with a longer vsnd_duration.",
      impact: "none",
    },
    "more-differences": {
      message: "Another {files} may also stop early: {paths}.",
      remedy: "Give them the loops and lengths of the game's sounds.",
      impact: "none",
    },
  },
  gather,
  judge: judgeSoundPlayback,
});

async function gather(context: ModContext): Promise<PlayedSound[]> {
  const played = await context.shared(mentionsOfModSounds, context.mod.id);
  const suspects: PlayedSound[] = [];
  for (const { path, header } of await context.shared(modSounds, context.mod.id)) {
    const places = played.get(path);
    if (!header || !places) continue;
    const sound = { path, seconds: header.seconds, loops: !!header.loop, event: longestEvent(places) };
    // A voice pack has tens of thousands of lines, so the game's are not read.
    if (isVoice(path) && (!isTooLong(sound) || (await isGamesOwn(context, path)))) continue;
    const original = isVoice(path) ? undefined : await gameFactIfReadable(context, playbackFact, path);
    const suspect = { ...sound, original: original ?? undefined };
    if (hasLostLoop(suspect) || isTooLong(suspect)) suspects.push(suspect);
  }
  // So far only the first file that plays each sound was read, and an event in another may allow for more.
  const long = suspects.filter((it) => isTooLong(it) && !isVoice(it.path)).map(({ path }) => path);
  const files = soundNamers(context).filter((file) => !file.startsWith("soundevents/vo/"));
  const everyPlace = await findMentions(context, long, files, { every: true });
  return suspects.map((sound) => {
    const places = everyPlace.get(sound.path);
    return places ? { ...sound, event: longestEvent(places) } : sound;
  });
}

async function isGamesOwn({ game, providers, mod }: ModContext, path: string): Promise<boolean> {
  const own = providers(path).find((file) => file.mod.id === mod.id);
  return known(await game.stamp(path)) === (await own?.archive.files.stamp(path));
}

function longestEvent(places: readonly { owner: string; seconds: number }[]): PlayedSound["event"] {
  const events = places.map(({ owner, seconds }) => ({ name: owner, seconds: seconds || Number.POSITIVE_INFINITY }));
  const longest = events.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  return Number.isFinite(longest.seconds) ? longest : undefined;
}

/** The pure judgement of {@link soundPlayback}. */
export function judgeSoundPlayback(sounds: readonly PlayedSound[]): Verdict {
  const tenths = (seconds = 0) => Math.round(seconds * 10) / 10;
  const findings = sounds.flatMap((sound) => {
    const { path: resource, seconds, event } = sound;
    if (hasLostLoop(sound)) return report("loop-lost", { resource, seconds: tenths(seconds) });
    if (!isTooLong(sound)) return [];
    return report("longer-than-event", {
      resource,
      place: event?.name,
      found: tenths(seconds),
      expected: tenths(event?.seconds),
    });
  });
  return { findings: fewFindings(findings, "more-differences") };
}

function hasLostLoop({ loops, original }: PlayedSound): boolean {
  return !loops && !!original?.loops;
}

/** An event that plays a loop is ended by the game, and not by its length. */
function isTooLong({ seconds, loops, original, event }: PlayedSound): boolean {
  if (!event || loops || original?.loops) return false;
  return seconds > Math.max(event.seconds, original?.seconds ?? 0) + LONGER_BY_SECONDS;
}
