import { type ByteSource, checkLimit, FormatError, toByteSource } from "@modmend/binary";
import { decodeKv3, parseKv3Text, printKv3Text } from "@modmend/kv3";
import { isKv3Binary } from "@modmend/kv3/internal";
import type { Dump } from "@modmend/plan";
import type { DumpedBlock } from "@modmend/plan/internal";
import { ModmendError } from "@modmend/plan/internal";
import type { Resource } from "@modmend/resource";
import { readResource } from "@modmend/resource";
import type { ResourceBlock } from "@modmend/resource/internal";
import type { OpenVpkOptions, Vpk } from "@modmend/vpk";
import { openVpk } from "@modmend/vpk";
import { isVpk } from "@modmend/vpk/internal";
import { describeAsset } from "./assets.js";

const MAX_RESOURCE_BYTES = 2 ** 30;

/** Settings of {@link dump}. */
export interface DumpOptions extends OpenVpkOptions {
  /** A file inside the VPK, to dump in place of the VPK's entries. */
  path?: string | undefined;
  /** Only the blocks of this kind, or the one at this position. */
  block?: string | undefined;
}

/** Lists a VPK's entries, or prints a resource's blocks as text KV3. The kind of file is told by its content. */
export async function dump(input: Uint8Array | Blob | ByteSource, options: DumpOptions = {}): Promise<Dump> {
  const source = toByteSource(input, options.file);
  const { file = source.name, path } = options;
  const head = await source.read(0, Math.min(source.size, 4));
  if (isVpk(head) || path !== undefined || /\.vpk$/i.test(file ?? "")) {
    return dumpVpk(await openVpk(source, options), options);
  }
  checkLimit("bytes", source.size, MAX_RESOURCE_BYTES, file === undefined ? {} : { file });
  return dumpBytes(await source.read(0, source.size), { ...options, file });
}

export async function dumpVpk(vpk: Vpk, { path, block }: DumpOptions): Promise<Dump> {
  if (path !== undefined) return dumpBytes(await vpk.read(path), { file: `${vpk.file} > ${path}`, block });
  if (block !== undefined) throw new ModmendError("no-such-block", "A VPK has no blocks. Name a file inside it too.");
  const entries = vpk
    .entries()
    .map(({ storedPath, size, crc }) => ({ path: storedPath, size, crc: crc.toString(16).padStart(8, "0") }));
  return { schemaVersion: 1, kind: "vpk", version: vpk.header.version, entries };
}

function dumpBytes(bytes: Uint8Array, { file, block }: DumpOptions): Dump {
  if (isKv3Binary(bytes)) return { schemaVersion: 1, kind: "kv3", text: printKv3Text(decodeKv3(bytes, { file })) };
  let resource: Resource;
  try {
    resource = readResource(bytes, { file });
  } catch (error) {
    if (!(error instanceof FormatError && error.code === "uncompiled" && /KV3/.test(error.reason))) throw error;
    return { schemaVersion: 1, kind: "kv3", text: printKv3Text(parseKv3Text(bytes, { file })) };
  }
  const fits = ({ kind, index }: ResourceBlock) =>
    kind.toLowerCase() === block?.toLowerCase() || String(index) === block;
  const wanted = block === undefined ? resource.blocks : resource.blocks.filter(fits);
  if (block !== undefined && wanted.length === 0) {
    const kinds = [...new Set(resource.blocks.map(({ kind }) => kind))].join(", ");
    throw new ModmendError("no-such-block", `${file ?? "The resource"} has no ${block} block. It has ${kinds}.`);
  }
  const blocks = wanted.map((it) => dumpBlock(resource, it, { mustDecode: block !== undefined }));
  const summary = summarise(resource, file ?? "");
  return { schemaVersion: 1, kind: "resource", version: resource.version, ...(summary && { summary }), blocks };
}

function summarise(resource: Resource, file: string): string | undefined {
  try {
    return describeAsset(resource, file);
  } catch (error) {
    if (error instanceof FormatError) return `Unreadable: ${error.reason}`;
    throw error;
  }
}

function dumpBlock(
  resource: Resource,
  { index, kind, isKv3 }: ResourceBlock,
  { mustDecode }: { mustDecode: boolean },
): DumpedBlock {
  const block = { index, kind, size: resource.block(index).length };
  try {
    if (isKv3) return { ...block, text: printKv3Text(resource.kv3(index)) };
    return kind === "RERL"
      ? {
          ...block,
          text: resource
            .references()
            .map(({ name }) => name)
            .join("\n"),
        }
      : block;
  } catch (error) {
    if (mustDecode || !(error instanceof FormatError)) throw error;
    return { ...block, error: error.reason };
  }
}
