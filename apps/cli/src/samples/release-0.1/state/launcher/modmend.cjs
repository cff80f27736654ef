// Written by "modmend setup". Steam's launch options for Deadlock name this file.
async function start() {
  await require("./v-8aed6dd4546b/modmend.js").finished;
}

start().catch((error) => {
  console.error(`modmend could not be loaded (${error.message}). Run "modmend setup" again.`);
  const [game, ...args] = process.argv.includes("--") ? process.argv.slice(process.argv.indexOf("--") + 1) : [];
  const { spawnSync } = require("node:child_process");
  process.exitCode = game ? (spawnSync(game, args, { stdio: "inherit" }).status ?? 1) : 2;
});
