import { FormatError } from "@modmend/binary";
import type { TokenFile } from "@modmend/localization";
import { readTokenFile, writeTokenFile } from "@modmend/localization";
import type { Token } from "@modmend/localization/internal";
import { idOf } from "@modmend/localization/internal";
import { noSuchName, splitMark } from "../edit-marks.js";

/** Today's token file with the tokens of a file of edits. */
export function applyTokenEdits(today: TokenFile, edits: Uint8Array, file: string): Uint8Array {
  const { tokens: edited, problems } = readTokenFile(edits, { file });
  if (problems[0]) throw new FormatError(problems[0].code, { file, ...problems[0] });
  const tokens = new Map<string, Token>(today.tokens.map((token) => [idOf(token), token]));
  for (const token of edited) {
    const { mark, name } = splitMark(token.key);
    const id = idOf({ ...token, key: name });
    const old = tokens.get(id);
    if (mark === "-") tokens.delete(id);
    else if (old || mark) tokens.set(id, { ...token, key: old?.key ?? name });
    else {
      const names = today.tokens.map(({ key }) => key);
      throw new FormatError("no-such-name", { file, line: token.line, reason: noSuchName(name, name, names) });
    }
  }
  return writeTokenFile({ ...today, tokens: [...tokens.values()] }, { file });
}
