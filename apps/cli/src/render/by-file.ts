import { groupBy } from "@modmend/binary/internal";
import { counted } from "@modmend/plan/internal";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";

const LISTED = { files: 8, alike: 2 };

/** Something said about one of a mod's files, or with no `resource`, about the whole mod. */
export interface FileLine {
  readonly resource: string;
  readonly message: string;
  readonly rule?: string;
  readonly code?: string;
}

/** Lists lines under their files, in the order given. Many of one kind fold, so that they cannot crowd out another. */
export function byFile(lines: readonly FileLine[], { width, colors }: Style): string {
  const files = [...groupBy(lines, ({ resource }) => resource).values()];
  const shown = files.slice(0, LISTED.files).flatMap((group) => {
    const resource = group[0]?.resource;
    const indent = resource ? "    " : "  ";
    const items = foldAlike(group).map((message) => wrap(plain(message), width, `${indent}  `, `${indent}- `));
    return resource ? [`  ${colors.cyan(plain(resource))}`, ...items] : items;
  });
  const more = files.length - LISTED.files;
  return [...shown, ...(more > 0 ? [`  … and ${counted(more, "more file")}; --json lists everything.`] : [])].join(
    "\n",
  );
}

function foldAlike(lines: readonly FileLine[]): string[] {
  return [...groupBy(lines, ({ rule, code, message }) => (code ? `${rule} ${code}` : message)).values()].flatMap(
    (alike) => {
      const messages = [...new Set(alike.map(({ message }) => message))];
      if (messages.length <= LISTED.alike + 1) return messages;
      return [...messages.slice(0, LISTED.alike), `… and ${messages.length - LISTED.alike} more like these.`];
    },
  );
}
