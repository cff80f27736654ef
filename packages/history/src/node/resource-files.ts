import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { fileName } from "@modmend/binary/internal";

/** The files of one kind in a folder, one for each resource. */
export class ResourceFiles {
  readonly #known = new Map<string, string>();

  constructor(
    private readonly folder: string,
    private readonly extension: string,
  ) {}

  of(resource: string): string {
    const file = this.#known.get(resource) ?? join(this.folder, stemOf(resource) + this.extension);
    this.#known.set(resource, file);
    return file;
  }

  all(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.filter((name) => name.endsWith(this.extension)).map((name) => join(this.folder, name));
  }
}

/** A name that is short and valid everywhere, whatever the game path holds. */
function stemOf(resource: string): string {
  const readable = fileName(resource)
    .replace(/[^\w-]/g, "_")
    .slice(0, 40);
  return `${readable}-${sha256Hex(resource).slice(0, 16)}`;
}
