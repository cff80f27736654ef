import { defineModRule, type ModContext, type Report, report, type Verdict } from "@modmend/rule";
import { fewFindings, mentionsFact, mentionsOfModSounds } from "@modmend/rule/internal";
import { type ModSound, modSounds, type SoundHeader } from "../mod-sounds.js";

const GAME_VERSION = 5;
const BYTES_PER_SAMPLE: Partial<Record<SoundHeader["format"], number>> = { PCM16: 2, PCM8: 1 };
/** The header's length is a 32-bit float, and other compilers count an MP3 file's padding into it. */
const DURATION_TOLERANCE_SECONDS = 0.15;
const RECOMPILE = "Compile the sound again from its MP3 or WAV file.";

/** What {@link judgeSoundStructure} judges: a mod's sounds. `unused` marks one that no event plays. */
export type SoundStructureEvidence = readonly (ModSound & { readonly unused?: boolean })[];

/** Checks each sound's header against itself and against the audio after it. No audio is decoded. */
export const soundStructure = /* @__PURE__ */ defineModRule({
  id: "sound/structure",
  revision: 1,
  phase: "reports",
  summary: "Reports sounds that cannot be read, that are cut off, or whose header does not describe their audio.",
  symptom: "sound",
  repairs: false,
  onlyInChecks: true,
  extensions: ["vsnd_c"],
  facts: [mentionsFact],
  codes: {
    "audio-cut-off": {
      message: "The sound has {found} of the {expected} bytes of audio that it needs.",
      remedy: RECOMPILE,
      severity: "error",
    },
    "not-mp3": {
      message: "The header says that the audio is MP3, and it does not start with an MP3 frame.",
      remedy: "Compile the sound again, from an MP3 file without an ID3 tag.",
    },
    "wrong-rate": {
      message: "The audio has {found} samples a second, and the header says {expected}.",
      remedy: RECOMPILE,
    },
    "stale-header": {
      message:
        "The header describes other audio than the file holds ({what}: {found}, against {expected}), so it may end early.",
      remedy: RECOMPILE,
      impact: "symptom",
    },
    "bad-loop": {
      message: "Its loop, from sample {start} to {end}, does not fit its {samples} samples.",
      remedy: `Move the loop's markers. ${RECOMPILE}`,
      impact: "symptom",
    },
    "old-version": {
      message:
        "This is a version {found} sound, and Deadlock's are version {expected}. It is not known whether it plays.",
      remedy: RECOMPILE,
      impact: "symptom",
    },
    empty: {
      message: "This file is empty, so nothing is heard in its place.",
      remedy: "To silence a sound without an error in the game's log, compile a short silence.",
      severity: "info",
    },
    "more-faults": { message: "Another {files} have such faults: {paths}.", remedy: RECOMPILE, impact: "symptom" },
  },
  gather,
  judge: judgeSoundStructure,
});

async function gather(context: ModContext): Promise<SoundStructureEvidence> {
  const all = await context.shared(modSounds, context.mod.id);
  // `archive/uncompiled` tells an author of a source under a compiled name.
  const sounds = context.audience === "author" ? all.filter(({ error }) => error?.code !== "uncompiled") : all;
  if (!sounds.some(faultOf) || context.game.hasKind("vsndevts_c").state !== "present") return sounds;
  const played = await context.shared(mentionsOfModSounds, context.mod.id);
  return sounds.map((sound) => (played.has(sound.path) ? sound : { ...sound, unused: true }));
}

/** The pure judgement of {@link soundStructure}. A fault in a sound that is never played is only `info`. */
export function judgeSoundStructure(sounds: SoundStructureEvidence): Verdict {
  const faults = sounds.flatMap((sound) => {
    const fault = faultOf(sound);
    return fault ? report(fault.code, { ...fault.values, resource: sound.path, harmless: sound.unused }) : [];
  });
  // The faults that make a mod need an update go first, so that none is folded away behind lesser ones.
  const isMinor = ({ code }: Report) => Number(["stale-header", "bad-loop", "old-version", "empty"].includes(code));
  return {
    findings: fewFindings(
      faults.sort((a, b) => isMinor(a) - isMinor(b)),
      "more-faults",
    ),
  };
}

function faultOf({ size, header, error }: ModSound): Report | undefined {
  if (size === 0) return report("empty");
  if (error) return report("unreadable", { reason: error.reason, found: error.code });
  return header && (audioFault(header) ?? headerFault(header));
}

function audioFault({
  format,
  rate,
  channels,
  samples,
  audioSize,
  tailSize,
  frameRate,
}: SoundHeader): Report | undefined {
  const needed = Math.max(audioSize, samples * channels * (BYTES_PER_SAMPLE[format] ?? 0));
  if (tailSize < needed) return report("audio-cut-off", { found: tailSize, expected: needed });
  if (format !== "MP3" || samples === 0) return undefined;
  if (frameRate === undefined) return report("not-mp3");
  return frameRate === rate ? undefined : report("wrong-rate", { found: frameRate, expected: rate });
}

function headerFault({ version, rate, samples, seconds, loop, audioSize, tailSize }: SoundHeader): Report | undefined {
  if (tailSize > audioSize) return report("stale-header", { what: "bytes", found: tailSize, expected: audioSize });
  if (!(Math.abs(seconds - samples / rate) <= DURATION_TOLERANCE_SECONDS)) {
    return report("stale-header", { what: "seconds", found: samples / rate, expected: seconds });
  }
  if (loop && samples > 0 && !(loop.start < loop.end && loop.end <= samples))
    return report("bad-loop", { ...loop, samples });
  return version < GAME_VERSION ? report("old-version", { found: version, expected: GAME_VERSION }) : undefined;
}
