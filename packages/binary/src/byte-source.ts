import { FormatError } from "./format-error.js";

/** Bytes that are read by range, so that a large file is never loaded whole. */
export interface ByteSource {
  /** The name given in errors. */
  readonly name?: string | undefined;
  /** The total number of bytes. */
  readonly size: number;
  /** Resolves to exactly `length` bytes, or rejects with a `truncated` {@link FormatError}. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** Wraps bytes or a `Blob` as a {@link ByteSource}. A source is returned as it is. */
export function toByteSource(input: Uint8Array | Blob | ByteSource, name?: string): ByteSource {
  if ("read" in input) return input;
  if ("subarray" in input) {
    return boundedSource({ name, size: input.length }, async (start, end) => input.subarray(start, end));
  }
  const fileName = "name" in input && typeof input.name === "string" ? input.name : undefined;
  return boundedSource(
    { name: name ?? fileName, size: input.size },
    async (start, end) => new Uint8Array(await input.slice(start, end).arrayBuffer()),
  );
}

export function boundedSource(
  { name, size }: Pick<ByteSource, "name" | "size">,
  readRange: (start: number, end: number) => Promise<Uint8Array>,
): ByteSource {
  return {
    name,
    size,
    async read(offset, length) {
      const end = offset + length;
      const bytes = offset >= 0 && length >= 0 && end <= size ? await readRange(offset, end) : undefined;
      if (bytes?.length === length) return bytes;
      const reason = `bytes up to ${end} are needed, but the file ${bytes ? "has shrunk" : `has only ${size}`}`;
      throw new FormatError("truncated", { file: name, offset, reason });
    },
  };
}
