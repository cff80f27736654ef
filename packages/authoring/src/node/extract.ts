import { join } from "node:path";
import type { FileSet } from "@modmend/binary";
import { crc32, encodeUtf8, FormatError, sha256Hex } from "@modmend/binary";
import { crcStamp, orUndefined } from "@modmend/binary/internal";
import type { GameInstall } from "@modmend/game";
import { openGame } from "@modmend/game/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { assertNotUpdating } from "@modmend/overlay/node/internal";
import type { ExtractReport } from "@modmend/plan";
import { step } from "@modmend/plan/internal";
import { readResource } from "@modmend/resource";
import { decompile } from "@modmend/source/internal";
import { readableTexture } from "../assets.js";
import { Dependencies } from "../catalog/dependencies.js";
import type { Selection } from "../catalog/select.js";
import { selectRoots } from "../catalog/select.js";
import { OutputFolder } from "./output-folder.js";
import { contentFolders, realPath } from "./output-paths.js";

/** Settings of `extract`. */
export interface ExtractOptions extends InstallOptions, Selection {
  /** The folder to copy into. It must be outside the game. */
  out: string;
  /** Writes XML, CSS, scripts, text KV3, MP3, WAV and PNG, in place of their compiled files. */
  text?: boolean | undefined;
  /** `false` takes only the selection. */
  dependencies?: boolean | undefined;
}

/** Copies game files with everything that they depend on. It never overwrites, and each file appears whole. */
export async function extractFiles(install: GameInstall, options: ExtractOptions): Promise<ExtractReport> {
  const folder = new OutputFolder(options.out, [install.root, realPath(install.game), ...contentFolders(install)]);
  assertNotUpdating(install);
  const game = await openGame(install);
  const selection = await selectRoots(game.files, options);
  await step(options, { stage: "reading", message: "Following dependencies", done: 0, total: 1 });
  const {
    files: paths,
    missing,
    unreadable,
  } = await new Dependencies(game.files).closure(selection, {
    signal: options.signal,
    opens: () => options.dependencies ?? true,
  });

  const files: ExtractReport["files"] = [];
  const refused: ExtractReport["refused"] = [];
  for (const [done, path] of paths.entries()) {
    await step(options, { stage: "writing", message: `Copying ${path}`, done, total: paths.length });
    const result = await copy(game.files, path, folder, options.text ?? false);
    if ("reason" in result) refused.push(result);
    else files.push(result);
  }
  const complete = missing.length + unreadable.length + refused.length === 0;
  const head = { schemaVersion: 1, runtimeReady: false, build: game.build ?? null, selection, complete } as const;
  const faults = { missing, unreadable, refused };
  const report = await store(folder, { ...head, files: files.map(({ reused: _, ...file }) => file), ...faults });
  return { ...head, files, ...faults, out: folder.root, report };
}

async function copy(
  game: FileSet,
  gamePath: string,
  folder: OutputFolder,
  text: boolean,
): Promise<ExtractReport["files" | "refused"][number]> {
  try {
    const stored = await game.read(gamePath);
    if ((await game.stamp(gamePath)) !== crcStamp(crc32(stored), stored.length)) {
      return { path: gamePath, state: "damaged", reason: "its checksum is wrong. Verify the game's files in Steam" };
    }
    const compiled = { path: gamePath, bytes: stored };
    // A model's texture cannot be built again, but is worth looking at. What cannot be converted is copied as it is.
    const viewable = () => orUndefined(() => readableTexture(readResource(stored), gamePath));
    const { path, bytes } = (text && ((await decompile(compiled, [])) ?? viewable())) || compiled;
    const occupant = folder.inspect(path, bytes);
    if ("reason" in occupant) return { path, ...occupant };
    if (occupant.state === "free") await folder.write(path, bytes);
    return { path, size: bytes.length, sha256: sha256Hex(bytes), reused: occupant.state === "equal" };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { path: gamePath, state: "damaged", reason: error.reason };
  }
}

/** A report is named by its content, so that one folder can take any number of selections. */
async function store(folder: OutputFolder, report: object): Promise<string | null> {
  const bytes = encodeUtf8(`${JSON.stringify(report, null, 1)}\n`);
  const name = `modmend-extract-${sha256Hex(bytes).slice(0, 12)}.json`;
  const occupant = folder.inspect(name, bytes);
  if (occupant.state === "free") await folder.write(name, bytes);
  return "reason" in occupant ? null : join(folder.root, name);
}
