// Times one command from a small process. Starting it from the benchmark's own, which holds hundreds of megabytes,
// would add the same delay to a command and to its yardstick, and so flatter their ratio.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

const args = process.argv.slice(2);
const stdio = ["ignore", "pipe", "pipe"];
// So would the 5 ms that Node takes to prepare for its first child.
await once(spawn(process.execPath, ["--version"], { stdio }), "close");
const start = performance.now();
const child = spawn(process.execPath, args, { stdio });
let printed;
let errors = "";
child.stdout.on("data", () => {
  printed ??= { ms: performance.now() - start, cpu: cpuSoFar() };
});
child.stderr.on("data", (text) => {
  errors += text;
});
child.on("close", (status) => console.log(JSON.stringify({ ms: performance.now() - start, printed, status, errors })));

/** In milliseconds. Where the system does not tell, all of the processor time counts as later. */
function cpuSoFar() {
  try {
    const fields = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
    return (Number(fields[11]) + Number(fields[12])) * 10;
  } catch {
    return 0;
  }
}
