import { encodeUtf8 } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { buildEvents, buildMp3, buildSound, buildWav } from "@modmend/fixtures/assets";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusAssets } from "@modmend/fixtures/node";
import { createKv3 } from "@modmend/kv3";
import { MPEGDecoder } from "mpg123-decoder";
import { describe, expect, test } from "vitest";
import wavefile from "wavefile";
import { createResource, readResource, readResourceHead, writeResource } from "../index.js";
import { compileSound, extractAudio, holdsAudio, readSound, readSoundEvents } from "./index.js";

const compiled = (source, options = {}) =>
  readResource(writeResource(compileSound(source, options), { keepTail: true }));
const failure = (code) => expect.objectContaining({ code });

/** What mpg123 or wavefile makes of a file. */
async function listen({ extension, bytes }) {
  if (extension === "wav") {
    const { fmt, data } = new wavefile.WaveFile(bytes);
    return { rate: fmt.sampleRate, samples: data.chunkSize / fmt.blockAlign };
  }
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const { sampleRate, samplesDecoded, errors } = decoder.decode(bytes);
  decoder.free();
  expect(errors).toEqual([]);
  return { rate: sampleRate, samples: samplesDecoded };
}

function wavOf(depth, samples, channels = 1) {
  const wav = new wavefile.WaveFile();
  wav.fromScratch(channels, 48_000, depth, samples);
  return wav;
}

describe.skipIf(!hasCorpus())("real sounds", () => {
  test("each comes out as audio of the stated rate and length, by another reader", async () => {
    const sounds = await corpusAssets("vsnd_c");
    expect(sounds).toHaveLength(25);
    for (const { name, bytes } of sounds) {
      const resource = readResource(bytes);
      const { rate, samples, seconds } = readSound(resource);
      expect(await listen(extractAudio(resource)), name).toEqual({ rate, samples });
      expect(seconds, name).toBeCloseTo(samples / rate, 5);
    }
  });

  test("compiling the audio again gives Valve's header and the same bytes", async () => {
    for (const { name, bytes } of await corpusAssets("vsnd_c")) {
      const original = readResource(bytes);
      const again = compiled(extractAudio(original).bytes);
      expect(readSound(again), name).toEqual(readSound(original));
      expect(Buffer.compare(again.tail, original.tail), name).toBe(0);
      if (original.version < 5) continue;
      const header = (resource) => resource.kv3("CTRL").object().object("m_vSound");
      expect(header(again).keys(), name).toEqual(header(original).keys());
      for (const key of ["m_nRate", "m_nChannels", "m_nSampleCount", "m_flDuration", "m_nStreamingSize"]) {
        expect(header(again).get(key).type, `${name} ${key}`).toBe(header(original).get(key).type);
      }
    }
  });
});

test.each([
  ["24", [0, 0x123480, -0x800000, 0x7fffff]],
  ["32", [0, 0x12348000, -0x80000000, 0x7fffffff]],
  ["32f", [0, 0x1235 / 32_768, -1, 2]],
  ["64", [0, 0x1235 / 32_768, -2, 1]],
])("WAV samples of depth %s become 16 bits", (depth, samples) => {
  const { tail } = compiled(wavOf(depth, samples).toBuffer());
  expect([...new Int16Array(tail.slice().buffer)]).toEqual([0, 0x1235, -32_768, 32_767]);
});

test("a loop survives the way out and back, and the option overrides it", async () => {
  const loop = { start: 20, end: 150 };
  const audio = extractAudio(compiled(buildWav(), { loop }));
  expect(new wavefile.WaveFile(audio.bytes).smpl.loops).toMatchObject([{ dwStart: 20, dwEnd: 149 }]);
  expect(readSound(compiled(audio.bytes)).loop).toEqual(loop);
  expect(readSound(compiled(audio.bytes, { loop: false })).loop).toBeUndefined();
  expect(readSound(compiled(buildMp3(2), { loop: true })).loop).toEqual({ start: 0, end: 2304 });
  expect(() => compiled(buildWav(), { loop: { start: 0, end: 9999 } })).toThrow(failure("bad-loop"));
});

test("a lone cue point starts a loop", () => {
  const wav = wavOf("16", new Array(96).fill(0));
  wav.setCuePoint({ position: 1 });
  expect(readSound(compiled(wav.toBuffer())).loop).toEqual({ start: 48, end: 96 });
});

test("an MP3 file's tags and padding are left out", () => {
  const cover = concatBytes([encodeUtf8("ID3"), Uint8Array.of(3, 0, 0, 0, 0, 9, 99), buildMp3(3)]);
  const tagged = concatBytes([cover, new Uint8Array(40), buildMp3(5), encodeUtf8("TAG".padEnd(128))]);
  expect(compiled(tagged).tail).toEqual(buildMp3(5));
  expect(readSound(compiled(tagged))).toMatchObject({ format: "MP3", rate: 44_100, channels: 2, samples: 5 * 1152 });
});

test("a WAV file that was written to a pipe is read to its end", () => {
  expect(readSound(compiled(buildWav({ seconds: 1 }).fill(0xff, 40, 44))).samples).toBe(22_050);
});

const aLaw = wavOf("16", [0, 0]);
aLaw.toALaw();

test.each([
  ["an Ogg file", encodeUtf8("OggS".padEnd(99)), "not-audio"],
  ["an empty file", new Uint8Array(), "not-audio"],
  ["a WAV file that is cut off", buildWav().subarray(0, 100), "truncated"],
  ["a compressed WAV file", aLaw.toBuffer(), "unsupported-format"],
  ["surround sound", wavOf("16", new Array(6).fill(0), 6).toBuffer(), "unsupported-format"],
  ["an MP3 file with a hole", concatBytes([buildMp3(), new Uint8Array(9), buildMp3()]), "bad-mp3"],
])("refuses to compile %s", (_, source, code) => {
  expect(() => compileSound(source, { file: "a.wav" })).toThrow(expect.objectContaining({ code, file: "a.wav" }));
});

test.each([
  [{ m_nRate: 0 }, "bad-sound"],
  [{ m_nChannels: 9 }, "limit-exceeded"],
  [{ m_nFormat: "OPUS" }, "unsupported-format"],
  [{ m_nStreamingSize: 9999 }, "truncated"],
])("refuses a header with %o", (header, code) => {
  expect(() => extractAudio(readResource(buildSound({ header })))).toThrow(failure(code));
});

test("a container has no audio of its own", () => {
  const content = createKv3({ _class: "CVoiceContainerRandomSampler" });
  const container = createResource({ version: 5, blocks: [{ kind: "CTRL", content }] });
  expect([holdsAudio(container), holdsAudio(readResource(buildSound()))]).toEqual([false, true]);
  expect(() => readSound(container)).toThrow(failure("no-audio"));
});

test("lists each event's bases, sounds and length, and none for a file without events", () => {
  const Hit = { base: [{ event_name: "Base" }], track_2: { files: ["A.vsnd"] }, vsnd_duration: 1.5, note: "b.txt" };
  expect(readSoundEvents(readResource(buildEvents({ Hit, version: 1 })))).toEqual([
    { name: "Hit", bases: ["Base"], sounds: [{ name: "A.vsnd", field: "track_2.files" }], seconds: 1.5 },
  ]);
  expect(readSoundEvents(readResource(buildEvents(null)))).toEqual([]);
});

test("a head has every block and the size of the tail, however long the blocks are", async () => {
  for (const size of [0, 9000]) {
    const bytes = buildSound({ seconds: 1, header: { m_encodedHeader: new Uint8Array(size) } });
    const { resource, tailSize } = await readResourceHead(bytes);
    expect([readSound(resource), tailSize, resource.tail.length]).toEqual([readSound(readResource(bytes)), 44_100, 32]);
  }
  await expect(readResourceHead(buildSound().subarray(0, 200))).rejects.toEqual(failure("block-out-of-bounds"));
});
