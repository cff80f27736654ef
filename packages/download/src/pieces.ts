import type { ByteSource } from "@modmend/binary";

const PIECE_BYTES = 2 ** 20;

export async function* pieces(source: ByteSource): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < source.size; offset += PIECE_BYTES) {
    yield await source.read(offset, Math.min(PIECE_BYTES, source.size - offset));
  }
}
