import { decodeUtf8 } from "@modmend/binary/internal";
import { buildClip } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { sameKv3Encoding } from "@modmend/kv3";
import { describe, expect, test } from "vitest";
import { readResource, writeResource } from "../index.js";
import { decodeFrame, readClip, withTrackOrder } from "./index.js";

const read = (bytes) => readClip(readResource(bytes));
const flat = ({ position, rotation, scale }) => [...position, ...rotation, scale];
const STILL = { position: [1.5, 2, 3], rotation: [0, 1, 0, 0], scale: 1 };

function expectRecord(clip, { poses, secondary = [], duration, tracks, ...header }) {
  expect(clip).toMatchObject(header);
  expect(Math.fround(clip.duration)).toBe(Math.fround(duration));
  expect([clip.tracks.length, clip.secondary.length]).toEqual([tracks, secondary.length]);
  for (const { frame, tracks: expected } of poses) {
    const found = decodeFrame(clip, frame).flatMap(flat);
    const errors = expected.flat().map((value, index) => Math.abs(found[index] - value) / Math.max(1, Math.abs(value)));
    expect(errors).toHaveLength(8 * tracks);
    expect(Math.max(...errors)).toBeLessThan(1e-5);
  }
  for (const [index, record] of secondary.entries()) expectRecord(clip.secondary[index], record);
}

describe.skipIf(!hasCorpus())("real clips", () => {
  test.each([
    ["source2", 2],
    ["deadlock", 4],
  ])("of %s decode as the independent reader's do", (folder, count) => {
    const { files } = JSON.parse(decodeUtf8(readCorpus(folder, "expected.json")));
    const records = Object.entries(files).filter(([, record]) => record.clip);
    expect(records).toHaveLength(count);
    for (const [path, { clip }] of records) expectRecord(read(readCorpus(folder, path)), clip);
  });

  test.each([
    ["source2/resources/shoot1_nova.vnmclip_c", true],
    ["deadlock/loose/vpkmerge/models/heroes_wip/yamato/clips/reload_idle_quick.vnmclip_c", false],
  ])("%s keeps its layout, motion and encoding when its tracks move", (path, hasReadOffsets) => {
    const clip = read(readCorpus(path));
    const order = [...clip.tracks.keys()];
    expect(sameKv3Encoding(read(writeResource(withTrackOrder(clip, order))).data, clip.data)).toBe(true);

    const moved = read(writeResource(withTrackOrder(clip, [STILL, ...order.toReversed()])));
    expect(moved.tracks.every(({ data }) => data.has("m_nTrackReadOffset") === hasReadOffsets)).toBe(true);
    for (let frame = 0; frame < clip.frames; frame++) {
      expect(decodeFrame(moved, frame)).toEqual([STILL, ...decodeFrame(clip, frame).toReversed()]);
    }
    const rest = ({ data }) => data.without("m_trackCompressionSettings").without("m_compressedPoseData");
    expect(sameKv3Encoding(rest(moved), rest(clip))).toBe(true);
  });
});

const spinning = (frame) => ({
  position: [frame, -2 * frame, 7],
  rotation: [0.1, -0.1, 0.2].toSpliced(frame, 0, Math.sqrt(0.94)),
  scale: 1 + frame / 4,
});
const spec = { skeleton: "crane.vnmskel", frames: 4, tracks: [STILL, spinning] };

test("decodes an animated scale, and a rotation whichever component is left out", () => {
  const clip = read(buildClip(spec));
  expect(clip).toMatchObject({
    wordsPerFrame: 7,
    events: [{ className: "CNmIDEvent", start: 0.5 }],
    rootMotion: { length: 4 },
  });
  for (const frame of [0, 1, 2, 3]) {
    expect(flat(decodeFrame(clip, frame)[1])).toEqual(flat(spinning(frame)).map((value) => expect.closeTo(value, 3)));
  }
  expect(() => decodeFrame(clip, 4)).toThrow(RangeError);
});

test.each([[[0]], [[0, 0]], [[0, 2]]])("a new order %j must use each track once", (order) => {
  expect(() => withTrackOrder(read(buildClip(spec)), order)).toThrow(RangeError);
});

test.each([
  [["m_compressedPoseData"], new Uint8Array(54), "truncated"],
  [["m_compressedPoseData"], new Uint8Array(58), "length-mismatch"],
  [["m_compressedPoseOffsets"], [0, 7], "length-mismatch"],
  [["m_compressedPoseOffsets", 3], 22, "bad-offset"],
  [["m_trackCompressionSettings", 1, "m_nTrackReadOffset"], 3, "bad-offset"],
  [["m_trackCompressionSettings", 0, "m_constantRotation"], [0, 0, 1], "pose-dimensions"],
  [["m_nNumFrames"], -1, "length-mismatch"],
  [["m_nNumFrames"], 2 ** 31 - 1, "limit-exceeded"],
])("refuses a clip with a wrong %j", (path, value, code) => {
  const resource = readResource(buildClip(spec));
  const damaged = resource.withBlock("DATA", resource.kv3("DATA").setIn(path, value));
  expect(() => readClip(damaged)).toThrow(expect.objectContaining({ code }));
});
