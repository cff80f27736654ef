import { type FileSet, FormatError } from "@modmend/binary";
import { extensionOf } from "@modmend/binary/internal";
import { compiledPath, compileKv3Source, type Resource, readReferences, writeResource } from "@modmend/resource";
import { compileParticle } from "@modmend/resource/particle";
import { compileSound } from "@modmend/resource/sound";
import { defineRule, type Output, type ResourceContext, repair, report, type Verdict } from "@modmend/rule";
import type { CompiledSource, GameView } from "@modmend/rule/internal";
import { isClutter, symptomOf } from "../file-kinds.js";

type Compiler = (source: Uint8Array, options: { file: string }) => Resource;

/** By the compiled file's extension. An interface file that the game rejects makes it exit, so none is compiled. */
const COMPILERS: Readonly<Record<string, { sources: readonly string[]; compile: Compiler }>> = {
  vdata_c: { sources: ["vdata", "vdata_c"], compile: compileKv3Source },
  vsndevts_c: { sources: ["vsndevts", "vsndevts_c"], compile: compileKv3Source },
  vpcf_c: { sources: ["vpcf", "vpcf_c"], compile: compileParticle },
  vsnd_c: { sources: ["wav", "mp3"], compile: compileSound },
};

/** What {@link judgeCompile} judges. */
export interface CompileEvidence {
  /** The source's path. For text under a compiled name, that is the compiled path. */
  readonly source: string;
  /** The compiled file, with the repairs of the rules before this one. */
  readonly content: Output["content"];
  /** True when it would undo changes of the game's, and no rule has rebased it. */
  readonly isStale: boolean;
  /** True for an author whose mod holds nothing that the game can read. */
  readonly isOnlyCompiledHere: boolean;
}

/** Compiles the tables, sound events, effects and sounds that a mod has only as sources. Other rules see the results. */
export const archiveCompile = /* @__PURE__ */ defineRule({
  id: "archive/compile",
  revision: 1,
  phase: "tables",
  summary: "Compiles a table, sound event file, effect or sound that a mod has only as its source.",
  symptom: "gameData",
  repairs: true,
  covers: false,
  extensions: Object.keys(COMPILERS),
  codes: {
    "source-outdated": {
      message:
        "The mod has this only as a source, which the game cannot read. Compiled, it would undo later changes of the game's.",
      remedy: "Make the edits again in today's file, and compile it.",
    },
    "needs-modmend": {
      message: "The game cannot read {source}, so the mod does nothing for a player who has no modmend to compile it.",
      remedy: "Compile it, and pack the result.",
      severity: "error",
      impact: "none",
    },
  },
  compile: compileSources,
  gather,
  judge: judgeCompile,
});

/** Only what replaces a file of the game's: any other source may be an author's leftover. */
async function compileSources(files: FileSet, game: GameView): Promise<CompiledSource[]> {
  const compiled: CompiledSource[] = [];
  for (const { sources, compile } of Object.values(COMPILERS)) {
    for (const source of sources.flatMap((extension) => files.paths(extension))) {
      const path = compiledPath(source);
      const isWanted = path === source ? await isText(files, source) : !files.has(path) && !isClutter(source);
      if (!isWanted || game.has(path).state !== "present" || compiled.some((it) => it.path === path)) continue;
      const read = async () => writeResource(compile(await files.read(source), { file: source }), { keepTail: true });
      try {
        // The bytes are made again when they are wanted, so that a mod of many sounds is never held in memory.
        compiled.push({ path, source, size: (await read()).length, read });
      } catch (error) {
        // `archive/uncompiled` reports the source that is left.
        if (!(error instanceof FormatError)) throw error;
      }
    }
  }
  return compiled;
}

async function isText(files: FileSet, path: string): Promise<boolean> {
  try {
    await readReferences(files.source?.(path) ?? (await files.read(path)));
    return false;
  } catch (error) {
    if (error instanceof FormatError) return error.code === "uncompiled";
    throw error;
  }
}

async function gather({ owner, file, path, earlier, audience }: ResourceContext): Promise<CompileEvidence | undefined> {
  if (owner.compiledFrom === undefined) return undefined;
  const isRepaired = file.source === "repair";
  const baseline = earlier.baselines().find((it) => it.mod === owner.mod.id && it.resource === path);
  // The rule that rebases it has said what is in the way.
  if (earlier.heldBack(path)) return undefined;
  return {
    source: owner.compiledFrom,
    content: isRepaired ? await file.resource() : await file.bytes(),
    isStale: !isRepaired && baseline !== undefined && baseline.reverts !== 0,
    isOnlyCompiledHere:
      audience === "author" && !owner.archive.files.paths().some((it) => extensionOf(it).endsWith("_c")),
  };
}

/** The pure judgement of {@link archiveCompile}. */
export function judgeCompile({ source, content, isStale, isOnlyCompiledHere }: CompileEvidence): Verdict {
  const symptom = symptomOf([source]);
  if (isStale) return { refusals: [report("source-outdated", { symptom })] };
  const message = `The mod has ${source} only as a source, which the game cannot read. The repair is its compiled form.`;
  return {
    ...repair(content, { message, symptom }),
    findings: isOnlyCompiledHere ? [report("needs-modmend", { source, symptom })] : [],
  };
}
