import { decodeText, FormatError } from "@modmend/binary";
import { isKv3Binary } from "@modmend/kv3/internal";

const SNIFFED_BYTES = 256;
const SIGNATURES = [
  ["\x34\x12\xaa\x55", "a VPK archive"],
  ["PK\x03\x04", "a zip archive"],
  ["7z\xbc\xaf", "a 7z archive"],
  ["Rar!", "a rar archive"],
  ["vcs2", "a compiled shader"],
] as const;
const SOURCE_SIGNATURES = [
  ["\x89PNG", "a PNG image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["DDS ", "a DDS image"],
  ["8BPS", "a Photoshop image"],
  ["RIFF", "a WAV or WebP file"],
  ["ID3", "an MP3 file"],
  ["\xff\xfb", "an MP3 file"],
  ["OggS", "an Ogg file"],
  ["glTF", "a glTF model"],
  ["Kaydara FBX", "an FBX model"],
] as const;

/** Says what a file without a resource header is instead. Renaming a source to `_c` is a common mistake. */
export function foreignContentError(bytes: Uint8Array, file: string | undefined): FormatError {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const source = describeSource(head);
  if (source) {
    const reason = `it is ${source}, not a compiled resource. Compile it; renaming it is not enough`;
    return new FormatError("uncompiled", { file, reason });
  }
  const other = isKv3Binary(head) ? "a bare block of binary KV3" : match(SIGNATURES, head);
  const reason = other
    ? `it is ${other}, not a compiled resource`
    : "it has no compiled resource header, so it is damaged or another kind of file";
  return new FormatError("not-a-resource", { file, reason });
}

function describeSource(head: Uint8Array): string | undefined {
  const media = match(SOURCE_SIGNATURES, head);
  if (media) return media;
  const { text } = decodeText(head);
  if (/^\s*<!--\s*kv3\b/.test(text)) return "text KV3";
  const isText = text.length >= 8 && [...text].every((letter) => letter >= " " || "\t\r\n".includes(letter));
  return isText && !match(SIGNATURES, head) ? "a text file" : undefined;
}

function match(signatures: readonly (readonly [string, string])[], head: Uint8Array): string | undefined {
  const start = String.fromCharCode(...head);
  return signatures.find(([signature]) => start.startsWith(signature))?.[1];
}
