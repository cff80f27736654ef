import { extensionOf } from "@modmend/binary/internal";
import { counted, formatNumber } from "@modmend/plan/internal";
import type { Resource } from "@modmend/resource";
import { readParticle } from "@modmend/resource/particle";
import { holdsAudio, readSound } from "@modmend/resource/sound";
import { extractImage, readTexture } from "@modmend/resource/texture";

/** One line on what a sound, texture or particle system is. `undefined` for any other file. */
export function describeAsset(resource: Resource, path: string): string | undefined {
  switch (extensionOf(path.toLowerCase())) {
    case "vsnd_c": {
      if (!holdsAudio(resource)) return "A sound that plays others";
      const { format, rate, channels, seconds, loop } = readSound(resource);
      const repeats = loop ? `, repeating from sample ${loop.start} to ${loop.end}` : "";
      return `A sound of ${seconds.toFixed(2)} seconds: ${format}, ${formatNumber(rate)} Hz, ${counted(channels, "channel")}${repeats}`;
    }
    case "vtex_c": {
      const { shown, shape, format, formatName, mipCount, isYCoCg, isSheet } = readTexture(resource);
      const traits = [
        formatName ?? `format ${format}`,
        shape,
        counted(mipCount, "mip"),
        isYCoCg && "YCoCg",
        isSheet && "a sprite sheet",
      ];
      return `A texture of ${shown.width}×${shown.height} pixels: ${traits.filter(Boolean).join(", ")}`;
    }
    case "vpcf_c": {
      const { maxParticles, children, functions } = readParticle(resource);
      const parts = [
        counted(Object.values(functions).flat().length, "function"),
        counted(children.length, "child", "children"),
      ];
      return `A particle system of up to ${counted(maxParticles, "particle")}: ${parts.join(", ")}`;
    }
    default:
      return undefined;
  }
}

/** A texture as a file that an image editor opens. `undefined` for any other file. */
export function readableTexture(resource: Resource, path: string): { path: string; bytes: Uint8Array } | undefined {
  if (extensionOf(path) !== "vtex_c") return undefined;
  // `card.png` is compiled to `card_png.vtex_c`.
  const { extension, bytes } = extractImage(resource);
  return { path: `${path.replace(new RegExp(`(_${extension})?\\.vtex_c$`), "")}.${extension}`, bytes };
}
