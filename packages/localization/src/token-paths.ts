export const ENGLISH = "english";

// The language is whatever follows the last underscore. The `Language` value inside a file is not reliable.
const TOKEN_PATH = /^(resource\/localization\/.+_)([a-z]+)\.txt$/;

export function isTokenPath(path: string): boolean {
  return TOKEN_PATH.test(path);
}

export function languageOf(path: string): string {
  return TOKEN_PATH.exec(path)?.[2] ?? ENGLISH;
}

/** The path of the same group of tokens in another language. */
export function inLanguage(path: string, language: string): string {
  return path.replace(TOKEN_PATH, `$1${language}.txt`);
}
