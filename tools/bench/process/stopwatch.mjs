// Times one command from a small process. Starting it from the benchmark's own, which holds hundreds of megabytes,
// would add the same delay to a command and to its yardstick, and so flatter their ratio.
import { spawn } from "node:child_process";
import { once } from "node:events";

const [until, ...args] = process.argv.slice(2);
const stdio = ["ignore", "pipe", "pipe"];
// So would the 5 ms that Node takes to prepare for its first child.
await once(spawn(process.execPath, ["--version"], { stdio }), "close");
const start = performance.now();
const child = spawn(process.execPath, args, { stdio });
let firstOutput;
let errors = "";
child.stdout.on("data", () => {
  firstOutput ??= performance.now();
});
child.stderr.on("data", (text) => {
  errors += text;
});
child.on("close", (status) => {
  const end = until === "output" ? firstOutput : performance.now();
  console.log(JSON.stringify({ ms: end - start, status, errors }));
});
