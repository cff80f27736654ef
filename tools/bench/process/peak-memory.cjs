// Preloaded into a command, to tell its highest resident size in kilobytes as it ends.
const { readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from the parent's.
  const own = process.platform === "linux" && /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  writeSync(2, `\npeak ${own || process.resourceUsage().maxRSS}\n`);
});
