import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packMod } from "@modmend/fixtures";
import { rarOf, zipOf } from "@modmend/fixtures/downloads";
import { expect, test } from "vitest";
import { sampleGame, scratchFolder } from "./test/sample.js";
import { sevenZipOf } from "./test/seven-zip.js";

const NAME = "a\nFORGED";

// Windows allows no line end in a file's name.
test.skipIf(process.platform === "win32")("no name can start a line of any command's output", async () => {
  const { install, run } = await sampleGame();
  const folder = join(scratchFolder(), NAME);
  const file = (name, bytes) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const mod = (text) => packMod({ [`materials/${NAME}.vmat_c`]: text, [`${NAME}/${NAME}.txt`]: text });
  const variants = { [`${NAME} 1/pak01_dir.vpk`]: await mod("1"), [`${NAME} 2/pak01_dir.vpk`]: await mod("2") };
  const damaged = { ...variants, [`${NAME} 3/pak01_dir.vpk`]: new Uint8Array(40) };
  const stale = join(folder, `${NAME} stale.vpk`);
  const source = dirname(dirname(file(`source/scripts/${NAME}.vdata`, "{ not closed")));
  const inputs = [
    file(`${NAME}.vpk`, await mod("0")),
    file(`${NAME}.zip`, await zipOf(damaged)),
    file(`${NAME}.7z`, await sevenZipOf(variants)),
    file(`${NAME}.rar`, await rarOf(variants)),
    file(`${NAME} cut.vpk`, "x"),
    join(folder, `${NAME} missing.vpk`),
    stale,
    source,
  ];
  copyFileSync(join(install.citadel, "addons/pak01_dir.vpk"), stale);
  copyFileSync(stale, join(install.citadel, `addons/${NAME}.vpk`));
  const out = join(folder, `${NAME} out`);
  const onInput = (input) => [
    ...["validate", "diff", "rig", "dump"].map((command) => [command, input]),
    ["changes", input, "--since", "90001"],
    ["export", input, "--yes", "--out", `${out}.vpk`],
    ["unpack", input, "--out", out],
    ["mods", "add", input],
    ["mods", "add", input, "--variant", `${NAME} 9`],
    ["mods", "add", input, "--yes"],
  ];
  const lines = [
    ...inputs.flatMap(onInput),
    ["build", source, "--out", `${out}.vpk`],
    ["rebase", source],
    ["history", "import", source],
    ["history", "export", `${out}.baseline`],
    ["report", "--out", `${out}.txt`],
    ["explain", "--log", file("log.txt", `Error loading materials/${NAME}.vmat_c`)],
    ["explain", `materials/${NAME}.vmat_c`],
    ...["check", "review", "status", "report"].map((command) => [command]),
    ["fix", "--all", "--yes"],
    ...["list", "verify"].map((command) => ["mods", command]),
    ...["check", "explain", "fix", "original", "catalog"].map((command) => [command, NAME]),
    ...["disable", "enable", "order", "restore", "remove"].map((command) => ["mods", command, NAME]),
    ["extract", NAME, "--out", out],
    ["bisect", "start"],
    ["bisect", "stop"],
    ["--game", folder, "check"],
    [`--${NAME}`],
    [NAME],
  ];
  const outputs = [];
  for (const line of lines) {
    const { stdout, stderr } = await run(...line);
    outputs.push({ line, text: `${stdout}\n${stderr}` });
  }
  expect(outputs.filter(({ text }) => /^\s*FORGED/im.test(text))).toEqual([]);
  expect(outputs.filter(({ text }) => text.includes("a\\u000aFORGED")).length).toBeGreaterThan(lines.length / 2);
});
