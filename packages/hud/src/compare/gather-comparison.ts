import { FormatError } from "@modmend/binary";
import { decodeFingerprint, type Fingerprint, type Series } from "@modmend/history";
import { readResource } from "@modmend/resource";
import { type Context, known, type Provider } from "@modmend/rule";
import { hudHistory } from "../history-adapter.js";
import { sectionOf } from "../layout/dialect.js";
import { includedPath, includedPaths } from "../layout/includes.js";
import { digestsOf, makeDictionary, restoreTree, wordsIn } from "../tree/outline.js";
import { type Part, valueIn } from "../tree/part.js";
import { addOnOf, inlineBundledCopy, originalOf } from "./bundled-copy.js";
import { type Comparison, type ModCopy, replayKey } from "./comparison.js";
import { outlineFact } from "./facts.js";
import { thawBase, thawProvenance } from "./frozen.js";
import { identify, type Past } from "./identify.js";
import { dialectOf, readGameOutline, readOutline } from "./panorama-file.js";

type BrokenIncludes = Pick<ModCopy, "retiredIncludes" | "missingSheets">;
type ReadCopy = Omit<ModCopy, keyof BrokenIncludes>;

/** Compares the fixed mods' copies of a path with today's. There is none to make for a file that is a mod's own. */
export async function gatherComparison(context: Context, path: string): Promise<Comparison | undefined> {
  const fixed = context.providers(path).filter(({ mod }) => mod.fixed);
  const providers = fixed.filter((provider) => provider === fixed.find(({ mod }) => mod.id === provider.mod.id));
  const [first] = providers;
  const gamePath = known(context.game.has(path)) ? path : await context.shared(originalOf, path);
  const today = gamePath && first && (await readToday(context, gamePath));
  if (!gamePath || !first || !today) return undefined;

  const series = await context.history.series(gamePath);
  const copies: ReadCopy[] = [];
  const unreadable: Comparison["unreadable"][number][] = [];
  for (const provider of providers) {
    try {
      copies.push(await readCopy(context, provider, gamePath, { series, game: today.fingerprint }));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      unreadable.push({ mod: provider.mod, error });
    }
  }
  const words = () => makeDictionary([...today.names, ...copies.flatMap(({ tree }) => wordsIn(tree))]);
  const tree = today.tree ?? restoreTree(today.fingerprint, words());
  return {
    path,
    game: { tree, fingerprint: today.fingerprint, resource: today.resource },
    copies: copies.map((copy) => ({ ...copy, ...brokenIncludes(context, copy, tree, series) })),
    unreadable,
    winner: first.mod,
    answers: context.answers,
    foreignOverlay: context.foreignOverlay(path),
  };
}

async function readToday(context: Context, path: string) {
  const file = context.game.file(path);
  if (file.state === "present") {
    const resource = await file.value.resource();
    return { ...readGameOutline(resource, dialectOf(path)), resource, names: [] };
  }
  const fact = known(await context.game.fact(outlineFact, path));
  return (
    fact && {
      fingerprint: decodeFingerprint(fact.fingerprint),
      names: fact.names,
      tree: undefined,
      resource: undefined,
    }
  );
}

async function readCopy(context: Context, provider: Provider, gamePath: string, past: Past) {
  const resource = await provider.resource();
  const own = readOutline(resource, dialectOf(gamePath));
  const wrapper = provider.path === gamePath ? await inlineBundledCopy(context, provider, own.tree) : undefined;
  const { fingerprint } = wrapper?.copy ?? own;
  const declared = await declaredBase(context, wrapper?.provider ?? provider, gamePath, fingerprint);
  const gameBuild = declared && "build" in declared ? context.game.build() : undefined;
  const found = identify(fingerprint, { ...past, declared, gameBuild });
  const key = replayKey(provider.path, provider.mod);
  const memo = found.state !== "matched" && Object.hasOwn(context.answers, key) && context.answers[key]?.memo;
  const provenance = (memo && thawProvenance(memo, fingerprint)) || found;
  return {
    mod: provider.mod,
    resource,
    tree: wrapper?.tree ?? own.tree,
    fingerprint,
    provenance,
    wrapsCopy: !!wrapper,
    addOn: wrapper && addOnOf(context, provider, wrapper.provider.path),
  };
}

/** What the author says with `--base` comes first, and then the edit list that an export embedded. */
async function declaredBase(
  { base }: Context,
  provider: Provider,
  gamePath: string,
  mod: Fingerprint,
): Promise<Past["declared"]> {
  if (base && "build" in base) return base;
  const stock = [gamePath, gamePath.replace(/\.v(xml|css)_c$/, ".$1")].find((path) => base?.files.has(path));
  if (base && stock) {
    const bytes = await base.files.read(stock);
    if (stock !== gamePath) return hudHistory.snapshot(bytes, stock);
    return readOutline(readResource(bytes, { file: `the declared base > ${stock}` }), dialectOf(stock));
  }
  const editList = await provider.editList();
  const fingerprint = editList === undefined ? undefined : thawBase(editList, mod);
  return fingerprint && { fingerprint };
}

function brokenIncludes(context: Context, copy: ReadCopy, game: Part, series?: Series): BrokenIncludes {
  const current = includedPaths(game);
  const isMissing = (path: string) => !current.includes(path) && context.exists(path).state === "absent";
  const versions = [...copy.provenance.bases, ...(series?.versions.map(({ fingerprint }) => fingerprint) ?? [])];
  const retiredIncludes = ["styles", "scripts"]
    .flatMap((tag) => sectionOf(copy.tree, tag))
    .flatMap((include) => {
      const path = includedPath(include);
      if (!path || !isMissing(path)) return [];
      const [digest] = digestsOf([valueIn(include, "src") ?? ""]);
      return versions.some(({ children }) => children.some((row) => row.get("src")?.digest === digest)) ? [path] : [];
    });
  const sheets = includedPaths(copy.tree, "styles").filter((path) => !retiredIncludes.includes(path));
  return { retiredIncludes, missingSheets: sheets.filter(isMissing) };
}
