import { fork } from "node:child_process";
import process from "node:process";
import { bundle } from "../bundle.js";

/** Bundles the victim into a folder, so that each of its many lives starts quickly. */
export const bundleVictim = (outDir) => bundle(new URL("victim.ts", import.meta.url), outDir);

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
