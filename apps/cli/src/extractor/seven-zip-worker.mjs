// Plain JavaScript, so that a worker can start from this file with or without a build.
import { closeSync, openSync, readFileSync, realpathSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";

const MAX_OUTPUT_LINES = 3_000_000;
const STANDARD_OUTPUT = 1;

const { library, file, format, target, maxBytes } = workerData;
const output = [];
const errors = [];
const keep = (lines) => (line) => {
  if (lines.push(line) > MAX_OUTPUT_LINES) finish(2);
};

function finish(exitCode) {
  parentPort.postMessage({ exitCode, output, errors });
  process.exit();
}

const sevenZip = await createRequire(import.meta.url)(library)({
  wasmBinary: readFileSync(join(dirname(library), "7zz.wasm")),
  stdin: () => null,
  print: keep(output),
  printErr: keep(errors),
});

// 7-Zip reads wildcards in a name, and explains a fault only for the format that the extension names.
const archive = `/archive.${format}`;
const real = realpathSync(file);
sevenZip.FS.mkdir("/host");
sevenZip.FS.mount(sevenZip.NODEFS, { root: dirname(real) }, "/host");
sevenZip.FS.symlink(`/host/${basename(real)}`, archive);

function run(...command) {
  try {
    return sevenZip.callMain([...command, "-bsp0", archive]);
  } catch {
    // This build has no exception handling: some damaged input ends the program.
    return 2;
  }
}

function extract() {
  const handle = openSync(target, "w");
  const stream = sevenZip.FS.getStream(STANDARD_OUTPUT);
  let written = 0;
  const write = (_stream, heap, offset, length) => {
    written += length;
    try {
      for (let done = 0; done < length && written <= maxBytes; ) {
        done += writeSync(handle, heap, offset + done, length - done);
      }
    } catch ({ code }) {
      parentPort.postMessage({ writeError: code });
      process.exit();
    }
    if (written > maxBytes) finish(2);
    return length;
  };
  stream.stream_ops = { ...stream.stream_ops, write };
  const exitCode = run("x", "-so", "-bso0");
  closeSync(handle);
  return exitCode;
}

finish(target === undefined ? run("l", "-slt") : extract());
