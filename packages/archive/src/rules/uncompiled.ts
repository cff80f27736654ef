import { FormatError } from "@modmend/binary";
import { readResource } from "@modmend/resource";
import { defineModRule, type ModContext, type Provider, report, type Verdict } from "@modmend/rule";
import { compiledPathOf, symptomOf } from "../file-kinds.js";
import { asVpk, type SizedFile, sortFiles } from "../mod-files.js";
import { aboutFiles, firstFew } from "../wording.js";

const HEAD_BYTES = 256;

/** A mod's files that were never compiled. */
export interface UncompiledEvidence {
  /** Sources under their own names, whose compiled form the mod lacks. */
  readonly sources: readonly SizedFile[];
  /** Sources under a compiled name, each with what it really is, such as "text KV3". */
  readonly renamed: readonly (SizedFile & { readonly content: string })[];
}

/** Finds sources that the game cannot read, under their own names or renamed to `_c`. */
export const uncompiled = /* @__PURE__ */ defineModRule({
  id: "archive/uncompiled",
  revision: 1,
  phase: "reports",
  summary: "Reports sources that the game cannot read, under their own names or renamed to look compiled.",
  symptom: "appearance",
  repairs: false,
  covers: false,
  extensions: [],
  codes: {
    "source-file": {
      message: "This is a source file. The game reads only its compiled form, {expected}, which the mod lacks.",
      remedy: "Compile it and pack the result, or leave it out.",
      impact: "none",
    },
    "renamed-source": {
      message: "This is {found} under a compiled name, which the game cannot load.",
      remedy: "Compile it. Renaming it is not enough.",
      severity: "error",
      impact: "symptom",
    },
    "text-sound-events": {
      message: "This is {found} under a compiled name. It is not known whether the game plays its sound events.",
      remedy: "Compile it. Renaming it is not enough.",
      symptom: "sound",
      impact: "none",
    },
    "more-uncompiled": {
      message: "Nor did the compiler see another {files}: {paths}.",
      remedy: "Compile them, or leave them out to save {size}.",
      impact: "none",
    },
  },
  gather,
  judge: judgeUncompiled,
});

async function gather(context: ModContext): Promise<UncompiledEvidence> {
  const { content } = sortFiles(context);
  const forAuthor = context.audience === "author";
  // A player's other files are read by their own rules, or not at all.
  const examined = content.filter(({ path }) => path.endsWith(forAuthor ? "_c" : ".vsndevts_c"));
  const renamed: UncompiledEvidence["renamed"][number][] = [];
  for (const file of examined) {
    const found = await sourceBehindName(file);
    if (found) renamed.push({ path: file.path, size: file.size, content: found });
  }
  const isSource = ({ path }: Provider) => compiledPathOf(path) && context.game.has(path).state !== "present";
  return { sources: content.filter(isSource).map(({ path, size }) => ({ path, size })), renamed };
}

async function sourceBehindName(file: Provider): Promise<string | undefined> {
  try {
    const source = asVpk(file.archive.files)?.source(file.path);
    readResource(await (source ? source.read(0, Math.min(HEAD_BYTES, source.size)) : file.bytes()));
    return undefined;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return error.code === "uncompiled" ? (/^it is ([^,]+),/.exec(error.reason)?.[1] ?? "a source file") : undefined;
  }
}

/** Whether the mod does anything without these files is `archive/no-effect`'s to say. */
export function judgeUncompiled({ sources, renamed }: UncompiledEvidence): Verdict {
  const [listed, rest] = firstFew<SizedFile & { content?: string }>([...renamed, ...sources]);
  const findings = listed.map(({ path, content }) => {
    const about = { resource: path, symptom: symptomOf([path]) };
    if (content === undefined) return report("source-file", { ...about, expected: compiledPathOf(path) });
    return report(path.endsWith(".vsndevts_c") ? "text-sound-events" : "renamed-source", { ...about, found: content });
  });
  return { findings: rest.length > 0 ? [...findings, report("more-uncompiled", aboutFiles(rest))] : findings };
}
