// zstddec loads its WebAssembly asynchronously and does not export it. Decoding here is synchronous, so the module is
// copied out of the installed package, with its licences.
import { readFileSync, writeFileSync } from "node:fs";

const installed = new URL("../node_modules/zstddec/", import.meta.url);
const read = (path) => readFileSync(new URL(path, installed), "utf8");

const base64 = read("dist/zstddec.mjs").match(/"(AGFzbQ[\w+/=]+)"/)?.[1];
if (!base64 || !WebAssembly.validate(Buffer.from(base64, "base64"))) {
  throw new Error("zstddec no longer inlines its WebAssembly in dist/zstddec.mjs. Update this script for its layout.");
}

const notice = `zstddec ${JSON.parse(read("package.json")).version}, which includes Zstandard\n\n${read("LICENSE").trim()}\n`;
// Bundlers keep a comment that starts with "!", so the licences follow the code wherever it goes.
const comment = `/*!\n${notice.replaceAll("*/", "* /")}*/`;

writeFileSync(new URL("../THIRD-PARTY.generated.txt", import.meta.url), notice);
writeFileSync(
  new URL("../src/codecs/zstd-wasm.generated.ts", import.meta.url),
  `// Written by scripts/extract-zstd.mjs.\nexport function zstdWasmBase64(): string {\n${comment}\n  return "${base64}";\n}\n`,
);
