import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { checkReportSchema } from "@modmend/plan";
import { prepareLaunch } from "@modmend/toolkit/launch";
import { status } from "@modmend/toolkit/node";
import { describe, expect, test, vi } from "vitest";
import { reviewInWindow } from "../index.js";
import { testFiles } from "../test/built.js";
import { post, RIVAL, sampleGame, scratchFolder, serveGame } from "../test/sample.js";

const DROP = "3f0e6b1c-52a7-4c8e-9d44-0a1b2c3d4e5f";

async function serveNothing(more) {
  const home = scratchFolder();
  return { home, app: await serveGame({ home, options: { state: join(home, "state") } }, more) };
}

/** The status of a request to the app's own port. Unlike `fetch`, it sends the headers and the path as given. */
function statusOf(app, { path = new URL(app.url).pathname, ...options }) {
  return new Promise((resolve, reject) => {
    const sent = request(app.url, { path, agent: false, ...options }, (response) =>
      resolve(response.resume().statusCode),
    );
    sent.on("error", reject).end();
  });
}

async function openWindow(app) {
  const window = new AbortController();
  const response = await fetch(`${app.url}api/presence`, { signal: window.signal });
  return { response, close: () => window.abort() };
}

describe("who is answered", () => {
  test("it listens on loopback, with a new secret for each run", async () => {
    const [one, two] = [new URL((await serveNothing()).app.url), new URL((await serveNothing()).app.url)];
    expect(one.hostname).toBe("127.0.0.1");
    const listeners = process
      ._getActiveHandles()
      .filter((handle) => handle.listening)
      .map((server) => server.address());
    expect(listeners).toContainEqual({ address: "127.0.0.1", family: "IPv4", port: Number(one.port) });
    expect(one.pathname).toMatch(/^\/[\w-]{32}\/$/);
    expect(one.pathname).not.toBe(two.pathname);
  });

  test("only with the secret, its own Host and its own Origin", async () => {
    const { app } = await serveNothing();
    const { origin, pathname, port } = new URL(app.url);
    const info = { path: `${pathname}api/info`, method: "POST" };
    expect(await statusOf(app, {})).toBe(200);
    expect(await statusOf(app, { ...info, headers: { origin } })).toBe(200);
    for (const refused of [
      { path: "/" },
      { path: "/app.js" },
      { ...info, path: "/api/info" },
      { ...info, path: `/${"x".repeat(32)}/api/info` },
      { headers: { host: `other.example:${port}` } },
      { ...info, headers: { origin: "http://other.example" } },
      { ...info, headers: { origin: "null" } },
    ]) {
      expect(await statusOf(app, refused), JSON.stringify(refused)).toBe(403);
    }
    expect(await statusOf(app, { path: `${pathname}api/fix` })).toBe(405);
    expect(await statusOf(app, { path: `${pathname}../index.html` })).toBe(404);
  });

  test("the page may run only its own scripts and reach only its own server", async () => {
    const policy = (await fetch((await serveNothing()).app.url)).headers.get("content-security-policy");
    expect(policy.split("; ")).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "connect-src 'self'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(policy).not.toMatch(/unsafe|\*/);
  });

  test("a request that does not fit its schema reaches no worker", async () => {
    const startWorker = vi.fn();
    const { app } = await serveNothing({ files: { page: () => undefined, startWorker } });
    for (const [route, body] of [
      ["fix", { mods: "all" }],
      ["fix", { game: "/elsewhere" }],
      ["modDetails", {}],
      ["inspectDownload", { drop: DROP, file: "../mod.zip" }],
      ["discardUpload", { drop: ".." }],
      [`upload?drop=${DROP}&name=..%5Cmod.zip`, {}],
      [`upload?drop=${DROP}&name=NUL.zip`, {}],
    ]) {
      expect(await post(app, route, body), route).toMatchObject({ status: 400, error: { code: "invalid-request" } });
    }
    expect((await fetch(`${app.url}api/fix`, { method: "POST", body: "{" })).status).toBe(400);
    expect((await post(app, "explain", { text: "x".repeat(9e6) })).status).toBe(413);
    expect((await post(app, "constructor")).status).toBe(404);
    expect(startWorker).not.toHaveBeenCalled();
  });
});

describe("tasks", () => {
  test("progress comes first, then the result; a stale review is a described failure", async () => {
    const app = await serveGame(await sampleGame());
    const { lines, result } = await post(app, "check");
    expect(lines[0].progress).toMatchObject({ message: expect.any(String) });
    expect(checkReportSchema.parse(result).pending).toHaveLength(5);
    expect((await post(app, "fix", { mods: result.pending, fingerprint: "old" })).error.code).toBe("stale-review");
  });

  test("a search, a launch without mods and the report have routes", async () => {
    const app = await serveGame(await sampleGame());
    expect((await post(app, "bisect", { step: "start" })).result.state).toBe("testing");
    expect((await post(app, "report")).result).toMatchObject({ bisect: { state: "testing" }, crash: null });
    expect((await post(app, "bisect", { step: "stop" })).result.state).toBe("idle");
    expect((await post(app, "launch", { noMods: true })).result.notes).toMatchObject([{ code: "no-mods" }]);
  });

  test("the demo keeps everything in its own folder, which goes when it stops", async () => {
    const { app, home } = await serveNothing({ demo: true });
    const { game } = (await post(app, "status")).result;
    expect((await post(app, "launch")).result).toMatchObject({ started: true, outcome: "updated" });
    expect((await post(app, "setup")).result.launchOptions).toContain("Sample game");
    const { shortcuts } = (await post(app, "addShortcut", { kind: "desktop" })).result;
    expect(shortcuts.map(({ path }) => path.startsWith(game))).toContain(true);
    expect(shortcuts.filter(({ path }) => !path.startsWith(game))).toEqual([]);
    expect(readdirSync(home)).toEqual(["modmend"]);
    await app.close();
    expect(existsSync(dirname(game))).toBe(false);
  });
});

describe("stopping", () => {
  test("it stops only after its last window", async () => {
    const { app } = await serveNothing({ lingerMs: 0 });
    const [first, second] = [await openWindow(app), await openWindow(app)];
    first.close();
    expect((await post(app, "findGames")).result.games).toEqual([]);
    second.close();
    await app.closed;
    await expect(fetch(app.url)).rejects.toThrow();
  });

  test("a fix under way is cancelled or finished first, and its lock is released", async () => {
    const game = await sampleGame();
    const app = await serveGame(game);
    const response = await fetch(`${app.url}api/fix`, {
      method: "POST",
      body: JSON.stringify({ mods: ["HUD Clock"] }),
    });
    const reader = response.body.getReader();
    await reader.read();
    await app.close();
    expect(["first", "missing"]).toContain((await status(game.options)).mount);
    expect(readdirSync(game.options.state, { recursive: true }).filter((path) => path.endsWith(".lock"))).toEqual([]);
  });
});

describe("a launch that needs a review", () => {
  async function launchWith(env, patienceMs) {
    const game = await sampleGame();
    await game.install.addMod(8, RIVAL);
    const files = await testFiles(game.home);
    const ask = (review) => reviewInWindow(review, { ...game.options, files, env: env(game.home), patienceMs });
    expect(await prepareLaunch({ ...game.options, ask })).toMatchObject({ outcome: "updated", unanswered: 1 });
    const { outputs } = await status(game.options);
    expect(outputs).toContain("panorama/layout/hud.vxml_c");
    expect(outputs).toContain("scripts/heroes.vdata_c");
    return game;
  }

  test.skipIf(process.platform === "win32")("gives no answer when nobody responds, and ends the browser", async () => {
    const { home } = await launchWith((folder) => {
      writeFileSync(join(folder, "chromium"), `#!/bin/sh\necho $$ > "${folder}/pid"\nexec sleep 100\n`, {
        mode: 0o755,
      });
      return { DISPLAY: ":0", PATH: `${folder}:/usr/bin:/bin` };
    }, 50);
    expect(() => process.kill(Number(readFileSync(join(home, "pid"), "utf8")), 0)).toThrow(/ESRCH/);
  });

  test.runIf(process.platform === "linux")("does not wait when there is no browser", async () => {
    await launchWith((folder) => ({ DISPLAY: ":0", PATH: folder, MODMEND_BROWSER: join(folder, "none") }), 1e9);
  });
});
