import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packMod, withGameFiles } from "@modmend/fixtures";
import { buildEvents, buildParticle, buildSound, buildTexture } from "@modmend/fixtures/assets";
import { beforeEach, expect, test } from "vitest";
import { prepareLaunch } from "../launch/index.js";
import { overlayFile, setUpGame, tableJson } from "../test/player.js";
import { addMod, check, dumpFile, extract, fix } from "./index.js";

const [EVENTS, FIRE] = ["soundevents/ui.vsndevts_c", "particles/fire.vpcf_c"];
const skin = (shade, ...names) =>
  Object.fromEntries(names.map((name) => [`materials/${name}.vtex_c`, buildTexture({ shade })]));
const fire = (fields) =>
  buildParticle({ textures: ["materials/body.vtex"], fields: { m_flRadius: 5, m_Colour: 1, ...fields } });
const game = {
  build: "9001",
  packed: {
    [EVENTS]: buildEvents({ Click: { vsnd_files: "sounds/old.vsnd" } }),
    "sounds/old.vsnd_c": buildSound(),
    [FIRE]: fire(),
    ...skin(0, "body", "hat", "gun", "cape"),
  },
};

let install;
let options;
let messages;
beforeEach(async () => {
  messages = [];
  ({ install, options } = await setUpGame(game));
  options.onProgress = ({ message }) => messages.push(message);
});

test("mods that are added after a patch get the moves and changes that the install has seen", async () => {
  await prepareLaunch(options);
  const packed = {
    [EVENTS]: buildEvents({ Click: { vsnd_files: "sounds/new.vsnd" } }),
    "sounds/new.vsnd_c": buildSound(),
    [FIRE]: fire({ m_flRadius: 8 }),
  };
  await install.patch(withGameFiles(game, { build: "9002", packed }));
  await install.addMod(1, { "sounds/old.vsnd_c": buildSound({ level: 7 }) });
  await install.addMod(2, { [FIRE]: fire({ m_Colour: 2 }) });
  expect(await prepareLaunch(options)).toMatchObject({ outcome: "updated", unanswered: 0 });
  expect(await overlayFile(install, "sounds/new.vsnd_c")).toEqual(buildSound({ level: 7 }));
  expect(tableJson(await overlayFile(install, FIRE))).toMatchObject({ m_flRadius: 8, m_Colour: 2 });
  expect((await check(options)).mods).toMatchObject([
    { status: "fixed", summary: "Repaired: sounds. Its sound still plays." },
    { status: "fixed" },
  ]);
});

test("mods that share sound events are both fixed, whether or not they were compiled", async () => {
  await install.addMod(1, { [EVENTS]: buildEvents({ Click: { vsnd_files: "sounds/old.vsnd", volume: 2 } }) });
  await install.addMod(2, { [EVENTS]: '{ Click = { vsnd_files = "sounds/old.vsnd" pitch = 3 } }' });
  await fix({ ...options, all: true, yes: true });
  expect(tableJson(await overlayFile(install, EVENTS)).Click).toMatchObject({ volume: 2, pitch: 3 });
  expect((await check(options)).mods).toMatchObject([{ status: "fixed" }, { status: "fixed", blocked: [] }]);
});

test("skins that share files are told so on adding and in check, and a launch goes ahead", async () => {
  const add = async (name, files) => {
    writeFileSync(join(install.root, `${name}.vpk`), await packMod(files));
    return (await addMod({ ...options, input: join(install.root, `${name}.vpk`) })).notes;
  };
  expect(await add("Gold", skin(1, "body", "hat", "gun"))).toEqual([]);
  expect(await add("Neon", skin(2, "body", "hat", "cape"))).toMatchObject([
    { code: "overlap", message: expect.stringMatching(/^Neon: Gold loads first and replaces 2 of this mod's 3 files/) },
  ]);
  expect((await check(options)).mods).toMatchObject([
    { status: "works", summary: "All 3 textures still show. It wins 2 files over Neon." },
    { status: "works", summary: "It needs no repair. Gold loads first and hides 2 of its 3 files (textures)." },
  ]);
  const ask = () => expect.unreachable();
  expect(await prepareLaunch({ ...options, ask })).toMatchObject({ unanswered: 0, notes: [] });
});

test("checksums are read by the first check after an archive has changed, and never by a launch", async () => {
  const verified = () => messages.splice(0).filter((message) => message.startsWith("Verifying")).length;
  const file = await install.addMod(1, { "sounds/old.vsnd_c": buildSound({ seconds: 1 }) });
  await prepareLaunch(options);
  expect(verified()).toBe(0);
  expect([(await check(options)).mods[0].status, verified()]).toEqual(["works", 1]);
  await install.patch(withGameFiles(game, { build: "9002" }));
  expect([(await check(options)).mods[0].status, verified()]).toEqual(["works", 0]);

  writeFileSync(file, readFileSync(file).fill(1, 20_000, 20_001));
  await prepareLaunch(options);
  expect(verified()).toBe(0);
  expect((await check(options)).mods).toMatchObject([
    { status: "needsUpdate", summary: "Some of its files are damaged." },
  ]);
});

test("extract gives files that an editor opens, and dump says what a file is", async () => {
  const out = `${install.root}-out`;
  const { files } = await extract({ ...options, paths: [FIRE, "sounds/old.vsnd_c"], out, text: true });
  const starts = files.map(({ path }) => [path, readFileSync(join(out, path), "latin1").slice(0, 4)]);
  rmSync(out, { recursive: true });
  expect(starts).toEqual([
    ["materials/body.png", "\x89PNG"],
    ["particles/fire.vpcf", "<!--"],
    ["sounds/old.wav", "RIFF"],
  ]);
  const dumped = await dumpFile(join(install.citadel, "pak01_dir.vpk"), { path: "sounds/old.vsnd_c" });
  expect(dumped.summary).toBe("A sound of 0.01 seconds: PCM16, 22,050 Hz, 1 channel");
});
