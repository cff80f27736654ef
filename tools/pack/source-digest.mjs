// Plain JavaScript, since the CLI's build script loads it without a compiler.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The `define` that gives a build its version: a digest of the libraries' source and of their dependencies' versions.
 * @param {string} root The repository's root.
 */
export function buildVersion(root) {
  const hash = createHash("sha256").update(readFileSync(join(root, "pnpm-lock.yaml")));
  for (const name of readdirSync(join(root, "packages")).sort()) {
    const folder = join(root, "packages", name, "src");
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((it) =>
      /(?<!\.test)\.ts$/.test(it),
    );
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  return { MODMEND_BUILD: JSON.stringify(hash.digest("hex").slice(0, 16)) };
}
