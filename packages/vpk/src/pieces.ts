import { type ByteSource, crc32, createHasher, type Hasher } from "@modmend/binary";

const PIECE_SIZE = 2 ** 18;

/** Reads a range in pieces, so that its size does not matter to memory. */
export async function* readPieces(source: ByteSource, start = 0, length = source.size): AsyncGenerator<Uint8Array> {
  for (let done = 0; done < length; done += PIECE_SIZE) {
    yield await source.read(start + done, Math.min(PIECE_SIZE, length - done));
  }
}

export async function crcOf(source: ByteSource): Promise<number> {
  let crc = 0;
  for await (const piece of readPieces(source)) crc = crc32(piece, crc);
  return crc;
}

export async function hashRange(
  source: ByteSource,
  start: number,
  length: number,
  hasher: Hasher = createHasher("md5"),
): Promise<Uint8Array> {
  for await (const piece of readPieces(source, start, length)) hasher.update(piece);
  return hasher.digest();
}
