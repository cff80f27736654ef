// Writes src/binary/samples/blocks.json: one small tree in every binary version and compression. The layouts are
// written out here and compressed by the `lz4` and `zstd` commands, so the samples owe nothing to this package's code.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

const join = (...parts) => Buffer.concat(parts.flat(2));
const u8 = (...values) => Buffer.from(values);
const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Int32Array.from(values).buffer);
const f64 = (...values) => Buffer.from(Float64Array.from(values).buffer);
const hex = (text) => Buffer.from(text, "hex");
const pad = (bytes, width) => join(bytes, Buffer.alloc(-bytes.length & (width - 1)));

const FORMAT = hex("7c161274e9069846aff2e63eb59037e7");
const MARK = hex("00ddeeff");
const FRAME_SIZE = 16384;

// { model = resource:"models/knight/knight/knight.vmdl" health = -7 scales = [ 0.5, ×40 ] pixels = #[ … ] }
const STRINGS = Buffer.from("model\0models/knight/knight/knight.vmdl\0health\0scales\0pixels\0");
const SCALES = f64(...Array(40).fill(0.5));
// Longer than one LZ4 frame, so that the second frame refers back to the first.
const PIXELS = Buffer.from(Uint8Array.from({ length: 20_000 }, (_, index) => index % 7));
const tags = (arrayType) => u8(9, 0x86, 1, 11, arrayType, 5, 7);

const zstd = (input) => execFileSync("zstd", ["-19", "-c"], { input });

/** The raw blocks of an LZ4 frame, whose header takes 7 bytes. */
function lz4Blocks(input, ...options) {
  const frame = execFileSync("lz4", ["-c", "--no-frame-crc", ...options], { input });
  const blocks = [];
  for (let at = 7, size = frame.readInt32LE(at); size !== 0; at += 4 + size, size = frame.readInt32LE(at)) {
    if (size < 0) throw new Error("lz4 stored a block as it is. Make the sample more repetitive.");
    blocks.push(frame.subarray(at + 4, at + 4 + size));
  }
  return blocks;
}

const COMPRESS = { none: (bytes) => bytes, lz4: (bytes) => lz4Blocks(bytes)[0], zstd };
const METHODS = Object.keys(COMPRESS);

/** The first codec has no command. A mask bit of 1 copies 3 to 18 bytes; this looks only 7 or 8 bytes back. */
function blockCompress(bytes) {
  const output = [];
  for (let at = 0, bit = 16, mask = 0; at < bytes.length; bit++) {
    if (bit === 16) [bit, mask] = [0, output.push(0, 0) - 2];
    const repeats = (back) =>
      at >= back && bytes.subarray(at, at + 18).equals(bytes.subarray(at - back, at - back + 18));
    const back = [7, 8].find(repeats);
    if (back) output[mask + (bit >> 3)] |= 1 << (bit & 7);
    output.push(...(back ? u16(((back - 1) << 4) | 15) : [bytes[at]]));
    at += back ? 18 : 1;
  }
  return Buffer.from(output);
}

function v0(compression) {
  const members = [
    [u32(0), u8(0x86, 1), u32(1)],
    [u32(2), u8(11), u32(-7)],
    [u32(3), u8(10), u32(40), u8(5), SCALES],
    [u32(4), u8(7), u32(PIXELS.length), PIXELS],
  ];
  const body = join(u32(5), STRINGS, u8(9), u32(4), members, u32(-1));
  const [encoding, ...stored] = {
    none: () => ["0005861bd8f7c140ad8275a48267e714", body],
    lz4: () => ["8a344768a1635c4fa19753806fd9b119", u32(body.length), COMPRESS.lz4(body)],
    block: () => ["461a7995bc956c4fa70b05bca1b7dfd2", u32(body.length), blockCompress(body)],
  }[compression]();
  return join(hex("564b5603"), hex(encoding), FORMAT, stored);
}

const start = (version, compression) => join(u8(version), hex("33564b"), FORMAT, u32(METHODS.indexOf(compression)));

function v1(compression) {
  const l4 = u32(5, 4, 0, 1, 2, -7, 3, 40, 4, PIXELS.length);
  const buffer = join(pad(join(PIXELS, l4), 8), SCALES, STRINGS, tags(10), MARK);
  return join(start(1, compression), u32(PIXELS.length, 10, 40, buffer.length), COMPRESS[compression](buffer));
}

/** From v2 on: what ends the buffer, the blob's stored bytes, and how many of those count in the stored size. */
function blob(compression) {
  const frames = compression === "lz4" ? lz4Blocks(PIXELS, `-B${FRAME_SIZE}`, "-BD") : [];
  const data = compression === "lz4" ? join(frames) : COMPRESS[compression](PIXELS);
  const ending = join(u32(PIXELS.length), MARK, u16(...frames.map(({ length }) => length)));
  return { ending, data, counted: compression === "zstd" ? data.length : 0, frameTable: frames.length * 2 };
}

const frameSize = (compression) => u16(0, compression === "lz4" ? FRAME_SIZE : 0);

function v2To4(version, compression) {
  const { ending, data, counted } = blob(compression);
  const text = join(STRINGS, tags(10));
  const buffer = join(pad(u32(5, 4, 0, 1, 2, -7, 3, 40, 4), 8), SCALES, text, ending);
  const stored = COMPRESS[compression](buffer);
  const counts = [u32(0, 9, 40, text.length), u16(1, 1), u32(buffer.length, stored.length + counted, 1, PIXELS.length)];
  return join(
    start(version, compression),
    frameSize(compression),
    counts,
    version === 4 ? u32(0, 0) : [],
    stored,
    data,
    MARK,
  );
}

function v5(compression) {
  const { ending, data, counted, frameTable } = blob(compression);
  const first = join(pad(join(pad(STRINGS, 4), u32(5)), 8), SCALES);
  const second = join(pad(join(u32(4), u8(40)), 4), u32(0, 1, 2, -7, 3, 4), tags(25), ending);
  const [a, b] = [first, second].map((buffer) => COMPRESS[compression](buffer));
  const storedSize = ({ length }) => (compression === "none" ? 0 : length);
  const counts = [
    [u32(STRINGS.length, 1, 40, 7), u16(1, 1), u32(first.length + second.length, a.length + b.length + counted)],
    u32(1, PIXELS.length, 0, frameTable, first.length, storedSize(a), second.length, storedSize(b)),
    u32(1, 0, 6, 0, 5, 1, 1, 40),
  ];
  return join(start(5, compression), frameSize(compression), counts, a, b, data, MARK);
}

const samples = [
  ...["none", "lz4", "block"].map((compression) => [0, compression, v0(compression)]),
  ...["none", "lz4"].map((compression) => [1, compression, v1(compression)]),
  ...[2, 3, 4].flatMap((version) => METHODS.map((compression) => [version, compression, v2To4(version, compression)])),
  ...METHODS.map((compression) => [5, compression, v5(compression)]),
];
// Deflated, since the plain samples hold the whole blob.
const rows = samples.map(([version, compression, bytes]) => ({
  version,
  compression,
  deflated: deflateSync(bytes).toString("base64"),
}));
writeFileSync(new URL("../src/binary/samples/blocks.json", import.meta.url), `${JSON.stringify(rows, null, 2)}\n`);
