import type { TreePath } from "@modmend/history/internal";

/**
 * The fields that change only what a player sees and hears, which the *looks only* choice keeps, with all that they hold.
 * A field is one when it is among `names`, or when it starts with `m_`, contains one of `words` and none of `unless`.
 * Timings, sizes, cameras and animations are left out, since they can change play.
 */
export const PRESENTATION_FIELDS = {
  words: [
    "Particle",
    "Sound",
    "Image",
    "Icon",
    "Material",
    "Color",
    "color",
    "Tint",
    "CSS",
    "Css",
    "Tooltip",
    "LocString",
    "LocToken",
    "LocHint",
    "Localization",
    "HUD",
    "Hud",
    "Display",
    "Outline",
    "Portrait",
    "Crosshair",
    "Decal",
    "Movie",
    "Music",
    "ModelName",
    "Effect",
    "m_bShow",
    "m_strUI",
  ],
  unless: [
    "Modifier",
    "Effectiveness",
    "Duration",
    "Time",
    "Lifetime",
    "Interval",
    "Radius",
    "ToApply",
    "Remap",
    "Trace",
  ],
  names: [
    "m_bDrawOverheadStatus",
    "m_bIsHidden",
    "m_bIsHiddenOverhead",
    "m_eDrawOverheadStatus",
    "m_eModifierDisplayLocaiton",
    "m_hGeneratedVOEventScript",
    "m_heroStatsUI",
    "m_ModifierActiveDisplay",
    "m_nModelSkin",
    "m_strHideoutRichPresence",
    "m_strHintText",
    "m_vecAlwaysShowInStatModifierUI",
    "m_WorldModel",
    "m_hModel",
  ],
} as const satisfies Record<string, readonly string[]>;

/** Makes a test of paths that remembers each field, since a table has a hundred edits for every distinct one. */
export function presentationTest(): (path: TreePath) => boolean {
  const known = new Map<string | number, boolean>();
  const isKnownPresentation = (field: string | number) => {
    const found = known.get(field) ?? isPresentationField(field);
    known.set(field, found);
    return found;
  };
  return (path) => path.some(isKnownPresentation);
}

function isPresentationField(field: string | number): boolean {
  if (typeof field === "number" || !field.startsWith("m_")) return false;
  const { words, unless, names } = PRESENTATION_FIELDS;
  // A bullet's tracer is an effect, and no trace.
  const isIn = (word: string) => field.replace("Tracer", "").includes(word);
  return names.some((name) => name === field) || (words.some(isIn) && !unless.some(isIn));
}
