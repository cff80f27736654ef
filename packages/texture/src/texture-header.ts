import type { ResourceHead } from "@modmend/resource";
import { readTexture, type Texture } from "@modmend/resource/texture";
import { defineFact } from "@modmend/rule";

const SIGNATURES: Readonly<Record<string, string>> = { PNG: "\x89PNG", JPEG: "\xff\xd8\xff", WEBP: "RIFF" };

/** What the materials and particles that use a texture rely on. */
export interface TextureKind {
  readonly shape: Texture["shape"];
  /** Whether it holds the frames of an animation. */
  readonly isSheet: boolean;
  /** The engine's name for its pixel format. `null` for one that is newer than this library. */
  readonly format: string | null;
}

/** What a texture's header says, and what follows it. */
export interface TextureHeader extends TextureKind {
  /** The bytes that its mips take. */
  readonly needed: number;
  /** The bytes that the file really has after its header. */
  readonly tailSize: number;
  /** True when the header announces an image file, and something else follows. */
  readonly lacksImage: boolean;
}

/** `PNG`, `JPEG` or `WEBP` for a format that is one image file. */
export function imageTypeOf(format: string | null): string | undefined {
  return Object.keys(SIGNATURES).find((type) => format?.startsWith(`${type}_`));
}

export function textureHeaderOf({ resource, tailSize }: ResourceHead): TextureHeader {
  const { shape, isSheet, formatName: format = null, mips } = readTexture(resource);
  const needed = mips.reduce((sum, { storedSize }) => sum + storedSize, 0);
  const signature = SIGNATURES[imageTypeOf(format) ?? ""] ?? "";
  return {
    shape,
    isSheet,
    format,
    needed,
    tailSize,
    lacksImage: !String.fromCharCode(...resource.tail).startsWith(signature),
  };
}

export const textureKindFact = /* @__PURE__ */ defineFact<TextureKind>({
  id: "texture-kind-1",
  appliesTo: (path) => path.endsWith(".vtex_c"),
  async extract(file) {
    const { shape, isSheet, format } = textureHeaderOf(await file.head());
    return { shape, isSheet, format };
  },
});
