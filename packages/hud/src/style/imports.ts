import type { Part } from "../tree/part.js";
import { pathOfUrl, urlsIn } from "../urls.js";

const targetOf = (statement: string) => pathOfUrl(urlsIn(statement)[0] ?? "");

export function isImport({ tag }: Part): boolean {
  return tag.startsWith("@import");
}

/** The game path that an `@import` statement names. */
export function importedPath(statement: Part): string | undefined {
  return isImport(statement) ? targetOf(statement.tag) : undefined;
}

/** The game paths that a sheet imports, found without parsing it. */
export function importsIn(css: string): string[] {
  return (css.match(/@import[^;]{1,1100}/g) ?? []).flatMap((statement) => targetOf(statement) ?? []);
}
