import { FormatError } from "@modmend/binary";
import { defineModRule, type ModContext, type Report, report, type Verdict } from "@modmend/rule";
import { fewFindings, gameFactIfReadable, isCarriedByEveryMod, readHeaders } from "@modmend/rule/internal";
import {
  imageTypeOf,
  type TextureHeader,
  type TextureKind,
  textureHeaderOf,
  textureKindFact,
} from "../texture-header.js";

const SHAPES = { flat: "a flat picture", cube: "a cube map", volume: "a volume", array: "an array of pictures" };
const RECOMPILE = "Compile the texture again from its image.";

/** One of a mod's textures, with either its header or the reason that it has none. */
export interface ModTexture {
  readonly path: string;
  readonly header?: TextureHeader;
  readonly error?: { readonly code: string; readonly reason: string };
  /** The game's own texture at that path, where it could be read. */
  readonly original?: TextureKind | undefined;
  /** True when the game never asks for it. */
  readonly unused?: boolean;
}

/** Checks each texture's header against its pixels' size and the game's own texture. No pixel is decoded. */
export const textureStructure = /* @__PURE__ */ defineModRule({
  id: "texture/structure",
  revision: 1,
  phase: "reports",
  summary: "Reports textures that cannot be read or are cut off, and those of another shape than the game's own.",
  symptom: "appearance",
  repairs: false,
  onlyInChecks: true,
  extensions: ["vtex_c"],
  facts: [textureKindFact],
  codes: {
    "pixels-cut-off": {
      message: "The texture has {found} of the {expected} bytes of pixels that its header announces.",
      remedy: RECOMPILE,
      severity: "error",
    },
    "not-an-image": {
      message: "The header announces a {expected} image, and none follows it.",
      remedy: RECOMPILE,
      severity: "error",
    },
    "unknown-format": {
      message: "Its pixel format is none that the game is known to have.",
      remedy: RECOMPILE,
    },
    "wrong-shape": {
      message: "This is {found}, and the game's own is {expected}, which is what its shader reads.",
      remedy: "Compile it as {expected}.",
    },
    "sheet-lost": {
      message:
        "The game's own texture is a sheet of animation frames, and this one is not, so all of it may show at once.",
      remedy: "Compile it with its sheet, unless it is meant to be one picture.",
      impact: "symptom",
    },
    "image-outside-interface": {
      message: "It holds a {found} file, as only interface images do. Elsewhere, such a texture may show as purple.",
      remedy: "Compile it in the format of the game's own, {expected}.",
      impact: "symptom",
    },
    "more-faults": { message: "Another {files} have such faults: {paths}.", remedy: RECOMPILE, impact: "symptom" },
  },
  gather,
  judge: judgeTextureStructure,
});

async function gather(context: ModContext): Promise<ModTexture[] | undefined> {
  const faulty: ModTexture[] = [];
  for await (const { path, header } of readHeaders(context, context.mod.id, "vtex_c", textureHeaderOf)) {
    // `archive/uncompiled` tells an author of a source under a compiled name.
    if (header instanceof FormatError && header.code === "uncompiled" && context.audience === "author") continue;
    const texture =
      header instanceof FormatError
        ? { path, error: { code: header.code, reason: header.reason } }
        : { path, header, original: await gameFactIfReadable(context, textureKindFact, path) };
    if (faultOf(texture)) faulty.push({ ...texture, unused: !(await context.reach.isLoaded(path)) });
  }
  // The default textures that the compiler packs along say nothing of whether a mod works.
  return faulty.length === 0 && context.files.every(({ path }) => isCarriedByEveryMod(path)) ? undefined : faulty;
}

/** The pure judgement of {@link textureStructure}. A fault in a texture that is never loaded is only `info`. */
export function judgeTextureStructure(textures: readonly ModTexture[]): Verdict {
  const faults = textures.flatMap((texture) => {
    const fault = faultOf(texture);
    const symptom = texture.path.startsWith("panorama/") ? "interface" : "appearance";
    return fault
      ? report(fault.code, { ...fault.values, resource: texture.path, harmless: texture.unused, symptom })
      : [];
  });
  // The faults that make a mod need an update go first, so that none is folded away behind lesser ones.
  const isMinor = ({ code }: Report) => Number(["sheet-lost", "image-outside-interface"].includes(code));
  return {
    findings: fewFindings(
      faults.sort((a, b) => isMinor(a) - isMinor(b)),
      "more-faults",
    ),
  };
}

function faultOf({ path, header, error, original }: ModTexture): Report | undefined {
  if (!header) return report("unreadable", { reason: error?.reason, found: error?.code });
  const { shape, isSheet, format, needed, tailSize, lacksImage } = header;
  const imageType = imageTypeOf(format);
  if (format === null && original?.format !== null) return report("unknown-format");
  if (tailSize < needed) return report("pixels-cut-off", { found: tailSize, expected: needed });
  if (lacksImage) return report("not-an-image", { expected: imageType });
  if (!original) return undefined;
  if (shape !== original.shape)
    return report("wrong-shape", { found: SHAPES[shape], expected: SHAPES[original.shape] });
  if (original.isSheet && !isSheet) return report("sheet-lost");
  if (!imageType || imageTypeOf(original.format) || path.startsWith("panorama/")) return undefined;
  return report("image-outside-interface", { found: imageType, expected: original.format ?? undefined });
}
