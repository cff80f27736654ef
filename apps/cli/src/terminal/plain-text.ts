// Control characters drive a terminal, and direction overrides disguise what it shows.
const UNSAFE = /[\p{Cc}\u202A-\u202E\u2066-\u2069\u2028\u2029]/gu;

const escapeCharacter = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text from a mod, made safe to print on one line. */
export function plain(text: string): string {
  return text.replace(UNSAFE, escapeCharacter);
}

/** The same for text whose line ends and tabs are meant. */
export function plainLines(text: string): string {
  return text.replace(UNSAFE, (character) => ("\n\t".includes(character) ? character : escapeCharacter(character)));
}

/** An argument as a shell needs it in a command that we suggest, or a placeholder if no quoting suits every shell. */
export function shellWord(word: string, placeholder: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!%\p{Cc}]/u.test(word) ? placeholder : `"${word}"`;
}
