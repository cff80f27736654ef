import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { succeed } from "./run.js";
import { libraries, ROOT, readManifest, withDependencies } from "./workspace.js";

export const NPM_INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

export interface Tarballs {
  folder: string;
  /** The path of a package's tarball, by its name on npm. */
  of(name: string): string;
  /** The tarballs of these libraries and of all that they depend on. npm would look for a missing one online. */
  needed(names: readonly string[]): string[];
}

/** Packs everything that is published, as it is built now. */
export async function packAll(folder: string): Promise<Tarballs> {
  const pnpm = process.env.npm_execpath;
  assert.ok(pnpm, "Run this through pnpm.");
  const cli = readManifest(join(ROOT, "apps/cli"));
  const filters = [...libraries().map(({ name }) => `packages/${name}`), "apps/cli"].map(
    (path) => `--filter=./${path}`,
  );
  const args = [pnpm, ...filters, "--config.ignore-scripts=true", "pack", "--pack-destination", folder];
  await succeed(process.execPath, args, { cwd: ROOT });
  const of = (name: string) => join(folder, `${name.replace("@", "").replace("/", "-")}-${cli.version}.tgz`);
  return { folder, of, needed: (names) => withDependencies(names).map(of) };
}

export async function lintTarballs({ folder }: Tarballs): Promise<void> {
  const problems: string[] = [];
  for (const name of readdirSync(folder)) {
    const tarball = new Uint8Array(readFileSync(join(folder, name))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball } });
    problems.push(...messages.map((message) => `${name}: ${formatMessage(message, pkg, { color: false })}`));
  }
  assert.deepEqual(problems, []);
}
