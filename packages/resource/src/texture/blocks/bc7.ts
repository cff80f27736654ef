import { BlockBits, interpolate, subsetOf } from "./partitions.js";

/** The widths of each mode's fields, in bits. `lowBits` is how many extra low bits a subset's two endpoints have. */
const MODES = [
  { subsets: 3, partition: 4, rotation: 0, swap: 0, colour: 4, alpha: 0, lowBits: 2, index: 3, secondIndex: 0 },
  { subsets: 2, partition: 6, rotation: 0, swap: 0, colour: 6, alpha: 0, lowBits: 1, index: 3, secondIndex: 0 },
  { subsets: 3, partition: 6, rotation: 0, swap: 0, colour: 5, alpha: 0, lowBits: 0, index: 2, secondIndex: 0 },
  { subsets: 2, partition: 6, rotation: 0, swap: 0, colour: 7, alpha: 0, lowBits: 2, index: 2, secondIndex: 0 },
  { subsets: 1, partition: 0, rotation: 2, swap: 1, colour: 5, alpha: 6, lowBits: 0, index: 2, secondIndex: 3 },
  { subsets: 1, partition: 0, rotation: 2, swap: 0, colour: 7, alpha: 8, lowBits: 0, index: 2, secondIndex: 2 },
  { subsets: 1, partition: 0, rotation: 0, swap: 0, colour: 7, alpha: 7, lowBits: 2, index: 4, secondIndex: 0 },
  { subsets: 2, partition: 6, rotation: 0, swap: 0, colour: 5, alpha: 5, lowBits: 2, index: 2, secondIndex: 0 },
] as const;

const endpoints = new Uint8Array(6 * 4);
const firstWeights = new Uint8Array(16);
const secondWeights = new Uint8Array(16);

export function decodeBc7(bytes: Uint8Array, at: number, out: Uint8Array): void {
  const bits = new BlockBits(bytes, at);
  const mode = MODES.find(() => bits.read(1) === 1);
  if (!mode) {
    out.fill(0);
    return;
  }
  const partition = bits.read(mode.partition);
  const rotation = bits.read(mode.rotation);
  const swapped = bits.read(mode.swap) === 1;
  readEndpoints(bits, mode);
  bits.readWeights(mode.index, mode.subsets, partition, firstWeights);
  if (mode.secondIndex) bits.readWeights(mode.secondIndex, 1, 0, secondWeights);
  const colourWeights = swapped ? secondWeights : firstWeights;
  const alphaWeights = mode.secondIndex && !swapped ? secondWeights : firstWeights;
  for (let pixel = 0; pixel < 16; pixel++) {
    const subset = subsetOf(pixel, mode.subsets, partition) * 8;
    for (let channel = 0; channel < 4; channel++) {
      const weight = (channel < 3 ? colourWeights : alphaWeights)[pixel] as number;
      // A rotation trades alpha for one of the colours.
      const target = channel === rotation - 1 ? 3 : channel === 3 && rotation > 0 ? rotation - 1 : channel;
      const first = subset + channel;
      out[pixel * 4 + target] = interpolate(endpoints[first] as number, endpoints[first + 4] as number, weight);
    }
  }
}

function readEndpoints(bits: BlockBits, { subsets, colour, alpha, lowBits }: (typeof MODES)[number]): void {
  for (let channel = 0; channel < 4; channel++) {
    for (let end = 0; end < subsets * 2; end++) endpoints[end * 4 + channel] = bits.read(channel < 3 ? colour : alpha);
  }
  const extra = lowBits > 0 ? 1 : 0;
  let low = 0;
  for (let end = 0; end < subsets * 2; end++) {
    if (lowBits === 2 || (lowBits === 1 && end % 2 === 0)) low = bits.read(1);
    for (let channel = 0; channel < 4; channel++) {
      const width = (channel < 3 ? colour : alpha) + extra;
      const value = (((endpoints[end * 4 + channel] as number) << extra) | low) << (8 - width);
      endpoints[end * 4 + channel] = channel === 3 && alpha === 0 ? 255 : value | (value >> width);
    }
  }
}
