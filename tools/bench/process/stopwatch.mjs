// Times one command from a small process. Starting it from the benchmark's own, which holds hundreds of megabytes,
// would add the same delay to a command and to its yardstick, and so flatter their ratio.
import { spawn } from "node:child_process";

const [until, ...args] = process.argv.slice(2);
const start = performance.now();
const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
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
