// The root's `prepare` script. It lets npm install the CLI from a git URL, and does nothing under pnpm.
import { execSync } from "node:child_process";
import { lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// npm runs this script twice in its clone: while installing the clone's dependencies, and before packing it.
if (env._PACOTE_NO_PREPARE_) undoGlobalLink();
else if (!env.npm_config_user_agent?.startsWith("pnpm/")) build();

/** Under `--global`, npm links the clone into the prefix, and then fails because the clone is gone. */
function undoGlobalLink() {
  if (!env.npm_config_global) return;
  const link = join(env.npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLink = lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(link) !== realpathSync(".")) return;
  unlinkSync(link);
  mkdirSync(link);
}

function build() {
  const inherited = Object.entries(env).filter(([key]) => !/^npm_config_(global|prefix|package)$/i.test(key));
  execSync(`npx -y ${packageManager} run setup:cli`, {
    env: { ...Object.fromEntries(inherited), CI: "1", TURBO_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", 2, 2],
  });
}
