import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import { afterAll, expect, test, vi } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const inFolder = (folder, toPage) => readdirSync(join(root, folder)).map((name) => `${folder}/${toPage(name)}`);
const readmes = inFolder("packages", (name) => `${name}/README.md`).filter((page) => !page.includes("fixtures"));
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readmes,
  ...inFolder("apps", (name) => `${name}/README.md`),
  ...inFolder("docs", String),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));
const read = (page) => readFileSync(join(root, page), "utf8");

/** Each `ts` block is a program, and a `text` block straight after it is what the program prints. */
function examplesIn(page) {
  const blocks = [...read(page).matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].map(([, language, text]) => ({
    language,
    text,
  }));
  return blocks.flatMap(({ language, text }, index) => {
    const next = blocks[index + 1];
    return language === "ts"
      ? { page, number: index + 1, code: text, output: next?.language === "text" ? next.text : undefined }
      : [];
  });
}

// The programs are written beside this package's dependencies, so that they can import every workspace package.
const programs = join(root, "tools", `examples.local.${process.pid}`);
afterAll(() => rmSync(programs, { recursive: true, force: true }));

test.each(pages.flatMap(examplesIn))(
  "$page, block $number, runs and prints what it says",
  async ({ page, number, code, output }) => {
    const file = join(programs, `${page.replace(/\W/g, "-")}-${number}.ts`);
    mkdirSync(programs, { recursive: true });
    writeFileSync(file, code);
    const [home, scratch] = [process.cwd(), mkdtempSync(join(tmpdir(), "modmend-example-"))];
    let printed = "";
    const log = vi.spyOn(console, "log").mockImplementation((...values) => {
      printed += `${format(...values)}\n`;
    });
    try {
      process.chdir(scratch);
      await import(file);
    } finally {
      log.mockRestore();
      process.chdir(home);
      rmSync(scratch, { recursive: true, force: true });
    }
    expect(printed.trimEnd()).toBe((output ?? "").trimEnd());
  },
);

test.each(readmes)("%s has an example", (page) => {
  const { exports } = JSON.parse(read(page.replace("README.md", "package.json")));
  // A package with no public entry is called through the toolkit, on a player's computer.
  if (exports["."]) expect(examplesIn(page)).not.toEqual([]);
  else expect(read(page)).toContain("```ts fragment");
});

const prose = (page) => read(page).replace(/^```[\s\S]*?^```$/gm, "");
const anchorsIn = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links in %s lead somewhere", (page) => {
  const dead = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && target.endsWith(".md") && !anchorsIn(target).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});
