import { createReadStream, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { createHasher, decodeText, sha256Hex } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import { writeAtomically } from "@modmend/binary/node";
import { numberedStem, stemOf } from "@modmend/download/internal";
import type { GameInstall } from "@modmend/game";
import { ruleRevisions } from "@modmend/overlay";
import { type Receipt, receiptSchema } from "@modmend/plan";
import { ModmendError, setOption } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { VpkFiles } from "@modmend/vpk";
import { writeVpkFile } from "@modmend/vpk/node";
import type { AuthorPlan } from "../diff/author-plan.js";
import { assertNotInput, assertOutside, contentFolders, realPath } from "./output-paths.js";

/** The two files of an export. */
export interface ExportTarget {
  readonly file: string;
  readonly receipt: string;
}

/** Checks where an export is to go, before any work is done. */
export async function exportTarget(
  out: string,
  { input, install, force }: { input?: string; install: GameInstall | undefined; force?: boolean | undefined },
): Promise<ExportTarget> {
  const file = resolve(out);
  const target = { file, receipt: `${file.replace(/\.vpk$/i, "")}.receipt.json` };
  if (input !== undefined) assertApart(file, input);
  if (install && !/^addons/i.test(relative(realPath(install.citadel), realPath(dirname(file))))) {
    // A rename replaces a link, and not the file that it leads to, so the folder counts too.
    for (const path of [file, dirname(file)]) assertOutside(path, contentFolders(install));
  }
  if (!existsSync(file)) return target;
  if (!statSync(file).isFile()) throw new ModmendError("in-the-way", `${file} is a folder. Name a file.`);
  if (force || statSync(file).size === 0 || (await isEarlierExport(target))) return target;
  throw new ModmendError(
    "in-the-way",
    `${file} exists and is not an earlier export or build. Choose another name, or replace it.`,
    { next: setOption("force") },
  );
}

function assertApart(file: string, input: string): void {
  assertNotInput(file, input);
  const isBeside = dirname(realPath(file)) === dirname(realPath(input));
  if (isBeside && numberedStem(basename(file)) === stemOf(basename(input))) assertNotInput(file, file);
}

/** Writes the VPK and then its receipt, each staged and renamed. */
export async function writeExport(
  target: ExportTarget,
  entries: VpkFiles,
  madeFrom: Omit<Receipt, "overlay">,
): Promise<Receipt["overlay"]> {
  mkdirSync(dirname(target.file), { recursive: true });
  await writeVpkFile(target.file, entries);
  const overlay = await measure(target.file);
  const receipt: Receipt = { ...madeFrom, overlay };
  writeAtomically(target.receipt, `${JSON.stringify(receipt, null, 1)}\n`);
  return overlay;
}

async function isEarlierExport({ file, receipt }: ExportTarget): Promise<boolean> {
  try {
    const { overlay } = receiptSchema.parse(JSON.parse(decodeText(readFileSync(receipt)).text));
    return overlay.sha256 === (await measure(file)).sha256;
  } catch {
    return false;
  }
}

async function measure(file: string): Promise<Receipt["overlay"]> {
  const hasher = createHasher("sha256");
  for await (const piece of createReadStream(file)) hasher.update(piece);
  return { size: statSync(file).size, sha256: toHex(hasher.digest()) };
}

export function receiptOf({ plan, input, questions }: AuthorPlan, rules: readonly Rule[]): Omit<Receipt, "overlay"> {
  const outputs = plan.outputs.map(({ editList: _, ...output }) => output);
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    profile: "export",
    archives: input.archives.map(({ mod, label, content }) => ({ mod: mod.id, file: label, content, fixed: true })),
    rules: ruleRevisions(rules),
    inputs: sha256Hex(JSON.stringify([plan.fingerprint, questions.map(({ key, answer }) => [key, answer])])),
    plan: { ...plan, review: [...questions], edits: [], outputs },
  };
}
