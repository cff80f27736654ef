// meshoptimizer only instantiates its decoder asynchronously. This takes the WebAssembly it would
// instantiate and writes it into a module, so that buffers can be decoded with no set-up call.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";

const folder = dirname(createRequire(import.meta.url).resolve("meshoptimizer"));
const loader = readFileSync(join(folder, "meshopt_decoder.cjs"), "utf8");
const licence = readFileSync(join(folder, "LICENSE.md"), "utf8").trim();

function captureModule({ simd }) {
  let captured;
  const instantiate = (bytes) => {
    captured = Buffer.from(new Uint8Array(bytes));
    return new Promise(() => {});
  };
  runInNewContext(loader, { WebAssembly: { validate: () => simd, instantiate }, module: {}, exports: {} });
  if (!captured || !WebAssembly.validate(captured)) throw new Error("meshoptimizer's loader has changed shape.");
  return captured.toString("base64");
}

writeFileSync(new URL("../THIRD-PARTY.generated.txt", import.meta.url), `The decoder of meshoptimizer\n\n${licence}\n`);
writeFileSync(
  new URL("../src/model/meshopt-wasm.generated.ts", import.meta.url),
  `/*! The decoder of meshoptimizer.\n\n${licence}\n*/
export const MESHOPT_SIMD: string = "${captureModule({ simd: true })}";
export const MESHOPT_PLAIN: string = "${captureModule({ simd: false })}";
`,
);
