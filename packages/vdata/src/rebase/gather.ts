import { FormatError } from "@modmend/binary";
import {
  type Baseline,
  type BaselineEvidence,
  decodeFingerprint,
  type EditSet,
  type Fingerprint,
  isUnchanged,
  matchBaseline,
  thawEdits,
} from "@modmend/history";
import { readResource } from "@modmend/resource";
import { type Context, isCarriedByEveryMod, known, type Provider } from "@modmend/rule";
import { baselineKey, type RebaseEvidence, type TableCopy } from "./evidence.js";
import { fingerprintOf } from "./kv3-tree.js";
import { tableFingerprint } from "./table-fingerprint.js";

const DATA_AND_TEXT = /\.(?:vdata_c|vdata|txt|md|json)$/;

/** Reads every fixed mod's copy of a path, once per plan. There is nothing to rebase when the game has no such file. */
export function gatherRebase(context: Context, path: string): Promise<RebaseEvidence | undefined> {
  return context.shared(readEvidence, path);
}

async function readEvidence(context: Context, path: string): Promise<RebaseEvidence | undefined> {
  const providers = context.providers(path);
  // Of one mod's variants only the first is loaded, and they are alternatives: they are never merged.
  const fixed = providers.filter(
    ({ mod }, index) => mod.fixed && providers.findIndex((it) => it.mod.id === mod.id) === index,
  );
  const game = fixed.length > 0 && !isCarriedByEveryMod(path) ? await readGame(context, path) : undefined;
  if (!game) return undefined;
  const past = await readPast(context, path, game.fingerprint);
  const copies: TableCopy[] = [];
  const unreadable: { mod: string; reason: string }[] = [];
  for (const provider of fixed) {
    const shadowed = provider !== providers[0];
    try {
      copies.push({ ...(await readCopy(context, provider, past)), shadowed });
    } catch (error) {
      if (!shadowed || !(error instanceof FormatError)) throw error;
      unreadable.push({ mod: provider.mod.id, reason: error.reason });
    }
  }
  return { path, game, copies, unreadable, answers: context.answers, foreignOverlay: context.foreignOverlay(path) };
}

async function readGame({ game }: Context, path: string): Promise<RebaseEvidence["game"] | undefined> {
  const file = game.file(path);
  if (file.state === "present") {
    const resource = await file.value.resource();
    return { resource, fingerprint: fingerprintOf(resource.kv3("DATA").object()) };
  }
  const stored = known(await game.fact(tableFingerprint, path));
  return stored === undefined ? undefined : { fingerprint: decodeFingerprint(stored, { file: `the game > ${path}` }) };
}

async function readPast(context: Context, path: string, fingerprint: Fingerprint): Promise<BaselineEvidence> {
  const series = await context.history.series(path);
  const newest = series?.versions.at(-1)?.fingerprint;
  // Asking for the build makes the result stale at every patch, and it only says where a version goes in the series.
  const build = !context.base && newest && isUnchanged(newest, fingerprint) ? undefined : context.game.build();
  return { series, game: { fingerprint, build }, declared: await readDeclared(context, path) };
}

async function readDeclared({ base }: Context, path: string): Promise<BaselineEvidence["declared"]> {
  if (!base || "build" in base) return base;
  if (!base.files.has(path)) return undefined;
  const stock = readResource(await base.files.read(path), { file: `the declared base > ${path}` });
  return { fingerprint: fingerprintOf(stock.kv3("DATA").object()) };
}

async function readCopy(
  { answers }: Context,
  provider: Provider,
  past: BaselineEvidence,
): Promise<Omit<TableCopy, "shadowed">> {
  const resource = await provider.resource();
  const root = resource.kv3("DATA").object();
  const print = fingerprintOf(root);
  const exported = past.declared ? undefined : thaw(await provider.editList(), print);
  const baseline = exported ? exportedBaseline(exported, past) : matchBaseline(print, past);
  const approved = thaw(answers[baselineKey(provider.path, provider.mod.id)]?.memo, print);
  const hasAssets = provider.archive.files
    .paths()
    .some((path) => !DATA_AND_TEXT.test(path) && !isCarriedByEveryMod(path));
  return { mod: provider.mod, resource, root, baseline, approved, hasAssets };
}

/** An edit list gives the whole base, which is a known build when history has the same content. */
function exportedBaseline({ base, mod }: EditSet, past: BaselineEvidence): Baseline {
  const same = past.series?.versions.find((version) => isUnchanged(base, version.fingerprint));
  const baseline = matchBaseline(mod, { declared: { fingerprint: base } });
  return same ? { ...baseline, builds: [same.build], versions: [same] } : baseline;
}

/** Frozen edits that are damaged or newer are no evidence, and the baseline is inferred as usual. */
function thaw(text: string | undefined, mod: Fingerprint): EditSet | undefined {
  try {
    return text === undefined ? undefined : thawEdits(text, mod);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
