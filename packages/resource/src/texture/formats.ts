/** How a format lays out its bytes: in blocks of 4×4 pixels, pixel by pixel, or as one image file. */
export type Storage = { block: number } | { pixel: number } | { image: "png" | "jpg" | "webp" };

const FORMATS = {
  1: ["DXT1", { block: 8 }],
  2: ["DXT5", { block: 16 }],
  3: ["I8", { pixel: 1 }],
  4: ["RGBA8888", { pixel: 4 }],
  5: ["R16", { pixel: 2 }],
  6: ["RG1616", { pixel: 4 }],
  7: ["RGBA16161616", { pixel: 8 }],
  8: ["R16F", { pixel: 2 }],
  9: ["RG1616F", { pixel: 4 }],
  10: ["RGBA16161616F", { pixel: 8 }],
  11: ["R32F", { pixel: 4 }],
  12: ["RG3232F", { pixel: 8 }],
  13: ["RGB323232F", { pixel: 12 }],
  14: ["RGBA32323232F", { pixel: 16 }],
  15: ["JPEG_RGBA8888", { image: "jpg" }],
  16: ["PNG_RGBA8888", { image: "png" }],
  17: ["JPEG_DXT5", { image: "jpg" }],
  18: ["PNG_DXT5", { image: "png" }],
  19: ["BC6H", { block: 16 }],
  20: ["BC7", { block: 16 }],
  21: ["ATI2N", { block: 16 }],
  22: ["IA88", { pixel: 2 }],
  23: ["ETC2", { block: 8 }],
  24: ["ETC2_EAC", { block: 16 }],
  25: ["R11_EAC", { block: 8 }],
  26: ["RG11_EAC", { block: 16 }],
  27: ["ATI1N", { block: 8 }],
  28: ["BGRA8888", { pixel: 4 }],
  29: ["WEBP_RGBA8888", { image: "webp" }],
  30: ["WEBP_DXT5", { image: "webp" }],
} as const;

/** The engine's name for a pixel format. `DXT1`, `DXT5`, `ATI1N` and `ATI2N` are BC1, BC3, BC4 and BC5. */
export type TextureFormat = (typeof FORMATS)[keyof typeof FORMATS][0];

export function formatOf(code: number): { name: TextureFormat; storage: Storage } | undefined {
  const format = Object.hasOwn(FORMATS, code) ? FORMATS[code as keyof typeof FORMATS] : undefined;
  return format && { name: format[0], storage: format[1] };
}

/** The bytes of one picture, or 0 for an image file, whose size no header states. */
export function pictureSize(storage: Storage, width: number, height: number): number {
  if ("block" in storage) return Math.ceil(width / 4) * Math.ceil(height / 4) * storage.block;
  return "pixel" in storage ? width * height * storage.pixel : 0;
}
