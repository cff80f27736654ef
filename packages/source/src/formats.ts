import { decodeText } from "@modmend/binary";
import { extensionOf } from "@modmend/binary/internal";
import { readTokenFile } from "@modmend/localization";
import { isTokenPath } from "@modmend/localization/internal";
import { type Resource, readResource, writeResource } from "@modmend/resource";
import {
  compileLayout,
  compileScript,
  compileStyle,
  printLayoutXml,
  readLayout,
  readStyle,
} from "@modmend/resource/panorama";
import { compileSound } from "@modmend/resource/sound";
import { compileImage } from "@modmend/resource/texture";
import type { MergeableKind } from "@modmend/rule";
import type { NamedFile, SourceFormat } from "./format.js";
import { kv3Format, particleFormat, tableFormat } from "./kv3/format.js";
import { applyLayoutEdits } from "./layout/apply-edits.js";
import { editLayoutText } from "./layout/edit-text.js";
import { LOOP_MARK } from "./source-names.js";
import { applyStyleEdits } from "./style/apply-edits.js";
import { editStyleText } from "./style/edit-text.js";
import { readStatements } from "./style/statements.js";
import { SourceText } from "./text/source-text.js";
import { applyTokenEdits } from "./tokens/apply-edits.js";
import { editTokenText } from "./tokens/edit-text.js";

const textOf = ({ bytes, path }: NamedFile) => new SourceText(bytes, path);
const resourceOf = ({ bytes, path }: NamedFile) => readResource(bytes, { file: path });
const tokensOf = ({ bytes, path }: NamedFile) => readTokenFile(bytes, { file: path });
const compiler = (compile: (source: NamedFile) => Resource): SourceFormat => ({
  compile: async (source) => ({ bytes: writeResource(compile(source), { keepTail: true }) }),
});

const layoutFormat: SourceFormat = {
  ...compiler((source) => compileLayout(textOf(source).unicode, { file: source.path })),
  applyEdits(edits, today) {
    const layout = applyLayoutEdits(readLayout(resourceOf(today)), textOf(edits));
    return writeResource(compileLayout(printLayoutXml(layout), { file: edits.path }));
  },
  rewrite: async (source, wanted) => ({ edits: [editLayoutText(textOf(source), readLayout(resourceOf(wanted)))] }),
};

const styleFormat: SourceFormat = {
  ...compiler((source) => {
    const css = textOf(source).unicode;
    // The compiler itself takes any text.
    readStatements(css, source.path);
    return compileStyle(css, { file: source.path });
  }),
  applyEdits(edits, today) {
    const css = applyStyleEdits(readStyle(resourceOf(today)), textOf(edits));
    return writeResource(compileStyle(css, { file: edits.path }));
  },
  rewrite: async (source, wanted) => ({ edits: [editStyleText(textOf(source), readStyle(resourceOf(wanted)))] }),
};

/** The game reads the very file that its author edits. */
const tokenFormat: SourceFormat = {
  compile: async ({ bytes }) => ({ bytes }),
  applyEdits: (edits, today) => applyTokenEdits(tokensOf(today), edits.bytes, edits.path),
  rewrite: async (source, wanted) => editTokenText(textOf(source), tokensOf(wanted).tokens),
};

const soundFormat = compiler(({ bytes, path }) =>
  compileSound(bytes, { file: path, loop: LOOP_MARK.test(path) || undefined }),
);

/** By extension, with the top folder outside which such a file is not the game's. */
const FORMATS: Readonly<Record<string, readonly [SourceFormat, string?]>> = {
  vdata: [tableFormat],
  vsndevts: [kv3Format],
  vsndstck: [kv3Format],
  vpcf: [particleFormat],
  xml: [layoutFormat, "panorama/"],
  css: [styleFormat, "panorama/"],
  js: [compiler(({ bytes, path }) => compileScript(decodeText(bytes).text, { file: path })), "panorama/"],
  png: [compiler(({ bytes, path }) => compileImage(bytes, { file: path })), "panorama/"],
  mp3: [soundFormat, "sounds/"],
  wav: [soundFormat, "sounds/"],
};

/** The format of a source, given the game path that it makes. A third party's kind of file brings its own compiler. */
export function formatOf(source: string, target: string, kinds: readonly MergeableKind[]): SourceFormat | undefined {
  if (isTokenPath(target)) return tokenFormat;
  const extension = extensionOf(source);
  const [format, folder = ""] = (Object.hasOwn(FORMATS, extension) && FORMATS[extension]) || [];
  if (format) return source.startsWith(folder) ? format : undefined;
  const form = kinds.find((kind) => kind.resourceOf(source) === target)?.source;
  return form && { compile: async ({ bytes, path }) => ({ bytes: form.compile(bytes, path) }) };
}
