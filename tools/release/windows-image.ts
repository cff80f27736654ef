// Offsets in a 64-bit Portable Executable, from the start of its optional header.
const SUBSYSTEM = 68;
const CERTIFICATE_TABLE = 144;
const PE32_PLUS = 0x20b;

/** Windows gives a console window to a program of the one kind, and none to the other. */
export const SUBSYSTEMS = { windowless: 2, console: 3 } as const;

function optionalHeader(image: Buffer): number {
  const start = image.toString("latin1", 0, 2) === "MZ" ? image.readUInt32LE(0x3c) + 24 : 0;
  if (start === 0 || image.readUInt16LE(start) !== PE32_PLUS) throw new Error("That is not a 64-bit Windows program.");
  return start;
}

export function subsystemOf(image: Buffer): number {
  return image.readUInt16LE(optionalHeader(image) + SUBSYSTEM);
}

export function withoutConsole(image: Buffer): Buffer {
  const copy = Buffer.from(image);
  copy.writeUInt16LE(SUBSYSTEMS.windowless, optionalHeader(copy) + SUBSYSTEM);
  return copy;
}

/** Adding our code would break Node's signature, and Windows trusts a broken one less than none. */
export function withoutSignature(image: Buffer): Buffer {
  const entry = optionalHeader(image) + CERTIFICATE_TABLE;
  const [offset, size] = [image.readUInt32LE(entry), image.readUInt32LE(entry + 4)];
  const copy = Buffer.from(size > 0 && offset + size === image.length ? image.subarray(0, offset) : image);
  return copy.fill(0, entry, entry + 8);
}
