import { extensionOf, ifReadable } from "@modmend/binary/internal";
import type { Fingerprint } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import type { Kv3Object, Kv3Value } from "@modmend/kv3";
import type { Context } from "@modmend/rule";
import type { Clues, ContentFile, Kv3File, Provider } from "@modmend/rule/internal";
import { displayNamesFact, gameFactIfReadable, gamePathOf, isCarriedByEveryMod } from "@modmend/rule/internal";
import { tableOutline } from "../tables/outline.js";
import { REFERRING_TABLES, referencesOf } from "../tables/reference-fields.js";
import { ABILITIES } from "../tables/rows.js";

/** What a mod's other files, and today's game, say of the values in its copy of a table. */
export async function readClues(
  context: Context,
  provider: Provider,
  { tree }: Kv3File,
  game: Fingerprint,
): Promise<Clues> {
  const files = context.archives
    .filter(({ mod }) => mod.id === provider.mod.id)
    .flatMap((archive) => archive.files.paths())
    .filter((path) => !isCarriedByEveryMod(path));
  const supplied = new Set(files);
  const copyOf = (path: string) => context.providers(path).find(({ mod }) => mod.id === provider.mod.id);
  const names = await addedNames(
    context,
    files.flatMap((path) => (/\.(?:vsndevts_c|txt)$/.test(path) && copyOf(path)) || []),
  );
  const others =
    provider.path === ABILITIES ? REFERRING_TABLES.flatMap((path) => (path !== ABILITIES && copyOf(path)) || []) : [];
  const needed = tree.kind === "object" ? await neededRows(context, others, tree, game) : new Set();
  const nodeAt = (path: TreePath) => (tree.kind === "object" ? tree.getIn(path) : undefined);
  const isSupplied = (text: string) =>
    names.has(text.replace(/^#/, "").toLowerCase()) || supplied.has(gamePathOf(text) ?? "");
  const isGone = (text: string) => {
    const path = gamePathOf(text);
    // A game without any file of that kind is an incomplete one.
    if (!path?.endsWith("_c") || context.game.hasKind(extensionOf(path)).state !== "present") return false;
    return context.exists(path).state === "absent";
  };
  return {
    isOwn: (path) => someText(nodeAt(path), isSupplied),
    isNeeded: (row) => needed.has(row),
    isDropped: (path) => path.length > 1 && someText(nodeAt(path), isGone),
    ownFiles: () => files.filter((path) => path.endsWith("_c") && context.game.has(path).state === "absent"),
  };
}

/** Of a sound file's values, those that name a file of the mod's are its author's. */
export async function readSoundClues({ archives }: Context, { mod }: Provider, { tree }: Kv3File): Promise<Clues> {
  const isSupplied = (text: string) =>
    archives.some((archive) => archive.mod.id === mod.id && archive.files.has(gamePathOf(text) ?? ""));
  return {
    isOwn: (path) => someText(tree.kind === "object" ? tree.getIn(path) : undefined, isSupplied),
    isNeeded: () => false,
    isDropped: () => false,
    ownFiles: () => [],
  };
}

function someText(node: Kv3Value | undefined, test: (text: string) => boolean): boolean {
  if (node?.kind === "string") return test(node.value);
  if (node?.kind === "array") return node.items().some((item) => someText(item, test));
  return node?.kind === "object" && node.entries().some(([key, member]) => key !== "_editor" && someText(member, test));
}

/** The sound events and tokens that a mod's files have and the game's lack, in lower case. */
async function addedNames({ game }: Context, files: readonly Provider[]): Promise<Set<string>> {
  const namesIn = async (file: ContentFile | undefined) => {
    if (!file) return [];
    if (file.path.endsWith(".txt")) return (await displayNamesFact.extract(file)).map(([token]) => token);
    return (await file.resource())
      .kv3("DATA")
      .object()
      .keys()
      .map((event) => event.toLowerCase());
  };
  const added = new Set<string>();
  for (const file of files.filter(({ path }) => /^(?:resource|soundevents)\//.test(path))) {
    const original = game.file(file.path.replace(/_[a-z]+\.txt$/, "_english.txt"));
    // The rule for such a file reports its damage.
    const [own, stock] = await Promise.all(
      [file, original.state === "present" ? original.value : undefined].map((it) => ifReadable(() => namesIn(it))),
    );
    const isStock = new Set(stock);
    for (const name of own ?? []) if (stock && !isStock.has(name)) added.add(name);
  }
  return added;
}

/** The abilities that the new rows of a mod's other tables name, with all that those name in turn. */
async function neededRows(context: Context, tables: readonly Provider[], abilities: Kv3Object, game: Fingerprint) {
  const needed = new Set<string>();
  const need = (path: string, name: string, row: Kv3Value | undefined) => {
    for (const it of row ? referencesOf(path, name, row) : []) {
      if (it.table !== ABILITIES || game.get(it.name) || needed.has(it.name)) continue;
      needed.add(it.name);
      need(ABILITIES, it.name, abilities.get(it.name));
    }
  };
  for (const table of tables) {
    const stock = new Set((await gameFactIfReadable(context, tableOutline, table.path))?.rows);
    const rows = await ifReadable(async () => (await table.resource()).kv3("DATA").object().entries());
    for (const [name, row] of rows ?? []) if (!stock.has(name)) need(table.path, name, row);
  }
  return needed;
}
