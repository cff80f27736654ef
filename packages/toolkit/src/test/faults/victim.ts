import process from "node:process";
import { arm, disarm, interceptFileSystem } from "./injector.js";

// A process that runs toolkit tasks on request, each under the fault that comes with it.
interceptFileSystem();
const loading = Promise.all([import("../../node/index.js"), import("../../launch/index.js")]);

process.on("message", async ({ task, options, fault }) => {
  const toolkit = Object.assign({}, ...(await loading));
  const machine = { ...options.machine, listProcesses: () => [] };
  arm(fault ?? { kind: "none" });
  const outcome = await toolkit[task]({ ...options, machine }).then(
    (result) => ({ result }),
    (error) => ({ error: toolkit.describeError(error) }),
  );
  process.send({ ...outcome, writes: disarm() });
});
