// Compiles a folder of chunks to bytecode for this very Node. It runs in a process of its own, since the bytecode is
// good only under the flags that it was made with.
const { readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { setFlagsFromString } = require("node:v8");
const { compile, isWorthCompiling, SEAL_SIZE, sealOf } = require("./load-chunks.cjs");

const folder = process.argv[2];
for (const file of readdirSync(folder).map((name) => join(folder, name))) {
  if (!file.endsWith(".js") || !isWorthCompiling(file)) continue;
  const source = readFileSync(file);
  // Otherwise a function is compiled only when it is first called.
  setFlagsFromString("--no-lazy");
  const script = compile(file, source);
  setFlagsFromString("--lazy");
  const bytecode = script.createCachedData();
  const seal = Buffer.alloc(SEAL_SIZE);
  seal.writeUInt32LE(sealOf(source, bytecode));
  writeFileSync(`${file}.v8`, Buffer.concat([seal, bytecode]));
}
