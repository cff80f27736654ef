// Ships as chunks/load.js, and loads every other chunk with the bytecode that the build has compiled for it.
const { readFileSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

/** V8 copies bytecode that does not start on a multiple of 8. */
const SEAL_SIZE = 8;
const loaded = new Map();

/** V8 checks little more than its own version and flags, and crashes on bytecode that is damaged or another build's. */
function sealOf(source, bytecode) {
  const { crc32 } = require("node:zlib");
  const engine = JSON.stringify([process.versions, process.arch, process.platform]);
  return crc32(bytecode, crc32(source, crc32(engine)));
}

function bytecodeFor(file, source) {
  try {
    const sealed = readFileSync(`${file}.v8`);
    const bytecode = sealed.subarray(SEAL_SIZE);
    return sealed.readUInt32LE(0) === sealOf(source, bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function load(file) {
  const known = loaded.get(file);
  if (known) return known.exports;
  const source = readFileSync(file);
  const cachedData = isWorthCompiling(file) ? bytecodeFor(file, source) : undefined;
  const wrapped = `(function(exports,require,module,__filename,__dirname){${source}\n})`;
  // Bytecode keeps its script's name, with any text that the name was cut from: the build's folder, but for this copy.
  const filename = Buffer.from(`chunks/${basename(file)}`).toString();
  const script = new Script(wrapped, { filename, cachedData });
  const module = { exports: {}, source, script };
  loaded.set(file, module);
  try {
    script.runInThisContext()(module.exports, requireIn(dirname(file)), module, file, dirname(file));
  } catch (error) {
    loaded.delete(file);
    throw error;
  }
  return module.exports;
}

/** The shipped history is only data. */
function isWorthCompiling(file) {
  return !/\.generated-\w+\.js$/.test(file);
}

/** The `require` of the scripts in a folder. */
function requireIn(folder) {
  return (id) => (id.startsWith(".") ? load(join(folder, id)) : require(id));
}

module.exports = { isWorthCompiling, loaded, requireIn, SEAL_SIZE, sealOf };
