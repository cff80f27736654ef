/** The script that Steam runs. Should the program that it names be deleted or damaged, it still starts the game. */
export function entryScript(program: string): string {
  return `// Written by "modmend setup". Steam's launch options for Deadlock name this file.
async function start() {
  await require(${JSON.stringify(program)}).finished;
}

start().catch((error) => {
  console.error(\`modmend could not be loaded (\${error.message}). Run "modmend setup" again.\`);
  const [game, ...args] = process.argv.includes("--") ? process.argv.slice(process.argv.indexOf("--") + 1) : [];
  process.exitCode = 2;
  if (!game) return;
  require("node:child_process")
    .spawn(game, args, { stdio: "inherit", detached: process.platform === "win32" })
    .on("error", ({ message }) => console.error(message))
    .on("exit", (code) => process.exit(code ?? 1));
});
`;
}
