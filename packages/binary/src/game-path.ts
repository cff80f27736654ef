const NEEDS_WORK = /[A-Z\\]|^\/|\/\//;

/** The form in which game paths are compared: `/` as separator, ASCII lower case, and no leading or doubled `/`. */
export function normalizePath(path: string): string {
  if (!NEEDS_WORK.test(path)) return path;
  return path
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(/[\\/]+/g, "/")
    .replace(/^\//, "");
}
