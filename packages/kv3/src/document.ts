import { FormatError } from "@modmend/binary";
import { fromJson, type Kv3Json, toJson } from "./json.js";
import type { Kv3Path } from "./path.js";
import { describeKind } from "./tree/container.js";
import { type Kv3Array, type Kv3Input, type Kv3Object, type Kv3Value, toValue } from "./tree/nodes.js";
import { INSPECT, type Inspect } from "./tree/printable.js";

/** The format GUID of everything but particles, model sources and old animation graphs. */
export const GENERIC_KV3_FORMAT = "7412167c-06e9-4698-aff2-e63eb59037e7";

/** What a document has besides its values. */
export interface Kv3DocumentInfo {
  /** The format GUID, in lower case as a text header prints it. The default is the generic one. */
  readonly format?: string | undefined;
  /** The format's name, which only text stores. */
  readonly formatName?: string | undefined;
  /** The name given in errors. */
  readonly file?: string | undefined;
  /** The binary version that the document was read from. */
  readonly version?: number | undefined;
  /** How the binary that the document was read from was compressed. */
  readonly compression?: "none" | "block" | "lz4" | "zstd" | undefined;
}

/** One KV3 tree and its format. It never changes: an edit returns a new document that shares the untouched values. */
export class Kv3Document implements Kv3DocumentInfo {
  /** The top value. {@link object} gives it as the object that it nearly always is. */
  readonly root: Kv3Value;
  readonly format: string;
  readonly formatName: string | undefined;
  readonly file: string | undefined;
  readonly version: number | undefined;
  readonly compression: Kv3DocumentInfo["compression"];

  /** @internal */
  constructor(root: Kv3Value, info: Kv3DocumentInfo) {
    this.root = root;
    this.format = info.format ?? GENERIC_KV3_FORMAT;
    this.formatName = info.formatName;
    this.file = info.file;
    this.version = info.version;
    this.compression = info.compression;
  }

  /** The root, which must be an object. Throws an `unexpected-kind` {@link FormatError} otherwise. */
  object(): Kv3Object {
    if (this.root.kind === "object") return this.root;
    const reason = `the root should be an object, but is ${describeKind(this.root.kind)}`;
    throw new FormatError("unexpected-kind", { file: this.file, reason });
  }

  /** The same format with another root. */
  withRoot(root: Kv3Input): Kv3Document {
    return root === this.root ? this : new Kv3Document(toValue(root, this.root), this);
  }

  /**
   * The same format with the content of edited JSON, such as {@link kv3ToJson} gave, even after a trip through a file.
   * What is unchanged stays exactly as it is, and a changed value keeps its flag and width. A copied row follows
   * its original, and any other new member takes those that its key has everywhere else in this document.
   */
  withJson(json: Kv3Input): Kv3Document {
    return this.withRoot(fromJson(json, this.root));
  }

  /** The value at the end of a path, or `undefined` when any step is missing. */
  getIn(path: Kv3Path): Kv3Value | undefined {
    if (this.root.kind === "object" || this.root.kind === "array") return this.root.getIn(path);
    return path.length === 0 ? this.root : undefined;
  }

  /** Sets the value at the end of a path. Every step before the last must exist. See {@link Kv3Input}. */
  setIn(path: Kv3Path, value: Kv3Input): Kv3Document {
    return this.withRoot(path.length === 0 ? value : this.#container().setIn(path, value));
  }

  /** Removes the value at the end of a path. Nothing changes when there is none. */
  deleteIn(path: Kv3Path): Kv3Document {
    return this.getIn(path) ? this.withRoot(this.#container().deleteIn(path)) : this;
  }

  /** The root as plain data, for `JSON.stringify`. */
  toJSON(): Kv3Json {
    return kv3ToJson(this);
  }

  /** The root on one line. */
  toString(): string {
    return String(this.root);
  }

  /** @internal */
  [INSPECT](depth: number, options: object, inspect: Inspect): string {
    return `Kv3Document ${inspect(this.root, { ...options, depth })}`;
  }

  #container(): Kv3Object | Kv3Array {
    return this.root.kind === "array" ? this.root : this.object();
  }
}

/** The document that the root of a JSON view was made from. */
const viewedDocuments = new WeakMap<object, Kv3Document>();

/**
 * A plain view to read or edit. Integers past 2^53, NaN and the infinities become strings, and blobs hexadecimal.
 * JSON has no flags or widths: {@link Kv3Document.withJson} puts them back, as does any edit or {@link createKv3} that
 * is given the view's own objects and arrays.
 */
export function kv3ToJson(input: Kv3Value | Kv3Document): Kv3Json {
  const json = toJson(rootOf(input));
  if (input instanceof Kv3Document && json && typeof json === "object") viewedDocuments.set(json, input);
  return json;
}

/** Makes a document from a value or plain data. Throws a `RangeError` for a format that is not a GUID. */
export function createKv3(
  root: Kv3Input,
  info: Pick<Kv3DocumentInfo, "format" | "formatName" | "file"> = {},
): Kv3Document {
  const viewed = root && typeof root === "object" ? viewedDocuments.get(root) : undefined;
  const { formatName, format: given } = info.format === undefined && viewed ? viewed : info;
  const format = given?.toLowerCase() ?? GENERIC_KV3_FORMAT;
  if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(format)) throw new RangeError(`${format} is not a GUID`);
  return new Kv3Document(toValue(root), { format, formatName, file: info.file });
}

export function rootOf(input: Kv3Document | Kv3Value): Kv3Value {
  return input instanceof Kv3Document ? input.root : input;
}
