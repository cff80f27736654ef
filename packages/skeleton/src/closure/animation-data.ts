import type { Context } from "@modmend/rule";

const ANIMATION_FOLDER = /^(animations|animgraphs)\//;
const ANIMATION_FILE = /\.(vnmclip|vnmgraph|vanim|vagrp|vseq|vanmgrph)_c$/;

/** Tells whether a path, in normal form, holds animation data. A skeleton never counts, whatever its folder. */
export function isAnimationData(path: string): boolean {
  return ANIMATION_FILE.test(path) || (ANIMATION_FOLDER.test(path) && !path.endsWith(".vnmskel_c"));
}

/** The animation data that enabled mods supply, fixed or not, in a stable order. */
export function animationOverrides(context: Context): readonly string[] {
  return context.shared(listOverrides);
}

function listOverrides(context: Context): readonly string[] {
  return context.modPaths().filter(isAnimationData).toSorted();
}
