import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { findBrowser } from "../../apps/desktop/src/window/find-browser.js";
import { succeed } from "./run.js";
import { NPM_INSTALL, type Tarballs } from "./tarballs.js";
import { entries, libraries, ROOT } from "./workspace.js";

const EXPECTED = { health: 550, repairs: ["skeleton/pose-drift"], refusals: ["pose-too-far"] };
const NODE_ONLY = /^@modmend\/game$|\/(node|launch)$/;
const READERS = ["vpk", "kv3", "kv1", "resource"];
const FOR_BROWSERS = { bundle: true, format: "esm", platform: "browser", write: false, logLevel: "silent" } as const;

/** Makes a project that depends on these libraries' tarballs. */
export async function installLibraries(folder: string, tarballs: Tarballs, names: readonly string[]): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  await succeed("npm", [...NPM_INSTALL, ...tarballs.needed(names)], { cwd: folder });
}

/** The readers install and load with `binary` alone, so nothing can have pulled in rules, zod or history. */
export async function checkReadersAlone(folder: string, tarballs: Tarballs): Promise<void> {
  await installLibraries(folder, tarballs, READERS);
  assert.deepEqual(readdirSync(join(folder, "node_modules/@modmend")).sort(), ["binary", ...READERS].sort());
  assert.equal(existsSync(join(folder, "node_modules/zod")), false);
  const program = READERS.map((name) => `import "@modmend/${name}";`).join("");
  await succeed(process.execPath, ["--input-type=module", "-e", program], { cwd: folder });
}

export async function checkContents(project: string): Promise<void> {
  for (const { name, folder } of libraries()) {
    const files = readdirSync(join(project, "node_modules/@modmend", name), { recursive: true, encoding: "utf8" });
    const notices = readdirSync(folder).filter((file) => file.startsWith("THIRD-PARTY"));
    for (const file of ["LICENSE", "README.md", ...notices]) assert.ok(files.includes(file), `${name} lacks ${file}.`);
    assert.deepEqual(
      files.filter((file) => /^(?!node_modules).*(\.test\.|\/test\/)/.test(file)),
      [],
    );
  }
}

export async function checkTypes(project: string): Promise<void> {
  writeFileSync(join(project, "types.ts"), reexports(entries().map(({ specifier }) => specifier)));
  const compiler = join(ROOT, "node_modules/typescript-native/bin/tsc");
  const shared = [
    "--noEmit",
    "--strict",
    "--types",
    "node",
    "--typeRoots",
    join(ROOT, "node_modules/@types"),
    "types.ts",
  ];
  // Without skipLibCheck, a declaration that does not resolve is an error, and not a silent `any`.
  for (const module of [
    ["node16", "node16"],
    ["esnext", "bundler"],
  ] as const) {
    await succeed(process.execPath, [compiler, "--module", module[0], "--moduleResolution", module[1], ...shared], {
      cwd: project,
    });
  }
}

export async function checkInNode(project: string): Promise<void> {
  const everyEntry = reexports(entries().map(({ specifier }) => specifier));
  await succeed(process.execPath, ["--input-type=module", "-e", everyEntry], { cwd: project });
  assert.deepEqual(JSON.parse(await succeed(process.execPath, [copyConsumer(project)])), EXPECTED);
}

export async function checkInChromium(project: string): Promise<void> {
  const executablePath = findBrowser(process.env);
  assert.ok(executablePath, "Install Chromium, Chrome or Edge to run this check.");
  const portable = entries().flatMap(({ specifier }) => (NODE_ONLY.test(specifier) ? [] : specifier));
  const [consumer, everything] = await Promise.all([
    bundle(project, readFileSync(copyConsumer(project), "utf8")),
    bundle(project, `${reexports(portable)}\nconsole.log("loaded");`),
  ]);
  const browser = await chromium.launch({ executablePath });
  try {
    const printedBy = async (content: string) => {
      const page = await browser.newPage();
      const failed = new Promise<never>((_, reject) => page.on("pageerror", reject));
      const printed = Promise.race([page.waitForEvent("console", { timeout: 120_000 }), failed]);
      const [message] = await Promise.all([printed, page.addScriptTag({ type: "module", content })]);
      return message.text();
    };
    assert.deepEqual(JSON.parse(await printedBy(consumer)), EXPECTED);
    assert.equal(await printedBy(everything), "loaded");
  } finally {
    await browser.close();
  }
}

async function bundle(resolveDir: string, contents: string): Promise<string> {
  // glTF-Transform names two Node modules, which it loads only in Node.
  const { outputFiles } = await build({
    ...FOR_BROWSERS,
    stdin: { contents, resolveDir },
    external: ["node:fs", "node:path"],
  });
  return outputFiles.map(({ text }) => text).join("");
}

function copyConsumer(project: string): string {
  copyFileSync(new URL("consumer.mjs", import.meta.url), join(project, "consumer.mjs"));
  return join(project, "consumer.mjs");
}

function reexports(specifiers: readonly string[]): string {
  return specifiers.map((specifier, index) => `export * as entry${index} from "${specifier}";`).join("\n");
}
