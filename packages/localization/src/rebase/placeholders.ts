// {s:Name}, {t:l:t:when} and {g:format:amount} end in a variable. {g:format:'Word'} ends in a constant, and needs none.
const PLACEHOLDER = /\{[a-z](?::[^{}:\s]{1,64}){0,6}:(\w{1,128})\}|\{(\w{1,128}),\s?(?:plural|select)\b|%(s\d)/gi;

/** The variables that a text asks the game for, in lower case. */
export function placeholdersOf(text: string): string[] {
  if (!text.includes("{") && !text.includes("%")) return [];
  const names = new Set<string>();
  // `matchAll` would copy the pattern for each of thousands of texts.
  for (let found = PLACEHOLDER.exec(text); found; found = PLACEHOLDER.exec(text)) {
    names.add((found[1] ?? found[2] ?? found[3] ?? "").toLowerCase());
  }
  return [...names];
}
