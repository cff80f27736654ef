// Packs the built packages, and uses them as a user would, outside the checkout. The git install takes the last commit.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  checkContents,
  checkInChromium,
  checkInNode,
  checkReadersAlone,
  checkTypes,
  installLibraries,
} from "./check-libraries.js";
import { runMainJob } from "./main-job.js";
import { step, succeed } from "./run.js";
import { checkApp, checkWorkers, nativeCli } from "./shipped-parts.js";
import { lintTarballs, NPM_INSTALL, packAll } from "./tarballs.js";
import { libraries, ROOT } from "./workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "modmend-pack-"));

async function checkCli(name: string, source: string): Promise<void> {
  const prefix = join(scratch, name);
  await succeed("npm", [...NPM_INSTALL, "--global", "--prefix", prefix, source], { cwd: scratch });
  const program = join(prefix, "bin/modmend");
  const cli = nativeCli(program);
  const game = await runMainJob(cli, join(prefix, "sample game"));
  await checkWorkers(cli, game, prefix);
  assert.deepEqual(readdirSync(join(prefix, "lib/node_modules")), ["modmend"]);
  await checkApp(program);
}

function checkCliLicences(installed: string): void {
  for (const file of ["LICENSE", "README.md", "dist/app/licences.txt", "dist/7zip/License.txt"]) {
    assert.ok(existsSync(join(installed, file)), `The CLI lacks ${file}.`);
  }
  const licences = readFileSync(join(installed, "dist/THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const name of ["commander", "zod", "Zstandard", "meshoptimizer"])
    assert.ok(licences.includes(name), `No licence of ${name}.`);
}

async function checkTarballs(): Promise<void> {
  const tarballs = await packAll(join(scratch, "tarballs"));
  const project = join(scratch, "project");
  await step("publint", () => lintTarballs(tarballs));
  await step("the CLI from its tarball", async () => {
    await checkCli("tarball", tarballs.of("modmend"));
    checkCliLicences(join(scratch, "tarball/lib/node_modules/modmend"));
  });
  await step("the readers alone", () => checkReadersAlone(join(scratch, "readers"), tarballs));
  await installLibraries(
    project,
    tarballs,
    libraries().map(({ name }) => name),
  );
  await step("what each library ships", () => checkContents(project));
  await step("types under node16 and bundler resolution", () => checkTypes(project));
  await step("the libraries in Node", () => checkInNode(project));
  await step("the libraries in Chromium", () => checkInChromium(project));
}

const checkGit = () => checkCli("git", `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);

await Promise.all([
  step("packing and installing", checkTarballs),
  process.argv.includes("--no-git") || step("the CLI from a git URL", checkGit),
]);
rmSync(scratch, { recursive: true, force: true });
