// Z85's alphabet, which needs no escape in a JSON or JavaScript string. It is a sixteenth shorter than Base64.
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";
const BASE = 85;

/** Five digits for each four bytes. A last group of n bytes gives n + 1 digits. */
export function toBase85(bytes: Uint8Array): string {
  const text = new Uint8Array(Math.ceil(bytes.length / 4) * 5);
  for (let group = 0; group * 4 < bytes.length; group++) {
    let value = 0;
    for (let index = 0; index < 4; index++) value = value * 256 + (bytes[group * 4 + index] ?? 0);
    for (let index = 4; index >= 0; index--, value = Math.floor(value / BASE)) {
      text[group * 5 + index] = DIGITS.charCodeAt(value % BASE);
    }
  }
  return new TextDecoder().decode(text.subarray(0, Math.ceil((bytes.length * 5) / 4)));
}

/** Text that is not Base85 gives bytes all the same: the envelope's checksum refuses them. */
export function fromBase85(text: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let digit = 0; digit < BASE; digit++) values[DIGITS.charCodeAt(digit)] = digit;
  const bytes = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let group = 0; group * 5 < text.length; group++) {
    let value = 0;
    for (let index = group * 5; index < group * 5 + 5; index++) {
      value = value * BASE + (index < text.length ? (values[text.charCodeAt(index)] ?? 0) : BASE - 1);
    }
    bytes.setUint32(group * 4, value);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}
