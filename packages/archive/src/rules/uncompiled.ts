import { FormatError } from "@modmend/binary";
import { compiledPath, readReferences } from "@modmend/resource";
import type { ModContext, Verdict } from "@modmend/rule";
import { defineModRule, report } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";
import { isUncompiled, symptomOf } from "../file-kinds.js";
import { type SizedFile, sortFiles } from "../mod-files.js";
import { aboutFiles, firstFew } from "../wording.js";

/** A mod's files that were never compiled. */
export interface UncompiledEvidence {
  /** Sources under their own names, whose compiled form the mod lacks. */
  readonly sources: readonly SizedFile[];
  /** Sources under a compiled name, each with what it really is, such as "text KV3". */
  readonly renamed: readonly (SizedFile & { readonly content: string })[];
  /** Other files under a compiled name that are no compiled resource, and that no other rule has reported. */
  readonly damaged?: readonly (SizedFile & { readonly reason: string })[];
}

/** Finds sources that the game cannot read, under their own names or renamed to `_c`, and junk under such a name. */
export const uncompiled = /* @__PURE__ */ defineModRule({
  id: "archive/uncompiled",
  revision: 2,
  phase: "reports",
  summary:
    "Reports sources that the game cannot read, under their own names or renamed to look compiled, and junk under a compiled name.",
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
    },
    "text-sound-events": {
      message: "This is {found} under a compiled name. It is not known whether the game plays its sound events.",
      remedy: "Compile it. Renaming it is not enough.",
      symptom: "sound",
      impact: "none",
    },
    "not-a-resource": {
      message: "This is not a whole compiled resource, so the game cannot load it: {reason}.",
      remedy: "Compile it again, and pack the result.",
      severity: "error",
      impact: "symptom",
    },
    "empty-file": {
      message: "This file is empty, so the game cannot load it.",
      remedy: "To silence or hide something, compile a silent or invisible resource.",
      impact: "none",
    },
    "more-uncompiled": {
      message: "Nor can the game read another {files}: {paths}.",
      remedy: "Compile them, or leave them out to save {size}.",
      impact: "none",
    },
  },
  gather,
  judge: judgeUncompiled,
});

async function gather(context: ModContext): Promise<UncompiledEvidence> {
  const forAuthor = context.audience === "author";
  // A player gets the compiled form of these as a repair.
  const compiled = new Set(forAuthor ? [] : context.files.map(({ compiledFrom }) => compiledFrom));
  const content = sortFiles(context).content.filter(({ path }) => !compiled.has(path));
  // A player's other files are read by their own rules, or not at all.
  const examined = content.filter(({ path }) => path.endsWith(forAuthor ? "_c" : ".vsndevts_c"));
  const renamed: UncompiledEvidence["renamed"][number][] = [];
  const damaged: (SizedFile & { reason: string })[] = [];
  const unreadable = context.earlier.findings().filter(({ code }) => code === "unreadable");
  const reported = new Set(unreadable.map(({ resource }) => resource));
  for (const file of examined) {
    const { path, size } = file;
    const { code, reason = "" } = (await faultOf(file)) ?? {};
    if (code === "uncompiled")
      renamed.push({ path, size, content: /^it is ([^,]+),/.exec(reason)?.[1] ?? "a source file" });
    else if (code && forAuthor && !reported.has(path)) damaged.push({ path, size, reason });
  }
  const isSource = ({ path }: Provider) => isUncompiled(path) && context.game.has(path).state !== "present";
  return { sources: content.filter(isSource).map(({ path, size }) => ({ path, size })), renamed, damaged };
}

/** Why a file's header and block table cannot be read. */
async function faultOf(file: Provider): Promise<FormatError | undefined> {
  const { files } = file.archive;
  if (!files.has(file.path)) return undefined;
  try {
    await readReferences(files.source?.(file.path) ?? (await files.read(file.path)));
    return undefined;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    // The game may well read a header that is too new for this library.
    return error.code.startsWith("unsupported-") ? undefined : error;
  }
}

/** Reports each file. `archive/no-effect` decides whether the mod does anything without them. */
export function judgeUncompiled({ sources, renamed, damaged = [] }: UncompiledEvidence): Verdict {
  const [shown, rest] = firstFew<SizedFile & { content?: string; reason?: string }>([
    ...renamed,
    ...damaged.toSorted((a, b) => b.size - a.size),
    ...sources,
  ]);
  const findings = shown.map(({ path, size, content, reason }) => {
    const about = { resource: path, symptom: symptomOf([path]) };
    if (reason !== undefined) return report(size === 0 ? "empty-file" : "not-a-resource", { ...about, reason });
    if (content === undefined) return report("source-file", { ...about, expected: compiledPath(path) });
    return report(path.endsWith(".vsndevts_c") ? "text-sound-events" : "renamed-source", { ...about, found: content });
  });
  return { findings: rest.length > 0 ? [...findings, report("more-uncompiled", aboutFiles(rest))] : findings };
}
