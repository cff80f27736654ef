// {s:Name}, {t:l:t:when} and {g:format:amount} end in a variable. {g:format:'Word'} ends in a constant, and needs none.
const PLACEHOLDER = /\{[a-z](?::[^{}:\s]{1,64}){0,6}:(\w{1,128})\}|\{(\w{1,128}),\s?(?:plural|select)\b|%(s\d)/gi;

/** The variables that a text asks the game for, in lower case. */
export function placeholdersOf(text: string): string[] {
  if (!text.includes("{") && !text.includes("%")) return [];
  const names = [...text.matchAll(PLACEHOLDER)].map(([, typed, plural, numbered]) => typed ?? plural ?? numbered ?? "");
  return [...new Set(names.map((name) => name.toLowerCase()))];
}
