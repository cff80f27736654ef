// Runs inside Wine, and starts a line of launch options as Steam does: as one command line, with no shell.
// With `killed`, that process is ended once the game has started, as it is when its console is closed or it crashes.
const { spawn } = require("node:child_process");
const { existsSync, readFileSync, rmSync, writeFileSync } = require("node:fs");

const { line, killed } = JSON.parse(readFileSync("C:\\steam.json", "utf8"));
const { NODE_OPTIONS: _, ...env } = process.env;
const [, program, rest] = /^"([^"]+)" (.*)$/.exec(
  line.replace("%command%", '"C:\\windows\\system32\\cmd.exe" /c C:\\game.bat'),
);

function waitFor(file, seconds) {
  for (let waited = 0; waited < seconds * 10 && !existsSync(file); waited++) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  }
  return existsSync(file);
}

for (const name of ["started", "go", "ended"]) rmSync(`C:\\${name}`, { force: true });
writeFileSync(
  "C:\\game.bat",
  "@echo.> C:\\started\r\n:wait\r\n@if not exist C:\\go goto wait\r\n@echo %* > C:\\ended\r\n",
);
const child = spawn(program, [rest], {
  argv0: `"${program}"`,
  windowsVerbatimArguments: true,
  stdio: "ignore",
  env,
  detached: true,
});
waitFor("C:\\started", 120);
if (killed) {
  child.kill();
  waitFor("C:\\ended", 2);
}
writeFileSync("C:\\go", "");
// The game's arguments, if it ran to its end.
if (waitFor("C:\\ended", 10)) waitFor("C:\\never", 1);
console.log(existsSync("C:\\ended") ? readFileSync("C:\\ended", "utf8").trim() : "The game did not run to its end.");
process.exit(0);
