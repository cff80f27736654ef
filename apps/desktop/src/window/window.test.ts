import { expect, test } from "vitest";
import { startedBySteamOnScreen } from "./display.js";
import { findBrowser } from "./find-browser.js";

test.each([
  [{ SteamAppId: "1422450", DISPLAY: ":0" }, "linux", true],
  [{ LD_PRELOAD: ":/steam/gameoverlayrenderer.so", WAYLAND_DISPLAY: "wayland-0" }, "linux", true],
  [{ SteamGameId: "1422450" }, "win32", true],
  [{ SteamAppId: "1422450" }, "linux", false],
  [{ DISPLAY: ":0" }, "linux", false],
  [{}, "win32", false],
])("a launch with %j on %s may open a window: %s", (env, platform, expected) => {
  expect(startedBySteamOnScreen(env, platform)).toBe(expected);
});

test.each([
  ["linux", { PATH: "/bin:/opt/bin" }, "/opt/bin/google-chrome"],
  ["linux", { HOME: "/home/deck" }, "/home/deck/.local/share/flatpak/exports/bin/com.google.Chrome"],
  ["win32", { "PROGRAMFILES(X86)": "D:\\Apps" }, "D:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe"],
])("finds the browser on %s with %j", (platform, env, browser) => {
  expect(findBrowser(env, platform, (path) => path === browser)).toBe(browser);
  expect(findBrowser(env, platform, () => false)).toBeUndefined();
});
