import { crc32 } from "@modmend/binary";
import { orUndefined } from "@modmend/binary/internal";
import { corpusAssets } from "@modmend/fixtures/node";
import { createResource, type Resource, readResource, readResourceHead, writeResource } from "@modmend/resource";
import { compileParticle, printParticle, readParticle } from "@modmend/resource/particle";
import { compileSound, extractAudio, readSoundEvents } from "@modmend/resource/sound";
import { compileImage, decodeTexture, extractImage, readTexture } from "@modmend/resource/texture";
import { mutateBytes } from "../mutate-bytes.js";
import { mutateResource } from "../mutate-resource.js";
import type { Random } from "../random.js";
import type { Target } from "../target.js";

async function seedsOf(extension: string, maxBytes: number): Promise<Uint8Array[]> {
  return (await corpusAssets(extension)).map(({ bytes }) => bytes).filter(({ length }) => length <= maxBytes);
}

/** Damages the header or the payload after it. */
function mutateAsset(seed: Uint8Array, random: Random): Resource {
  if (random.below(2) === 0) return mutateResource(seed, random);
  const resource = readResource(seed);
  const blocks = resource.blocks.map(({ kind, index }) => ({ kind, content: resource.block(index) }));
  return createResource({ version: resource.version, blocks, tail: mutateBytes(resource.tail, random) });
}

function sourceTarget(
  name: string,
  seeds: () => Promise<Uint8Array[]>,
  decompile: (resource: Resource) => Uint8Array,
  compile: (source: Uint8Array) => Resource,
): Target {
  return {
    name,
    seeds: async () => (await seeds()).map((bytes) => decompile(readResource(bytes))),
    run: (seed, random) => writeResource(compile(mutateBytes(seed, random)), { keepTail: true }),
  };
}

/** Otherwise nearly every damaged PNG file would stop at a checksum. */
function withRightCrcs(source: Uint8Array): Uint8Array {
  const png = Buffer.from(source);
  for (let at = 8; at + 12 <= png.length && at + 12 + png.readUInt32BE(at) <= png.length; ) {
    const end = at + 8 + png.readUInt32BE(at);
    at = png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
  }
  return png;
}

const sounds = () => seedsOf("vsnd_c", 30_000);
const textures = () => seedsOf("vtex_c", 20_000);
const particles = () => seedsOf("vpcf_c", 4000);

export const assetTargets: Target[] = [
  { name: "sound", seeds: sounds, run: (seed, random) => extractAudio(mutateAsset(seed, random)) },
  {
    name: "sound-events",
    seeds: () => seedsOf("vsndevts_c", 20_000),
    run: (seed, random) => readSoundEvents(mutateResource(seed, random)),
  },
  { name: "head", seeds: sounds, run: (seed, random) => readResourceHead(mutateBytes(seed, random)) },
  {
    name: "texture",
    seeds: textures,
    run(seed, random) {
      const resource = mutateAsset(seed, random);
      for (const [mip, { layers }] of readTexture(resource).mips.entries()) {
        orUndefined(() => decodeTexture(resource, { mip, layer: random.below(layers) }));
      }
      extractImage(resource);
    },
  },
  {
    name: "particle",
    seeds: particles,
    run(seed, random) {
      const resource = mutateResource(seed, random);
      orUndefined(() => printParticle(resource));
      readParticle(resource);
    },
  },
  sourceTarget("sound-source", sounds, (it) => extractAudio(it).bytes, compileSound),
  sourceTarget(
    "image-source",
    textures,
    (it) => extractImage(it).bytes,
    (png) => compileImage(withRightCrcs(png)),
  ),
  sourceTarget("particle-source", particles, (it) => Buffer.from(printParticle(it)), compileParticle),
];
