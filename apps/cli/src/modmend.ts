#!/usr/bin/env node
import { parseSteamLaunch, runSteamLaunch } from "./steam-launch.js";

const args = process.argv.slice(2);
const launch = parseSteamLaunch(args);
// Awaited, so that whoever imports this learns of a part that cannot be loaded.
const runProgram = launch ? () => runSteamLaunch(launch) : (await import("./program.js")).runProgram;

runProgram(args).then((code) => {
  process.exitCode = code;
});
