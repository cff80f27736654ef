import { FormatError } from "@modmend/binary";
import type { ResourceHead } from "@modmend/resource";
import { holdsAudio, probeMp3, readSound, type SoundFormat } from "@modmend/resource/sound";
import type { Context } from "@modmend/rule";
import { readHeaders } from "@modmend/rule/internal";

/** What a sound's header says, and what follows it. */
export interface SoundHeader {
  readonly version: number;
  readonly format: SoundFormat;
  readonly rate: number;
  readonly channels: number;
  readonly samples: number;
  readonly seconds: number;
  /** Where a loop starts and ends, in samples. */
  readonly loop?: { readonly start: number; readonly end: number } | undefined;
  /** The bytes of audio that the header announces. */
  readonly audioSize: number;
  /** The bytes that the file really has after its header. */
  readonly tailSize: number;
  /** The rate of the MP3 frame that those start with. */
  readonly frameRate?: number | undefined;
}

/** One of a mod's sounds. A container, which only plays others, has neither a header nor an error. */
export interface ModSound {
  readonly path: string;
  readonly size: number;
  readonly header?: SoundHeader | undefined;
  /** Why it cannot be read. */
  readonly error?: { readonly code: string; readonly reason: string };
}

/** Summarises a sound, or gives `undefined` for a container. */
export function soundHeaderOf({ resource, tailSize }: ResourceHead): SoundHeader | undefined {
  if (!holdsAudio(resource)) return undefined;
  const { format, rate, channels, samples, seconds, loop, audioSize } = readSound(resource);
  const frameRate = probeMp3(resource.tail)?.rate;
  return { version: resource.version, format, rate, channels, samples, seconds, loop, audioSize, tailSize, frameRate };
}

/** For `Context.shared`, so that each header is read once. */
export async function modSounds(context: Context, mod: string): Promise<ModSound[]> {
  const sounds: ModSound[] = [];
  for await (const { path, size, header } of readHeaders(context, mod, "vsnd_c", soundHeaderOf)) {
    sounds.push(
      header instanceof FormatError
        ? { path, size, error: { code: header.code, reason: header.reason } }
        : { path, size, header },
    );
  }
  return sounds;
}
