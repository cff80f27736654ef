import { remember } from "@modmend/binary/internal";
import type { Fingerprint } from "@modmend/history";
import { fingerprint, plainTree } from "@modmend/history";
import type { TreeFolder } from "@modmend/history/internal";
import type { Token } from "./token-file/token-file.js";

/** What makes two tokens the same one. Stored history is keyed by it, so it must never change. */
export function idOf({ key, condition }: Pick<Token, "key" | "condition">): string {
  return (condition === undefined ? key : `${key} [${condition}]`).toLowerCase();
}

/** A name without its grammatical suffix: `hero_atlas` became `hero_atlas:n`. */
export function stemOf(id: string): string {
  return id.includes(":") ? id.slice(0, id.indexOf(":")) : id;
}

// A file's tokens are asked for by its own judgement, and by that of every other file in its language.
const indexOf = /* @__PURE__ */ remember((tokens: readonly Token[]) => {
  const index = new Map<string, Token>();
  for (const token of tokens) index.set(idOf(token), token);
  return index;
});

/** Of a repeated token, the last takes the first one's place. */
export function byId<T extends Token>(tokens: readonly T[]): ReadonlyMap<string, T> {
  return indexOf(tokens) as Map<string, T>;
}

export function valuesOf(tokens: ReadonlyMap<string, Token>): Map<string, string> {
  const values = new Map<string, string>();
  tokens.forEach(({ value }, id) => void values.set(id, value));
  return values;
}

/** Of a repeated token, the last takes the first one's place here too. */
export const printOf = /* @__PURE__ */ remember(hashTokens);

function hashTokens(tokens: ReadonlyMap<string, Token> | readonly Token[]): Fingerprint {
  function fold<Name, T>(_: unknown, folder: TreeFolder<Name, T>): T {
    const names: Name[] = [];
    const leaves: T[] = [];
    tokens.forEach((token: Token, id: string | number) => {
      names.push(folder.key(typeof id === "string" ? id : idOf(token)));
      leaves.push(folder.leaf(token.value));
    });
    return folder.map(names, leaves);
  }
  return fingerprint({ ...plainTree, fold }, null);
}
