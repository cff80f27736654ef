import type { FileSet } from "@modmend/binary";
import { type GameFiles, orUndefined } from "@modmend/binary/internal";
import type { Download } from "@modmend/download";
import { chooseVariant } from "@modmend/download/internal";
import { versionAt } from "@modmend/history";
import { compareBuilds, lastBuildOf } from "@modmend/history/internal";
import { readTokenFile } from "@modmend/localization";
import { ENGLISH, inLanguage, isTokenPath, languageOf } from "@modmend/localization/internal";
import type { ChangesReport, Note, Plan } from "@modmend/plan";
import type { ChangedFile } from "@modmend/plan/internal";
import { listed, ModmendError, setOption, step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { isCarriedByEveryMod, kindOf } from "@modmend/rule/internal";
import { type AuthorChoices, type AuthorEvidence, planForAuthor } from "../diff/author-plan.js";
import { assertCompiles, readSource } from "../diff/read-source.js";
import { carryingRules } from "../rebase/rebase-source.js";
import { BEARINGS, stakeIn, weigh } from "./bearing.js";
import { usedRows } from "./used-rows.js";

/** What `changes` needs besides the mod. */
export interface ChangesEvidence extends Pick<AuthorChoices, "variant" | "signal" | "onProgress">, AuthorEvidence {
  /** The build to compare today's game with. */
  since: string;
}

/** A file of the game's that bears on the mod. */
interface Subject {
  readonly resource: string;
  readonly modFile: string | null;
  readonly isTranslated: boolean;
  /** For a table that the mod only names rows of, no other row matters. */
  readonly onlyUsed?: boolean;
}

/** Lists what the game has changed since a build, in the files that a mod replaces, translates or names rows of. */
export async function changesIn(
  rules: readonly Rule[],
  download: Download,
  options: ChangesEvidence,
): Promise<ChangesReport> {
  const { game, since } = options;
  assertEarlier(since, game);
  const mod = await readSource(chooseVariant(download, options.variant), rules, game, options);
  assertCompiles({ ...mod, faults: mod.faults.filter(({ code }) => code !== "cannot-compile") });
  const { plan, input, notes } = await planForAuthor(mod, carryingRules(rules), { ...options, inPlace: true });
  const used = await usedRows(plan, mod.files);
  const subjects = subjectsOf(
    mod.files,
    game.files,
    plan.repairs.filter(({ proof }) => proof?.kind === "translation"),
    used.named.size > 0,
  );
  const files: ChangedFile[] = [];
  const unknown: string[] = [];
  const older: string[] = [];
  for (const [done, { onlyUsed, ...subject }] of subjects.entries()) {
    const { resource, modFile } = subject;
    await step(options, { stage: "reading", message: `Comparing ${resource}`, done, total: subjects.length });
    const kind = kindOf(rules, resource);
    const old = kind && versionAt(await input.history?.series(resource), since);
    if (!old || !kind.changesSince) {
      if (modFile) unknown.push(resource);
      continue;
    }
    const [today, copy] = [await game.files.read(resource), modFile ? await mod.files.read(modFile) : undefined];
    const compare = (bytes?: Uint8Array) => kind.changesSince?.(old.fingerprint, today, bytes, resource) ?? [];
    const edits = subject.isTranslated ? tokensOf(copy) : editsIn(modFile, plan);
    const stake = stakeIn(edits, used, subject.isTranslated);
    // The plan's findings say that a copy is damaged.
    const found = orUndefined(() => compare(copy)) ?? compare();
    const changes = weigh(found, stake).filter(({ bearing }) => !onlyUsed || bearing !== "file");
    if (changes.length === 0) continue;
    files.push({ ...subject, from: old.build, changes });
    if (compareBuilds(lastBuildOf(old), since) < 0) older.push(resource);
  }
  const rank = ({ changes: [first] }: ChangedFile) => BEARINGS.indexOf(first?.bearing ?? "file");
  return {
    schemaVersion: 1,
    name: mod.label,
    build: game.build ?? null,
    since,
    files: files.sort((a, b) => rank(a) - rank(b)),
    unknown,
    notes: [...download.notes, ...notes, ...doubtNotes(plan, files), ...gapNotes(older, since)],
  };
}

/** A colour or a vector conflicts whole, whichever of its parts each side has changed. */
function editsIn(modFile: string | null, { review, edits }: Plan) {
  const prefix = `conflict:${modFile}:`;
  const contested = review.flatMap(({ key }) => (key.startsWith(prefix) ? { path: key.slice(prefix.length) } : []));
  return [...contested, ...edits.filter(({ resource }) => resource === modFile)];
}

/** Every token of a translation is its author's, also where the game has taken that text over. */
function tokensOf(copy: Uint8Array | undefined) {
  const tokens = (copy && orUndefined(() => readTokenFile(copy).tokens)) ?? [];
  return tokens.map(({ key, value }) => ({ path: key, modValue: value }));
}

function assertEarlier(since: string, { build }: GameFiles): void {
  if (!/^\d+$/.test(since)) throw new ModmendError("invalid-build", `"${since}" is not a build number, such as 6405.`);
  if (Number(since) > Number(build)) {
    throw new ModmendError("invalid-build", `Build ${since} is newer than this game, which is build ${build}.`);
  }
}

function subjectsOf(
  mod: FileSet,
  game: FileSet,
  translations: readonly { resource: string }[],
  namesRows: boolean,
): Subject[] {
  const paths = mod
    .paths()
    .filter((path) => !isCarriedByEveryMod(path))
    .sort();
  const isTranslation = (path: string) =>
    isTokenPath(path) && (!game.has(path) || translations.some((it) => it.resource === path));
  const translated = paths.filter((path) => isTranslation(path) || languageOf(path) !== ENGLISH);
  const english = new Map(translated.map((path) => [inLanguage(path, ENGLISH), path]));
  // A language that the game lacks has to follow it into new files too.
  const isWholeLanguage = translated.some((path) => languageOf(path) !== ENGLISH && !game.has(path));
  const lacking = isWholeLanguage
    ? game.paths("txt").filter((it) => isTokenPath(it) && languageOf(it) === ENGLISH && !english.has(it))
    : [];
  const tables = namesRows
    ? game.paths("vdata_c").filter((path) => /^scripts\/[^/]*$/.test(path) && !mod.has(path))
    : [];
  return [
    ...paths
      .filter((path) => !isTranslation(path))
      .map((path) => ({ resource: path, modFile: path, isTranslated: false })),
    ...translated.map((path) => ({ resource: inLanguage(path, ENGLISH), modFile: path, isTranslated: true })),
    ...lacking.sort().map((resource) => ({ resource, modFile: null, isTranslated: true })),
    ...tables.sort().map((resource) => ({ resource, modFile: null, isTranslated: false, onlyUsed: true })),
  ].filter(({ resource }) => game.has(resource));
}

function doubtNotes({ baselines }: Plan, files: readonly ChangedFile[]): Note[] {
  const isDoubtful = ({ modFile, isTranslated }: ChangedFile) =>
    !isTranslated && baselines.some(({ resource, state }) => resource === modFile && state !== "matched");
  const doubtful = files.filter(isDoubtful).map(({ resource }) => resource);
  const message = `The baseline of ${listed(doubtful, { most: 5 })} is uncertain, so a value that is only out of date may be listed as the mod's. Say what the mod was made from.`;
  return doubtful.length > 0 ? [{ code: "uncertain-baseline", message, next: setOption("base") }] : [];
}

function gapNotes(older: readonly string[], since: string): Note[] {
  const message = `History has only an older version of ${listed(older, { most: 5 })}, so some of those changes may be from before build ${since}.`;
  return older.length > 0 ? [{ code: "since-not-on-record", message }] : [];
}
