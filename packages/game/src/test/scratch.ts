import fs, { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCorpus } from "@modmend/fixtures/corpus";
import { fakeMachine, writeInstall } from "@modmend/fixtures/steam";
import { onTestFinished } from "vitest";
import { openInstall } from "../index.js";

/** A folder that lasts for one test. Its name has a space and non-Latin letters, so that every test covers them. */
export function scratch() {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "modmend-game-")));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  mkdirSync(join(parent, "Мои 游戏"));
  return join(parent, "Мои 游戏");
}

export function scratchInstall(options = {}) {
  const home = scratch();
  const citadel = writeInstall(join(home, "Deadlock"), options);
  return { home, citadel, install: openInstall(citadel), machine: fakeMachine(home) };
}

export const sample = (path) => readCorpus("install", path);
export const sampleText = (path) => Buffer.from(sample(path)).toString();
export const withCode = (code) => Object.assign(new Error(code), { code });

/** Runs `before` ahead of every call of one `fs` function, until the test ends. */
export function intercept(name, before) {
  const original = fs[name];
  fs[name] = (...args) => {
    before(...args);
    return original(...args);
  };
  syncBuiltinESMExports();
  onTestFinished(() => {
    fs[name] = original;
    syncBuiltinESMExports();
  });
}

/** The ways in which editors save a text file. */
export const SAVED_FORMS = Object.entries({
  "a byte order mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16, big-endian": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  CRLF: (text) => Buffer.from(text.replace(/\r?\n/g, "\r\n")),
  "lone CR": (text) => Buffer.from(text.replace(/\r?\n/g, "\r")),
  "spaces and no last newline": (text) => Buffer.from(text.replaceAll("\t", "  ").replace(/\r?\n/g, " \n\n").trim()),
});
