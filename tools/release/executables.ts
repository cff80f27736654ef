// pnpm executables [--only linux|windows] [--windows-node PATH] [--any-node]
// Writes the single-file executables and their licences to release/. On Windows it builds only for Windows.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../pack/workspace.js";
import { EMBEDDED_NODE, fetchWindowsNode, readNode } from "./node-runtime.js";
import { allLicences, makePayload } from "./payload.js";
import { withoutConsole, withoutSignature } from "./windows-image.js";

// postject has no types.
const postject: { inject(file: string, name: string, data: Buffer, options: object): Promise<void> } = createRequire(
  import.meta.url,
)("postject");
const SENTINEL_FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

const { values } = parseArgs({
  options: { only: { type: "string" }, "windows-node": { type: "string" }, "any-node": { type: "boolean" } },
});
if (!values["any-node"] && Number.parseInt(process.versions.node, 10) !== EMBEDDED_NODE) {
  const remedy = `Use Node ${EMBEDDED_NODE}, or add --any-node for a build that is only to be tested.`;
  console.error(`The executables embed the Node that builds them, which is ${process.version}. ${remedy}`);
  process.exit(2);
}
const systems = process.platform === "linux" ? ["linux", "windows"] : ["windows"];
if (values.only && !systems.includes(values.only)) throw new Error(`Here --only takes ${systems.join(" or ")}.`);
const wants = (system: string) => systems.includes(system) && (values.only ?? system) === system;

const release = join(ROOT, "release");
const scratch = mkdtempSync(join(tmpdir(), "modmend-executables-"));

function write(name: string, content: Buffer | string, mode = 0o644): string {
  writeFileSync(join(release, name), content, { mode });
  console.log(`release/${name}`);
  return join(release, name);
}

async function writeExecutable(name: string, node: Buffer, payload: Buffer): Promise<string> {
  const path = write(name, node, 0o755);
  await postject.inject(path, "NODE_SEA_BLOB", payload, { sentinelFuse: SENTINEL_FUSE });
  return path;
}

async function findWindowsNode(): Promise<string> {
  return (
    values["windows-node"] ??
    (process.platform === "win32" ? process.execPath : fetchWindowsNode(join(scratch, "node")))
  );
}

try {
  const windowsNode = wants("windows") ? readNode(await findWindowsNode()) : undefined;
  const payload = await makePayload(scratch);
  rmSync(release, { recursive: true, force: true });
  mkdirSync(release);
  write("LICENSES.txt", allLicences());
  if (wants("linux")) await writeExecutable("modmend", readNode(process.execPath), payload);
  if (windowsNode) {
    const program = await writeExecutable("modmend.exe", withoutSignature(windowsNode), payload);
    write("modmend-launch.exe", withoutConsole(readFileSync(program)), 0o755);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
