import { existsSync, readFileSync } from "node:fs";
import { compileFiles, packMod } from "@modmend/fixtures";
import { buildTexture } from "@modmend/fixtures/assets";
import { tableToJson } from "@modmend/fixtures/tables";
import { openVpk } from "@modmend/vpk";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";

const TABLE = "scripts/abilities.vdata";
const KEY = `baseline:${TABLE}_c:mod`;
const ICON = "file://{images}/own.psd";
const ICON_FILE = { "panorama/images/own_psd.vtex_c": buildTexture() };

const table = (cooldown, icon, rows = 40) => {
  const row = (at) => `a${at} = { m_flCooldown = ${at < 10 ? cooldown : 1} m_strAbilityImage = "${at ? "x" : icon}" }`;
  return `{\n${Array.from({ length: rows }, (_, at) => row(at)).join("\n")}\n}\n`;
};
const json = (text) => tableToJson(compileFiles({ [TABLE]: text })[`${TABLE}_c`]);
/** From a build that nobody has seen, which lacks today's last row. A player's default sets its ten cooldowns aside. */
const SOURCE = table(20, ICON, 39);

async function author() {
  const shop = await workshop({ build: "9001", packed: compileFiles({ [TABLE]: table(5, "x") }) });
  for (const [path, text] of Object.entries({ [TABLE]: SOURCE, ...ICON_FILE })) shop.save(`src/${path}`, text);
  const [src, out] = [shop.at("src"), shop.at("out.vpk")];
  const packed = async () => tableToJson(await (await openVpk(readFileSync(out))).read(`${TABLE}_c`));
  const source = () => readFileSync(shop.at("src", TABLE), "utf8");
  const commands = {
    diff: { args: [src] },
    export: { args: [src, "--out", out], written: packed },
    build: { args: [src, "--out", out], written: packed },
    rebase: { args: [src], written: () => json(source()) },
  };
  return {
    ...shop,
    use: (command, ...flags) => shop.json(command, ...commands[command].args, ...flags),
    written: (command) => commands[command].written(),
    isUntouched: () => !existsSync(out) && source() === SOURCE,
  };
}

describe("a table from an unseen build, with ten other cooldowns and an icon of its own", () => {
  test("gives a player today's cooldowns, unasked", async () => {
    const { install, json: run } = await author();
    await install.addMod(1, await packMod({ ...compileFiles({ [TABLE]: SOURCE }), ...ICON_FILE }));
    expect((await run("fix", "--all")).code).toBe(0);
    const overlay = await openVpk(readFileSync(`${install.citadel}/modmend/pak01_dir.vpk`));
    expect(tableToJson(await overlay.read(`${TABLE}_c`))).toEqual(json(table(5, ICON)));
  });

  test.each(["diff", "export", "build", "rebase"])("stops %s with exit 3, and nothing is written", async (command) => {
    const { use, isUntouched } = await author();
    const { code, json: report } = await use(command);
    expect([code, isUntouched()]).toEqual([3, true]);
    expect(report.review).toMatchObject([{ key: KEY, default: "keep" }]);
  });

  test("has every difference listed by diff, with --yes and without", async () => {
    const { use } = await author();
    const listed = async (...flags) => (await use("diff", ...flags)).json.resources[0].edits.length;
    expect([await listed(), await listed("--yes"), await listed("--choose", `${KEY}=looks`)]).toEqual([11, 11, 1]);
  });

  test.each([
    ["export", table(20, ICON)],
    ["build", SOURCE],
    ["rebase", table(20, ICON)],
  ])("keeps every difference in %s with --yes", async (command, expected) => {
    const { use, written } = await author();
    await use(command, "--yes");
    expect(await written(command)).toEqual(json(expected));
  });

  test.each(["export", "build", "rebase"])("loses the cooldowns in %s only by --choose", async (command) => {
    const { use, written } = await author();
    await use(command, "--choose", `${KEY}=looks`);
    expect(await written(command)).toEqual(json(table(5, ICON)));
  });
});
