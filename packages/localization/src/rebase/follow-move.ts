import { fileName, groupBy, orUndefined } from "@modmend/binary/internal";
import { fingerprint, isUnchanged, plainTree } from "@modmend/history";
import { counted, listed } from "@modmend/plan/internal";
import { defineRule, type Output, type ResourceContext, type Verdict } from "@modmend/rule";
import type { ContentFile } from "@modmend/rule/internal";
import { readTokenFile } from "../token-file/read-token-file.js";
import type { Token, TokenFile } from "../token-file/token-file.js";
import { writeTokenFile } from "../token-file/write-token-file.js";
import { ENGLISH, inLanguage, isTokenPath } from "../token-paths.js";
import { byId, stemOf } from "../token-tree.js";
import { contributionsOf } from "./contribution.js";
import { retiredFindings, TEXT_CODES } from "./findings.js";
import { type GameText, readGameText, tokenSummary } from "./game-text.js";
import { withHeader } from "./merge-text.js";
import { type RetiredToken, retiredTokens } from "./moved-tokens.js";
import { placeholdersOf } from "./placeholders.js";
import { gatherText } from "./text-kind.js";

/** An author's text for a token that the game has moved. */
interface MovedText extends RetiredToken {
  readonly mod: string;
  readonly value: string;
  readonly now: NonNullable<RetiredToken["now"]>;
}

/** One file that tokens have moved to. */
interface Destination {
  readonly path: string;
  /** In load order. */
  readonly texts: readonly MovedText[];
  /** What the game would load there now, if anything. */
  readonly loaded: TokenFile | undefined;
  readonly own: GameText | undefined;
  readonly english: GameText | undefined;
}

/** What {@link followTokenMove} is judged on. */
export interface TokenMoveEvidence {
  /** The file that the tokens have left. */
  readonly path: string;
  /** Where they went. */
  readonly destinations: readonly Destination[];
}

/** The mark of a noun's gender, which a token with the suffix `:n` starts with in some languages. */
const GENDER = /^#\|\w+\|#/;
const PLURAL_SEPARATOR = "#|#";

/** Writes an author's text where the game now looks for it. The old token stays, for the mod's own layouts. */
export const followTokenMove = defineRule({
  id: "localization/follow-move",
  revision: 1,
  phase: "tables",
  summary: "Carries a mod's text to the file or name that the game has moved its token to.",
  symptom: "gameData",
  repairs: true,
  extensions: ["txt"],
  appliesTo: isTokenPath,
  combines: "all",
  facts: [tokenSummary],
  codes: { "token-moved": TEXT_CODES["token-moved"] },
  gather,
  judge,
});

async function gather(context: ResourceContext): Promise<TokenMoveEvidence | undefined> {
  const { path } = context;
  const evidence = await context.shared(gatherText, path);
  const game = evidence?.game;
  if (!game || !evidence.copies.some(({ otherFiles }) => otherFiles)) return undefined;
  // Text that lost a conflict is not in the merged file, and goes nowhere.
  const merged = context.file.source === "repair" ? byId((await readIfSound(context.file))?.tokens ?? []) : undefined;
  const texts = contributionsOf(evidence).flatMap((it) =>
    retiredTokens(path, [...it.edited.keys()], it, game).flatMap(({ now, ...token }): MovedText[] => {
      const value = it.tokens.get(token.id)?.value ?? "";
      const isKept = !merged || merged.get(token.id)?.value === value;
      return now && isKept && !token.mayBeStale ? [{ ...token, now, value, mod: it.copy.mod.id }] : [];
    }),
  );
  const destinations: Destination[] = [];
  for (const [to, group] of groupBy(texts, ({ now }) => now.path)) {
    if (context.foreignOverlay(to) !== undefined) continue;
    const file = context.effective(to);
    destinations.push({
      path: to,
      texts: group,
      loaded: file.state === "present" ? await readIfSound(file.value) : undefined,
      own: await context.shared(readGameText, to),
      english: await context.shared(readGameText, inLanguage(to, ENGLISH)),
    });
  }
  return destinations.length > 0 ? { path, destinations } : undefined;
}

async function readIfSound({ bytes, label }: ContentFile): Promise<TokenFile | undefined> {
  const content = await bytes();
  return orUndefined(() => readTokenFile(content, { file: label }));
}

function judge({ path, destinations }: TokenMoveEvidence): Verdict {
  const results = destinations.map(carry);
  const byMod = (texts: MovedText[]) => [...groupBy(texts, ({ mod }) => mod)];
  return {
    outputs: results.flatMap(({ output }) => output ?? []),
    repairs: byMod(results.flatMap(({ carried }) => carried)).map(([mod, texts]) => {
      const files = listed(new Set(texts.map(({ now }) => fileName(now.path))));
      const message = `Carried the mod's text for ${counted(texts.length, "token")} to where the game now has it, in ${files}.`;
      return { mod, message, proof: { tokens: texts.length } };
    }),
    findings: byMod(results.flatMap(({ left }) => left)).flatMap(([mod, texts]) => retiredFindings(mod, texts)),
    reliesOn: [path],
  };
}

function carry({ path, texts, loaded, own, english }: Destination) {
  const tokens = new Map<string, Token>(byId(loaded?.tokens ?? []));
  // A language may give a name another suffix than English does.
  const native = new Map(own?.print.names().map((id) => [stemOf(id), id]));
  const carried: MovedText[] = [];
  const left: MovedText[] = [];
  for (const text of texts) {
    const id = own?.print.get(text.now.id) ? text.now.id : (native.get(stemOf(text.now.id)) ?? text.now.id);
    const current = tokens.get(id);
    const value = (GENDER.test(text.value) ? "" : (GENDER.exec(current?.value ?? "")?.[0] ?? "")) + text.value;
    if (current?.value === value) continue;
    const isGames = (it: GameText | undefined) =>
      isUnchanged(fingerprint(plainTree, current?.value ?? ""), it?.print.get(id));
    const isAnotherMods = current && !isGames(own) && !isGames(english);
    const supplied = [own?.placeholders.get(id), english?.placeholders.get(text.now.id)].flat();
    const lacksPlural = id.endsWith(":p") && id !== text.id && !value.includes(PLURAL_SEPARATOR);
    if (isAnotherMods || lacksPlural || !placeholdersOf(value).every((name) => supplied.includes(name)))
      left.push(text);
    else {
      tokens.set(id, { ...(current ?? byId(english?.file?.tokens ?? []).get(id) ?? { key: id }), value });
      carried.push(text);
    }
  }
  // With only a game summary the repair is found and not made.
  if (carried.length === 0 || !english?.file) return { carried, left };
  const file = withHeader(tokens, path, [loaded, { root: english.file.root, tokens: [] }]);
  const output: Output = { path, content: writeTokenFile(file, { file: path }) };
  return { carried, left, output };
}
