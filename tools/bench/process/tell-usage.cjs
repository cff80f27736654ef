// Preloaded into a command, to tell what it has used as it ends.
const { readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from the parent's.
  const own = process.platform === "linux" && /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const usage = {
    megabytes: ((own || maxRSS) * 1024) / 1e6,
    cpu: (userCPUTime + systemCPUTime) / 1000,
    niceness: require("node:os").getPriority(),
  };
  writeSync(2, `\nusage ${JSON.stringify(usage)}\n`);
});
