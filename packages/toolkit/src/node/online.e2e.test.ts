import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { compileFiles, withGameFiles } from "@modmend/fixtures";
import { madeUpHistory, serveGitHub, unseenBuilds } from "@modmend/fixtures/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch, unchangedCheck } from "../launch/index.js";
import { overlayFile, setUpGame, tableJson } from "../test/player.js";
import { check, diffFile, fix, listHistory, review, settings, validateFiles } from "./index.js";

/** A new install with a mod of patch 12, and the game's history on a local server. */
async function setUp({ files = 1, unseen = unseenBuilds(files), mod = unseen.mod(12) } = {}) {
  const github = await serveGitHub(unseen.history);
  onTestFinished(github.close);
  const { install, options: offline } = await setUpGame(unseen.game(), { mods: [mod] });
  const options = { ...offline, machine: { ...offline.machine, env: github.env } };
  const baselines = async (more = {}) => (await check({ ...options, ...more })).mods[0].baselines;
  return { ...unseen, github, install, options, baselines, input: join(install.citadel, "addons/pak01_dir.vpk") };
}

const FOUND = { state: "matched", builds: ["91024"], edits: 1 };
const OFFER = { next: { action: "allowOnline" } };
const exit = [process.execPath, "-e", ""];

test("it is off at first: nothing connects, and every uncertain baseline offers it", async () => {
  const { github, options, baselines, input } = await setUp();
  expect(await settings(options)).toMatchObject({ onlineHistory: false });
  expect(await baselines()).toMatchObject([OFFER]);
  const once = { next: { action: "setOption", args: { option: "online" } } };
  expect((await diffFile({ ...options, input })).resources).toMatchObject([once]);
  expect((await validateFiles([input], options)).mods[0].baselines).toMatchObject([once]);
  const { review: open, decided } = await review({ ...options, all: true });
  expect([...open, ...decided]).toMatchObject([OFFER]);
  await fix({ ...options, all: true, yes: true });
  await launch({ ...options, command: exit });
  expect(github.requests).toEqual([]);
});

test("turned on, it finds the mod's version, the repair is exact, and nothing is fetched twice", async () => {
  const { github, install, options, baselines, path, table } = await setUp();
  await fix({ ...options, all: true, yes: true });
  await settings({ ...options, onlineHistory: true });
  expect(await baselines()).toEqual([expect.not.objectContaining({ next: expect.anything() })]);
  github.requests.length = 0;
  expect(await baselines()).toMatchObject([FOUND]);
  expect(await fix({ ...options, all: true })).toMatchObject({ outcome: "applied", notes: [] });
  expect(tableJson(await overlayFile(install, path))).toEqual(table(30, { shop: { season: 30, colour: "red" } }));
  expect(github.requests).toEqual([]);

  await settings({ ...options, onlineHistory: false });
  expect(await baselines()).toMatchObject([FOUND]);
  expect((await listHistory(options)).builds.online).toContain("91024");
});

test("it can be allowed for one task, even after a check that is still good", async () => {
  const { options, baselines } = await setUp();
  await baselines();
  await baselines();
  expect([unchangedCheck(options) !== undefined, unchangedCheck({ ...options, online: true })]).toEqual([
    true,
    undefined,
  ]);
  expect(await baselines({ online: true })).toMatchObject([FOUND]);
  expect(await settings(options)).toMatchObject({ onlineHistory: false });
});

test("diff and validate use it, and validate stores nothing", async () => {
  const { github, options, input } = await setUp();
  for (const [name, value] of Object.entries(github.env)) vi.stubEnv(name, value);
  onTestFinished(vi.unstubAllEnvs);
  expect((await validateFiles([input], { game: options.game, online: true })).mods[0].baselines).toMatchObject([FOUND]);
  await expect(validateFiles([input], { online: true })).rejects.toMatchObject({ code: "usage" });
  expect(existsSync(options.state)).toBe(false);
  const { resources } = await diffFile({ ...options, input, online: true });
  expect(resources).toMatchObject([{ state: "matched", edits: [{ path: "shop.colour" }] }]);
});

test("a failure gives the offline answer and says why, and the next check tries again", async () => {
  const { github, options, baselines } = await setUp();
  const [{ next: _, nextStep: __, ...offline }] = await baselines();
  await settings({ ...options, onlineHistory: true });
  github.intercept = ({ kind }, response) => kind === "download" && response.end("{ shop = { season = 12 } }");
  const { mods, notes } = await check(options);
  expect(mods[0].baselines).toEqual([offline]);
  expect(notes).toMatchObject([{ code: "look-up-failed", message: expect.stringContaining("was not the file") }]);
  expect([unchangedCheck(options), (await listHistory(options)).builds.online]).toEqual([undefined, []]);
  github.intercept = undefined;
  expect(await baselines()).toMatchObject([FOUND]);
});

test("after a rate limit nothing is asked until it is over", async () => {
  const { github, options, baselines } = await setUp();
  github.intercept = (_, response) => response.writeHead(429, { "retry-after": 600 }).end();
  for (const _ of [1, 2]) {
    expect((await check({ ...options, online: true })).notes[0].message).toMatch(/its limit.* after 10 minutes/);
  }
  expect(github.requests).toHaveLength(1);
  github.intercept = undefined;
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 601_000 });
  onTestFinished(vi.useRealTimers);
  expect(await baselines({ online: true })).toMatchObject([FOUND]);
});

test("a mod of sixty files is dated once, within an hour's requests", async () => {
  const { github, baselines } = await setUp({ files: 60 });
  expect((await baselines({ online: true })).map(({ edits }) => edits)).toEqual(Array(60).fill(1));
  expect(github.requests.filter(({ kind }) => kind === "listing")).toHaveLength(6);
  expect(github.requests.filter(({ kind }) => kind !== "download").length).toBeLessThan(20);
});

test("a bundled copy of a sheet is dated by the game's sheet, and a translation by the English text", async () => {
  const [sheet, text] = ["panorama/styles/sample.css", "resource/localization/sample/sample_english.txt"];
  const upTo = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
  const css = (patch) => upTo(8 + patch, (at) => `.r${at} { width: ${at}px; }`);
  const tokens = (patch, word) => `"lang" { "Tokens" {\n${upTo(8 + patch, (at) => `"t${at}" "${word} ${at}"`)}\n} }`;
  const patches = [0, 1, 2, 3, 4].map((it) => [`9100${it}`, { [sheet]: css(it), [text]: tokens(it, "Word") }]);
  const game = { build: "91004", packed: compileFiles({ [sheet]: css(4) }), loose: { [text]: tokens(4, "Word") } };
  const mod = compileFiles({
    [sheet]: '@import url("s2r://panorama/styles/own/original.vcss_c");\n.mine { width: 1px; }',
    "panorama/styles/own/original.css": css(1),
    [text.replace("english", "german")]: tokens(2, "Wort"),
  });
  const unseen = { history: madeUpHistory(Object.fromEntries(patches)), game: () => withGameFiles(game, {}) };
  const { github, baselines } = await setUp({ unseen, mod });
  const builds = Object.fromEntries((await baselines({ online: true })).map((it) => [it.resource, it.builds]));
  expect(builds).toMatchObject({
    "panorama/styles/own/original.vcss_c": ["91001"],
    [text.replace("english", "german")]: expect.arrayContaining(["91002"]),
  });
  expect(github.requests.filter(({ url }) => /original|german/.test(url.href))).toEqual([]);
});

test("a launch does not wait for a server that is silent, and looks up beside the game for the next one", async () => {
  const { github, install, options, path, table } = await setUp();
  await settings({ ...options, onlineHistory: true });
  const over = join(install.root, "over");
  const game = [
    process.execPath,
    "-e",
    "setInterval(() => require('fs').existsSync(process.argv[1]) && process.exit(7), 20)",
    over,
  ];
  let hungUp;
  github.intercept = (_, response) => {
    hungUp = once(response, "close");
    writeFileSync(over, "");
    return true;
  };
  const onPrepared = () => expect(github.requests).toEqual([]);
  expect(await launch({ ...options, command: game, onPrepared })).toMatchObject({ exitCode: 7 });
  await hungUp;

  github.intercept = undefined;
  const deferred = [];
  const machine = { ...options.machine, start: async () => {} };
  await launch({ ...options, machine, defer: (work) => deferred.push(work) });
  for (const work of deferred) await work();
  expect(await launch({ ...options, command: exit })).toMatchObject({ outcome: "updated", unanswered: 0 });
  expect(tableJson(await overlayFile(install, path))).toEqual(table(30, { shop: { season: 30, colour: "red" } }));
});

test("it goes through the proxy that the environment names", async () => {
  const { github, options } = await setUp();
  const asked = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    asked.push(url);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const api = new URL(github.env.MODMEND_GITHUB_API.replace("http:", "https:"));
  const env = { ...github.env, MODMEND_GITHUB_API: api.href, HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}` };
  const { notes } = await check({ ...options, online: true, machine: { ...options.machine, env } });
  expect([asked, notes.map(({ code }) => code)]).toEqual([[api.host], ["look-up-failed"]]);
});
