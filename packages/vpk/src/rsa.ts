import { toHex } from "@modmend/binary/internal";

const SHA256_DIGEST_INFO = "3031300d060960864801650304020105000420";
const MAX_EXPONENT = 2n ** 64n;

/**
 * Checks an RSA PKCS#1 v1.5 signature against a SHA-256 digest. Web Crypto parses the key, but its `verify` wants the
 * whole message in memory, and that can be gigabytes.
 */
export async function verifyRsaDigest(signed: Record<"key" | "signature" | "digest", Uint8Array>): Promise<boolean> {
  const key = await parseKey(signed.key);
  if (!key || signed.signature.length !== key.size || key.exponent > MAX_EXPONENT) return false;
  const signature = toInteger(signed.signature);
  const expected = `0001${`00${SHA256_DIGEST_INFO}${toHex(signed.digest)}`.padStart(key.size * 2 - 4, "f")}`;
  return signature < key.modulus && power(signature, key.exponent, key.modulus) === BigInt(`0x${expected}`);
}

async function parseKey(spki: Uint8Array) {
  const algorithm = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("spki", Uint8Array.from(spki), algorithm, true, ["verify"]).catch(() => {});
  if (!key) return undefined;
  const { n = "", e = "" } = await crypto.subtle.exportKey("jwk", key);
  const modulus = fromBase64Url(n);
  return { size: modulus.length, modulus: toInteger(modulus), exponent: toInteger(fromBase64Url(e)) };
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

function toInteger(bigEndian: Uint8Array): bigint {
  return BigInt(`0x0${toHex(bigEndian)}`);
}

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  return result;
}
