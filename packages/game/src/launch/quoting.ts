/** Quotes one word for a Windows command line, or for the shell through which Steam runs commands elsewhere. */
export function quoteWord(word: string, platform: string, { always = false } = {}): string {
  if (!always && /^[\w./=:-]+$/.test(word)) return word;
  // On Windows, backslashes are special only before a quotation mark.
  return `"${platform === "win32" ? word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, "$&$&") : word.replace(/["$`\\]/g, "\\$&")}"`;
}

/** A command line. The program is always quoted, as Steam's own entries are. */
export function commandLine(command: readonly string[], platform: string): string {
  return command.map((word, index) => quoteWord(word, platform, { always: index === 0 })).join(" ");
}
