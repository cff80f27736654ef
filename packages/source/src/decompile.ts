import { encodeUtf8, FormatError, memoryFiles } from "@modmend/binary";
import { equalBytes, extensionOf, orUndefined } from "@modmend/binary/internal";
import { readableCss } from "@modmend/hud/internal";
import { parseKv3Text, printKv3Text, sameKv3Value } from "@modmend/kv3";
import { type Resource, readResource } from "@modmend/resource";
import { equalLayouts } from "@modmend/resource/internal";
import { printLayoutXml, readLayout, readScript, readStyle } from "@modmend/resource/panorama";
import { printParticle } from "@modmend/resource/particle";
import { extractAudio, holdsAudio, readSound } from "@modmend/resource/sound";
import { decodeTexture, extractImage, readTexture } from "@modmend/resource/texture";
import type { MergeableKind } from "@modmend/rule";
import type { NamedFile } from "./format.js";
import { formatOf } from "./formats.js";
import { MERGED_MARK } from "./kv3/read-parts.js";
import { EDITS_MARK, targetOf } from "./source-names.js";
import { readStatements } from "./style/statements.js";

interface Decompiler {
  /** `stem` is the path without its extension. */
  print(resource: Resource, stem: string): NamedFile | undefined;
  isSame(a: Resource, b: Resource): boolean;
}

const named = (path: string, text: string) => ({ path, bytes: encodeUtf8(text) });
const sameData = (a: Resource, b: Resource) => sameKv3Value(a.kv3("DATA"), b.kv3("DATA"));
const kv3Text = (extension: string): Decompiler => ({
  print: (resource, stem) => named(`${stem}.${extension}`, markMerged(printKv3Text(resource.kv3("DATA")))),
  isSame: sameData,
});
const rulesOf = (resource: Resource) => readStatements(readStyle(resource)).map(({ content }) => content);

const DECOMPILERS: Readonly<Record<string, Decompiler>> = {
  vdata_c: kv3Text("vdata"),
  vsndevts_c: kv3Text("vsndevts"),
  vsndstck_c: kv3Text("vsndstck"),
  vpcf_c: { print: (resource, stem) => named(`${stem}.vpcf`, printParticle(resource)), isSame: sameData },
  vxml_c: {
    print: (resource, stem) => named(`${stem}.xml`, printLayoutXml(readLayout(resource))),
    isSame: (a, b) => equalLayouts(readLayout(a), readLayout(b)),
  },
  vcss_c: {
    print: (resource, stem) => named(`${stem}.css`, readableCss(readStyle(resource))),
    isSame: (a, b) => rulesOf(a).join("\n") === rulesOf(b).join("\n"),
  },
  vjs_c: {
    print: (resource, stem) => named(`${stem}.js`, readScript(resource)),
    isSame: (a, b) => readScript(a) === readScript(b),
  },
  vsnd_c: {
    print(resource, stem) {
      if (!holdsAudio(resource)) return undefined;
      const { extension, bytes } = extractAudio(resource);
      return { path: `${stem}${extension === "mp3" && readSound(resource).loop ? ".loop" : ""}.${extension}`, bytes };
    },
    isSame(a, b) {
      const loopOf = (resource: Resource) => {
        const { loop, samples } = readSound(resource);
        return loop && `${loop.start} ${loop.end < samples ? loop.end : "end"}`;
      };
      return loopOf(a) === loopOf(b) && equalBytes(extractAudio(a).bytes, extractAudio(b).bytes);
    },
  },
  vtex_c: {
    print(resource, stem) {
      const { shape, isSheet } = readTexture(resource);
      if (shape !== "flat" || isSheet) return undefined;
      const { extension, bytes } = extractImage(resource);
      return {
        path: `${stem.endsWith(`_${extension}`) ? stem.replace(/_[a-z]+$/, "") : `${stem}.vtex`}.${extension}`,
        bytes,
      };
    },
    isSame: (a, b) => equalBytes(decodeTexture(a).data, decodeTexture(b).data),
  },
};

/** Whether a compiled file is of a kind that {@link decompile} takes. Of textures, only the interface's are. */
export function hasSourceForm(path: string): boolean {
  return Object.hasOwn(DECOMPILERS, extensionOf(path)) && (!path.endsWith(".vtex_c") || path.startsWith("panorama/"));
}

/** A compiled file as source, if compiling that gives the same tree, text, samples or pixels again. */
export async function decompile(
  { path, bytes }: NamedFile,
  kinds: readonly MergeableKind[],
): Promise<NamedFile | undefined> {
  const extension = extensionOf(path);
  try {
    if (!hasSourceForm(path)) {
      const form = kinds.find((kind) => kind.resourceOf(path) === path)?.source;
      return form && named(form.pathOf(path), form.decompile(bytes, path));
    }
    const { print, isSame } = DECOMPILERS[extension] as Decompiler;
    const resource = readResource(bytes, { file: path });
    const source = print(resource, path.slice(0, -extension.length - 1));
    if (!source || targetOf(source.path) !== path || EDITS_MARK.test(source.path)) return undefined;
    const again = await formatOf(source.path, path, kinds)?.compile(source, { files: memoryFiles({}) });
    return again && isSame(resource, readResource(again.bytes)) ? source : undefined;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return error.code === "uncompiled" ? renamedSource({ path, bytes }) : undefined;
  }
}

/** Some authors rename text KV3 to `_c` in place of compiling it. */
function renamedSource({ path, bytes }: NamedFile): NamedFile | undefined {
  if (!/\.v(?:data|sndevts|sndstck|pcf)_c$/.test(path)) return undefined;
  return orUndefined(() => parseKv3Text(bytes)) && { path: path.slice(0, -"_c".length), bytes };
}

/** A compiled table holds the rows of its includes, and still lists them. */
function markMerged(text: string): string {
  return text.replace(/(?<=^\t_include = \[\n)(?:\t\t.*,\n)+/m, (entries) =>
    entries.replaceAll("\n", ` ${MERGED_MARK}\n`),
  );
}
