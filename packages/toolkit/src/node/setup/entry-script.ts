/** The script that Steam runs. Should the program that it names be deleted or damaged, it still starts the game. */
export function entryScript(program: string): string {
  return `// Written by "modmend setup". Steam's launch options for Deadlock name this file.
async function start() {
  await require(${JSON.stringify(program)}).finished;
}

start().catch((error) => {
  console.error(\`modmend could not be loaded (\${error.message}). Run "modmend setup" again.\`);
  const [game, ...args] = process.argv.includes("--") ? process.argv.slice(process.argv.indexOf("--") + 1) : [];
  const { spawnSync } = require("node:child_process");
  process.exitCode = game ? (spawnSync(game, args, { stdio: "inherit" }).status ?? 1) : 2;
});
`;
}
