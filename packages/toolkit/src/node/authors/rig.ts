import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type FileSet, FormatError, layeredFiles, normalizePath } from "@modmend/binary";
import type { Note } from "@modmend/plan";
import { compiledPath, type Resource, readResource } from "@modmend/resource";
import { diagnoseRig, exportGlb, loadRigAnimation, type RigDiagnosis } from "@modmend/rig";
import { writeFileSync } from "atomically";
import { chooseVariant } from "../../diff/choose-variant.js";
import type { Variant } from "../../download/types.js";
import { ModmendError } from "../../modmend-error.js";
import { step } from "../../progress.js";
import { type DownloadFileOptions, withDownload } from "../download/with-download.js";
import type { InstallOptions, Place } from "../place.js";
import { findOptionalPlace } from "./author-game.js";
import { assertNotInput, assertOutside, contentFolders } from "./output-paths.js";
import {
  openAgainst,
  openReference,
  openRigGame,
  type RigGame,
  type RigReference,
  replacedBy,
} from "./rig-reference.js";

/** Settings of {@link rig}. */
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

/** One model's diagnosis, or why it could not be read. */
export type ModelDiagnosis = { path: string; reference: RigReference | null } & (
  | Omit<RigDiagnosis, "vertexScores">
  | { verdict: "invalid"; reason: string }
);

/** The result of {@link rig}. It is a filter before a test in the game. */
export interface RigReport {
  schemaVersion: 1;
  runtime: "not-tested";
  /** The worst of the models'. */
  verdict: ModelDiagnosis["verdict"];
  /** The variant's label. */
  name: string;
  /** The build of the game that took part. */
  build: string | null;
  models: ModelDiagnosis[];
  /** The file that was written. */
  glb: string | null;
  notes: Note[];
}

const WORST_FIRST = ["defect", "invalid", "notMeasurable"] as const;

/** Diagnoses a mod's models against the heroes that they replace, under the game's clips. It works with no game too. */
export async function rig(options: RigFileOptions): Promise<RigReport> {
  const place = findOptionalPlace(options);
  const glb = options.glb === undefined ? null : checkGlbPath(options.glb, options.input, place);
  const game = place && (await openRigGame(place));
  const against = options.against === undefined ? undefined : await openAgainst(options.against, game);
  return withDownload(options.input, options, async (download) => {
    const variant = chooseVariant(download, options.variant);
    const { paths, notes } = chooseModels(variant, options.model, game);
    if (glb && paths.length > 1) {
      throw new ModmendError("model-required", `--glb writes one model. Name it with --model: ${paths.join(", ")}.`);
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
    if (written && first) writeFileSync(written, await exportGlb(await openResource(files, first.path)));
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
    throw new ModmendError("unknown-model", `${label} has no model "${wanted}". It has ${all.join(", ")}.`);
  }
  const heroes = all.filter((path) => game && replacedBy(path, game)?.hero);
  const others = all.filter((path) => !heroes.includes(path));
  if (heroes.length === 0 || others.length === 0) return { paths: all, notes: [] };
  const message = `Not diagnosed, because they replace no hero: ${others.join(", ")}. --model names one.`;
  return { paths: heroes, notes: [{ code: "models-passed-over", message }] };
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

function checkGlbPath(path: string, input: string, place: Place | undefined): string {
  const file = resolve(path);
  assertNotInput(file, input);
  if (place) assertOutside(file, contentFolders(place.install));
  if (!existsSync(file) || ["", "glTF"].includes(readFileSync(file).toString("latin1", 0, 4))) return file;
  throw new ModmendError("in-the-way", `${file} exists and is not a .glb file. Choose another name.`);
}
