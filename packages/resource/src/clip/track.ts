import type { Kv3Object } from "@modmend/kv3";
import type { BonePose } from "../skeleton/bone-pose.js";

/** How one bone's motion is stored. Tracks have no names: track `n` drives bone `n` of the skeleton. */
export interface ClipTrack {
  /** The stored object, with the keys that this view does not know. */
  readonly data: Kv3Object;
  readonly isRotationStatic: boolean;
  readonly isTranslationStatic: boolean;
  readonly isScaleStatic: boolean;
  /** The value of each static part. For an animated position or scale, it is the start of its range. */
  readonly constant: BonePose;
  /** The lengths of the ranges that the words of an animated position or scale span. */
  readonly rangeLengths: Pick<BonePose, "position" | "scale">;
  /** How many 16-bit words it takes in each frame: 0 when it is wholly static. */
  readonly words: number;
  /** Where its words start within a frame. */
  readonly wordOffset: number;
}

/** Only the newer layout stores this. */
export const READ_OFFSET = "m_nTrackReadOffset";
export const TRANSLATION_RANGES = ["m_translationRangeX", "m_translationRangeY", "m_translationRangeZ"] as const;

export function readTrack(data: Kv3Object, wordOffset: number): ClipTrack {
  const storedOffset = data.integer(READ_OFFSET, wordOffset);
  if (storedOffset !== wordOffset) {
    throw data.error("bad-offset", `is ${storedOffset}, but the tracks before it take ${wordOffset} words`, [
      READ_OFFSET,
    ]);
  }
  const rotation = data.array("m_constantRotation");
  if (rotation.length !== 4)
    throw rotation.error("pose-dimensions", `has ${rotation.length} numbers, but a rotation needs 4`);
  const ranges = (key: string): ClipTrack["rangeLengths"] => {
    const [x, y, z] = TRANSLATION_RANGES;
    const of = (range: string) => data.object(range).number(key);
    return { position: [of(x), of(y), of(z)], scale: of("m_scaleRange") };
  };
  const isRotationStatic = data.boolean("m_bIsRotationStatic");
  const isTranslationStatic = data.boolean("m_bIsTranslationStatic");
  const isScaleStatic = data.boolean("m_bIsScaleStatic");
  return {
    data,
    isRotationStatic,
    isTranslationStatic,
    isScaleStatic,
    constant: { ...ranges("m_flRangeStart"), rotation: rotation.numbers() as [number, number, number, number] },
    rangeLengths: ranges("m_flRangeLength"),
    words: (isRotationStatic ? 0 : 3) + (isTranslationStatic ? 0 : 3) + (isScaleStatic ? 0 : 1),
    wordOffset,
  };
}
