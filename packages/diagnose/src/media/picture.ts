import { readResource } from "@modmend/resource";
import { encodePng } from "@modmend/resource/internal";
import { decodeTexture, type Pixels, readTexture } from "@modmend/resource/texture";

/** A file as an address that a page can show or play. */
export function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
}

/** A texture as a PNG whose longer side is at most `side`. The width and the height are the texture's own. */
export function pictureOf(bytes: Uint8Array, file: string, side: number) {
  const resource = readResource(bytes, { file });
  const { mips, shown } = readTexture(resource);
  const mip = Math.max(
    0,
    mips.findLastIndex(({ width, height }) => Math.max(width, height) >= side),
  );
  const pixels = shrunk(decodeTexture(resource, { mip }), side);
  // Outside the interface, alpha holds such things as metalness, and a page would lose the colours under it.
  if (!file.startsWith("panorama/")) for (let at = 3; at < pixels.data.length; at += 4) pixels.data[at] = 255;
  return { url: dataUrl("image/png", encodePng(pixels)), ...shown };
}

function shrunk({ width, height, data }: Pixels, side: number): Pixels {
  const step = Math.ceil(Math.max(width, height) / side);
  const size = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const [sums, counts] = [new Uint32Array(4 * size.width * size.height), new Uint32Array(size.width * size.height)];
  for (let row = 0, from = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const to = Math.floor(row / step) * size.width + Math.floor(column / step);
      counts[to] = (counts[to] ?? 0) + 1;
      for (let at = 4 * to; at < 4 * to + 4; at++) sums[at] = (sums[at] ?? 0) + (data[from++] ?? 0);
    }
  }
  return { ...size, data: new Uint8Array(sums.map((sum, at) => sum / (counts[at >> 2] ?? 1))) };
}
