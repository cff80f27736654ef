import { sha256Hex } from "@modmend/binary";
import type { InstallOptions } from "@modmend/overlay/launch/internal";

/** The build scripts put a digest of the program's source here. */
declare const MODMEND_BUILD: string | undefined;

/** Changes with any of our code, a writer as much as a rule, and with the revisions of a host's own rules. */
export function versionOf({ rules }: Pick<InstallOptions, "rules">): string {
  const build = typeof MODMEND_BUILD === "string" ? MODMEND_BUILD : "source";
  return rules ? `${build} ${sha256Hex(JSON.stringify(rules.map(({ id, revision }) => [id, revision])))}` : build;
}

/** The program, for code that only reads the cache and is bundled without the rules. */
export function withoutRules(options: Pick<InstallOptions, "rules">) {
  return { version: versionOf(options), loadRules: async () => [] };
}
