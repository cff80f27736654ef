// Compiles a built program's chunks to bytecode for this very Node, by running its demo. That leaves out the half of the
// code that no usual command runs, which would take as long to load as the rest.
const { writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const v8 = require("node:v8");

const outDir = resolve(process.argv[2]);
const { isWorthCompiling, loaded, SEAL_SIZE, sealOf } = require(join(outDir, "chunks", "load.js"));

// Bytecode is good only under the flags that it was made with, and a command loads its code before it changes any.
v8.setFlagsFromString = () => {};

async function run(...args) {
  const entry = join(outDir, "modmend.js");
  process.argv = [process.execPath, entry, ...args];
  delete require.cache[entry];
  await require(entry).finished;
}

async function compileChunks(folder) {
  const install = ["--game", join(folder, "game"), "--state", join(folder, "state")];
  await run("demo", "--keep", folder);
  await run("check", ...install);
  await run("fix", "--all", "--yes", ...install);
  for (const [file, { source, script }] of loaded) {
    if (!isWorthCompiling(file)) continue;
    const bytecode = script.createCachedData();
    const seal = Buffer.alloc(SEAL_SIZE);
    seal.writeUInt32LE(sealOf(source, bytecode));
    writeFileSync(`${file}.v8`, Buffer.concat([seal, bytecode]));
  }
}

compileChunks(process.argv[3]);
