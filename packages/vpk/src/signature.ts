import { ByteReader, type ByteSource, createHasher } from "@modmend/binary";
import { orUndefined } from "@modmend/binary/internal";
import type { VpkCheck } from "./archive.js";
import { SIGNATURE, sectionOffsets, type VpkHeader } from "./header.js";
import { hashRange } from "./pieces.js";
import { verifyRsaDigest } from "./rsa.js";

const NEW_FORM_SIZE = 20;
/** Enough for a 16,384-bit key and its signature. */
const MAX_SECTION_SIZE = 4400;

export async function checkSignature(header: VpkHeader, source: ByteSource): Promise<VpkCheck> {
  if (header.signatureSize === 0) return "absent";
  const start = sectionOffsets(header).signature;
  if (start + header.signatureSize > source.size) return "bad";
  const section = readSection(await source.read(start, Math.min(source.size - start, MAX_SECTION_SIZE)), header);
  if (!section) return "bad";
  const { key, signature, signedSize } = section;
  if (key.length === 0 && signature.length === 0) return "absent";
  const digest = await hashRange(source, start - signedSize, signedSize, createHasher("sha256"));
  return (await verifyRsaDigest({ key, signature, digest })) ? "ok" : "bad";
}

/** Both forms sign the bytes just before the section: the old one all of them, the new one the last closing sum. */
function readSection(bytes: Uint8Array, header: VpkHeader) {
  const reader = new ByteReader(bytes);
  return orUndefined(() => {
    const first = reader.u32();
    if (header.signatureSize !== NEW_FORM_SIZE || first !== SIGNATURE) {
      const key = reader.bytes(first);
      return { key, signature: reader.bytes(reader.u32()), signedSize: sectionOffsets(header).signature };
    }
    reader.skip(4);
    const [keySize, signatureSize] = [reader.u32(), reader.u32()];
    reader.seek(NEW_FORM_SIZE);
    return { key: reader.bytes(keySize), signature: reader.bytes(signatureSize), signedSize: 16 };
  });
}
