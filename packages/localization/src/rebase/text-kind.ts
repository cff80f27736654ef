import { ifReadable, remember } from "@modmend/binary/internal";
import { encodeFingerprint } from "@modmend/history";
import type { Context, MergeableKind } from "@modmend/rule";
import type { ContentFile, Provider } from "@modmend/rule/internal";
import { gatherRebase, readAge, readPast } from "@modmend/rule/internal";
import { readTokenFile } from "../token-file/read-token-file.js";
import type { TokenFile } from "../token-file/token-file.js";
import { ENGLISH, inLanguage, isTokenPath, languageOf } from "../token-paths.js";
import { byId, printOf } from "../token-tree.js";
import type { GameEvidence, LanguageEvidence, TextCopy, TextEvidence } from "./evidence.js";
import { tokenChanges } from "./game-changes.js";
import { readEnglishTokens, readGameText, tokenSummary } from "./game-text.js";
import { mayBeRetired } from "./moved-tokens.js";
import { withoutDeletions } from "./place-copy.js";

/** Token files as a mergeable kind. It lets history record, import and bundle them, in every language. */
export const textKind: MergeableKind<GameEvidence | null, TextCopy> = {
  extensions: ["txt"],
  resourceOf: (path) => (isTokenPath(path) ? path : undefined),
  snapshot: (bytes, file) => ({ fingerprint: printOf(readTokenFile(bytes, { file }).tokens) }),
  hash: async (file) => printOf(byId((await readOnce(file)).tokens)),
  wording: { unit: "token", gameOption: "The game's text", mostSingleConflicts: 5, sortsModsInKey: true },

  summary: tokenSummary,
  summaryOf: (old, today) => ({ ...(today as object), print: encodeFingerprint(old) }),
  changesSince: tokenChanges,

  async readGame(context, path) {
    if (context.game.has(path).state === "unknown") return null;
    const own = await readLanguage(context, path);
    return {
      own,
      english: languageOf(path) === ENGLISH ? own : await readLanguage(context, inLanguage(path, ENGLISH)),
    };
  },

  async readCopy(context, provider, game) {
    const file = await readOnce(provider);
    const age = await readAge(context, provider);
    if (!game || ![...byId(file.tokens).keys()].some((id) => mayBeRetired(id, game))) return { file, age };
    const english = await context.shared(readEnglishTokens);
    return { file, age, otherFiles: { english, own: await readOtherFiles(context, provider) } };
  },

  // Only the English text has a public history.
  datedBy: async (path) =>
    languageOf(path) === ENGLISH ? { resource: path } : { resource: inLanguage(path, ENGLISH), by: "keys" },

  // A language that the game lacks rests on its English. A token that is not translated yet is no deletion.
  async originOf(path, mod, _, game) {
    const english = inLanguage(path, ENGLISH);
    if (!game.has(english)) return undefined;
    return withoutDeletions({ base: textKind.snapshot(await game.read(english), english).fingerprint, mod }).base;
  },
};

/** Ask through `context.shared`. */
export function gatherText(context: Context, path: string): Promise<TextEvidence | undefined> {
  return gatherRebase(context, textKind, path);
}

async function readLanguage(context: Context, path: string): Promise<LanguageEvidence> {
  const today = await context.shared(readGameText, path);
  return { today, ...(await readPast(context, textKind, path, today?.print)) };
}

async function readOtherFiles(context: Context, copy: Provider) {
  const names = new Map<string, ReadonlyMap<string, unknown>>();
  for (const path of context.modPaths("txt")) {
    if (path === copy.path || !isTokenPath(path) || languageOf(path) !== languageOf(copy.path)) continue;
    const provider = context.providers(path).find(({ mod }) => mod.id === copy.mod.id);
    // A damaged file is reported by its own judgement.
    const file = provider && (await ifReadable(() => readOnce(provider)));
    if (file) names.set(path, byId(file.tokens));
  }
  return names;
}

const readOnce = /* @__PURE__ */ remember(
  async (file: ContentFile): Promise<TokenFile> => readTokenFile(await file.bytes(), { file: file.label }),
);
