const NEEDS_WORK = /[A-Z\\]|^\/|\/\//;

/** The form in which game paths are compared: `/` as separator, ASCII lower case, and no leading or doubled `/`. */
export function normalizePath(path: string): string {
  if (!NEEDS_WORK.test(path)) return path;
  return path
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(/[\\/]+/g, "/")
    .replace(/^\//, "");
}

/** The last part of a path, whichever way its slashes lean. */
export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** A game path's folder with its closing slash. Empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** What follows the last dot of a file's name, such as `vmdl_c`. Empty when the name has no dot. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") ? path.slice(dot + 1) : "";
}
