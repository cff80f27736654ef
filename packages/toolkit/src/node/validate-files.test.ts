import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { packMod } from "@modmend/fixtures";
import { sampleMods } from "@modmend/fixtures/demo";
import { expect, onTestFinished, test } from "vitest";
import { bundle } from "../test/bundle.js";
import { validateFiles } from "./index.js";

const worker = new URL("../test/echo-worker.mjs", import.meta.url);

test("a batch is shared between threads, streams in order, and outlives a thread that dies", async () => {
  const temporaryFolder = mkdtempSync(join(tmpdir(), "modmend batch "));
  onTestFinished(() => rmSync(temporaryFolder, { recursive: true }));
  const inputs = ["a", "b", "throws", "exits", "c"];
  const streamed = [];
  const onVerdict = (verdict) => streamed.push(verdict);
  const { mods, outcome } = await validateFiles(inputs, { worker, jobs: 2, temporaryFolder, onVerdict });
  expect(streamed).toEqual(mods);
  expect(mods.map(({ input }) => input)).toEqual(inputs);
  expect(mods.map((mod) => mod.errorCode ?? mod.outcome).join()).toBe(
    "passed,passed,worker-stopped,worker-stopped,passed",
  );
  expect(mods[0].threadId).not.toBe(mods[1].threadId);
  expect([outcome, readdirSync(temporaryFolder)]).toEqual(["unusable", []]);
});

test("a thread that hangs is ended", async () => {
  const { mods } = await validateFiles(["hangs", "a"], { worker, timeoutMs: 50 });
  expect(mods[0].error).toContain("took more than 0.05 seconds");
});

test("cancelling ends the threads", async () => {
  const stop = new AbortController();
  const batch = validateFiles(["a", "hangs"], { worker, signal: stop.signal, onVerdict: () => stop.abort() });
  await expect(batch).rejects.toMatchObject({ name: "AbortError" });
});

test("real threads give the verdicts of one thread, with the batch's baseline file and config", async () => {
  const folder = mkdtempSync(join(tmpdir(), "modmend threads "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const worker = pathToFileURL(await bundle(new URL("../test/real-worker.ts", import.meta.url), folder));
  const inputs = ["table.vpk", "missing.vpk", "sound.vpk"].map((name) => join(folder, name));
  writeFileSync(inputs[0], await packMod(sampleMods()[0]));
  writeFileSync(inputs[2], await packMod(sampleMods()[6]));
  const baseline = fileURLToPath(new URL("../samples/sample-1.baseline", import.meta.url));
  const options = { baseline, config: { codes: { "repair-needed": "error" } } };
  const report = await validateFiles(inputs, { ...options, worker, jobs: 2 });
  expect(report.mods.map(({ outcome }) => outcome)).toEqual(["failed", "unusable", "passed"]);
  expect(report).toEqual(await validateFiles(inputs, options));
});
