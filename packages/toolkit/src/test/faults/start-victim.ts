import { fork } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "tsup";

/** Bundles the victim into a folder, so that each of its many lives starts quickly. */
export async function bundleVictim(outDir) {
  await build({
    config: false,
    silent: true,
    entry: { victim: fileURLToPath(new URL("victim.ts", import.meta.url)).replaceAll("\\", "/") },
    outDir,
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    target: "node20",
    noExternal: [/./],
    removeNodeProtocol: false,
    splitting: true,
    banner: {
      js: 'import { createRequire as __require_ } from "node:module"; const require = __require_(import.meta.url);',
    },
    esbuildOptions(options) {
      options.conditions = ["modmend-source"];
    },
  });
  return join(outDir, "victim.mjs");
}

/** `run` gives `{ result | error, writes }`, or `{ killed }`, after which the next task gets a new process. */
export function startVictim(script) {
  let child;
  return {
    run(task, options, fault) {
      child ??= fork(script, { execArgv: [], env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined } });
      return new Promise((resolve) => {
        const onExit = () => {
          child = undefined;
          resolve({ killed: true });
        };
        child.once("exit", onExit).once("message", (reply) => {
          child.off("exit", onExit);
          resolve(reply);
        });
        child.send({ task, options, fault });
      });
    },
    stop: () => child?.disconnect(),
  };
}
