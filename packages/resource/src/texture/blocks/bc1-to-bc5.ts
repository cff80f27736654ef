// Each decoder reads the block at `at` and fills `out` with its sixteen RGBA pixels, row by row.

const colours = new Uint8Array(16);
const shades = new Uint8Array(8);

export function decodeBc1(bytes: Uint8Array, at: number, out: Uint8Array): void {
  decodeColours(bytes, at, out, false);
}

export function decodeBc3(bytes: Uint8Array, at: number, out: Uint8Array): void {
  decodeColours(bytes, at + 8, out, true);
  decodeChannel(bytes, at, out, 3);
}

/** One channel, shown as grey. */
export function decodeBc4(bytes: Uint8Array, at: number, out: Uint8Array): void {
  decodeChannel(bytes, at, out, 0);
  for (let pixel = 0; pixel < 64; pixel += 4) {
    out[pixel + 1] = out[pixel + 2] = out[pixel] as number;
    out[pixel + 3] = 255;
  }
}

export function decodeBc5(bytes: Uint8Array, at: number, out: Uint8Array): void {
  decodeChannel(bytes, at, out, 0);
  decodeChannel(bytes, at + 8, out, 1);
  for (let pixel = 0; pixel < 64; pixel += 4) {
    out[pixel + 2] = 0;
    out[pixel + 3] = 255;
  }
}

function decodeColours(bytes: Uint8Array, at: number, out: Uint8Array, alwaysInThirds: boolean): void {
  const [first, second] = [wordAt(bytes, at), wordAt(bytes, at + 2)];
  expand565(first, 0);
  expand565(second, 4);
  const inThirds = alwaysInThirds || first > second;
  for (let channel = 0; channel < 3; channel++) {
    const a = colours[channel] as number;
    const b = colours[4 + channel] as number;
    colours[8 + channel] = inThirds ? (2 * a + b + 1) / 3 : (a + b + 1) / 2;
    colours[12 + channel] = inThirds ? (a + 2 * b + 1) / 3 : 0;
  }
  for (let pixel = 0; pixel < 16; pixel++) {
    const entry = (((bytes[at + 4 + (pixel >> 2)] as number) >> (2 * (pixel & 3))) & 3) * 4;
    for (let channel = 0; channel < 3; channel++) out[pixel * 4 + channel] = colours[entry + channel] as number;
    out[pixel * 4 + 3] = 255;
  }
}

function expand565(colour: number, entry: number): void {
  colours[entry] = ((colour >> 8) & 0xf8) | (colour >> 13);
  colours[entry + 1] = ((colour >> 3) & 0xfc) | ((colour >> 9) & 3);
  colours[entry + 2] = ((colour << 3) & 0xf8) | ((colour >> 2) & 7);
}

function decodeChannel(bytes: Uint8Array, at: number, out: Uint8Array, channel: number): void {
  const a = bytes[at] as number;
  const b = bytes[at + 1] as number;
  const steps = a > b ? 7 : 5;
  shades[0] = a;
  shades[1] = b;
  shades[6] = 0;
  shades[7] = 255;
  for (let step = 1; step < steps; step++) shades[step + 1] = ((steps - step) * a + step * b) / steps + 0.5;
  for (let pixel = 0; pixel < 16; pixel++) {
    const index = (wordAt(bytes, at + 2 + ((pixel * 3) >> 3)) >> ((pixel * 3) & 7)) & 7;
    out[pixel * 4 + channel] = shades[index] as number;
  }
}

function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] as number) | ((bytes[at + 1] ?? 0) << 8);
}
