import { compiledPath } from "@modmend/resource";

/** `heroes.edits.vdata` holds only edits to today's `heroes.vdata_c`. */
export const EDITS_MARK = /\.edits(?=\.[^./]+$)/;
/** `hum.loop.mp3` repeats. A WAV file can also mark its own loop. */
export const LOOP_MARK = /\.loop(?=\.(?:mp3|wav)$)/;
/** `icon_psd.vtex.png` stands for a texture that was not made from a PNG file, as most of the game's were not. */
const TEXTURE_MARK = /(?<=\.vtex)\.png$/;

/** The game path that a source makes. */
export function targetOf(source: string): string {
  const path = source.replace(EDITS_MARK, "").replace(LOOP_MARK, "").replace(TEXTURE_MARK, "");
  return path.endsWith(".txt") ? path : compiledPath(path);
}
