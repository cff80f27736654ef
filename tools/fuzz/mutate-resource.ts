import { type Kv3Document, type Kv3Input, type Kv3Value, kv3 } from "@modmend/kv3";
import { type Resource, readResource } from "@modmend/resource";
import { mutateBytes } from "./mutate-bytes.js";
import type { Random } from "./random.js";

const NUMBERS = [
  -2,
  -1,
  0,
  1,
  2,
  3,
  255,
  65_536,
  2 ** 24,
  2 ** 31 - 1,
  2 ** 32,
  2n ** 64n - 1n,
  0.5,
  1e300,
  Number.NaN,
];
const STRANGERS: Kv3Input[] = [null, true, 7, "", "__proto__", [], [[]], [0], {}, new Uint8Array(3)];

const opened = new WeakMap<Uint8Array, Resource>();

/** Damages a resource behind its containers: the blocks stay valid KV3, and what they say becomes nonsense. */
export function mutateResource(seed: Uint8Array, random: Random): Resource {
  let resource = opened.get(seed) ?? readResource(seed);
  opened.set(seed, resource);
  const blocks = resource.blocks.filter(({ kind }) => !["RED2", "REDI", "RERL"].includes(kind));
  for (let left = random.pick([1, 1, 2, 4]); left > 0; left--) {
    const { index, isKv3 } = random.pick(blocks);
    const content = isKv3 ? mutateTree(resource.kv3(index), random) : mutateBytes(resource.block(index), random);
    resource = resource.withBlock(index, content);
  }
  return resource;
}

function mutateTree(document: Kv3Document, random: Random): Kv3Document {
  const path: (string | number)[] = [];
  let value = document.root;
  while ((value.kind === "object" || value.kind === "array") && (path.length === 0 || random.below(5) > 0)) {
    const entries: [string | number, Kv3Value][] =
      value.kind === "object" ? value.entries() : [...value.items().entries()];
    if (entries.length === 0) break;
    const [step, child] = random.pick(entries);
    path.push(step);
    value = child;
  }
  if (path.length > 0 && random.below(5) === 0) return document.deleteIn(path);
  return document.setIn(path, replacement(value, random));
}

function replacement(value: Kv3Value, random: Random): Kv3Input {
  if (random.below(4) > 0) {
    if (value.kind === "integer" || value.kind === "float") return random.pick(NUMBERS);
    if (value.kind === "blob") return mutateBytes(value.value, random);
    if (value.kind === "array" && value.length > 0) return value.withAppended(random.pick(value.items()));
    if (value.kind === "string") return value.value.slice(0, random.below(value.value.length));
  }
  return kv3.from(random.pick(STRANGERS));
}
