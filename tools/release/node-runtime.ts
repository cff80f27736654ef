import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { succeed } from "../pack/run.js";

/** The Node that the executables embed. It is maintained until April 2028. */
export const EMBEDDED_NODE = 24;

/** The embedded data's layout belongs to the Node that makes it, so every target must be of its release line. */
const RELEASE_LINE = process.versions.node.split(".").slice(0, 2).join(".");

export function readNode(path: string): Buffer {
  const image = readFileSync(path);
  if (!image.includes(`node.js/v${RELEASE_LINE}.`))
    throw new Error(`${path} is not Node ${RELEASE_LINE}, which runs this build.`);
  return image;
}

/** Installs conda-forge's `node.exe` into a folder, and gives its path. */
export async function fetchWindowsNode(folder: string): Promise<string> {
  const args = ["create", "-y", "-p", folder, "--platform", "win-64", "-c", "conda-forge", `nodejs=${RELEASE_LINE}`];
  await succeed("micromamba", args).catch((cause) => {
    const remedy = `Give --windows-node the node.exe of Node ${RELEASE_LINE}, install micromamba, or pass --only linux.`;
    throw new Error(`No Node for Windows could be fetched. ${remedy}`, { cause });
  });
  return join(folder, "node.exe");
}

/** Node's licence, which includes those of everything built into it. */
export function nodeLicence(): string {
  const places = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE"].map((path) =>
    join(dirname(process.execPath), path),
  );
  const found = places.find(existsSync);
  if (!found)
    throw new Error(`Node's LICENSE is not beside ${process.execPath}. Build with an official release of Node.`);
  return readFileSync(found, "utf8");
}
