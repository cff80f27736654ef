import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { decodeText, encodeUtf8 } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import { replaceFile } from "@modmend/game/internal";
import type { Recovery } from "@modmend/plan/internal";
import { action, ModmendError } from "@modmend/plan/internal";
import type * as z from "zod";

/** One kind of the user's own data. Its JSON has a `version`, and its schema keeps fields that it does not know. */
export interface StoredFormat<T> {
  /** Its file name in the install's state folder. */
  readonly name: string;
  /** What it holds, for messages: "your choices". */
  readonly holds: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
  empty(): T;
}

/** A file's content as it was read, which is what a later save must still find there. */
export interface Stored<T> {
  readonly value: T;
  /** Replaces the file, keeping the content before it as `.bak`. Call it under the install's lock. */
  save(value: T): void;
}

/** Opens the user's data. Throws `state-newer` or `state-unreadable`, so that neither kind is ever overwritten. */
export function openStored<T>(path: string, format: StoredFormat<T>): Stored<T> {
  let previous = readIfPresent(path);
  return {
    value: previous ? parse(previous, path, format) : format.empty(),
    save(value) {
      const bytes = encodeUtf8(`${JSON.stringify(value, null, 2)}\n`);
      if (previous && equalBytes(previous, bytes)) return;
      mkdirSync(dirname(path), { recursive: true });
      if (previous) replaceFile(`${path}.bak`, previous, { previous: readIfPresent(`${path}.bak`) });
      replaceFile(path, bytes, { previous });
      previous = bytes;
    },
  };
}

/** Sets aside a file that cannot be opened, and puts its backup in its place if that can be. */
export function recoverStored<T>(path: string, format: StoredFormat<T>): Recovery | undefined {
  const opens = (bytes: Uint8Array) => {
    try {
      return Boolean(parse(bytes, path, format));
    } catch {
      return false;
    }
  };
  const present = readIfPresent(path);
  if (!present || opens(present)) return undefined;
  let number = 1;
  while (existsSync(`${path}.set-aside-${number}`)) number++;
  const setAside = `${path}.set-aside-${number}`;
  renameSync(path, setAside);
  const backup = readIfPresent(`${path}.bak`);
  const restored = backup !== undefined && opens(backup);
  if (restored) replaceFile(path, backup, { previous: undefined });
  return { file: path, setAside, restored };
}

function readIfPresent(path: string): Uint8Array | undefined {
  return existsSync(path) ? readFileSync(path) : undefined;
}

function parse<T>(bytes: Uint8Array, path: string, { holds, version, schema }: StoredFormat<T>): T {
  const unreadable = (cause: string) => {
    const remedy = "It is left as it is. To set it aside and go back to the copy before it, recover.";
    return new ModmendError("state-unreadable", `${path}, which holds ${holds}, cannot be read: ${cause}. ${remedy}`, {
      next: action("recover"),
    });
  };
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes).text);
  } catch {
    throw unreadable("it is not JSON");
  }
  if (typeof json === "object" && json && "version" in json && Number(json.version) > version) {
    const remedy = "It is left as it is. Update modmend, or recover to set it aside.";
    throw new ModmendError("state-newer", `${path}, which holds ${holds}, is from a newer modmend. ${remedy}`, {
      next: action("recover"),
    });
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw unreadable(`${issue?.path.join(".") || "its root"} is not as expected`);
}
