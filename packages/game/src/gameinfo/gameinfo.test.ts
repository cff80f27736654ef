import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { gameinfoText } from "@modmend/fixtures/steam";
import { describe, expect, test } from "vitest";
import {
  inspectGameinfo,
  mountAddons,
  mountOverlay,
  readGameinfo,
  unmountAddons,
  unmountOverlay,
  updateGameinfo,
} from "../index.js";
import { intercept, SAVED_FORMS, sample, scratchInstall, withCode } from "../test/scratch.js";

const text = (bytes) => Buffer.from(bytes).toString("latin1");
const paths = (...lines) => Buffer.from(`GameInfo { FileSystem { SearchPaths\n{\n${lines.join("\n")}\n} } }`);

describe.skipIf(!hasCorpus())("samples", () => {
  const gi = (name) => sample(`gameinfo/${name}`);
  const expected = hasCorpus() ? Object.entries(JSON.parse(text(gi("expected.json")))) : [];
  const whole = expected.filter(([, { gameMounts }]) => gameMounts).map(([name, { gameMounts }]) => [name, gameMounts]);
  const withRolesLeft = () => text(gi("overlay-holds-mod-write.gi")).replace(/.*modmend.*\r\n/g, "");
  const unmounted = {
    "dmm-v2.overlay-first.gi": () => text(gi("dmm-v2.gi")),
    "dmm-v2.overlay-demoted.gi": () => text(gi("dmm-v2.gi")),
    "dmm-v2.vanilla-launch.gi": () => text(gi("stock.gi")),
    "overlay-holds-mod-write.gi": withRolesLeft,
    // Once mounted it is the file above, byte for byte.
    "no-mod-write.gi": withRolesLeft,
  };

  test.each(whole)("%s: mounts first, once, and unmounts to the other bytes", (name, mounts) => {
    expect(inspectGameinfo(gi(name)).mounts).toEqual(mounts);
    const mounted = mountOverlay(gi(name));
    const others = mounts.filter((mount) => mount !== "citadel/modmend");
    expect(inspectGameinfo(mounted)).toMatchObject({ overlay: "first", mounts: ["citadel/modmend", ...others] });
    expect(mountOverlay(mounted)).toBe(mounted);
    expect(text(unmountOverlay(mounted))).toBe(unmounted[name]?.() ?? text(gi(name)));
  });

  test("goes above a manager's fence, and back there when demoted", () => {
    expect(inspectGameinfo(gi("dmm-v2.overlay-demoted.gi")).overlay).toBe("demoted");
    expect(inspectGameinfo(gi("dmm-v2.gi")).overlay).toBe("missing");
    for (const name of ["dmm-v2.gi", "dmm-v2.overlay-demoted.gi"]) {
      expect(text(mountOverlay(gi(name)))).toBe(text(gi("dmm-v2.overlay-first.gi")));
    }
  });

  test("refuses a truncated file with its line, and writes nothing", () => {
    const { install } = scratchInstall({ files: { "gameinfo.gi": gi("truncated.gi") } });
    expect(() => updateGameinfo(install, mountOverlay)).toThrow(/gameinfo\.gi line 9: .*SearchPaths/);
    expect(text(readFileSync(install.gameinfo))).toBe(text(gi("truncated.gi")));
  });

  test.each([
    ["stock.gi", []],
    ["stock-old-language-key.gi", []],
    ["addons-below-game.gi", []],
    ["awkward.gi", ["lowViolence"]],
    ["grimoire-1.29.gi", ["language", "lowViolence"]],
    ["no-mod-write.gi", ["mod", "write"]],
  ])("%s lacks %j", (name, lines) => {
    expect(inspectGameinfo(gi(name)).missingLines).toEqual(lines);
    expect(inspectGameinfo(mountAddons(gi(name), [])).missingLines).toEqual(lines.filter((line) => line[0] === "l"));
  });

  test.each(["stock.gi", "addons-below-game.gi", "no-mod-write.gi"])("mounts addons in %s", (name) => {
    const mounted = mountAddons(gi(name), ["addons", "addons2/Мой профиль"]);
    const mounts = ["citadel/addons", "citadel/addons2/Мой профиль", "citadel", "core"];
    expect(inspectGameinfo(mounted)).toMatchObject({ mounts, missingLines: [] });
    expect(text(mountAddons(mounted, ["Addons"]))).toBe(text(mounted));
  });
});

test.each([...SAVED_FORMS, ["upper case and backslashes", (gi) => Buffer.from(gi.toUpperCase().replace("/", "\\"))]])(
  "a file saved with %s is read, and restored exactly",
  (_, save) => {
    const bytes = save(gameinfoText(["addons"]));
    const mounted = mountOverlay(bytes);
    expect(inspectGameinfo(mounted).mounts).toEqual(["citadel/modmend", "citadel/addons", "citadel", "core"]);
    expect(text(unmountOverlay(mounted))).toBe(text(bytes));
  },
);

test.each([
  ["its comments are lost", ["Game citadel/ModMend/", "Mod citadel"], ["Mod citadel"]],
  [
    "a manager wrote inside it",
    ["// modmend - Start", "Game citadel/x", "Game citadel/modmend", "Mod citadel", "// modmend - End"],
    ["Game citadel/x", "Mod citadel"],
  ],
  ["a manager pointed Write at it", ["Game citadel/modmend", 'Write "citadel/modmend"'], ['Write "citadel"']],
  ["it is there twice", ["Game citadel/modmend", "Game citadel/modmend // modmend - End"], []],
])("unmounts our line when %s", (_, lines, left) => {
  expect(text(unmountOverlay(paths(...lines, "Game citadel")))).toBe(text(paths(...left, "Game citadel")));
});

test("goes above nested fences and past one that has ended", () => {
  const lines = ["// A - Start", "// A - End", "// B - Start", "// C - Start", "Game citadel/x", "Game citadel"];
  expect(text(mountOverlay(paths(...lines)))).toMatch(
    /A - End\n\/\/ modmend - Start\n[^/]*\/[^/]*\/\/ modmend - End\n\/\/ B/,
  );
});

test.each([Buffer.from(""), Buffer.from("Other { }"), paths("Game core")])("refuses foreign file %#", (bytes) => {
  expect(() => mountOverlay(bytes)).toThrow(/line \d.*no-search-paths/);
});

describe("writing", () => {
  const expectUntouched = ({ install, citadel }, code, edit = mountOverlay) => {
    expect(() => updateGameinfo(install, edit)).toThrow(expect.objectContaining({ code }));
    expect(readGameinfo(install).overlay).toBe("missing");
    expect(readdirSync(citadel).sort()).toEqual(["gameinfo.gi", "steam.inf"]);
  };

  test("outlasts a short lock, and writes nothing when there is nothing to change", () => {
    const { install } = scratchInstall({ files: { "gameinfo.gi.modmend-tmp": "left by a killed run" } });
    let renames = 0;
    intercept("renameSync", () => {
      if (++renames === 1) throw withCode("EPERM");
    });
    expect([updateGameinfo(install, mountOverlay), updateGameinfo(install, mountOverlay)]).toEqual([true, false]);
    expect([renames, readGameinfo(install).overlay]).toEqual([2, "first"]);
  });

  test.each([
    ["renameSync", "EBUSY", "locked"],
    ["fsyncSync", "ENOSPC", "disk-full"],
  ])("%s failing with %s", (name, cause, code) => {
    const game = scratchInstall();
    intercept(name, () => {
      throw withCode(cause);
    });
    expectUntouched(game, code);
  });

  test("keeps what another program wrote meanwhile", () => {
    const game = scratchInstall();
    intercept("fsyncSync", () => writeFileSync(game.install.gameinfo, gameinfoText(["theirs"])));
    expectUntouched(game, "changed-meanwhile");
    expect(readGameinfo(game.install).mounts[0]).toBe("citadel/theirs");
  });

  test("refuses an edit that would not parse, and respects a read-only mark", () => {
    const game = scratchInstall();
    expectUntouched(game, "unclosed-block", (bytes) => bytes.subarray(0, -4));
    chmodSync(game.install.gameinfo, 0o444);
    expectUntouched(game, "read-only");
  });
});

test("unmounting addon folders takes out their lines in any spelling, and no other", () => {
  const kept = ["Game citadel/addons/other", "Mod citadel", "Game citadel"];
  const mounted = paths('Game "Citadel/Addons/"', ...kept);
  expect(text(unmountAddons(mounted, ["addons", "absent", "."]))).toBe(text(paths(...kept)));
});
