import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { succeed } from "../pack/run.js";
import { ROOT } from "../pack/workspace.js";
import { nodeLicence } from "./node-runtime.js";

const BUILD = join(ROOT, "apps/cli/dist");

/** The licence of modmend and of everything in an executable, as one text. */
export function allLicences(): string {
  const read = (path: string) => readFileSync(join(BUILD, path), "utf8");
  const parts = {
    modmend: readFileSync(join(ROOT, "LICENSE"), "utf8"),
    "Libraries in the program": read("THIRD-PARTY-LICENSES.txt"),
    "Libraries and fonts in the app's window": read("app/licences.txt"),
    "7-Zip, in the folder 7zip of the unpacked program": ["README.txt", "License.txt", "unRarLicense.txt"]
      .map((name) => read(`7zip/${name}`))
      .join("\n"),
    "Node.js": nodeLicence(),
  };
  return Object.entries(parts)
    .map(([title, text]) => `${"=".repeat(80)}\n${title}\n${"=".repeat(80)}\n\n${text.trim()}\n`)
    .join("\n");
}

/** Makes the data that turns a Node binary into modmend. It is the same for every system. */
export async function makePayload(scratch: string): Promise<Buffer> {
  const folder = join(scratch, "program");
  cpSync(BUILD, folder, { recursive: true });
  writeFileSync(join(folder, "LICENSES.txt"), allLicences());

  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
  const hash = createHash("sha256");
  const sizes: Record<string, number> = {};
  for (const path of paths) {
    const bytes = readFileSync(join(folder, path));
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
    sizes[path] = bytes.length;
  }

  await build({
    entryPoints: [join(ROOT, "tools/release/bootstrap.ts")],
    absWorkingDir: ROOT,
    outfile: join(scratch, "bootstrap.cjs"),
    bundle: true,
    platform: "node",
    minifyWhitespace: true,
    define: { PROGRAM: JSON.stringify({ id: hash.digest("hex").slice(0, 12), sizes }) },
  });
  const assets = Object.fromEntries(paths.map((path) => [path, `program/${path}`]));
  const config = { main: "bootstrap.cjs", output: "payload.blob", disableExperimentalSEAWarning: true, assets };
  writeFileSync(join(scratch, "sea.json"), JSON.stringify(config));
  await succeed(process.execPath, ["--experimental-sea-config", "sea.json"], { cwd: scratch });
  return readFileSync(join(scratch, config.output));
}
