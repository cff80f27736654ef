import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withGameFiles } from "@modmend/fixtures";
import { sampleGame } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { inspectGameinfo } from "@modmend/game";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { rememberFolder } from "../test/faults/remember-folder.js";
import { bundleVictim, startVictim } from "../test/faults/start-victim.js";
import { knightVpk, soundVpk, splitVpk, unmoddedGame } from "../test/library.js";
import { folderContent, overlayPath } from "../test/player.js";

const HEROES = "scripts/heroes.vdata_c";
const DEAD_PID = String(spawnSync(process.execPath, ["--version"]).pid);
let bundle;
let script;
let victim;

beforeAll(async () => {
  bundle = mkdtempSync(join(tmpdir(), "modmend-victim-"));
  script = await bundleVictim(bundle);
  victim = startVictim(script);
});
afterAll(() => {
  victim.stop();
  rmSync(bundle, { recursive: true, force: true, maxRetries: 5 });
});

/** Each gives the task and its options, after preparing a game that has a table mod and two sound mods. */
const SCENES = {
  fix: async ({ run }) => (await run("useOriginalFiles", { mods: ["Knight"] })) && ["fix", { mods: ["Knight"] }],
  "launch after a patch": async ({ install }) => {
    await install.patch(
      withGameFiles(sampleGame(2), { build: "90004", packed: { [HEROES]: sampleGame(0).packed[HEROES] } }),
    );
    return ["prepareLaunch", {}];
  },
  "launch after a reset": async ({ install }) => {
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    return ["prepareLaunch", {}];
  },
  uninstall: async () => ["uninstall", {}],
  add: async ({ download }) => ["addMod", { input: download("Gong.zip", zipOf(splitVpk("gong"))) }],
  enable: async ({ run }) => (await run("disableMod", { mods: ["Horn"] })) && ["enableMod", { mods: ["Horn"] }],
  disable: async () => ["disableMod", { mods: ["Knight"] }],
  order: async () => ["orderMods", { mods: ["Horn", "Bell"] }],
  restore: async ({ inGame }) => {
    appendFileSync(inGame("addons/pak02_dir.vpk"), "the player's own change");
    return ["restoreMod", { mod: "Bell" }];
  },
  remove: async () => ["removeMod", { mod: "Horn", yes: true }],
  profile: async ({ run }) =>
    (await run("useProfile", { profile: "Other", create: true })) && ["useProfile", { profile: "default" }],
  mount: async ({ install }) => {
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    return ["mountMods", {}];
  },
};

async function stage(name) {
  const game = await unmoddedGame({ history: true });
  const { install, options, download } = game;
  const run = (task, own, fault) => victim.run(task, { ...options, ...own }, fault);
  const downloads = {
    "Knight.vpk": await knightVpk("Knight", 900),
    "Bell.vpk": await soundVpk("bell"),
    "Horn.zip": zipOf(splitVpk("horn")),
  };
  for (const [file, bytes] of Object.entries(downloads)) await run("addMod", { input: download(file, bytes) });
  await run("useOriginalFiles", { mods: ["Bell"] });
  // Every library task ends by bringing the overlay up to date in the same way, and one of them shows that.
  if (/^(fix|launch|uninstall|disable)/.test(name))
    expect((await run("fix", { all: true })).result.outcome).toBe("applied");
  const [task, own] = await SCENES[name]({ ...game, run });

  const stateFolder = join(options.state, "installs", readdirSync(join(options.state, "installs"))[0]);
  const reset = rememberFolder(game.home);
  const look = () => {
    const files = folderContent(install.citadel, game.inGame("addons"));
    const { overlay, mounts } = inspectGameinfo(readFileSync(install.gameInfo));
    const vpks = Object.entries(files).filter(([path]) => /^addons.*\.vpk$/.test(path));
    const stored = (file) => JSON.parse(readFileSync(join(stateFolder, file), "utf8"));
    return {
      mounts,
      overlay:
        overlay === "missing" || !existsSync(overlayPath(install))
          ? undefined
          : readFileSync(overlayPath(install), "base64"),
      // The folder for replaced files is named after the time.
      mods: vpks.map(([path, hash]) => `${hash} ${path.replace(/\d{14}-\w+/, "")}`).sort(),
      choices: Object.values(stored("choices.json").profiles.default.choices).map(({ choice }) => choice),
      library: stored("library.json"),
    };
  };
  const before = look();
  const { error, writes } = await run(task, own);
  expect(error).toBeUndefined();
  const after = look();
  expect(after).not.toEqual(before);

  const hashes = ({ mods }) => mods.map((line) => line.split(" ")[0]);
  async function survives(fault) {
    const label = `${JSON.stringify(fault)} ${writes[fault.at] ?? ""}`;
    reset();
    const reply = await run(task, own, fault);
    const isKilled = fault.kind === "dead" || fault.kind === "kill";
    const now = look();
    expect(reply.error?.code, `${label} ${reply.error?.message}`).not.toBe("internal");
    expect([undefined, before.overlay, after.overlay], label).toContain(now.overlay);
    expect([before.choices, after.choices], label).toContainEqual(now.choices);
    expect(hashes(now), label).toEqual(
      expect.arrayContaining(hashes(before).filter((it) => hashes(after).includes(it))),
    );
    if (task === "prepareLaunch" && !isKilled) {
      expect(reply.error, label).toBeUndefined();
      expect([undefined, after.overlay], `stale after ${label}`).toContain(now.overlay);
    }
    if (fault.kind === "kill") expect(reply.killed, label).toBe(true);
    // The process lives on, so a lock that it could not release is handed to one that has ended.
    else if (existsSync(join(stateFolder, "install.lock"))) writeFileSync(join(stateFolder, "install.owner"), DEAD_PID);

    const { error: again } = await run(task, own);
    const wasFinished = task === "removeMod" && again?.code === "unknown-mod";
    if (!wasFinished) expect(again, `the run after ${label}`).toBeUndefined();
    expect(look(), `the run after ${label}`).toEqual(after);
    return reply;
  }
  return { ...game, run, task, own, writes, before, after, look, reset, survives };
}

// Taking the lock and writing a cache are the same in every task, so one task goes through them.
const isCommon = (write) => /[\\/](install\.(lock|owner|mark)|runs\.json.*|cache[\\/][^\\/]*)$/.test(write);
const LOCKED = {
  fix: "/gameinfo.gi",
  uninstall: "/gameinfo.gi",
  add: "/library.json",
  restore: "/addons/pak02_dir.vpk",
  remove: "/addons/pak03_000.vpk",
};

describe.each(Object.keys(SCENES))("%s", (name) => {
  test("survives a failure and a kill at each write, a full disk, and locked or read-only files", {
    timeout: 300_000,
  }, async () => {
    const { task, writes, survives, options } = await stage(name);
    const indices = (pattern) =>
      [...writes.keys()].filter(
        (index) => pattern.test(writes[index]) && (name === "launch after a reset" || !isCommon(writes[index])),
      );
    expect(indices(/^rename /).length).toBeGreaterThan(0);
    // Opening, filling and flushing a staged file are one write. It fails in the middle, or meets a full disk there.
    for (const at of indices(/^(?!open|fsync|write)/)) await survives({ kind: "fail", at });
    for (const at of indices(/^write/)) await survives({ kind: "full", at });
    for (const at of indices(/^(?!open|fsync|write)/)) await survives({ kind: "dead", at });
    await survives({ kind: "fail", at: indices(/^fsync/).at(-1) });
    await survives({ kind: "path", code: "EBUSY", path: `${LOCKED[name] ?? "/gameinfo.gi"}\n` });
    for (const path of [task.endsWith("Mod") ? "/addons/" : "/modmend/", options.state.replaceAll("\\", "/")])
      await survives({ kind: "path", code: "EROFS", path });
    // A real kill, in the middle of its last write.
    if (/^(fix|launch after a patch|uninstall|order)$/.test(name))
      await survives({ kind: "kill", at: indices(/^write/).at(-1) });
  });
});

test("a locked mod leaves the order as it was, with nothing to finish", async () => {
  const { run, task, own, reset, look, before } = await stage("order");
  reset();
  const { error } = await run(task, own, { kind: "path", code: "EBUSY", path: "/addons/pak01_dir.vpk\n" });
  expect(error).toMatchObject({ code: "locked", message: expect.stringContaining("pak01_dir.vpk") });
  expect(look()).toEqual(before);
});

test("a launch deletes a stale overlay that a read-only gameinfo.gi keeps mounted, if it cannot replace it", async () => {
  const { install, run, reset, look, survives } = await stage("launch after a patch");
  await survives({ kind: "path", code: "EBUSY", path: "/modmend/pak01_dir.vpk\n" });
  reset();
  chmodSync(install.gameInfo, 0o444);
  const { result } = await run("prepareLaunch", {}, { kind: "path", code: "ENOSPC", path: "pak01_dir.vpk.tmp" });
  expect([result.outcome, look().overlay]).toEqual(["failed", undefined]);
  expect((await run("status")).result.notes[0].message).toMatch(/without repairs.*disk is full.*marked read-only/);
  chmodSync(install.gameInfo, 0o644);

  // With nothing writable it has to stay, and the player is not told otherwise.
  reset();
  const stuck = await run("prepareLaunch", {}, { kind: "path", code: "EROFS", path: "/game/citadel/" });
  expect(stuck.result.notes[0].message).toMatch(/old ones are still mounted.*cannot be written/);
  expect((await run("status")).result).toMatchObject({ mount: "stale", notes: stuck.result.notes });
});

test("two processes at once take turns", async () => {
  const { options, run, reset, look, download } = await stage("launch after a patch");
  const second = startVictim(script);
  try {
    await second.run("status", options);
    reset();
    const [first, other] = await Promise.all(
      ["Flute", "Gong"].map(async (name) => download(`${name}.vpk`, await soundVpk(name))),
    );
    const replies = [
      ...(await Promise.all([run("prepareLaunch"), second.run("fix", { ...options, all: true })])),
      ...(await Promise.all([run("addMod", { input: first }), second.run("addMod", { ...options, input: other })])),
      ...(await Promise.all([
        run("orderMods", { mods: ["Gong"] }),
        second.run("disableMod", { ...options, mods: ["Horn"] }),
      ])),
    ];
    expect(replies.map(({ error, result }) => error ?? result.outcome)).toEqual([
      expect.stringMatching(/^(updated|unchanged)$/),
      "applied",
      "added",
      "added",
      "changed",
      "changed",
    ]);
    expect(look().library.mods).toHaveLength(5);
    expect((await run("verifyMods")).result.intact).toBe(true);
    expect((await run("status")).result.mount).toBe("first");
  } finally {
    second.stop();
  }
});
