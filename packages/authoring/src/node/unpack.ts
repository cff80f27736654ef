import { chooseVariant } from "@modmend/download/internal";
import { type DownloadFileOptions, withDownload } from "@modmend/download/node";
import type { GameInstall } from "@modmend/game";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { UnpackReport } from "@modmend/plan";
import { listed, step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { kindsOf } from "@modmend/rule/internal";
import { decompile, hasSourceForm, isSource, targetOf } from "@modmend/source/internal";
import { keptEntries } from "../export/kept-entries.js";
import { OutputFolder } from "./output-folder.js";
import { assertNotInput, contentFolders, realPath } from "./output-paths.js";

/** Settings of `unpack`. */
export interface UnpackOptions extends InstallOptions, DownloadFileOptions {
  /** A VPK, zip, 7z, rar, folder or compiled file. */
  input: string;
  /** The folder to write in. */
  out: string;
  /** The label or path of one variant. Needed when the download has several. */
  variant?: string | undefined;
  /** Writes as source each file that `build` would compile to the same content again. */
  text?: boolean | undefined;
  /** Replaces files that differ. */
  force?: boolean | undefined;
}

/** `build` passes over hidden folders. */
const PACKED_SOURCES = ".packed-sources";

/** Writes a mod's files in a folder, at their game paths. */
export function unpackMod(
  rules: readonly Rule[],
  install: GameInstall | undefined,
  options: UnpackOptions,
): Promise<UnpackReport> {
  const { input, out, text, force = false } = options;
  const kinds = kindsOf(rules);
  return withDownload(input, options, async (download) => {
    assertNotInput(out, input);
    const folder = new OutputFolder(out, [realPath(input), ...(install ? contentFolders(install) : [])]);
    const variant = chooseVariant(download, options.variant);
    const { paths, notes } = await keptEntries(variant);
    const report: UnpackReport = {
      schemaVersion: 1,
      name: variant.label,
      out: folder.root,
      files: [],
      refused: [],
      notes,
    };
    const [compiled, leftovers]: [string[], string[]] = [[], []];
    for (const [done, from] of paths.toSorted().entries()) {
      await step(options, { stage: "writing", message: `Unpacking ${from}`, done, total: paths.length });
      const stored = { path: from, bytes: await variant.files.read(from) };
      const source = text ? await decompile(stored, kinds) : undefined;
      if (text && !source && hasSourceForm(from)) compiled.push(from);
      // The game read the compiled file, and a source that was packed beside it may be older.
      const isLeftover = text && isSource(from, kinds) && (variant.files.has(targetOf(from)) || from.endsWith("_inc"));
      if (isLeftover) leftovers.push(from);
      const { path, bytes } = source ?? { ...stored, path: isLeftover ? `${PACKED_SOURCES}/${from}` : from };
      const occupant = folder.inspect(path, bytes);
      if ("reason" in occupant && !(force && occupant.state === "different"))
        report.refused.push({ path, ...occupant });
      else {
        if (occupant.state !== "equal") await folder.write(path, bytes, { replace: force });
        report.files.push({ path, from });
      }
    }
    const note = (code: string, files: string[], message: string) =>
      files.length > 0 ? [{ code, message: `${message}: ${listed(files, { most: 5 })}.` }] : [];
    notes.push(
      ...download.notes,
      ...note(
        "left-compiled",
        compiled,
        "These stay compiled, because they are damaged or source would not give the same file again",
      ),
      ...note("packed-sources", leftovers, `The mod also holds sources of its own, which are in ${PACKED_SOURCES}`),
    );
    return report;
  });
}
