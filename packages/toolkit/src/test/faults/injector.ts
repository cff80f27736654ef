import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";

const CHANGES = [
  "open",
  "write",
  "writeFile",
  "appendFile",
  "fsync",
  "rename",
  "rm",
  "unlink",
  "mkdir",
  "rmdir",
  "symlink",
];
const NEEDS_SPACE = /^(open|write|writeFile|appendFile|mkdir|symlink)$/;
const { existsSync, lstatSync } = fs;

let fault;
let log = [];
let isNested = false;
const pathsByHandle = new Map();

/**
 * Starts counting changes to the disk, and spoils some:
 * - `{ kind: "fail", at }`: that one fails.
 * - `{ kind: "full", at }`: from that one on, whatever needs space fails.
 * - `{ kind: "dead", at }`: from that one on nothing reaches the disk, as after a kill.
 * - `{ kind: "kill", at }`: the process really is killed there.
 * - `{ kind: "path", code, path }`: every change to a path that holds that text fails.
 */
export function arm(next) {
  fault = next;
  log = [];
}

/** Stops, and gives the changes that were attempted. */
export function disarm() {
  fault = undefined;
  return log;
}

function changesNothing(name, [target, second]) {
  if (name === "open") return typeof second === "number" ? (second & 3) === 0 : !/[wa]/.test(second ?? "r");
  if (name === "mkdir") return second?.recursive && existsSync(target);
  if (name === "rm") return !lstatSync(target, { throwIfNoEntry: false });
  return typeof target === "number" && !pathsByHandle.has(target);
}

function errorFor(name, args) {
  if (!fault || isNested || changesNothing(name, args)) return undefined;
  const path = pathsByHandle.get(args[0]) ?? String(args[name === "symlink" ? 1 : 0]);
  const paths = name === "rename" ? `${path}\n${args[1]}\n` : `${path}\n`;
  const index = log.push(`${name} ${path}`) - 1;
  const code = {
    fail: index === fault.at && "EIO",
    full: index >= fault.at && NEEDS_SPACE.test(name) && "ENOSPC",
    dead: index >= fault.at && "EIO",
    kill: index === fault.at && "EIO",
    path: paths.replaceAll("\\", "/").includes(fault.path) && fault.code,
  }[fault.kind];
  return code
    ? Object.assign(new Error(`${code}: ${name}`), { code, syscall: name, path, isFirst: index === fault.at })
    : undefined;
}

function wrapSync(name, real) {
  return (...args) => {
    const error = errorFor(name, args);
    const wasNested = isNested;
    isNested = true;
    try {
      // A write that fails has usually written something.
      if (error?.isFirst && /^write/.test(name)) real(args[0], args[1].slice(0, args[1].length >> 1));
      if (error && fault.kind === "kill") process.kill(process.pid, "SIGKILL");
      if (error) throw error;
      const result = real(...args);
      if (name === "open") remember(result, args);
      return result;
    } finally {
      isNested = wasNested;
    }
  };
}

function wrapCallback(name, real) {
  return (...args) => {
    const error = errorFor(name, args);
    const done = args.pop();
    if (error && fault.kind === "kill") process.kill(process.pid, "SIGKILL");
    if (error) return process.nextTick(done, error);
    real(...args, (failure, ...results) => {
      if (name === "open" && !failure) remember(results[0], args);
      done(failure, ...results);
    });
  };
}

function remember(handle, args) {
  if (changesNothing("open", args)) pathsByHandle.delete(handle);
  else pathsByHandle.set(handle, String(args[0]));
}

/** Call it before anything else is loaded, since libraries keep their own references to these functions. */
export function interceptFileSystem() {
  for (const name of CHANGES) {
    fs[`${name}Sync`] = wrapSync(name, fs[`${name}Sync`]);
    const symbols = Object.getOwnPropertySymbols(fs[name]).map((symbol) => [symbol, fs[name][symbol]]);
    fs[name] = Object.assign(wrapCallback(name, fs[name]), Object.fromEntries(symbols));
    const real = fs.promises[name];
    if (!real) continue;
    fs.promises[name] = async (...args) => {
      const error = errorFor(name, args);
      if (error) throw error;
      return real(...args);
    };
  }
  syncBuiltinESMExports();
  // A file that is locked here stays locked, so pausing between attempts would only make the tests slow.
  Atomics.wait = () => "timed-out";
}
