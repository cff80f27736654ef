import { decodeText } from "@modmend/binary";
import { decodeFingerprint, encodeFingerprint } from "@modmend/history";
import { compiledPath, readResource, writeResource } from "@modmend/resource";
import {
  compileLayout,
  compileStyle,
  parseLayoutXml,
  printLayoutXml,
  readLayout,
  readStyle,
} from "@modmend/resource/panorama";
import type { Context, MergeableKind } from "@modmend/rule";
import { known } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";
import { baselineKey, readAge, readPast, thaw, todaysVersion } from "@modmend/rule/internal";
import { layoutDialect } from "../layout/dialect.js";
import { styleDialect } from "../style/dialect.js";
import { readableCss } from "../style/readable-css.js";
import { parseSheet } from "../style/sheet.js";
import { fingerprintTree } from "../tree/outline.js";
import { addOnOf, inlineBundledCopy, originalIn, originalOf } from "./bundled-copy.js";
import type { GameFile, ReadCopy } from "./comparison.js";
import { outlineFact } from "./facts.js";
import { findBaseline } from "./find-baseline.js";
import { thawBaseline } from "./frozen-baseline.js";
import { outlineChanges } from "./game-changes.js";
import { dialectOf, readOutline } from "./panorama-file.js";

/**
 * Layouts and stylesheets as a mergeable kind. A compiled file and its source give the same fingerprint, which holds
 * the names of attributes and properties, and only hashes of ids, selectors and values.
 */
export const hudKind: MergeableKind<GameFile, ReadCopy> = {
  extensions: ["vxml_c", "vcss_c"],
  resourceOf(path) {
    const resource = /\.(?:xml|css)$/.test(path) ? compiledPath(path) : path;
    return /^panorama\/.*\.v(?:xml|css)_c$/.test(resource) ? resource : undefined;
  },
  snapshot(bytes, file) {
    if (file.endsWith("_c"))
      return { fingerprint: readOutline(readResource(bytes, { file }), dialectOf(file)).fingerprint };
    if (file.endsWith(".xml")) return { fingerprint: fingerprintTree(parseLayoutXml(bytes, { file }), layoutDialect) };
    return { fingerprint: fingerprintTree(parseSheet(decodeText(bytes).text, file), styleDialect) };
  },
  source: {
    pathOf: (path) => path.replace(/\.v(xml|css)_c$/, ".$1"),
    compile: (bytes, file) => writeResource((file.endsWith(".xml") ? compileLayout : compileStyle)(bytes, { file })),
    decompile(bytes, file) {
      const resource = readResource(bytes, { file });
      return file.endsWith(".vxml_c") ? printLayoutXml(readLayout(resource)) : readableCss(readStyle(resource));
    },
  },
  wording: { unit: "change", gameOption: "The game's own", mostSingleConflicts: 12 },
  summary: outlineFact,
  summaryOf: (old, today) => ({ ...(today as object), fingerprint: encodeFingerprint(old) }),
  changesSince: outlineChanges,
  hash: async (file) => readOutline(await file.resource(), dialectOf(file.path)).fingerprint,
  readGame,
  readCopy,
  datedBy: async (path, copy, mod, game) => (game.has(path) ? { resource: path } : originalIn(path, copy, mod, game)),
  originOf: async (...args) => (await originalIn(...args))?.fingerprint,
};

/** A sheet at a path that the game lacks may be a copy of one of the game's. Any other such file is the mod's own. */
async function readGame(context: Context, copyPath: string): Promise<GameFile | undefined> {
  const path = known(context.game.has(copyPath)) ? copyPath : await context.shared(originalOf, copyPath);
  if (!path) return undefined;
  const past = await readPast(context, hudKind, path);
  const file = context.game.file(path);
  if (file.state === "present") {
    const resource = await file.value.resource();
    return { ...readOutline(resource, dialectOf(path)), resource, path, past, names: [] };
  }
  const summary = known(await context.game.fact(outlineFact, path));
  return summary && { fingerprint: decodeFingerprint(summary.fingerprint), path, past, names: summary.names };
}

async function readCopy(context: Context, provider: Provider, game: GameFile): Promise<ReadCopy> {
  const resource = await provider.resource();
  const own = readOutline(resource, dialectOf(game.path));
  const wrapper = provider.path === game.path ? await inlineBundledCopy(context, provider, own.tree) : undefined;
  const { fingerprint } = wrapper?.copy ?? own;
  // What the author declares comes first, and then the edit list that an export embedded.
  const exported = game.past.declared ? undefined : thaw(await (wrapper?.provider ?? provider).editList(), fingerprint);
  const declared = exported ? { fingerprint: exported.base } : game.past.declared;
  const { series } = game.past;
  const today = todaysVersion(context, series, game.fingerprint);
  const found = findBaseline(
    fingerprint,
    { series, game: today, declared, ...(await readAge(context, provider)) },
    dialectOf(game.path),
  );
  const memo = found.state !== "matched" && context.answers[baselineKey(provider.path, provider.mod)]?.memo;
  return {
    resource,
    tree: wrapper?.tree ?? own.tree,
    fingerprint,
    baseline: (memo && thawBaseline(memo, fingerprint)) || found,
    wrapsCopy: !!wrapper,
    addOn: wrapper && addOnOf(context, provider, wrapper.provider.path),
  };
}
