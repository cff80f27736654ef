import { encodeUtf8 } from "@modmend/binary";
import { createKv3, parseKv3Text, printKv3Text } from "@modmend/kv3";
import { kv3Resource } from "../compile-kv3.js";
import { compileRecord } from "../compile-record.js";
import type { Resource } from "../resource.js";
import { describeParticle } from "./particle.js";

/** A text header names the format that a compiled file knows only by its GUID. */
const FORMAT_NAMES: Readonly<Record<string, string>> = { "a6e6a69e-52d3-4527-8b9c-ff3bb91aca3e": "vpcf63" };
const SETTINGS = { "KV3 Compiler Version": 2, "Particle Compiler Version": 2 };

/** Options of {@link compileParticle}. */
export interface CompileParticleOptions {
  /** The source's path, such as `particles/spark.vpcf`. It is given in errors, and recorded in the resource. */
  file?: string | undefined;
}

/** Compiles the text of a `.vpcf` into a new `.vpcf_c`, in the format that its header names. */
export function compileParticle(source: string | Uint8Array, { file }: CompileParticleOptions = {}): Resource {
  const bytes = typeof source === "string" ? encodeUtf8(source) : source;
  const data = parseKv3Text(source, { file });
  describeParticle(data); // Refuses whatever is no particle system.
  return kv3Resource(data, 1, compileRecord(file ?? "particle.vpcf", bytes, { CompileParticle: SETTINGS }));
}

/** Gives a compiled particle system as the text of a `.vpcf`. */
export function printParticle(resource: Resource): string {
  const { root, format, formatName } = resource.kv3("DATA");
  return printKv3Text(createKv3(root, { format, formatName: formatName ?? FORMAT_NAMES[format] }));
}
