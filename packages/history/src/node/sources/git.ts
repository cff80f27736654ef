import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FormatError } from "@modmend/binary";
import { extensionOf, groupBy } from "@modmend/binary/internal";
import { buildOf, GAME_FOLDERS, STEAM_INF } from "../../game-tracking.js";
import { compareBuilds, spanOf, spanUntil } from "../../span.js";
import { errorCode } from "../store-files.js";
import { type BuildFile, gamePathOf, oneCopy, type Source, type Wanted } from "./source.js";

const CHANGE = /^:\d+ (?:100\d{3}|0+) \w+ (\w+) ([AMTD])\t(game\/\w+)\/(.+)$/;
const LOG = [
  "log",
  "--first-parent",
  "-m",
  "--root",
  "--reverse",
  "--raw",
  "--no-abbrev",
  "--no-renames",
  "--no-color",
  "--no-show-signature",
  "--format=tformat:commit",
];

export function isClone(path: string): boolean {
  return existsSync(join(path, ".git")) || (existsSync(join(path, "HEAD")) && existsSync(join(path, "objects")));
}

/** `ended` resolves to why git failed, or to `undefined`. */
function git(
  clone: string,
  args: readonly string[],
): { child: ChildProcessWithoutNullStreams; ended: Promise<FormatError | undefined> } {
  // A partial clone would otherwise fetch what it lacks. An inherited GIT_DIR would name another repository.
  const env = {
    ...process.env,
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "",
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
  };
  const child = spawn("git", ["-C", clone, "-c", "core.quotePath=false", ...args], { env, windowsHide: true });
  let complaint = "";
  child.stderr.on("data", (chunk) => {
    complaint = `${complaint}${chunk}`.slice(0, 400);
  });
  // A write to a git that has ended fails too, and `ended` says why.
  child.stdin.on("error", () => {});
  const failure = (reason: string) => new FormatError("git-failed", { file: clone, reason });
  const ended = new Promise<FormatError | undefined>((resolve) => {
    child.on("error", (error) =>
      resolve(
        failure(
          errorCode(error) === "ENOENT"
            ? "git is not installed or not on the PATH; install it to import a clone"
            : error.message,
        ),
      ),
    );
    child.on("close", (code) =>
      resolve(code === 0 ? undefined : failure(`git could not read it: ${complaint.trim().split("\n")[0]}`)),
    );
  });
  return { child, ended };
}

/** Reads blobs one at a time through a single `git cat-file`. */
function openBlobs(clone: string) {
  const { child, ended } = git(clone, ["cat-file", "--batch"]);
  const chunks: AsyncIterator<Buffer> = child.stdout[Symbol.asyncIterator]();
  async function read(id: string): Promise<Uint8Array> {
    child.stdin.write(`${id}\n`);
    const parts: Buffer[] = [];
    let start = 0;
    let end = Number.POSITIVE_INFINITY;
    for (let received = 0; received <= end; ) {
      const { value, done } = await chunks.next();
      if (done) throw (await ended) ?? new FormatError("git-failed", { file: clone, reason: "git stopped early" });
      parts.push(value);
      received += value.length;
      if (start > 0) continue;
      const head = Buffer.concat(parts);
      start = head.indexOf("\n") + 1;
      if (start === 0) continue;
      const size = /^\w+ blob (\d+)/.exec(head.toString("latin1", 0, start))?.[1];
      if (!size)
        throw new FormatError("git-failed", {
          file: clone,
          reason: `the clone lacks ${id}; clone it again without --filter`,
        });
      end = start + Number(size);
    }
    return Buffer.concat(parts).subarray(start, end);
  }
  return { read, close: () => child.kill() };
}

interface Commit {
  steamInf?: string;
  /** The blob that the game now finds at each path that changed, if any. */
  readonly changes: Map<string, string | undefined>;
}

/** The commits of the checked-out branch, oldest first. */
async function readCommits(clone: string, wanted: Wanted): Promise<Commit[]> {
  const { child, ended } = git(clone, [...LOG, "--", ...GAME_FOLDERS]);
  child.stdin.end();
  const commits: Commit[] = [];
  const blobs = new Map<string, string | undefined>();
  const lines = createInterface({ input: child.stdout, crlfDelay: Number.POSITIVE_INFINITY });
  lines.on("line", (line) => {
    if (line === "commit") commits.push({ changes: new Map() });
    const [, blob, status, folder, name] = CHANGE.exec(line) ?? [];
    const commit = commits.at(-1);
    if (!commit || !blob || !name) return;
    if (`${folder}/${name}` === STEAM_INF && status !== "D") commit.steamInf = blob;
    const path = gamePathOf(name);
    if (!wanted.tracks(path)) return;
    blobs.set(`${folder} ${path}`, status === "D" ? undefined : blob);
    commit.changes.set(path, GAME_FOLDERS.map((it) => blobs.get(`${it} ${path}`)).find(Boolean));
  });
  const failure = await ended;
  if (failure) throw failure;
  return commits;
}

/** A clone of GameTracking-Deadlock. It has a commit for every build, so a file stays current until one changes it. */
export async function openClone(clone: string, wanted: Wanted): Promise<Source> {
  const commits = await readCommits(clone, wanted);
  const blobs = openBlobs(clone);
  try {
    const files: BuildFile[] = [];
    const live = new Map<string, { build: string; blob: string }>();
    const unplaced = new Map<string, string | undefined>();
    let build: string | undefined;
    for (const { steamInf, changes } of commits) {
      const named = steamInf && buildOf(await blobs.read(steamInf));
      // A patch that was withdrawn brings an older number back. The order of the commits is the true one.
      if (named && (!build || compareBuilds(named, build) > 0)) build = named;
      for (const [path, blob] of changes) unplaced.set(path, blob);
      if (!build) continue;
      for (const [path, blob] of unplaced) {
        const old = live.get(path);
        if (old) files.push({ ...spanUntil(old.build, build), path, read: () => blobs.read(old.blob) });
        if (blob) live.set(path, { build, blob });
        else live.delete(path);
      }
      unplaced.clear();
    }
    for (const [path, last] of live) {
      files.push({ ...spanOf({ build: last.build, through: build }), path, read: () => blobs.read(last.blob) });
    }
    return { paths: withFirsts(files, live).map(oneCopy), unreadable: [], close: blobs.close };
  } catch (error) {
    blobs.close();
    throw error;
  }
}

/** A file that turns up among others of its type is new to the game. One that the clone drops again may only have been tracked for a while. */
function withFirsts(files: readonly BuildFile[], live: ReadonlyMap<string, unknown>): BuildFile[] {
  const ordered = files.toSorted((a, b) => compareBuilds(a.build, b.build));
  const [ofPath, ofType] = [groupBy(ordered, ({ path }) => path), groupBy(ordered, ({ path }) => extensionOf(path))];
  return files.map((file) => {
    const isNew = ofPath.get(file.path)?.[0] === file && ofType.get(extensionOf(file.path))?.[0].build !== file.build;
    return isNew && live.has(file.path) ? { ...file, isFirst: true } : file;
  });
}
