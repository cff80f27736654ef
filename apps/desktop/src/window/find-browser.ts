import { existsSync } from "node:fs";
import { posix, win32 } from "node:path";
import type { Environment } from "@modmend/game";

const ON_PATH = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "brave-browser",
];
// A Steam Deck has browsers only as Flatpaks.
const FLATPAKS = ["org.chromium.Chromium", "com.google.Chrome", "com.microsoft.Edge", "com.brave.Browser"];
const ON_WINDOWS = ["Microsoft\\Edge\\Application\\msedge.exe", "Google\\Chrome\\Application\\chrome.exe"];
const ON_MAC = ["Google Chrome", "Microsoft Edge", "Chromium"];

/** A Chromium or Edge, which can show a page as an app window. `MODMEND_BROWSER` names one outright. */
export function findBrowser(
  env: Environment,
  platform: string = process.platform,
  exists: (path: string) => boolean = existsSync,
): string | undefined {
  return env.MODMEND_BROWSER || candidates(env, platform).find(exists);
}

function candidates(env: Environment, platform: string): string[] {
  if (platform === "darwin") return ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  if (platform === "win32") {
    // A copy of the environment no longer ignores case, as Windows does.
    const folders = Object.entries(env).filter(([name]) => /^(programfiles(\(x86\))?|localappdata)$/i.test(name));
    return ON_WINDOWS.flatMap((program) =>
      folders.flatMap(([, folder]) => (folder ? win32.join(folder, program) : [])),
    );
  }
  const path = (env.PATH ?? "").split(":").filter(posix.isAbsolute);
  const flatpakRoots = ["/var/lib", ...(env.HOME ? [posix.join(env.HOME, ".local/share")] : [])];
  return [
    ...ON_PATH.flatMap((name) => path.map((folder) => posix.join(folder, name))),
    ...FLATPAKS.flatMap((name) => flatpakRoots.map((root) => posix.join(root, "flatpak/exports/bin", name))),
  ];
}

/** The command that shows an address in the default browser. */
export function defaultBrowserCommand(url: string, platform: string = process.platform): [string, ...string[]] {
  if (platform === "win32") return ["rundll32.exe", "url.dll,FileProtocolHandler", url];
  return [platform === "darwin" ? "open" : "xdg-open", url];
}
