import { runProgram } from "../program.js";
import { Terminal } from "../terminal/terminal.js";

/** Runs a command line in this process, as if its output were piped. */
export async function modmend(args, { env = {}, isTTY = false } = {}) {
  const output = { stdout: "", stderr: "" };
  const stream = (name) => ({
    isTTY,
    write: (text) => {
      output[name] += text;
    },
  });
  const json = args.includes("--json");
  const code = await runProgram(
    args,
    new Terminal({ stdout: stream("stdout"), stderr: stream("stderr"), env, json, hasKeyboard: false }),
  );
  return { code, ...output, json: json ? JSON.parse(output.stdout) : undefined };
}
