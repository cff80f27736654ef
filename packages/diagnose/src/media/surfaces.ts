import type { FileSet } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import { compiledPath, readResource } from "@modmend/resource";
import { readMaterial } from "@modmend/resource/material";
import { pictureOf } from "./picture.js";

/** What a material looks like, as far as its colour goes. */
export interface Surface {
  /** Its path, as a model's part names it. */
  material: string;
  /** Its colour texture, as a `data:` address. */
  picture: string;
  /** Red, green and blue from 0 to 1, by which the picture is multiplied. */
  tint: number[];
}

const TEXTURE_SIDE = 1024;
/** A hero has about ten. */
const MOST_MATERIALS = 48;

/** Those of the materials that can be read, and whose colour texture can. */
export async function surfacesOf(files: FileSet, materials: readonly string[]): Promise<Surface[]> {
  const surfaces = [];
  for (const material of [...new Set(materials)].slice(0, MOST_MATERIALS)) {
    surfaces.push(await ifReadable(() => surfaceOf(files, material)));
  }
  return surfaces.filter((surface) => surface !== undefined);
}

async function surfaceOf(files: FileSet, material: string): Promise<Surface> {
  const bytes = await files.read(compiledPath(material));
  const { textures, vectors } = readMaterial(readResource(bytes, { file: material })).parameters;
  const texture = compiledPath(textures.find(({ name }) => /^g_tColor[1A]?$/.test(name))?.value ?? "");
  const pixels = await files.read(texture);
  const tint = vectors.find(({ name }) => /^g_vColorTint1?$/.test(name))?.value.slice(0, 3) ?? [1, 1, 1];
  return { material, picture: pictureOf(pixels, texture, TEXTURE_SIDE).url, tint };
}
