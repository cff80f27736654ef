import { halfToFloat } from "../../half-float.js";
import { BlockBits, interpolate, subsetOf } from "./partitions.js";

/**
 * Each mode by its number: the bits of the first endpoint, and the order of its fields. `gy4` is bit 4 of the green of
 * the third of the endpoints w, x, y and z, and `rw0-9` is ten bits of the first one's red.
 */
const MODES: Readonly<Record<number, readonly [precision: number, fields: string]>> = {
  0: [10, "gy4 by4 bz4 rw0-9 gw0-9 bw0-9 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"],
  1: [7, "gy5 gz4-5 rw0-6 bz0-1 by4 gw0-6 by5 bz2 gy4 bw0-6 bz3 bz5-4 rx0-5 gy0-3 gx0-5 gz0-3 bx0-5 by0-3 ry0-5 rz0-5"],
  2: [11, "rw0-9 gw0-9 bw0-9 rx0-4 rw10 gy0-3 gx0-3 gw10 bz0 gz0-3 bx0-3 bw10 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"],
  6: [11, "rw0-9 gw0-9 bw0-9 rx0-3 rw10 gz4 gy0-3 gx0-4 gw10 gz0-3 bx0-3 bw10 bz1 by0-3 ry0-3 bz0 bz2 rz0-3 gy4 bz3"],
  10: [11, "rw0-9 gw0-9 bw0-9 rx0-3 rw10 by4 gy0-3 gx0-3 gw10 bz0 gz0-3 bx0-4 bw10 by0-3 ry0-3 bz1-2 rz0-3 bz4-3"],
  14: [9, "rw0-8 by4 gw0-8 gy4 bw0-8 bz4 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"],
  18: [8, "rw0-7 gz4 by4 gw0-7 bz2 gy4 bw0-7 bz3-4 rx0-5 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-5 rz0-5"],
  22: [8, "rw0-7 bz0 by4 gw0-7 gy5-4 bw0-7 gz5 bz4 rx0-4 gz4 gy0-3 gx0-5 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"],
  26: [8, "rw0-7 bz1 by4 gw0-7 by5 gy4 bw0-7 bz5-4 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-5 by0-3 ry0-4 bz2 rz0-4 bz3"],
  30: [
    6,
    "rw0-5 gz4 bz0-1 by4 gw0-5 gy5 by5 bz2 gy4 bw0-5 gz5 bz3 bz5-4 rx0-5 gy0-3 gx0-5 gz0-3 bx0-5 by0-3 ry0-5 rz0-5",
  ],
  3: [10, "rw0-9 gw0-9 bw0-9 rx0-9 gx0-9 bx0-9"],
  7: [11, "rw0-9 gw0-9 bw0-9 rx0-8 rw10 gx0-8 gw10 bx0-8 bw10"],
  11: [12, "rw0-9 gw0-9 bw0-9 rx0-7 rw11-10 gx0-7 gw11-10 bx0-7 bw11-10"],
  15: [16, "rw0-9 gw0-9 bw0-9 rx0-3 rw15-10 gx0-3 gw15-10 bx0-3 bw15-10"],
};

/** For each stored bit, the endpoint channel and the bit that it sets; and how many bits each of those has. */
interface Layout {
  readonly places: readonly (readonly [slot: number, bit: number])[];
  readonly widths: Uint8Array;
}

const layouts = new Map<string, Layout>();
const endpoints = new Int32Array(4 * 3);
const weights = new Uint8Array(16);

/** Unsigned BC6H, which is the kind that Source 2 uses. */
export function decodeBc6h(bytes: Uint8Array, at: number, out: Float32Array): void {
  const bits = new BlockBits(bytes, at);
  const short = bits.read(2);
  const mode = MODES[short < 2 ? short : short | (bits.read(3) << 2)];
  const subsets = short === 3 ? 1 : 2;
  if (mode) readEndpoints(bits, ...mode);
  else endpoints.fill(0);
  const partition = subsets === 2 ? bits.read(5) : 0;
  bits.readWeights(subsets === 2 ? 3 : 4, subsets, partition, weights);
  for (let pixel = 0; pixel < 16; pixel++) {
    const subset = subsetOf(pixel, subsets, partition) * 6;
    for (let channel = 0; channel < 3; channel++) {
      const first = subset + channel;
      const value = interpolate(endpoints[first] as number, endpoints[first + 3] as number, weights[pixel] as number);
      out[pixel * 4 + channel] = halfToFloat((value * 31) >> 6);
    }
    out[pixel * 4 + 3] = 1;
  }
}

function readEndpoints(bits: BlockBits, precision: number, fields: string): void {
  const { places, widths } = layoutOf(fields);
  endpoints.fill(0);
  for (const [slot, bit] of places) endpoints[slot] = (endpoints[slot] as number) | (bits.read(1) << bit);
  const top = (1 << precision) - 1;
  // Backwards, because the others are signed distances from the first, wherever they have fewer bits.
  for (let slot = endpoints.length - 1; slot >= 0; slot--) {
    const unused = 32 - (widths[slot] as number);
    const stored = endpoints[slot] as number;
    const isDistance = (widths[slot] as number) < precision;
    const value = isDistance ? ((endpoints[slot % 3] as number) + ((stored << unused) >> unused)) & top : stored;
    if (precision === 16 || value === 0) endpoints[slot] = value;
    else endpoints[slot] = value === top ? 0xffff : ((value << 16) + 0x8000) >> precision;
  }
}

function layoutOf(fields: string): Layout {
  const known = layouts.get(fields);
  if (known) return known;
  const widths = new Uint8Array(endpoints.length);
  const places = fields.split(" ").flatMap((field) => {
    const slot = "wxyz".indexOf(field.charAt(1)) * 3 + "rgb".indexOf(field.charAt(0));
    const [from = 0, to = from] = field.slice(2).split("-").map(Number);
    const count = Math.abs(to - from) + 1;
    widths[slot] = (widths[slot] as number) + count;
    return Array.from({ length: count }, (_, step) => [slot, from + step * Math.sign(to - from)] as const);
  });
  layouts.set(fields, { places, widths });
  return { places, widths };
}
