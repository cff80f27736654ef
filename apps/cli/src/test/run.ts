import { documentSchemas } from "@modmend/plan";
import { expect } from "vitest";
import { runProgram } from "../program.js";
import { Terminal } from "../terminal/terminal.js";

/** Every document that any test prints is one that its command's schema describes, with no field left out. */
function assertFitsSchema(document, args) {
  if (document.help || ("version" in document && !document.kind)) return;
  const commands = args.map((word) => (["review", "original"].includes(word) ? "fix" : word));
  const names = Object.keys(documentSchemas).filter(
    (name) => name === "error" || commands.includes(name.split("-")[0]),
  );
  expect(names.map((name) => documentSchemas[name].safeParse(document).data)).toContainEqual(document);
}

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
  const document = json ? JSON.parse(output.stdout) : undefined;
  if (document) assertFitsSchema(document, args);
  return { code, ...output, json: document };
}
