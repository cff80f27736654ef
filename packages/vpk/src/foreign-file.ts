import { FormatError } from "@modmend/binary";

const COMPRESSED_FORMATS = [
  ["PK\x03\x04", "zip"],
  ["PK\x05\x06", "zip"],
  ["7z\xbc\xaf", "7z"],
  ["Rar!", "rar"],
  ["\x1f\x8b\x08", "gzip"],
] as const;

/** Says what a file without the VPK signature is instead, from its first bytes and its name. */
export function foreignFileError(head: Uint8Array, file: string | undefined): FormatError {
  const error = (code: string, reason: string) => new FormatError(code, { file, reason });
  const text = String.fromCharCode(...head);
  const compressed = COMPRESSED_FORMATS.find(([signature]) => text.startsWith(signature))?.[1];
  if (compressed) {
    return error("compressed-archive", `it is a ${compressed} archive, not a VPK. Extract it and use the VPK inside`);
  }
  const base = file?.match(/([^\\/]{1,255})_\d{3}\.vpk$/i)?.[1];
  if (base) {
    return error(
      "numbered-file",
      `it is one numbered part of a split VPK. Keep it beside ${base}_dir.vpk and use that`,
    );
  }
  if (head.length === 0) return error("truncated", "it is empty. Download it again");
  if ("\x34\x12\xaa".startsWith(text)) return error("truncated", "it ends inside its signature. Download it again");
  if (/^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)/i.test(text)) {
    return error("not-a-vpk", "it is a web page, not a VPK, so its download probably failed. Download it again");
  }
  return error("not-a-vpk", "it does not start with the VPK signature, so it is damaged or another kind of file");
}
