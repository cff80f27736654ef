import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { serveTasks } from "../worker/index.js";

const { home } = workerData;

// The real tasks, on a computer with no Steam, which writes down what it is asked to start.
serveTasks({
  machine: {
    home,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => /^MODMEND_(GITHUB|HISTORY)_/.test(name))),
    listProcesses: () => [],
    readRegistry: () => undefined,
    start: async (program, args) => appendFileSync(join(home, "started.log"), `${[program, ...args].join(" ")}\n`),
  },
});
