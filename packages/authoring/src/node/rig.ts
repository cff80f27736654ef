import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type FileSet, FormatError, layeredFiles, normalizePath } from "@modmend/binary";
import { streamAtomically } from "@modmend/binary/node";
import type { Variant } from "@modmend/download";
import { chooseVariant } from "@modmend/download/internal";
import type { DownloadFileOptions } from "@modmend/download/node";
import { withDownload } from "@modmend/download/node";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { RigReport } from "@modmend/plan";
import type { ModelDiagnosis, RigReference } from "@modmend/plan/internal";
import { listed, ModmendError, setOption, step } from "@modmend/plan/internal";
import { compiledPath, type Resource, readResource } from "@modmend/resource";
import { diagnoseRig, exportGlb, loadRigAnimation } from "@modmend/rig";
import { assertNotInput, assertOutside, contentFolders } from "./output-paths.js";
import type { RigGame } from "./rig-reference.js";
import { openAgainst, openReference, openRigGame, replacedBy } from "./rig-reference.js";

/** Settings of `rig`. */
export interface RigFileOptions extends Omit<InstallOptions, "rules">, DownloadFileOptions {
  /** A VPK, zip, 7z, rar, folder or one `.vmdl_c`. */
  input: string;
  /** The label or path of one variant. Needed when the download has several. */
  variant?: string | undefined;
  /** The path or file name of one model in it. Default: those that replace a hero, or else all. */
  model?: string | undefined;
  /** The model to compare with: a file, a game path, or a hero's id or name. Default: the one that it replaces. */
  against?: string | undefined;
  /** A file to write the skinned model to, as binary glTF. Only such a file is replaced. */
  glb?: string | undefined;
}

const WORST_FIRST = ["defect", "invalid", "notMeasurable"] as const;

/** Diagnoses a mod's models against the heroes that they replace, under the game's clips. It works with no game too. */
export async function diagnoseModels(install: Install | undefined, options: RigFileOptions): Promise<RigReport> {
  const glb = options.glb === undefined ? null : checkGlbPath(options.glb, options.input, install);
  const game = install && (await openRigGame(install));
  const against = options.against === undefined ? undefined : await openAgainst(options.against, game);
  return withDownload(options.input, options, async (download) => {
    const variant = chooseVariant(download, options.variant);
    const { paths, notes } = chooseModels(variant, options.model, game);
    if (glb && paths.length > 1) {
      throw new ModmendError(
        "model-required",
        `A .glb file holds one model, and the mod has ${listed(paths)}. Name one.`,
        { next: setOption("model") },
      );
    }
    const files = layeredFiles([variant.files, ...(game ? [game.files] : [])]);
    const models: ModelDiagnosis[] = [];
    for (const [done, path] of paths.entries()) {
      await step(options, { stage: "checking", message: `Measuring ${path}`, done, total: paths.length });
      const replaced = game && !against ? replacedBy(path, game) : undefined;
      models.push(await diagnose(path, files, game && replaced ? await openReference(replaced, game) : against));
    }
    const [first] = models;
    const written = glb && first && first.verdict !== "invalid" && first.counts.vertices > 0 ? glb : null;
    if (written && first)
      await streamAtomically(written, [await exportGlb(await openResource(files, first.path))], { createFolder: true });
    return {
      schemaVersion: 1,
      runtime: "not-tested",
      verdict: WORST_FIRST.find((worst) => models.some(({ verdict }) => verdict === worst)) ?? "pass",
      name: variant.label,
      build: game?.build ?? null,
      models,
      glb: written,
      notes: [...download.notes, ...notes],
    };
  });
}

function chooseModels({ files, label }: Variant, wanted: string | undefined, game: RigGame | undefined) {
  const all = files.paths("vmdl_c").toSorted();
  if (all.length === 0) throw new ModmendError("no-model", `${label} holds no compiled model (.vmdl_c).`);
  if (wanted !== undefined) {
    const paths = all.filter((path) => `/${path}`.endsWith(`/${compiledPath(normalizePath(wanted))}`));
    if (paths.length > 0) return { paths, notes: [] };
    throw new ModmendError("unknown-model", `${label} has no model "${wanted}". It has ${listed(all)}.`);
  }
  const heroes = all.filter((path) => game && replacedBy(path, game)?.hero);
  const others = all.filter((path) => !heroes.includes(path));
  if (heroes.length === 0 || others.length === 0) return { paths: all, notes: [] };
  const message = `Not diagnosed, because they replace no hero: ${listed(others)}. To diagnose one, name it.`;
  return { paths: heroes, notes: [{ code: "models-passed-over", message, next: setOption("model") }] };
}

async function diagnose(
  path: string,
  files: FileSet,
  yardstick: { reference: RigReference; resource: Resource } | undefined,
): Promise<ModelDiagnosis> {
  const about = { path, reference: yardstick?.reference ?? null };
  const reference = yardstick?.resource;
  const open = (name: string) => (files.has(name) ? openResource(files, name) : undefined);
  try {
    const model = await openResource(files, path);
    const own = await loadRigAnimation(model, open);
    const animation = own?.clips.length || !reference ? own : ((await loadRigAnimation(reference, open)) ?? own);
    const posed = diagnoseRig(model, { reference, animation });
    const { source, scored, rejected } = posed.poses;
    const clipsStoodStill = source === "clips" && scored.length + rejected.length === 0;
    const { vertexScores: _, ...diagnosis } = clipsStoodStill ? diagnoseRig(model, { reference }) : posed;
    return { ...about, ...diagnosis };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { ...about, verdict: "invalid", reason: error.message };
  }
}

async function openResource(files: FileSet, path: string): Promise<Resource> {
  return readResource(await files.read(path), { file: path });
}

function checkGlbPath(path: string, input: string, install: Install | undefined): string {
  const file = resolve(path);
  assertNotInput(file, input);
  if (install) assertOutside(file, contentFolders(install));
  if (!existsSync(file) || ["", "glTF"].includes(readFileSync(file).toString("latin1", 0, 4))) return file;
  throw new ModmendError("in-the-way", `${file} exists and is not a .glb file. Choose another name.`);
}
